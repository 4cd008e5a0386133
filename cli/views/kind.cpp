#include "cli/views/kind.hpp"

#include <algorithm>

#include "engine/model/record.hpp"
#include "engine/query/pattern.hpp"
#include "engine/query/shape_search.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

void describe(cli::Fields& fields, const Picture::Cell& cell) {
  constexpr std::array grounds{"light", "dark",  "station", "junction",
                               "tray",  "baize", "point",   "star_point"};
  fields.add("name", cell.name);
  fields.add("x", cell.x);
  fields.add("y", cell.y);
  fields.add("ground", grounds.at(static_cast<std::size_t>(cell.ground)));
  fields.add("labelled", cell.labelled);
}

void describe(cli::Fields& fields, const NamedPattern& pattern) {
  fields.title("Pattern");
  fields.add("name", pattern.name);
  fields.add("text", pattern.text);
  fields.add("meaning", pattern.meaning);
}

}  // namespace boardlog

namespace boardlog::cli {
namespace {

struct PieceLook {
  Silhouette silhouette = {};
  bool is_dark = false;
};

void describe(Fields& fields, const PieceLook& look) {
  fields.add("name", look.silhouette.name);
  fields.add("outline", look.silhouette.outline);
  fields.add("detail", look.silhouette.detail);
  fields.add("detail_width", look.silhouette.detail_width);
  fields.add("dark", look.is_dark);
}

std::vector<std::pair<std::string, PieceLook>> looks_of(GameKind kind, const Picture& start) {
  std::vector<std::pair<std::string, PieceLook>> looks;
  bool is_dark = false;
  for (const char letter : kind.piece_letters()) {
    // A crowned piece follows its side's others, and has their colour.
    const auto piece = std::ranges::find(start.pieces, letter, &Picture::Piece::letter);
    const bool is_in_start = piece != start.pieces.end();
    if (is_in_start) is_dark = piece->dark;
    if (start.pieces.empty())
      is_dark = kind.info().sides[2 * looks.size() / kind.piece_letters().size()] == "Black";
    looks.emplace_back(std::string(1, letter),
                       PieceLook{is_in_start ? *piece->silhouette : *start.crowned, is_dark});
  }
  return looks;
}

void add_board(Fields& fields, const Picture& picture) {
  std::vector<std::string> numbers;
  for (int y = 0; picture.numbers_rows && y < picture.height; ++y)
    numbers.push_back(picture.row_label(y));
  fields.add("width", picture.width);
  fields.add("height", picture.height);
  fields.add("columns", picture.column_labels);
  fields.add("rows", picture.row_labels);
  fields.add_known("row_numbers", numbers);
  fields.meaning("In place of `rows`, on a board of lines");
  fields.add("cells", picture.cells);
}

struct OwnBoard {
  Picture picture = {};
};

void describe(Fields& fields, const OwnBoard& board) {
  fields.title("OwnBoard");
  add_board(fields, board.picture);
}

}  // namespace

void add_own_board(Fields& fields, const Position& position) {
  const bool differs = position.visit([]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Sized<G>)
      return G::draw(state, std::nullopt).width != G::draw(G::start(), std::nullopt).width;
    return false;
  });
  fields.add_if(differs, "own_board", OwnBoard{differs ? position.draw() : Picture()});
  fields.meaning("Where it is not of the kind's usual size");
}

void describe(Fields& fields, const KindView& view) {
  const GameInfo& info = view.kind.info();
  const Position start = view.kind.start();
  const Picture picture = start.draw();
  std::vector<std::array<std::size_t, 2>> routes;
  routes.reserve(picture.routes.size());
  for (const auto [from, to] : picture.routes) routes.push_back({from, to});
  std::vector<std::string_view> key;
  for (std::string_view rest = info.key; !rest.empty();) key.push_back(take_until(rest, '\n'));
  std::vector<std::array<std::string_view, 2>> terms;
  terms.reserve(info.terms.size());
  for (const auto [tag, word] : info.terms) terms.push_back({tag, word});
  fields.title("Kind");
  fields.add("name", info.name);
  fields.add("title", info.title);
  fields.add("sides", info.sides);
  fields.add("results", info.results);
  fields.meaning("How its players write the first side's win, a draw, and the second side's win");
  fields.add("player_tags", side_of_white_tag(view.kind) == Side::first
                                ? std::array<std::string_view, 2>{"White", "Black"}
                                : std::array<std::string_view, 2>{"Black", "White"});
  fields.meaning("The tag that names the player of each side");
  fields.add("rank_tags", info.rank_tags);
  fields.meaning("The tag that has the rank of each side's player, or else empty text");
  fields.add("terms", terms);
  fields.meaning("Tags with the terms on which a game was played, each with the word for it");
  fields.add("has_own_results", info.read_result != nullptr);
  fields.meaning("Its Result tags tell more than who won");
  fields.add("layout",
             std::string_view(picture.layout == Picture::Layout::grid ? "grid" : "network"));
  add_board(fields, picture);
  fields.add("pieces", looks_of(view.kind, picture));
  fields.add("start", start.fen());
  fields.add("has_turns", start.turn().has_value());
  fields.add("has_engine", info.uci_setup.has_value());
  fields.add("has_shapes", has_shapes(view.kind));
  fields.add("has_piece_letters", info.has_piece_letters);
  fields.add("format", info.archive_format);
  fields.add("routes", routes);
  fields.add("key", key);
  fields.add("patterns", named_patterns(view.kind));
}

}  // namespace boardlog::cli
