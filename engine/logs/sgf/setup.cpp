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

}  // namespace

Setup::Setup(const std::vector<Property>& root, WrittenGame& game) {
  const std::string_view number = value_or(root, "GM", "1");
  const auto kind = kind_numbered(number);
  if (kind) {
    game.kind = *kind;
  } else {
    game.fail(other_game(number));
  }
  const std::string_view size = value_or(root, "SZ", "19");
  std::string_view height = size;
  const auto width = parse_number<unsigned>(take_until(height, ':'));
  if (width >= 2U && width <= most_size &&
      (height.empty() || parse_number<unsigned>(height) == width)) {
    grid_.size = *width;
  } else {
    game.fail(
        bad_start(fmt::format("SZ[{}] is no board that is played here: one is square, and "
                              "from 2 to {} points wide",
                              excerpt(size), most_size)));
  }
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
