#include "engine/model/judgement.hpp"

#include <cmath>

namespace boardlog {
namespace {

Judgement by_chances_lost(double loss) {
  if (loss >= 0.3) return Judgement::blunder;
  if (loss >= 0.2) return Judgement::mistake;
  return loss >= 0.1 ? Judgement::inaccuracy : Judgement::sound;
}

/// A mate that is missed or allowed matters less where the winner leads by much without it.
Judgement by_lead_without_mate(int centipawns) {
  if (centipawns >= 1000) return Judgement::inaccuracy;
  return centipawns > 700 ? Judgement::mistake : Judgement::blunder;
}

}  // namespace

double winning_chances(int centipawns) {
  constexpr double steepness = 0.00368208;
  return 2 / (1 + std::exp(-steepness * centipawns)) - 1;
}

Judgement judgement_of(const Evaluation& before, const Evaluation& after, Side mover) {
  const Evaluation was = before.seen_by(mover);
  const Evaluation now = after.seen_by(mover);
  if (!was.mate && !now.mate)
    return by_chances_lost(winning_chances(was.centipawns) - winning_chances(now.centipawns));
  const bool had_mate = was.mate.value_or(0) > 0;
  if (!now.mate) return had_mate ? by_lead_without_mate(now.centipawns) : Judgement::sound;
  if (*now.mate >= 0) return Judgement::sound;
  if (!was.mate) return by_lead_without_mate(-was.centipawns);
  return had_mate ? Judgement::blunder : Judgement::sound;
}

}  // namespace boardlog
