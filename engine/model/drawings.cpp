#include "engine/model/drawings.hpp"

#include <algorithm>

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

std::optional<std::size_t> cell_named(std::string_view name, const Picture& picture) {
  const auto cell = std::ranges::find_if(
      picture.cells, [&](const Picture::Cell& one) { return equal_ignoring_case(one.name, name); });
  if (name.empty() || cell == picture.cells.end()) return std::nullopt;
  return static_cast<std::size_t>(cell - picture.cells.begin());
}

}  // namespace

std::optional<Picture::Drawing> read_drawing(std::string_view command, std::string_view entry,
                                             const Picture& picture) {
  constexpr std::size_t longest = 40;
  entry = trim(entry);
  if (command == labels_command) {
    const auto cell = cell_named(take_until(entry, ':'), picture);
    if (!cell || entry.empty() || entry.size() > longest) return std::nullopt;
    return Picture::Drawing{'R', *cell, *cell, std::string(entry)};
  }
  if (entry.empty() || entry.size() > longest || !contains("GRYB", to_upper(entry[0])))
    return std::nullopt;
  const char colour = to_upper(entry[0]);
  const std::string_view cells = entry.substr(1);
  if (command == marks_command) {
    const auto cell = cell_named(cells, picture);
    return cell ? std::optional(Picture::Drawing{colour, *cell, *cell}) : std::nullopt;
  }
  std::optional<Picture::Drawing> found;
  for (std::size_t cut = 1; cut < cells.size(); ++cut) {
    const auto from = cell_named(cells.substr(0, cut), picture);
    if (!from) continue;
    const auto to = cell_named(cells.substr(cut + (cells[cut] == '-' ? 1 : 0)), picture);
    if (!to || from == to) continue;
    if (found) return std::nullopt;  // "G111" could go either way between 1 and 11.
    found = {colour, *from, *to};
  }
  return found;
}

std::string entry_of(const Picture::Drawing& drawing, const Picture& picture) {
  const std::string_view from = picture.cells[drawing.from].name;
  std::string entry = drawing.colour + std::string(from);
  if (!drawing.is_arrow()) return entry;
  const bool is_coordinate = is_letter(from.front()) && is_digit(from.back());
  return entry.append(is_coordinate ? "" : "-").append(picture.cells[drawing.to].name);
}

Drawings drawings_in(std::span<const Annotation> annotations, const Picture& picture) {
  Drawings drawings;
  for (const Annotation& annotation : annotations) {
    std::string_view comment = annotation.text;
    while (const auto command = take_command(comment)) {
      if (command->name != arrows_command && command->name != marks_command &&
          command->name != labels_command)
        continue;
      for (std::string_view entries = command->argument; !entries.empty();) {
        if (const auto drawing = read_drawing(command->name, take_until(entries, ','), picture))
          drawings.push_back(*drawing);
      }
    }
  }
  return drawings;
}

}  // namespace boardlog
