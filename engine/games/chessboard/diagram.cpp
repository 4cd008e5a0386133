#include "engine/games/chessboard/diagram.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::chessboard {

char PieceSet::letter_on(const Board& board, Square square) const {
  const char letter = letters[index_of(board.piece_on(square))];
  return board.side_on(square) == black ? to_lower(letter) : letter;
}

const char* name_of(Side side) { return side == white ? "White" : "Black"; }

std::string write_placement(const Board& board, const PieceSet& set) {
  // Without branches, which could not be predicted: a count of no squares is written over.
  std::array<char, 72> text{};
  std::size_t size = 0;
  const auto add_gap = [&](int squares) {
    text[size] = static_cast<char>('0' + squares);
    size += squares > 0 ? 1 : 0;
  };
  for (int rank = 7; rank >= 0; --rank) {
    int next_file = 0;
    for (const Square square : Each{board.occupied() & rank_squares(rank)}) {
      add_gap(file_of(square) - next_file);
      const unsigned to_lower_case = boardlog::index_of(board.side_on(square)) * ('a' - 'A');
      text[size++] = static_cast<char>(set.letters[index_of(board.piece_on(square))] +
                                       static_cast<int>(to_lower_case));
      next_file = file_of(square) + 1;
    }
    add_gap(8 - next_file);
    text[size++] = '/';
  }
  std::string placement;
  placement.reserve(96);  // With room for the other fields.
  placement.append(text.data(), size - 1);
  return placement;
}

Result<Board> read_placement(std::string_view text, const PieceSet& set) {
  if (const auto ranks = std::ranges::count(text, '/') + 1; ranks != 8) {
    return refuse(fmt::format("it must have 8 ranks, not {}", ranks));
  }
  Board board;
  for (int rank = 7; rank >= 0; --rank) {
    int file = 0;
    for (const char c : take_until(text, '/')) {
      const std::size_t piece = set.letters.find(to_upper(c), 1);
      if (c >= '1' && c <= '8') {
        file += c - '0';
      } else if (piece == std::string_view::npos) {
        return refuse(fmt::format("\"{}\" is not a piece", printable({&c, 1})));
      } else if (file++ < 8) {
        board.put(square_at(file - 1, rank), is_upper(c) ? white : black,
                  static_cast<Piece>(piece));
      }
    }
    if (file != 8) return refuse(fmt::format("rank {} has {} squares, not 8", rank + 1, file));
  }
  return board;
}

Result<Side> read_side(std::string_view text) {
  if (equal_ignoring_case(text, "w")) return white;
  if (equal_ignoring_case(text, "b")) return black;
  return refuse("the side to move, w or b, must follow the ranks");
}

std::string write_ranks(const Board& board, const PieceSet& set) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    for (const Square square : Each{rank_squares(rank)}) text += set.letter_on(board, square);
    text += '\n';
  }
  return text;
}

namespace {

std::vector<Picture::Cell> all_cells() {
  std::vector<Picture::Cell> cells;
  for (const Square square : Each{~Bitboard{0}}) {
    const bool dark = (file_of(square) + rank_of(square)) % 2 == 0;
    cells.push_back({.name = name_of(square),
                     .x = file_of(square),
                     .y = 7 - rank_of(square),
                     .ground = dark ? Picture::Ground::dark : Picture::Ground::light});
  }
  return cells;
}

}  // namespace

Picture draw_board(const Board& board, const PieceSet& set, std::optional<Move> last_move,
                   Bitboard frozen) {
  Picture picture;
  picture.width = picture.height = 8;
  picture.column_labels = "abcdefgh";
  picture.row_labels = "87654321";
  picture.legend = "White is in capitals, Black in lower case";
  static const std::vector<Picture::Cell> cells = all_cells();
  picture.cells = cells;
  if (last_move) {
    for (const Square square : {from_of(*last_move), to_of(*last_move)})
      picture.cells[index_of(square)].marked = true;
  }
  picture.pieces.reserve(32);
  for (const Square square : Each{board.occupied()}) {
    picture.pieces.push_back({.cell = index_of(square),
                              .silhouette = set.figures[index_of(board.piece_on(square))],
                              .letter = set.letter_on(board, square),
                              .dark = board.side_on(square) == black,
                              .frozen = has(frozen, square)});
  }
  return picture;
}

std::string write_arrangement(const Arrangement& pieces, const PieceSet& set) {
  Board board;
  for (const Square square : Each{~Bitboard{0}}) {
    for (const char letter : pieces.letters[index_of(square)])
      board.put(square, is_upper(letter) ? white : black,
                static_cast<Piece>(set.letters.find(to_upper(letter))));
  }
  return write_placement(board, set) + (pieces.to_move == white ? " w" : " b");
}

std::vector<Move> all_plain_moves() {
  std::vector<Move> moves;
  for (const Square from : Each{~Bitboard{0}}) {
    for (const Square to : Each{attacks(Piece::queen, from, 0) | attacks(Piece::knight, from, 0)}) {
      moves.push_back(make_move(from, to));
    }
  }
  return moves;
}

}  // namespace boardlog::chessboard
