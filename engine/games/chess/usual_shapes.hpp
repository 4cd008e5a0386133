#pragma once

// The part of reading a move that is worth compiling into the loop of an import.

#include "engine/games/chess/chess.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::chess {

/// A lower-case b is always a file, so that "bxc3" and "Bxc3" are never confused.
inline constexpr auto piece_by_letter = [] {
  std::array<Piece, 256> pieces{};
  unsigned piece = chessboard::index_of(Piece::pawn);
  for (const char letter : std::string_view("PNBRQK")) {
    pieces[static_cast<unsigned char>(letter)] = static_cast<Piece>(piece);
    if (letter != 'B')
      pieces[static_cast<unsigned char>(to_lower(letter))] = static_cast<Piece>(piece);
    ++piece;
  }
  return pieces;
}();

/// What a character says when it stands before a move's target square.
struct Hint {
  Bitboard from = 0;  ///< Empty if it cannot stand there.
  Piece piece = Piece::none;
};

inline constexpr auto hints = [] {
  std::array<Hint, 256> table{};
  for (const char c : std::string_view("NBRQK")) {
    table[static_cast<unsigned char>(c)] = {~Bitboard{0},
                                            piece_by_letter[static_cast<unsigned char>(c)]};
  }
  for (int n = 0; n < 8; ++n) {
    table[static_cast<unsigned char>('a' + n)] = {chessboard::file_squares(n), Piece::pawn};
    table[static_cast<unsigned char>('1' + n)] = {chessboard::rank_squares(n)};
  }
  table['x'] = {~Bitboard{0}};
  return table;
}();

/// Reads the shapes of nearly every move of every archive: e4, Nf3, exd5, Nxf3 and Nbd2, with or
/// without "+". They come in no order that a processor could predict, so no branch tells them
/// apart.
inline bool read_usual(std::string_view text, Chess::Written& written) {
  using chessboard::when;
  if (text.size() < 2) return false;
  const std::size_t size = text.size() - static_cast<std::size_t>(text.back() == '+');
  if (size < 2 || size > 4) return false;
  const Hint& first = hints[static_cast<unsigned char>(text[0])];
  const Hint& second = hints[static_cast<unsigned char>(text[1])];
  const unsigned file = static_cast<unsigned char>(text[size - 2]) - unsigned{'a'};
  const unsigned rank = static_cast<unsigned char>(text[size - 1]) - unsigned{'1'};
  const Bitboard has_second = when(size == 4);
  // After a pawn's file may come only "x", and after a piece's letter anything but another.
  const Bitboard misplaced =
      (when(first.piece == Piece::pawn) & when(text[1] != 'x')) | when(second.piece > Piece::pawn);
  written.piece = first.piece;
  written.to = Bitboard{1} << ((rank * 8 + file) % 64);
  written.from = first.from & (second.from | ~has_second) & ~(misplaced & has_second);
  return (written.from & when((file | rank) < 8) & when(first.piece != Piece::none)) != 0;
}

}  // namespace boardlog::chess
