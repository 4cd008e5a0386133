#pragma once

// Where the pieces stand, in the form that is quickest to change and to ask: a letter for each
// square, beside a set for each letter. It is too large to be copied at each move, as a state is.

#include <utility>

#include "engine/games/chess/state.hpp"

namespace boardlog::chess {

using chessboard::index_of;

/// A place in "PNBRQKpnbrqk".
enum class Letter : std::uint8_t { none = 12 };

constexpr unsigned index_of(Letter letter) { return static_cast<unsigned>(letter); }
constexpr Letter letter_for(Side side, Piece piece) {
  return static_cast<Letter>(6 * boardlog::index_of(side) + chessboard::index_of(piece) - 1);
}

class Placement {
 public:
  explicit Placement(const State& state);

  [[nodiscard]] Bitboard pieces(unsigned letter) const { return sets_[letter]; }
  [[nodiscard]] Bitboard of(Side side, Piece piece) const {
    return sets_[index_of(letter_for(side, piece))];
  }
  [[nodiscard]] Letter on(Square square) const { return letters_[index_of(square)]; }
  [[nodiscard]] Board board() const;

  /// Plays a legal move, with castling in either coding. No more squares than it returns changed.
  unsigned play(Move move) {
    const Square from = chessboard::from_of(move);
    const Square to = chessboard::to_of(move);
    const Bitboard unusual = unusual_steps[index_of(on(from))][index_of(on(to))];
    if (((unusual >> step_of(from, to)) & 1U) != 0 || code_of(move) > highest_plain_code)
        [[unlikely]] {
      play_unusual(move);
      return 4;
    }
    shift(from, to);
    return 2;
  }

  /// Whatever stood on `to` is gone.
  constexpr void shift(Square from, Square to) {
    const Letter mover = std::exchange(letters_[index_of(from)], Letter::none);
    const Letter victim = std::exchange(letters_[index_of(to)], mover);
    sets_[index_of(victim)] ^= chessboard::bit(to);
    sets_[index_of(mover)] ^= chessboard::bit(from) | chessboard::bit(to);
  }

 private:
  /// Promotions and the null move have higher ones.
  static constexpr unsigned highest_plain_code = 0xFFF;
  /// By the letters on a move's two squares, a bit for each step that castles or takes en passant.
  using StepTable = std::array<std::array<Bitboard, 16>, 13>;
  static const StepTable unusual_steps;

  static constexpr unsigned step_of(Square from, Square to) {
    return (index_of(to) - index_of(from)) % 64;
  }

  constexpr explicit Placement(const Board& board);
  constexpr void put(Square square, Letter letter);
  void play_unusual(Move move);

  std::array<Letter, 64> letters_{};
  std::array<Bitboard, 13> sets_{};  ///< The last spares a test for a capture, and means nothing.
};

}  // namespace boardlog::chess
