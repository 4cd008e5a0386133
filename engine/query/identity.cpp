#include "engine/query/identity.hpp"

#include <algorithm>

#include "engine/core/outcome.hpp"
#include "engine/query/header.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// Two games seldom begin with so many of the same moves by chance.
constexpr std::size_t telling_moves = 10;

/// Whether the form of an address shows that it is one game's; nothing if it does not tell.
std::optional<bool> is_of_one_game(std::string_view address) {
  const std::string_view host = take_until(address, '/');
  const auto slashes = std::ranges::count(address, '/');
  if (host == "lichess.org" || host == "lidraughts.org") {
    if (address.starts_with("broadcast/")) return slashes == 4;
    if (address.starts_with("study/")) return slashes == 2;
    return slashes == 0 && !address.empty();
  }
  if (contains('/' + std::string(address), "/game/")) return true;
  return std::nullopt;
}

std::string_view host_of(std::string_view address) { return take_until(address, '/'); }

bool contradict(std::string_view one, std::string_view other) {
  return !one.empty() && !other.empty() && one != other;
}

bool are_of_other_days(const Identity& one, const Identity& other) {
  if (one.date && other.date &&
      (one.date->latest < other.date->earliest || other.date->latest < one.date->earliest))
    return true;
  return !one.is_numbered() && contradict(one.time, other.time);
}

std::size_t overlap_of(const Record& one, const Record& other) {
  return std::min(one.moves.size(), other.moves.size());
}

/// How many moves of the two games differ at the same number.
std::size_t mismatches_of(const Record& one, const Record& other) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < overlap_of(one, other); ++index)
    count += one.moves[index] == other.moves[index] ? 0 : 1;
  return count;
}

/// How many moves are changed, added or dropped, either in place or as one stretch.
std::size_t changes_between(const Record& one, const Record& other) {
  const std::size_t longer = std::max(one.moves.size(), other.moves.size());
  const std::size_t overlap = overlap_of(one, other);
  const auto last =
      std::mismatch(one.moves.rbegin(), one.moves.rend(), other.moves.rbegin(), other.moves.rend());
  const std::size_t at_the_ends = shared_moves(one.moves, other.moves) +
                                  static_cast<std::size_t>(last.first - one.moves.rbegin());
  return longer - std::max(std::min(at_the_ends, overlap), overlap - mismatches_of(one, other));
}

/// Of two finished games. The same players may repeat most of a game, so only few moves may differ.
bool is_slight_correction(const Record& record, const Record& stored) {
  constexpr std::size_t few = 4;
  const bool is_slight = changes_between(record, stored) <= few;
  if (!are_in_line(record, stored)) return is_slight && is_much_like(record, stored);
  return is_slight || record.tags["Result"] == stored.tags["Result"];
}

/// The same where the round or board agrees too. Archives give one round to a whole match.
bool is_correction_in_its_round(const Record& record, const Record& stored, bool is_at_its_board) {
  constexpr std::size_t few = 8;
  return are_in_line(record, stored) || changes_between(record, stored) <= few ||
         mismatches_of(record, stored) <= std::min(few, overlap_of(record, stored) / 4) ||
         (is_at_its_board && is_much_like(record, stored));
}

/// An address outweighs a corrected tag, but not all that says that it is another game.
bool bears_out(const Identity::Address& address, const Identity& identity, const Record& record,
               const Identity& known, const Record& stored) {
  const bool are_swapped = identity.white == known.black && identity.black == known.white;
  const int players = static_cast<int>(!contradict(identity.white, known.white)) +
                      static_cast<int>(!contradict(identity.black, known.black)) +
                      static_cast<int>(are_swapped);
  const bool is_elsewhere =
      contradict(identity.round, known.round) || contradict(identity.board, known.board);
  const std::size_t in_line = are_in_line(record, stored) ? overlap_of(record, stored) : 0;
  // A mere serial number begins again in each event.
  constexpr std::size_t shortest_unique = 6;
  const bool may_recur =
      address.text.size() < shortest_unique && contradict(identity.event, known.event);
  if (!address.is_own)
    return players > 0 && !is_elsewhere && in_line >= (players > 1 ? 1 : telling_moves);
  if (players == 0) return in_line >= (is_elsewhere || may_recur ? telling_moves : 2);
  if (!is_elsewhere && !may_recur) return true;
  return is_much_like(record, stored) || (in_line > 0 && !has_result(stored));
}

/// Of a record that has the stored game's pairing, and no address that tells.
Kinship kinship_by_moves(const Identity& identity, const Record& record, const Identity& known,
                         const Record& stored) {
  const bool is_in_line = are_in_line(record, stored);
  const bool are_finished = has_result(record) && has_result(stored);
  const bool is_alike =
      are_finished ? is_slight_correction(record, stored) : is_much_like(record, stored);
  if (are_of_other_days(identity, known)) {
    const bool is_long_and_alike =
        overlap_of(record, stored) >= telling_moves && is_alike && is_much_like(record, stored);
    const bool goes_on = is_in_line && (!has_result(stored) ||
                                        (!stored.moves.empty() && record.moves == stored.moves));
    return goes_on || is_long_and_alike ? Kinship::on_another_day : Kinship::none;
  }
  const bool is_at_its_board = !identity.board.empty() && identity.board == known.board;
  const bool may_be_it =
      are_finished
          ? identity.is_numbered() && is_correction_in_its_round(record, stored, is_at_its_board)
          : identity.is_numbered() || is_in_line || !has_result(stored);
  return is_alike || may_be_it ? Kinship::by_pairing : Kinship::rematch;
}

}  // namespace

std::size_t shared_moves(std::span<const Move> one, std::span<const Move> other) {
  return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

bool begins_with(std::span<const Move> line, std::span<const Move> beginning) {
  return shared_moves(line, beginning) == beginning.size();
}

bool are_in_line(const Record& one, const Record& other) {
  const std::size_t overlap = overlap_of(one, other);
  return overlap == 0 ||
         (shared_moves(one.moves, other.moves) == overlap && one.start == other.start);
}

bool has_result(const Record& record) {
  return points_of(record.tags["Result"], record.kind()).has_value();
}

bool is_much_like(const Record& record, const Record& stored) {
  return 2 * (overlap_of(record, stored) - mismatches_of(record, stored)) > stored.moves.size();
}

std::string_view known_part(std::string_view value) {
  return is_informative(value) ? trim(value) : "";
}

std::string_view address_in(std::string_view key, std::string_view value) {
  value = known_part(value);
  if (key == "GameId") return value == "0" ? "" : value;
  const bool has_scheme = skip(value, "https://") || skip(value, "http://");
  skip(value, "www.");
  if (value.ends_with('/')) value.remove_suffix(1);
  // A Site is mostly a town.
  const bool is_a_page = contains(value, '/') && (has_scheme || is_of_one_game(value));
  return key == "Site" && !is_a_page ? "" : value;
}

Identity::Identity(const Tags& tags)
    : event(known_part(tags["Event"])),
      round(known_part(tags["Round"])),
      board(known_part(tags["Board"])),
      white(known_part(tags["White"])),
      black(known_part(tags["Black"])),
      date(read_date(tags["Date"])),
      time(known_part(tags.find("UTCTime").value_or(tags["StartTime"]))) {
  for (const std::string_view key : address_tags) {
    const std::string_view text = address_in(key, tags[key]);
    const bool is_for_a_game = key != "Site" && key != "Link";
    const std::optional<bool> by_its_form = is_for_a_game ? true : is_of_one_game(text);
    if (!text.empty() && by_its_form.value_or(true))
      addresses.push_back({key, std::string(text), by_its_form.has_value()});
  }
}

std::string Identity::pairing() const { return event + '\n' + round + '\n' + white + '\n' + black; }

Kinship kinship_of(const Identity& identity, const Record& record, const Identity& stored_identity,
                   const Record& stored) {
  const Identity& known = stored_identity;
  // The kind of a game that has no moves yet is only a guess.
  if (record.kind() != stored.kind() && !record.moves.empty()) return Kinship::none;
  const bool is_in_line = are_in_line(record, stored);
  bool has_other_address = false;
  bool is_at_its_site = false;
  for (const Identity::Address& address : identity.addresses) {
    for (const Identity::Address& other : known.addresses) {
      if (address.text != other.text) {
        if (address.key == other.key &&
            (address.is_own || !is_in_line || host_of(address.text) == host_of(other.text)))
          has_other_address = true;
      } else if (bears_out(address, identity, record, known, stored)) {
        if (address.is_own) return Kinship::by_address;
        is_at_its_site = true;
      }
    }
  }
  const bool is_same_pairing = identity.event == known.event && identity.round == known.round &&
                               identity.white == known.white && identity.black == known.black &&
                               !contradict(identity.board, known.board);
  if (has_other_address || (!is_same_pairing && !is_at_its_site)) return Kinship::none;
  return kinship_by_moves(identity, record, known, stored);
}

}  // namespace boardlog
