#include "engine/query/geography.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"

namespace boardlog {

Geography::Geography(GameKind kind) : picture_(kind.start().draw()) {
  kind.visit([&]<Game G>(G) {
    letters_ = G::piece_letters;
    has_no_home_side_ = Gridded<G>;
    if constexpr (Sized<G>) picture_ = G::draw(G::widest(), std::nullopt);
    for (std::size_t cell = 0; cell < picture_.cells.size(); ++cell) {
      if (!picture_.cells[cell].name.empty())
        cells_.emplace_back(G::bit_of_cell(static_cast<unsigned>(cell)), picture_.cells[cell]);
    }
  });
}

template <class Test>
std::optional<WideCells> Geography::places_where(Test holds) const {
  WideCells places;
  for (const auto& [bit, cell] : cells_) {
    if (holds(cell)) places.add(bit);
  }
  return places == WideCells{} ? std::nullopt : std::optional(places);
}

std::optional<WideCells> Geography::range_named(std::string_view first,
                                                std::string_view last) const {
  const auto along = [&](std::string_view labels,
                         int Picture::Cell::*axis) -> std::optional<WideCells> {
    if (first.size() != 1 || last.size() != 1 || !contains(labels, first) ||
        !contains(labels, last))
      return std::nullopt;
    return places_where([&](const Picture::Cell& cell) {
      const char label = labels[static_cast<std::size_t>(cell.*axis)];
      return label >= first[0] && label <= last[0];
    });
  };
  if (const auto files = along(picture_.column_labels, &Picture::Cell::x)) return files;
  if (const auto ranks = along(picture_.row_labels, &Picture::Cell::y)) return ranks;
  const auto low = parse_number<unsigned>(first);
  const auto high = parse_number<unsigned>(last);
  if (!low || !high || *low == 0 || *high > cells_.size()) return std::nullopt;
  return places_where([&](const Picture::Cell& cell) {
    const auto number = picture_.numbers_rows ? static_cast<unsigned>(picture_.height - cell.y)
                                              : parse_number<unsigned>(cell.name);
    return number >= low && number <= high;
  });
}

std::optional<WideCells> Geography::places_named(std::string_view name) const {
  const auto named = places_where([&](const Picture::Cell& cell) {
    return cell.name == name || (name == "light" && cell.ground == Picture::Ground::light) ||
           (name == "dark" && cell.ground == Picture::Ground::dark);
  });
  if (named) return named;
  const std::size_t dash = std::min(name.find('-'), name.find(".."));
  if (dash == std::string_view::npos) return range_named(name, name);
  return range_named(name.substr(0, dash), name.substr(dash + (name[dash] == '-' ? 1 : 2)));
}

std::string Geography::examples() const {
  const std::string_view cell = cells_[cells_.size() / 2 - 2].second.name;
  if (picture_.numbers_rows) return fmt::format("{}, a column or a row", cell);
  if (!picture_.column_labels.empty())
    return fmt::format("{}, a file, a rank, light or dark", cell);
  return picture_.layout == Picture::Layout::grid ? fmt::format("{} or 1-{}", cell, cells_.size())
                                                  : std::string(cell);
}

unsigned Geography::swapped_letters(unsigned letters) const {
  const std::size_t half = letters_.size() / 2;
  return letters >> half | (letters & ((1U << half) - 1)) << half;
}

WideCells Geography::swapped_places(const WideCells& places) const {
  if (picture_.layout != Picture::Layout::grid || has_no_home_side_ || ~places == WideCells{})
    return places;
  // A mirror would take dark squares to light ones, so a board that uses only those is rotated.
  const bool is_rotated = cells_.size() < picture_.cells.size();
  WideCells swapped;
  for (const auto& [bit, cell] : cells_) {
    const int x = is_rotated ? picture_.width - 1 - cell.x : cell.x;
    const int y = picture_.height - 1 - cell.y;
    if (places.has(bit))
      swapped = swapped | places_where([&](const Picture::Cell& other) {
                            return other.x == x && other.y == y;
                          }).value_or(WideCells{});
  }
  return swapped;
}

std::string Geography::swapped_move(std::string_view move) const {
  if (has_no_home_side_) return std::string(move);
  std::string text;
  if (picture_.layout != Picture::Layout::grid) {
    const std::size_t letter = letters_.find(move[0]);
    return std::string(move).replace(0, 1, 1,
                                     letters_[(letter + letters_.size() / 2) % letters_.size()]);
  }
  const auto opposite = [](std::string_view labels, char label) {
    return contains(labels, label) ? labels[labels.size() - 1 - labels.find(label)] : label;
  };
  const std::string_view files =
      cells_.size() < picture_.cells.size() ? picture_.column_labels : "";
  const bool is_numbered = picture_.row_labels.empty() || (!files.empty() && is_digit(move[0]));
  while (!move.empty()) {
    const auto number =
        is_numbered ? parse_number<std::size_t>(take_while(move, is_digit)) : std::nullopt;
    if (number) text += std::to_string(cells_.size() + 1 - std::min(*number, cells_.size() + 1));
    if (move.empty()) break;
    text += opposite(files, opposite(picture_.row_labels, move[0]));
    move.remove_prefix(1);
  }
  return text;
}

}  // namespace boardlog
