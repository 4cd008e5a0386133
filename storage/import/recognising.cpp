#include "storage/import/recognising.hpp"

#include <algorithm>

#include "storage/import/game_past.hpp"
#include "storage/model/sameness.hpp"

namespace boardlog {
namespace {

struct Candidate {
  KnownGame* known = nullptr;
  Kinship kinship = Kinship::none;
};

bool have_same_course(const Record& one, const Record& other) {
  return one.moves == other.moves && one.tags["Result"] == other.tags["Result"];
}

Kinship best_kinship(const Arrival& arrival, const KnownGame& known, const Record& stored) {
  Kinship kinship = Kinship::none;
  for (const Identity& identity : known.identities)
    kinship =
        std::max(kinship, kinship_of(arrival.identity, arrival.game.record, identity, stored));
  return kinship;
}

/// Whether the record is of the game as it was before a correction, or before the user's moves.
bool fits_its_past(const Arrival& arrival, const KnownGame& known, Edition& edition) {
  const StoredGame& game = known.game;
  const std::vector<Move>& moves = arrival.game.record.moves;
  const auto past = game.version > Version{1} ? provenance_of(edition, game) : std::nullopt;
  if (!past || moves.empty()) return false;
  const auto holds_it = [&](const std::vector<Move>& line) { return begins_with(line, moves); };
  if (std::ranges::any_of(past->abandoned_lines, holds_it)) return true;
  Record as_filed = game.record;
  as_filed.moves = past->line;
  return !past->line.empty() && best_kinship(arrival, known, as_filed) > Kinship::rematch;
}

/// Whether another record of the file has more of its moves.
bool is_anothers(const KnownGame& known, const Record& record) {
  return known.moves_claimed > shared_moves(known.game.record.moves, record.moves);
}

/// A game with no names has only its file and its moves to be known by.
bool goes_on_in_its_file(const Arrival& arrival, const KnownGame& known) {
  const Record& record = arrival.game.record;
  const Record& stored = known.game.record;
  return known.game.file == arrival.game.file && !known.is_in_the_file &&
         are_in_line(record, stored) && (!has_result(stored) || !has_result(record));
}

Kinship kinship_in_file(const Arrival& arrival, const KnownGame& known, Edition& edition) {
  const Record& record = arrival.game.record;
  const Record& stored = known.game.record;
  const Kinship kinship = best_kinship(arrival, known, stored);
  if (kinship == Kinship::none || kinship == Kinship::by_address) return kinship;
  if (are_duplicates(record, stored)) return Kinship::by_pairing;
  if (arrival.identity.is_nameless()) {
    const bool was_it = known.game.version > Version{1} &&
                        are_duplicates(record, edition.load(known.game.id, Version{1}).record);
    return was_it || goes_on_in_its_file(arrival, known) ? Kinship::by_pairing : Kinship::none;
  }
  if (!are_in_line(record, stored) && is_anothers(known, record)) return Kinship::none;
  if (known.is_in_the_file && has_result(stored) && has_result(record) &&
      !have_same_course(record, stored))
    return Kinship::none;
  if (kinship != Kinship::rematch) return kinship;
  return fits_its_past(arrival, known, edition) ? Kinship::by_pairing : Kinship::none;
}

/// Keeps those that pass, unless none does.
template <class Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
  if (std::ranges::any_of(candidates, test)) std::erase_if(candidates, std::not_fn(test));
}

void narrow(std::vector<Candidate>& candidates, const Record& record) {
  const Kinship surest = std::ranges::max(candidates, {}, &Candidate::kinship).kinship;
  prefer(candidates, [&](Candidate one) { return one.kinship == surest; });
  prefer(candidates, [&](Candidate one) { return !is_anothers(*one.known, record); });
  // A fork has the tags of its game, but no file.
  prefer(candidates, [](Candidate one) { return !one.known->game.file.empty(); });
  const auto is_in_line = [&](Candidate one) {
    return are_in_line(record, one.known->game.record);
  };
  // A game that is still being played could be meant with any moves, since those may be corrected.
  if (std::ranges::any_of(candidates, is_in_line)) {
    prefer(candidates, [&](Candidate one) {
      const StoredGame& game = one.known->game;
      return is_in_line(one) || (!game.removed && !has_result(game.record));
    });
  }
  if (std::ranges::any_of(candidates, [&](Candidate one) { return one.known->game.removed; }))
    prefer(candidates, is_in_line);
  prefer(candidates, [&](Candidate one) { return !one.known->game.removed; });
  const auto copy = std::ranges::find_if(candidates, [&](Candidate one) {
    return one.known->game.removed || are_duplicates(record, one.known->game.record);
  });
  // Nothing is written then, so it does not matter which is meant.
  if (copy != candidates.end()) candidates = {*copy};
}

}  // namespace

void drop_shared_addresses(std::span<Arrival> file) {
  std::unordered_map<std::string, std::set<std::string>> holders;
  for (const Arrival& arrival : file) {
    const Identity& identity = arrival.identity;
    for (const Identity::Address& address : identity.addresses)
      holders[address.text].insert(identity.pairing() + '\n' + identity.board);
  }
  for (Arrival& arrival : file) {
    std::erase_if(arrival.identity.addresses, [&](const Identity::Address& address) {
      return holders.at(address.text).size() > 1;
    });
  }
}

void weigh_addresses(std::span<Arrival> file, const KnownGames& known) {
  // Where each game of a file has another address in one tag, those are their own.
  std::map<std::string_view, std::set<std::string>> by_key;
  for (Arrival& arrival : file) {
    std::erase_if(arrival.identity.addresses, [&](const Identity::Address& address) {
      return !address.is_own && known.is_shared(address.text);
    });
    for (const Identity::Address& address : arrival.identity.addresses)
      by_key[address.key].insert(address.text);
  }
  for (Arrival& arrival : file) {
    for (Identity::Address& address : arrival.identity.addresses)
      address.is_own =
          address.is_own || (file.size() > 1 && by_key[address.key].size() == file.size());
  }
}

void claim(KnownGame& known, const Record& record) {
  const Record& stored = known.game.record;
  if (!are_in_line(record, stored)) return;
  known.moves_claimed = std::max(known.moves_claimed, shared_moves(record.moves, stored.moves));
  known.is_in_the_file = known.is_in_the_file || have_same_course(record, stored);
}

std::vector<KnownGame*> games_meant_by(const Arrival& arrival, KnownGames& known,
                                       Edition& edition) {
  std::vector<Candidate> candidates;
  for (KnownGame* game : known.like(arrival.identity)) {
    const Kinship kinship = kinship_in_file(arrival, *game, edition);
    // A game whose import was reverted is as if it had never been.
    if (kinship != Kinship::none && (!game->game.removed || provenance_of(edition, game->game)))
      candidates.push_back({game, kinship});
  }
  if (candidates.size() > 1) narrow(candidates, arrival.game.record);
  std::vector<KnownGame*> meant;
  meant.reserve(candidates.size());
  for (const Candidate& candidate : candidates) meant.push_back(candidate.known);
  return meant;
}

}  // namespace boardlog
