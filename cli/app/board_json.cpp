#include "cli/app/board_json.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/core.h>

#include "engine/query/pattern.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::app {
namespace {

Json figures_json(GameKind kind, const Picture& start) {
  Json figures = Json::object();
  const std::string_view letters = kind.piece_letters();
  bool dark = false;
  for (const char letter : letters) {
    // A crowned piece follows its side's others, and has their colour.
    const auto piece = std::ranges::find(start.pieces, letter, &Picture::Piece::letter);
    const bool is_in_start = piece != start.pieces.end();
    const Figure& figure = is_in_start ? *piece->figure : *start.crowned;
    if (is_in_start) dark = piece->dark;
    figures[std::string(1, letter)] = {{"name", figure.name},
                                       {"outline", figure.outline},
                                       {"detail", figure.detail},
                                       {"detail_width", figure.detail_width},
                                       {"dark", dark}};
  }
  return figures;
}

/// The letters that `one` has more often than `other`.
std::string surplus(std::string one, std::string other) {
  std::ranges::sort(one);
  std::ranges::sort(other);
  std::string letters;
  std::ranges::set_difference(one, other, std::back_inserter(letters));
  return letters;
}

std::string all_letters(const Placement& placement) {
  std::string letters;
  for (const std::string& here : placement) letters += here;
  return letters;
}

Json hand_json(const Position& position, const Placement& before, Move move) {
  const std::vector<std::size_t> cells = position.touches(move);
  const Placement after = placement_of(position.after(move).draw());
  // A piece may end where it began.
  const std::string lifted =
      surplus(before[cells.front()], after[cells.front()]) + before[cells.front()];
  return {{"move", position.notate(move)},
          {"did", position.describe(move)},
          {"cells", cells},
          {"letter", lifted.substr(0, 1)},
          {"becomes", surplus(all_letters(after), all_letters(before))}};
}

}  // namespace

Placement placement_of(const Picture& picture) {
  Placement placement(picture.cells.size());
  for (const Picture::Piece& piece : picture.pieces) placement[piece.cell] += piece.letter;
  return placement;
}

std::string changes_between(const Placement& before, const Placement& after) {
  std::string text;
  for (std::size_t cell = 0; cell < after.size(); ++cell) {
    if (before.empty() ? !after[cell].empty() : before[cell] != after[cell])
      text += fmt::format("{}{}{}", text.empty() ? "" : " ", cell, after[cell]);
  }
  return text;
}

Result<Position> position_from_changes(GameKind kind, std::string_view changes, Side to_move) {
  Arrangement pieces{Placement(kind.start().draw().cells.size()), to_move};
  for (auto word = take_word(changes); !word.empty(); word = take_word(changes)) {
    const auto cell = parse_number<std::size_t>(take_while(word, is_digit));
    if (!cell || *cell >= pieces.letters.size())
      return refuse(Code::bad_fen, "each word of the pieces must begin with a cell of the board");
    pieces.letters[*cell] = word;
  }
  return kind.from_pieces(pieces);
}

std::vector<std::size_t> frozen_cells(const Picture& picture) {
  std::vector<std::size_t> cells;
  for (const Picture::Piece& piece : picture.pieces) {
    if (piece.frozen) cells.push_back(piece.cell);
  }
  return cells;
}

std::vector<std::size_t> marked_cells(const Picture& picture) {
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < picture.cells.size(); ++cell) {
    if (picture.cells[cell].marked) cells.push_back(cell);
  }
  return cells;
}

Json first_half_of(const Position& position) {
  const auto turn = position.turn();
  return turn ? Json(std::uint64_t{2} * turn->pair + index_of(turn->side)) : Json();
}

Json kind_json(GameKind kind) {
  constexpr std::array grounds{"light", "dark", "station", "junction", "tray"};
  const GameInfo& info = kind.info();
  const Position start = kind.start();
  const Picture picture = start.draw();
  Json object{{"name", info.name},
              {"title", info.title},
              {"sides", info.sides},
              {"layout", picture.layout == Picture::Layout::grid ? "grid" : "network"},
              {"width", picture.width},
              {"height", picture.height},
              {"columns", picture.column_labels},
              {"rows", picture.row_labels},
              {"pieces", figures_json(kind, picture)},
              {"start", start.fen()},
              {"has_turns", start.turn().has_value()},
              {"has_engine", info.uci_setup.has_value()},
              {"has_piece_letters", info.has_piece_letters},
              {"format", info.archive_format}};
  for (const char* list : {"cells", "routes", "key", "patterns"}) object[list] = Json::array();
  for (const Picture::Cell& cell : picture.cells) {
    object["cells"].push_back({{"name", cell.name},
                               {"x", cell.x},
                               {"y", cell.y},
                               {"ground", grounds.at(static_cast<std::size_t>(cell.ground))},
                               {"labelled", cell.labelled}});
  }
  for (const auto [from, to] : picture.routes) object["routes"].push_back({from, to});
  for (std::string_view key = info.key; !key.empty();)
    object["key"].push_back(take_until(key, '\n'));
  for (const auto& [name, text, meaning] : named_patterns(kind))
    object["patterns"].push_back({{"name", name}, {"text", text}, {"meaning", meaning}});
  return object;
}

Json played_json(const Record& line) {
  Json played = Json::array();
  Position position = line.start;
  for (const Move move : line.moves) {
    played.push_back(position.notate(move));
    position = position.after(move);
  }
  return played;
}

Json position_json(const Record& line) {
  const Position position = line.final_position();
  const Picture picture = position.draw(line.move_before(line.moves.size()));
  const Placement placement = placement_of(picture);
  Json hand = Json::array();
  for (const Move move : position.legal_moves())
    hand.push_back(hand_json(position, placement, move));
  return {{"game", line.kind().name()},
          {"fen", position.fen()},
          {"pieces", changes_between({}, placement)},
          {"status", picture.status},
          {"frozen", frozen_cells(picture)},
          {"marked", marked_cells(picture)},
          {"played", played_json(line)},
          {"first_half", first_half_of(line.start)},
          {"hand", std::move(hand)}};
}

}  // namespace boardlog::app
