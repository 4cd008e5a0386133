#pragma once

// Draughts with flying kings. Men capture backward too, capturing is compulsory, and the taken
// pieces stay until the move ends. Captures with the same ends and victims are one move. "-", "x"
// and ":" mean the same, and landing squares may be left out where only one capture fits.

#include "engine/games/discs/game_type.hpp"
#include "engine/games/discs/setup.hpp"
#include "engine/games/draughts/rules.hpp"

namespace boardlog::draughts {

struct Kind {
  GameInfo info;
  Choices choices;
  std::string_view long_type;                ///< PDN's `GameType`, in full.
  std::array<std::string_view, 2> variants;  ///< What a `Variant` tag may call it.
  char capture_sign = 'x';
};

inline constexpr Kind international{
    .info =
        {.name = "international",
         .title = "International draughts",
         .sides = {"White", "Black"},
         .archive_format = "pdn",
         .archive_tag = {"GameType", "20"},
         .results = {"2-0", "1-1", "0-2"},
         .key =
             "The dark squares are numbered 1 to 50. White starts on 31 to 50, and moves first.\n"
             "32-28 is a step from 32 to 28, and 28x19 is a capture.\n"
             "Men step forward, and capture either way. A king slides any distance.\n"
             "A capture must be made if there is one, and must take the most pieces."},
    .choices = {.grid = {.size = 10}},
    .long_type = "20,W,10,10,N1|N2,0",
    .variants = {"international", "polish"}};

inline constexpr Kind russian{
    .info = {.name = "russian",
             .title = "Russian draughts",
             .sides = {"White", "Black"},
             .archive_format = "pdn",
             .archive_tag = {"GameType", "25"},
             .must_be_named = true,
             .key = "c3-d4 is a step from c3 to d4, and c3:e5 is a capture.\n"
                    "Men step forward, and capture either way. A king slides any distance.\n"
                    "A capture must be made if there is one, but any may be chosen.\n"
                    "A man that reaches the far row in a capture goes on as a king."},
    .choices = {.grid = {.is_algebraic = true}, .must_take_most = false, .crowns_in_passing = true},
    .long_type = "25,W,8,8,A0|A1|N1|N2,0",
    .variants = {"russian", "shashki"},
    .capture_sign = ':'};

inline constexpr Kind brazilian{
    .info = {.name = "brazilian",
             .title = "Brazilian draughts",
             .sides = {"White", "Black"},
             .archive_format = "pdn",
             .archive_tag = {"GameType", "26"},
             .must_be_named = true,
             .key = "c3-d4 is a step from c3 to d4, and c3xe5 is a capture.\n"
                    "Men step forward, and capture either way. A king slides any distance.\n"
                    "A capture must be made if there is one, and must take the most pieces."},
    .choices = {.grid = {.is_algebraic = true}},
    .long_type = "26,W,8,8,A0|A1|N1|N2,0",
    .variants = {"brazilian", "brasilian"}};

/// One kind as a `Game`. It only passes the kind's choices to the shared rules.
template <const Kind& kind>
struct Draughts {
  using State = draughts::State;
  using Written = draughts::Written;

  static constexpr const GameInfo& info = kind.info;
  static constexpr const Choices& choices = kind.choices;

  static constexpr State start() {
    const unsigned middle = choices.grid.size / 2;
    return {.pieces = {choices.rows(middle + 1, 2 * middle), choices.rows(0, middle - 1)}};
  }
  static Decision decide(const State& state, const Written& written) {
    return draughts::decide(choices, state, written);
  }
  static State reduce(const State& state, Move move) {
    return draughts::reduce(choices, state, move);
  }
  static std::vector<Move> legal_moves(const State& state) {
    return draughts::legal_moves(choices, state);
  }
  static Outcome outcome(const State& state) {
    if (can_move(choices, state)) return Outcome::unknown;
    return state.to_move == white ? Outcome::nil_one : Outcome::one_nil;
  }
  static std::optional<Turn> turn(const State& state) { return Turn{1, state.to_move}; }
  static std::array<std::uint64_t, 4> identity(const State& state) {
    return {state.pieces[0], state.pieces[1], state.kings, index_of(state.to_move)};
  }

  static OrRejection<Written> read(std::string_view text) { return draughts::read(choices, text); }
  static std::string spell(Move move) { return draughts::spell(choices, move); }
  static std::vector<Move> all_moves() { return draughts::all_moves(choices); }
  static std::string notate(const State& state, Move move) {
    return draughts::notate(choices, state, move, kind.capture_sign);
  }
  static std::string describe(const State& state, Move move) {
    return draughts::describe(choices, state, move);
  }
  static std::string to_fen(const State& state) { return draughts::to_fen(choices, state); }
  static Result<State> from_fen(std::string_view text) { return draughts::from_fen(choices, text); }
  static std::optional<Tag> foreign_tag(const Tags& tags) {
    return discs::foreign_tag(tags, kind.long_type, kind.variants);
  }

  static constexpr std::string_view piece_letters = "wWbB";
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return state.pieces[letter < 2 ? 0 : 1] & (letter % 2 == 1 ? state.kings : ~state.kings);
  }
  static unsigned bit_of_cell(unsigned cell) { return choices.square_of(cell / 2); }
  static bool fits(const State& state, const Written& written, Move move) {
    return draughts::fits(choices, state, written, move);
  }
  static std::vector<NamedPattern> patterns() { return draughts::patterns(choices); }

  static Picture draw(const State& state, std::optional<Move> last_move) {
    return draughts::draw(choices, state, last_move);
  }
  static std::vector<std::size_t> touches(const State& state, Move move) {
    return draughts::touches(choices, state, move);
  }
  static std::string arrange(const Arrangement& pieces) {
    return discs::write_fen(choices.grid,
                            discs::arranged(choices.grid, pieces, pieces.to_move == white));
  }
  static std::string judge(const State& /*start*/, const State& state) {
    return board_text(choices, state);
  }
};

using International = Draughts<international>;
using Russian = Draughts<russian>;
using Brazilian = Draughts<brazilian>;

}  // namespace boardlog::draughts
