#include "engine/repair.hpp"

#include "engine/logs/validate.hpp"
#include "engine/repair/mending.hpp"
#include "engine/repair/search.hpp"

namespace boardlog {
namespace {

struct Found {
  std::vector<Draft> readings;
  bool complete = true;
};

template <class Referee>
Found search_from(typename Referee::State start, const WrittenGame& game, const Evidence& evidence,
                  std::size_t most) {
  Search<Referee> search(game, evidence, std::move(start), most);
  const bool complete = search.run();
  return {search.ranked(), complete};
}

/// A log with no start is taken for a whole game if it opens like one.
template <Fragmentary G>
bool opens_normally(const WrittenGame& game, const Record& sound_part) {
  constexpr std::size_t telling_moves = 6;
  if (game.opener == Side::second) return false;
  Script<G> script(game);
  Referee<G> referee;
  const auto line = play_through(referee, G::start(), script.steps_with({}));
  return line.moves.size() >= std::min(telling_moves, sound_part.moves.size());
}

template <Fragmentary G>
Found search_fragment(const WrittenGame& game, const Record& sound_part, const Evidence& evidence,
                      std::size_t most) {
  if (opens_normally<G>(game, sound_part)) {
    Found found = search_from<Referee<G>>(G::start(), game, evidence, most);
    constexpr std::size_t moves_per_edit = 5;
    if (!found.readings.empty() &&
        found.readings[0].changes.size() <= 1 + game.moves.size() / moves_per_edit)
      return found;
  }
  const Side opener = game.opener.value_or(sound_part.start.turn().value_or(Turn{}).side);
  return search_from<FragmentReferee<G>>(FragmentReferee<G>::start(opener), game, evidence, most);
}

Found search(const WrittenGame& game, const Record& sound_part, std::size_t most) {
  const Evidence evidence(game, sound_part.start);
  return sound_part.start.visit([&]<Game G>(G, const auto& start) {
    if constexpr (Fragmentary<G>) {
      if (game.format == LogFormat::contest)
        return search_fragment<G>(game, sound_part, evidence, most);
    }
    if constexpr (G::info.can_be_repaired)
      return search_from<Referee<G>>(start, game, evidence, most);
    return Found{};
  });
}

/// Less than twice as likely is no reason to prefer one.
bool is_tied(const std::vector<Draft>& readings, std::size_t index) {
  const auto is_close = [&](std::size_t other) {
    return other < readings.size() &&
           std::abs(readings[other].cost - readings[index].cost) < std::log(2.0);
  };
  return is_close(index + 1) || (index > 0 && is_close(index - 1));
}

}  // namespace

Repair repair(const WrittenGame& game, std::size_t most) {
  Record sound_part;
  const Verdict verdict = validate(game, sound_part);
  if (verdict.has_sound_part && sound_part.kind() != game.kind) {
    WrittenGame retold = game;
    retold.kind = sound_part.kind();
    retold.kind_is_guessed = false;
    return repair(retold, most);
  }
  Repair result{.fault = verdict.fault, .is_offered = game.kind.info().can_be_repaired};
  // Legal moves that fall short of their count do not show where one is missing: the log may be cut
  // off.
  const bool exceeds_count = game.count && game.count->number < game.moves.size();
  const bool can_be_mended =
      verdict.has_sound_part && result.is_offered &&
      (verdict.fault->move || sound_part.moves.size() < game.moves.size() || exceeds_count) &&
      (!game.fault || game.count);
  if (!can_be_mended || most == 0) return result;

  const Found found = search(game, sound_part, most);
  result.complete = found.complete;
  const auto weight = [&](const Draft& draft) {
    return std::exp(found.readings[0].cost - draft.cost);
  };
  double total = 0;
  for (const Draft& draft : found.readings) total += weight(draft);
  for (std::size_t n = 0; n < found.readings.size() && result.readings.size() < most; ++n) {
    if (auto reading = make_reading(game, found.readings[n].changes, is_tied(found.readings, n))) {
      reading->share = weight(found.readings[n]) / total;
      result.readings.push_back(std::move(*reading));
    }
  }
  return result;
}

}  // namespace boardlog
