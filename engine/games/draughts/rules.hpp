#pragma once

// The rules that the kinds of draughts share. Each takes the kind's `Choices`.

#include <string>

#include "engine/core/game.hpp"
#include "engine/games/draughts/captures.hpp"

namespace boardlog::draughts {

namespace rules {
inline constexpr Rule game_over{"move after the end", "the game has ended: {} has no move"};
inline constexpr Rule off_board{off_the_board, "the squares of this game are {}"};
inline constexpr Rule empty_square{"empty square", "there is no piece on {}"};
inline constexpr Rule wrong_side{"wrong side",
                                 "it is {}'s turn, and the piece on {} is not theirs"};
inline constexpr Rule no_path{"not how the piece moves",
                              "no step or capture leads that way from {} to {}"};
inline constexpr Rule backward{"man moves backward",
                               "the man on {} is no king, and can go backward only to capture"};
inline constexpr Rule occupied{"square occupied", "square {} is occupied"};
inline constexpr Rule must_capture{"capture is compulsory",
                                   "capturing is compulsory: a capture of {} is possible, from {}"};
inline constexpr Rule must_take_most{
    "most pieces must be taken",
    "the most pieces must be taken: a capture of {} is possible, from {}"};
inline constexpr Rule unfinished{"unfinished capture", "the capture must go on from {} to {}"};
inline constexpr Rule ambiguous{
    ambiguity, "more than one capture leads from {} to {}: write every landing square"};
inline constexpr Rule none_on_file{"not how the piece moves",
                                   "no legal move leads from that file to {}"};
inline constexpr Rule two_on_file{ambiguity, "the pieces on {} and {} can both go there"};
inline constexpr Rule too_many{"past a limit",
                               "more captures lead from {} to {} than can be told apart"};
}  // namespace rules

/// What a move's text says.
struct Written {
  std::array<Square, most_stops> squares{};
  std::uint8_t length = 0;
  std::uint8_t choice = 0;  ///< As in "28x19#2".
  bool is_off_board = false;
  bool names_only_a_file = false;  ///< As in "cd4". The first square is then any on that file.

  [[nodiscard]] std::span<const Square> stops() const { return {squares.data(), length}; }
};

Decision decide(const Choices& kind, const State& state, const Written& written);
State reduce(const Choices& kind, State state, Move move);
std::vector<Move> legal_moves(const Choices& kind, const State& state);
bool can_move(const Choices& kind, const State& state);
bool fits(const Choices& kind, const State& state, const Written& written, Move move);
std::vector<NamedPattern> patterns(const Choices& kind);

OrRejection<Written> read(const Choices& kind, std::string_view text);
std::string spell(const Choices& kind, Move move);
std::vector<Move> all_moves(const Choices& kind);
std::string notate(const Choices& kind, const State& state, Move move, char capture_sign);
std::string describe(const Choices& kind, const State& state, Move move);

std::string to_fen(const Choices& kind, const State& state);
Result<State> from_fen(const Choices& kind, std::string_view text);
Picture draw(const Choices& kind, const State& state, std::optional<Move> last_move);
std::vector<std::size_t> touches(const Choices& kind, const State& state, Move move);
std::string board_text(const Choices& kind, const State& state);

}  // namespace boardlog::draughts
