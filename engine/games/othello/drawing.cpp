#include <fmt/core.h>

#include "engine/games/othello/othello.hpp"
#include "engine/games/stones/stones.hpp"

namespace boardlog::othello {
namespace {

constexpr Silhouette disc{"disc", "M50 9a41 41 0 1 0 0 82a41 41 0 1 0 0-82z", ""};

std::string status_of(const State& state) {
  const Outcome outcome = Othello::outcome(state);
  if (outcome == Outcome::draw) return fmt::format("Drawn, {}", Othello::score(state));
  if (outcome != Outcome::unknown)
    return fmt::format("{} has won, {}",
                       side_name(outcome == Outcome::one_nil ? Side::first : Side::second),
                       Othello::score(state));
  return fmt::format("{} {} (Black {}, White {})", side_name(state.to_move),
                     Othello::must_pass(state) ? "must pass" : "to move",
                     count_cells(state.discs_of(Side::first)),
                     count_cells(state.discs_of(Side::second)));
}

}  // namespace

Picture Othello::draw(const State& state, std::optional<Move> last_move) {
  Picture picture;
  picture.width = picture.height = board_width;
  picture.column_labels = "abcdefgh";
  picture.row_labels = "12345678";
  picture.legend = "b is a black disc, w a white one";
  picture.status = status_of(state);
  const std::string letters = letters_of(state);
  for (Square square = 0; square < square_count; ++square) {
    picture.cells.push_back({.name = square_name(square),
                             .x = static_cast<int>(square % board_width),
                             .y = static_cast<int>(square / board_width),
                             .ground = Picture::Ground::baize,
                             .marked = last_move == move_from_code(square)});
    if (letters[square] != '.')
      picture.pieces.push_back({square, &disc, letters[square], letters[square] == 'b'});
  }
  return picture;
}

std::vector<std::size_t> Othello::touches(const State& /*state*/, Move move) {
  if (move == forced_pass) return {};
  return {code_of(move)};
}

std::string Othello::arrange(const Arrangement& pieces) {
  stones::Rows rows{board_width};
  for (const std::string& letters : pieces.letters)
    rows.letters += letters.empty() ? '.' : letters[0];
  return stones::write_rows(rows) + ' ' + piece_letters[index_of(pieces.to_move)];
}

std::string Othello::judge(const State& /*start*/, const State& state) {
  const std::string letters = letters_of(state);
  std::string text;
  for (Square first = 0; first < square_count; first += board_width)
    text.append(letters, first, board_width) += '\n';
  return text;
}

}  // namespace boardlog::othello
