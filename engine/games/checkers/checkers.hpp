#pragma once

// English checkers. Jumping is compulsory and goes on while it can, but the choice between jumps
// is free. Crowning ends the turn. A move is known by its squares: "-" and "x" mean the same, and
// a jump may leave out stops where only one legal jump fits the rest.

#include "engine/core/game.hpp"
#include "engine/games/checkers/paths.hpp"
#include "engine/games/discs/patterns.hpp"
#include "engine/games/discs/setup.hpp"

namespace boardlog::checkers {

namespace rules {
inline constexpr Rule game_over{"move after the end", "the game has ended: {} has no move"};
inline constexpr Rule off_board{off_the_board, "the squares of English checkers are 1 to 32"};
inline constexpr Rule empty_square{"empty square", "there is no piece on {}"};
inline constexpr Rule wrong_side{"wrong side",
                                 "it is {}'s turn, and the piece on {} is not theirs"};
inline constexpr Rule no_path{"not how the piece moves",
                              "no step or jump leads that way from {} to {}"};
inline constexpr Rule backward{"man moves backward",
                               "the man on {} is no king, and cannot move backward"};
inline constexpr Rule occupied{"square occupied", "square {} is occupied"};
inline constexpr Rule nothing_to_jump{"nothing to jump", "there is no enemy piece on {} to jump"};
inline constexpr Rule must_jump{"jump is compulsory",
                                "jumping is compulsory, and {} can jump to {}"};
inline constexpr Rule unfinished_jump{"unfinished jump", "the jump must go on from {} to {}"};
inline constexpr Rule crowning_ends_turn{"jump after crowning",
                                         "the man is crowned on {}, which ends the turn"};
inline constexpr Rule ambiguous{
    ambiguity, "more than one jump leads from {} to {}: write every landing square"};
inline constexpr Rule stops_unknown{ambiguity,
                                    "no single step or jump leads from {} to {}, and with no start "
                                    "given, a jump needs every landing square"};
inline constexpr Rule no_start{"no start position",
                               "no start position makes this move legal after those before it: a "
                               "compulsory jump is passed over"};
inline constexpr Rule no_start_because{
    "no start position",
    "no start position makes this move legal after those before it: square {} {}"};
}  // namespace rules

struct State {
  std::array<Squares, 2> pieces{};  ///< By side.
  Squares kings = 0;
  Side to_move = black;

  [[nodiscard]] constexpr Squares of(Side side) const { return pieces[boardlog::index_of(side)]; }
  [[nodiscard]] constexpr Squares occupied() const { return pieces[0] | pieces[1]; }
  [[nodiscard]] constexpr discs::Setup setup() const {
    return {of(white), of(black), kings, to_move == white};
  }
  constexpr void put(Square square, Side side, bool is_king) {
    pieces[boardlog::index_of(side)] |= bit(square);
    if (is_king) kings |= bit(square);
  }
  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive& pieces[0] & pieces[1] & kings& to_move;
  }
};

constexpr const char* name_of(Side side) { return side == black ? "Black" : "White"; }

struct Checkers {
  using State = checkers::State;
  /// The squares that a move's text names; `Square::none` stands for a number off the board.
  struct Written {
    std::array<Square, most_stops> squares{};
    std::uint8_t length = 0;

    [[nodiscard]] std::span<const Square> stops() const { return {squares.data(), length}; }
    bool operator==(const Written&) const = default;
  };

  static constexpr GameInfo info{
      .name = "checkers",
      .title = "English checkers",
      .sides = {"Black", "White"},
      .has_contest_log = true,
      .archive_format = "pdn",
      .archive_tag = {"GameType", "21"},
      .key =
          "The dark squares are numbered 1 to 32. Black starts on 1 to 12, and moves first.\n"
          "11-15 is a step from 11 to 15. 15x22 is a jump, which takes the piece between.\n"
          "Men move diagonally forward. One that reaches the far row is crowned, and may go back.\n"
          "A jump must be made if there is one, and must go on while it can.\n"
          "A side that cannot move has lost. The result 1-0 is a win for Black."};

  static constexpr State start() { return {.pieces = {0x00000FFFU, 0xFFF00000U}}; }
  static Decision decide(const State& state, const Written& written);
  static State reduce(State state, Move move) {
    const Path& path = path_of(move);
    const Side side = state.to_move;
    const bool ends_as_king = has(state.kings, path.from()) || has(crowning_row(side), path.to());
    const Squares vacated = bit(path.from()) | path.jumped;
    for (Squares& pieces : state.pieces) pieces &= ~vacated;
    state.kings &= ~vacated;
    state.put(path.to(), side, ends_as_king);
    state.to_move = opponent(side);
    return state;
  }
  static std::vector<Move> legal_moves(const State& state);
  static std::optional<Turn> turn(const State& state) { return Turn{1, state.to_move}; }
  static std::array<std::uint32_t, 4> identity(const State& state) {
    return {state.pieces[0], state.pieces[1], state.kings, boardlog::index_of(state.to_move)};
  }

  static OrRejection<Written> read(std::string_view text);
  static std::string spell(Move move);
  static std::vector<Move> all_moves();
  static std::string notate(const State& /*state*/, Move move) { return spell(move); }
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);
  static std::optional<Tag> foreign_tag(const Tags& tags);

  /// The normal start if the moves fit it, else a start with few pieces and few kings.
  static tl::expected<State, BadMove> infer_start(std::span<const Written> moves,
                                                  std::optional<Side> opener);
  static std::optional<State> any_start(std::span<const Written> moves, Side opener);
  /// Empty if there is no start, or if a jump leaves out landing squares.
  static std::vector<Possibilities> possible_starts(std::span<const Written> moves, Side opener);

  static constexpr std::string_view piece_letters = "wWbB";
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return state.of(letter < 2 ? white : black) & (letter % 2 == 1 ? state.kings : ~state.kings);
  }
  static unsigned bit_of_cell(unsigned cell) { return cell / 2; }
  static bool fits(const State& state, const Written& written, Move move);
  static std::vector<NamedPattern> patterns() {
    return discs::with_common_patterns(
        {{"bridge", "w@30 w@32 w@29,31=0", "Two men guard the back row"},
         {"dog-hole", "w@5 b@1", "A man shut in on 5"}});
  }

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);
};

}  // namespace boardlog::checkers
