#pragma once

// Othello. A disc must enclose a line of enemy discs, and turns all that it encloses. A side that
// cannot do so must pass, which is a move. The game ends when neither can, and the winner gets the
// empty squares. Any position may be set up, whether or not play could lead to it.

#include "engine/core/game.hpp"
#include "engine/games/othello/board.hpp"

namespace boardlog::othello {

namespace rules {
inline constexpr Rule game_over{"move after the end",
                                "the game ended when neither side could move"};
inline constexpr Rule off_board{off_the_board, "the square is off the board, which is a1 to h8"};
inline constexpr Rule occupied{"occupied square", "{} already holds a disc"};
inline constexpr Rule turns_nothing{"nothing to turn", "{}'s disc on {} would turn none of {}'s"};
inline constexpr Rule must_pass{"forced pass", "{} has no move, and must pass"};
inline constexpr Rule needless_pass{"needless pass", "{} may not pass, since {} can be played"};
}  // namespace rules

struct State {
  Squares own = 0;  ///< The discs of the side to move.
  Squares enemy = 0;
  Side to_move = Side::first;

  [[nodiscard]] constexpr Squares discs_of(Side side) const {
    return side == to_move ? own : enemy;
  }
  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive& own& enemy& to_move;
  }
};

bool is_over(const State& state);
/// "33-31": Black's discs, and White's.
std::optional<Points> read_score(std::string_view result);

/// A move's code is its square, or 64 for the pass.
struct Othello {
  using State = othello::State;
  using Written = Move;

  static constexpr GameInfo info{
      .name = "othello",
      .title = "Othello",
      .sides = {"Black", "White"},
      .archive_format = "pgn",
      .archive_tag = {"Variant", "Othello"},
      .key =
          "A disc must enclose a line of the other side's, and turns all that it encloses.\n"
          "A side that cannot do so passes. When neither can, the one with more discs wins.",
      .read_result = read_score,
      .archives_capitals = true};

  static constexpr Move forced_pass = move_from_code(square_count);

  static constexpr State start() { return {only(28) | only(35), only(27) | only(36)}; }
  static Decision decide(const State& state, Move move) {
    const Square square = code_of(move);
    if (move != forced_pass && ((state.own | state.enemy) & only(square)) == 0 &&
        enclosed_by(square, state.own, state.enemy) != 0)
      return move;
    return decide_without_turning(state, move);
  }
  static State reduce(const State& state, Move move) {
    if (move == forced_pass) return {state.enemy, state.own, opponent(state.to_move)};
    const Squares turned = enclosed_by(code_of(move), state.own, state.enemy);
    return {state.enemy ^ turned, state.own | turned | only(code_of(move)),
            opponent(state.to_move)};
  }
  static std::vector<Move> legal_moves(const State& state);
  static bool must_pass(const State& state);
  static std::optional<Turn> turn(const State& state) { return Turn{1, state.to_move}; }
  static std::array<std::uint64_t, 3> identity(const State& state) {
    return {state.own, state.enemy, index_of(state.to_move)};
  }
  static Outcome outcome(const State& state);
  static std::string_view score(const State& state);

  static OrRejection<Move> read(std::string_view text) {
    if (text.size() == 2) {
      const unsigned x = (static_cast<unsigned char>(text[0]) | 0x20U) - unsigned{'a'};
      const unsigned y = static_cast<unsigned char>(text[1]) - unsigned{'1'};
      if (x < board_width && y < board_width) return move_from_code(y * board_width + x);
    }
    return read_unusual(text);
  }
  static std::vector<std::string_view> moves_in(std::string_view word);
  static std::string spell(Move move);
  static std::vector<Move> all_moves();
  static std::string notate(const State& /*state*/, Move move) { return spell(move); }
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);
  static std::optional<Tag> foreign_tag(const Tags& tags);

  static constexpr std::string_view piece_letters = "bw";
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return state.discs_of(static_cast<Side>(letter));
  }
  static unsigned bit_of_cell(unsigned cell) { return cell; }
  static bool fits(const State& /*state*/, Move written, Move move) { return written == move; }
  static std::vector<NamedPattern> patterns();

  static constexpr bool turns_stones = true;
  static unsigned width(const State& /*state*/) { return board_width; }
  static std::uint32_t row(const State& state, unsigned letter, unsigned y) {
    return static_cast<std::uint32_t>(pieces(state, letter) >> (y * board_width) & 0xFFU);
  }
  static std::optional<Spot> spot_of(const State& /*state*/, Move move) {
    if (move == forced_pass) return std::nullopt;
    return Spot{code_of(move) % board_width, code_of(move) / board_width};
  }
  static Move move_at(const State& /*state*/, Spot spot) {
    return move_from_code(spot.y * board_width + spot.x);
  }
  static State image(const State& state, Symmetry symmetry);

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);

 private:
  [[gnu::cold]] static Decision decide_without_turning(State state, Move move);
  [[gnu::cold]] static OrRejection<Move> read_unusual(std::string_view text);
};

inline const char* side_name(Side side) { return Othello::info.sides[index_of(side)].data(); }
/// 'b', 'w' or '.' for each square.
std::string letters_of(const State& state);

}  // namespace boardlog::othello
