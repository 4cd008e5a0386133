#include "engine/logs/sgf/setup.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::sgf {
namespace {

/// By the number in GM, from 1.
constexpr auto game_titles = std::to_array<std::string_view>({"Go",
                                                              "Othello",
                                                              "chess",
                                                              "Gomoku or Renju",
                                                              "Nine Men's Morris",
                                                              "backgammon",
                                                              "Chinese chess",
                                                              "shogi",
                                                              "Lines of Action",
                                                              "Ataxx",
                                                              "Hex",
                                                              "Jungle",
                                                              "Neutron",
                                                              "Philosopher's Football",
                                                              "Quadrature",
                                                              "Trax",
                                                              "Tantrix",
                                                              "Amazons",
                                                              "Octi",
                                                              "Gess"});

std::string_view value_or(const std::vector<Property>& properties, std::string_view name,
                          std::string_view usual) {
  for (const Property& property : properties) {
    if (property.name == name && !trim(property.values[0]).empty()) return trim(property.values[0]);
  }
  return usual;
}

std::optional<GameKind> kind_numbered(std::string_view number) {
  for (const GameKind kind : GameKind::all()) {
    if (kind.info().archive_format == "sgf" && kind.info().archive_tag.value == number) return kind;
  }
  return std::nullopt;
}

Fault other_game(std::string_view number) {
  const std::size_t place = parse_number<std::size_t>(number).value_or(0) - 1;
  Fault fault = other_variant("", 0);
  fault.message =
      fmt::format("GM[{}] says that it is {}, which is not read from SGF", excerpt(number),
                  place < game_titles.size() ? game_titles[place] : "another game");
  return fault;
}

/// Nothing unless the board is square.
std::optional<unsigned> width_in(std::string_view size) {
  const auto width = parse_number<unsigned>(take_until(size, ':'));
  return size.empty() || parse_number<unsigned>(size) == width ? width : std::nullopt;
}

/// GM and SZ, of the nodes up to the first move, stone or fork, which all lines share.
std::vector<Property> opening_properties(const Tree& tree) {
  std::vector<Property> properties;
  for (std::size_t index = 0; !tree.nodes[index].is_plain_move; ++index) {
    bool has_begun = false;
    for (Property& property : tree.properties_of(tree.nodes[index])) {
      has_begun = has_begun || changes_the_board(property.name);
      if (property.name == "GM" || property.name == "SZ") properties.push_back(std::move(property));
    }
    if (has_begun || !tree.nodes[index].has_child || tree.nodes[index + 1].next_sibling != 0) break;
  }
  return properties;
}

}  // namespace

Setup::Setup(const Tree& tree, WrittenGame& game) {
  const std::vector<Property> opening = opening_properties(tree);
  game_number_ = value_or(opening, "GM", "1");
  const auto kind = kind_numbered(game_number_);
  if (kind) {
    game.kind = *kind;
  } else {
    game.fail(other_game(game_number_));
  }
  const std::string_view size = value_or(opening, "SZ", "19");
  const auto width = width_in(size);
  if (width >= 2U && width <= most_size) {
    grid_.size = *width;
  } else {
    game.fail(
        bad_start(fmt::format("SZ[{}] is no board that is played here: one is square, and "
                              "from 2 to {} points wide",
                              excerpt(size), most_size)));
  }
}

std::optional<Fault> Setup::contradiction_in(const Property& property, std::size_t offset) const {
  for (const std::string& written : property.values) {
    const std::string_view value = trim(written);
    if (value.empty()) continue;
    if (property.name == "GM" && value != game_number_) {
      Fault fault = other_game(value);
      fault.offset = offset;
      return fault;
    }
    if (property.name == "SZ" && width_in(value) != grid_.size)
      return bad_start(fmt::format("SZ[{0}] comes too late: the board is already {1} by {1}",
                                   excerpt(value), grid_.size),
                       offset);
  }
  return std::nullopt;
}

std::optional<Fault> Setup::place(const Property& stones, std::size_t offset) {
  const char letter = stones.name == "AE" ? '1' : to_lower(stones.name[1]);
  for (const std::string& value : stones.values) {
    if (trim(value).empty()) continue;
    const std::vector<Spot> spots = grid_.spots_in(value);
    if (spots.empty())
      return bad_start(fmt::format("{0}[{1}] is not on the board, which is {2} by {2}", stones.name,
                                   excerpt(value), grid_.size),
                       offset);
    letters_.resize(std::size_t{grid_.size} * grid_.size, '1');
    for (const Spot spot : spots) letters_[spot.y * grid_.size + spot.x] = letter;
  }
  return std::nullopt;
}

void Setup::ban(std::string_view point) {
  const auto spot = grid_.spot_at(point);
  ko_ = spot ? "" : "?";
  if (spot) grid_.add_name(*spot, ko_);
}

std::optional<std::string> Setup::fen(char first_mover) const {
  if (letters_.empty() && grid_.size == usual_size && first_mover == 'B') return std::nullopt;
  std::string rows;
  for (unsigned y = 0; y < grid_.size; ++y) {
    if (y > 0) rows += '/';
    if (letters_.empty()) rows += std::to_string(grid_.size);
    std::string_view row = letters_;
    if (!row.empty()) row = row.substr(std::size_t{y} * grid_.size, grid_.size);
    while (!row.empty()) {
      const std::size_t gap = take_while(row, is_digit).size();
      rows.append(gap > 0 ? std::to_string(gap) : "").append(take_while(row, is_letter));
    }
  }
  return fmt::format("{} {} {}", rows, to_lower(first_mover), ko_);
}

std::vector<Property> properties_for_start(const Position& start, Grid grid) {
  const Picture picture = start.draw();
  std::vector<Property> properties{{"AB"}, {"AW"}, {std::string(ko_property)}};
  for (const Picture::Piece& stone : picture.pieces) {
    std::string_view name = picture.cells[stone.cell].name;
    properties[stone.dark ? 0 : 1].values.push_back(grid.take_point(name));
  }
  const std::string fen = start.fen();
  std::string_view ko = std::string_view(fen).substr(fen.rfind(' ') + 1);
  if (ko != "-") properties[2].values.push_back(grid.take_point(ko));
  std::erase_if(properties, [](const Property& property) { return property.values.empty(); });
  return properties;
}

}  // namespace boardlog::sgf
