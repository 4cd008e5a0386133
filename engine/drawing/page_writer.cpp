#include "engine/drawing/page_writer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/logs/jsonl/json.hpp"
#include "engine/logs/pgn/movetext.hpp"

namespace boardlog {
namespace {

/// page.html, page.css and page.js.
constexpr auto page_files = std::to_array<std::string_view>({
#include "page.inc"
});

std::string with(std::string text, std::string_view placeholder, std::string_view content) {
  return text.replace(text.find(placeholder), placeholder.size(), content);
}

constexpr std::string_view data_placeholder = "/*data*/";

std::string whole_page() {
  return with(with(std::string(page_files[0]), "/*page.css*/", page_files[1]), "/*page.js*/",
              page_files[2]);
}

/// JSON that cannot end the script element in which it stands.
std::string embedded(const Json& value) {
  std::string text;
  for (const char c : json_line(value)) text += c == '<' ? "\\u003c" : std::string(1, c);
  return text;
}

/// Five bits to a character, low bits first. "?" to "^" end a number; "_" to "~" have more to come.
void put_number(std::string& out, std::size_t number) {
  for (; number >= 32; number /= 32) out += static_cast<char>('_' + number % 32);
  out += static_cast<char>('?' + number);
}

}  // namespace

std::string PageWriter::begin() {
  const std::string page = whole_page();
  return page.substr(0, page.find(data_placeholder)) + "{\"games\":[\n";
}

std::vector<std::uint32_t> PageWriter::sprites_of(const Picture& picture, std::string_view game,
                                                  Scenery& scenery) {
  std::vector<std::uint32_t> numbers;
  const auto show = [&](auto key, const auto& paint) {
    const auto [known, is_new] =
        scenery.sprite_numbers.try_emplace(key, static_cast<std::uint32_t>(scenery.sprites.size()));
    if (is_new)
      scenery.sprites.push_back(
          {paint(SvgPainter(picture, false)), paint(SvgPainter(picture, true))});
    numbers.push_back(known->second);
  };
  for (std::size_t cell = 0; cell < picture.cells.size(); ++cell) {
    if (picture.cells[cell].marked)
      show(std::tuple(cell, '\0', false, 0, 0),
           [&](const SvgPainter& painter) { return painter.mark(cell); });
  }
  const std::vector<Stacking> stackings = stackings_of(picture);
  for (std::size_t n = 0; n < picture.pieces.size(); ++n) {
    const Picture::Piece& piece = picture.pieces[n];
    show(std::tuple(piece.cell, piece.letter, piece.frozen, stackings[n].place, stackings[n].count),
         [&](const SvgPainter& painter) {
           const std::string id = fmt::format("{}-{}", game, piece.letter);
           scenery.figures.try_emplace(piece.letter, SvgPainter::figure_definition(piece, id));
           return painter.piece(piece, stackings[n], id);
         });
  }
  std::ranges::sort(numbers);
  return numbers;
}

std::string PageWriter::add(std::int64_t id, const Record& record) {
  const std::string_view game = record.kind().name();
  Scenery& scenery = sceneries_[game];
  std::string moves;
  std::string frames;
  Json notes = Json::object();
  const MoveTree tree(record);
  std::vector<std::uint32_t> shown;
  const auto add_frame = [&](std::size_t move, const Position& position) {
    Picture picture = position.draw(record.move_before(move));
    const std::vector<std::uint32_t> sprites = sprites_of(picture, game, scenery);
    const auto status = static_cast<std::size_t>(
        std::ranges::find(scenery.statuses, picture.status) - scenery.statuses.begin());
    if (status == scenery.statuses.size()) scenery.statuses.push_back(picture.status);
    put_number(frames, status);
    std::vector<std::uint32_t> switched;
    std::ranges::set_symmetric_difference(shown, sprites, std::back_inserter(switched));
    for (const std::uint32_t sprite : switched) put_number(frames, sprite);
    shown = sprites;
    if (move == 0) scenery.picture = std::move(picture);

    if (const auto here = tree.annotations_at({LineId::main, move}); !here.empty()) {
      // Straight to the end, since the object would search all its keys for each one added.
      notes.get_ref<Json::object_t&>().emplace_back(
          std::to_string(move), annotations_text(tree, here, GlyphStyle::signs));
    }
  };
  add_frame(0, record.start);
  tree.for_each_step(LineId::main, [&](const MoveTree::Step& step) {
    frames += ' ';
    moves += (moves.empty() ? "" : ",") + step.played();
    add_frame(step.address.move, step.after);
  });

  const auto turn = record.start.turn();
  const Json entry{{"id", id},
                   {"kind", game},
                   {"title", title_of(record)},
                   {"tags", json_of(record.tags)},
                   {"result", result_of(record)},
                   {"firstHalf", turn ? Json(2 * turn->pair + index_of(turn->side)) : Json()},
                   {"moves", moves},
                   {"frames", frames},
                   {"notes", notes},
                   {"flaw", record.flaw ? "Stopped at " + record.flaw->reason : ""}};
  return (std::exchange(has_games_, true) ? "," : "") + embedded(entry);
}

std::string PageWriter::end() {
  Json kinds = Json::object();
  for (const auto& [game, scenery] : sceneries_) {
    const SvgPainter upright(scenery.picture, false);
    const SvgPainter flipped(scenery.picture, true);
    std::string figures;
    for (const auto& [letter, definition] : scenery.figures) figures += definition;
    std::vector<std::uint32_t> marks;
    for (const auto& [key, number] : scenery.sprite_numbers) {
      if (std::get<char>(key) == '\0') marks.push_back(number);
    }
    kinds[std::string(game)] = {
        {"viewBox", fmt::format("0 0 {} {}", upright.width(), upright.height())},
        {"figures", figures},
        {"ground", Json::array({upright.ground(), flipped.ground()})},
        {"labels", Json::array({upright.labels(), flipped.labels()})},
        {"sprites", scenery.sprites},
        {"marks", marks},
        {"statuses", scenery.statuses}};
  }
  const std::string page = whole_page();
  return "],\"kinds\":" + embedded(kinds) + "}" +
         page.substr(page.find(data_placeholder) + data_placeholder.size());
}

}  // namespace boardlog
