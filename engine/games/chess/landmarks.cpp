// What a trace remembers of the pawns. For each side and file: whether the file was ever without a
// pawn of that side, and whether it ever had an isolated one.

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

/// A bit for each file that is open, and then for each that has an isolated pawn.
std::uint32_t landmarks_of_pawns(Bitboard pawns) {
  for (const unsigned half : {32U, 16U, 8U}) pawns |= pawns >> half;
  const auto files = static_cast<std::uint32_t>(pawns & 0xFFU);
  return (files ^ 0xFFU) | (files & ~(files << 1U) & ~(files >> 1U)) << 8U;
}

std::uint32_t landmarks_of(const Placement& placement) {
  return landmarks_of_pawns(placement.of(white, Piece::pawn)) |
         landmarks_of_pawns(placement.of(black, Piece::pawn)) << 16U;
}

}  // namespace

std::vector<Landmark> Chess::landmarks() {
  std::vector<Landmark> all;
  for (const Side side : {white, black}) {
    const unsigned pawn = index_of(letter_for(side, Piece::pawn));
    for (int file = 0; file < 8; ++file) all.push_back({pawn, file_squares(file)});
    for (int file = 0; file < 8; ++file) {
      const Bitboard neighbours =
          (file > 0 ? file_squares(file - 1) : 0) | (file < 7 ? file_squares(file + 1) : 0);
      all.push_back({pawn, neighbours, file_squares(file)});
    }
  }
  return all;
}

std::uint32_t Chess::landmarks_met(const State& start, std::span<const Move> moves) {
  Placement placement(start);
  std::uint32_t met = landmarks_of(placement);
  for (const Move move : moves) {
    const Bitboard pawns = placement.of(white, Piece::pawn) | placement.of(black, Piece::pawn);
    const Square from = from_of(move);
    const Square to = to_of(move);
    // The files change only when a pawn is taken, takes, or is promoted.
    const Bitboard leaves_its_file = when(file_of(from) != file_of(to)) | when(promotes(move));
    placement.play(move);
    if ((pawns & (bit(to) | (bit(from) & leaves_its_file))) != 0) met |= landmarks_of(placement);
  }
  return met;
}

}  // namespace boardlog::chess
