#pragma once

// Go, on a square board of 2 to 25 points. The rules are those that every record obeys, whichever
// it was played under: a group may give up its last liberty, but a single stone may not; a ko may
// not be taken back at once, but longer cycles are legal. Play never ends, and no board is scored.

#include "engine/core/game.hpp"
#include "engine/games/go/board.hpp"

namespace boardlog::go {

namespace rules {
inline constexpr Rule off_board{off_the_board, "{} is off the board, which ends at {}"};
inline constexpr Rule occupied{"occupied point", "there is already a stone on {}"};
inline constexpr Rule ko{"ko", "the ko on {} may not be taken back at once"};
inline constexpr Rule suicide{"suicide", "a single stone on {} would have no liberty (suicide)"};
}  // namespace rules

/// From the left. There is no I.
inline constexpr std::string_view column_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// "Q16", as static text.
const char* name_of(Point point);
/// "B+R", "W+2.5", "0" or "Jigo".
std::optional<Points> read_result(std::string_view result);

inline constexpr std::array<Tag, 2> terms{{{"HA", "Handicap"}, {"KM", "Komi"}}};

struct Go {
  using State = go::State;
  using Written = Move;

  static constexpr GameInfo info{
      .name = "go",
      .title = "Go",
      .sides = {"Black", "White"},
      .archive_format = "sgf",
      .archive_tag = {"GM", "1"},
      .results = {"B+", "0", "W+"},
      .key =
          "A stone goes on an empty point. A group with no empty point beside it is captured.\n"
          "A ko may not be taken back at once.\n"
          "The result is the record's: B+R is a win for Black by resignation, and W+2.5 one for "
          "White by that many points.",
      .read_result = go::read_result,
      .numbers_moves_singly = true,
      .can_be_repaired = false,
      .rank_tags = {"BR", "WR"},
      .terms = terms};

  static constexpr State start() { return {}; }
  static constexpr State widest() { return {.width = most_width}; }
  static Decision decide(const State& state, Move move);
  /// In place. Says how many points at most have changed; 1 is just the stone's own.
  static unsigned play(State& state, Move move) { return go::play(state, move); }
  static State reduce(State state, Move move) {
    play(state, move);
    return state;
  }
  static std::vector<Move> legal_moves(const State& state);
  static std::optional<Turn> turn(const State& state) { return Turn{1, state.to_move}; }
  static auto identity(const State& state) {
    static_assert(std::has_unique_object_representations_v<State>);
    return std::bit_cast<std::array<std::uint32_t, 2 * most_width + 1>>(state);
  }

  static OrRejection<Move> read(std::string_view text);
  static std::string spell(Move move) { return name_of(code_of(move)); }
  static std::vector<Move> all_moves() { return legal_moves(widest()); }
  static std::string notate(const State& /*state*/, Move move) { return spell(move); }
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);
  /// A FEN with no third field leaves the ko open.
  static std::vector<State> readings(std::string_view fen);

  static constexpr std::string_view piece_letters = "bw";
  static WideCells pieces(const State& state, unsigned letter) { return state.stones[letter]; }
  static unsigned bit_of_cell(unsigned cell) {
    return point_at(cell % most_width, most_width - 1 - cell / most_width);
  }
  static bool fits(const State& /*state*/, Move written, Move move) { return written == move; }
  static std::vector<NamedPattern> patterns();

  static constexpr bool turns_stones = false;
  static unsigned width(const State& state) { return state.width; }
  static std::uint32_t row(const State& state, unsigned letter, unsigned y) {
    return state.stones[letter].rows[state.width - 1 - y];
  }
  static std::optional<Spot> spot_of(const State& state, Move move) {
    if (move == pass) return std::nullopt;
    return Spot{column_of(code_of(move)), state.width - 1 - row_of(code_of(move))};
  }
  static Move move_at(const State& state, Spot spot) {
    return move_from_code(point_at(spot.x, state.width - 1 - spot.y));
  }
  static State image(const State& state, Symmetry symmetry);

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);
};

/// Calls `visit` with each point of a set, from the bottom left.
template <class Visitor>
void for_each_point(const WideCells& points, Visitor visit) {
  for (unsigned row = 0; row < most_width; ++row) {
    for (std::uint32_t rest = points.rows[row]; rest != 0; rest &= rest - 1)
      visit(point_at(static_cast<unsigned>(std::countr_zero(rest)), row));
  }
}

/// Whether the side that has just moved can have taken a ko on this point.
bool can_be_ko(const State& state, Point point);
/// Row by row from the top left, each 'b', 'w' or '.'.
std::string letters_of(const State& state);

}  // namespace boardlog::go
