#pragma once

// How bad a move was, by Lichess's rules.

#include <cstdint>

#include "engine/model/evaluation.hpp"

namespace boardlog {

/// From the mildest.
enum class Judgement : std::uint8_t { sound, inaccuracy, mistake, blunder };

/// From -1 to 1, by the curve that Lichess fitted to its games.
double winning_chances(int centipawns);

/// Of the move that `mover` made between the two positions.
Judgement judgement_of(const Evaluation& before, const Evaluation& after, Side mover);

}  // namespace boardlog
