#include "engine/logs/sgf/annotations.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/drawings.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"

namespace boardlog::sgf {
namespace {

constexpr std::string_view own_command = "sgf";

/// In the order of PGN's glyphs, from 1.
constexpr auto verdicts = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"TE", "1"}, {"BM", "1"}, {"TE", "2"}, {"BM", "2"}, {"IT", ""}, {"DO", ""}});

/// Circles, crosses, triangles and squares, each under the letter of a colour.
constexpr std::array<std::string_view, 4> mark_names{"CR", "MA", "TR", "SQ"};
constexpr std::string_view mark_colours = "GRYB";

bool fits_in_a_command(char c) { return !is_space(c) && !contains("[]%,", c); }

/// A value as one word of a command: "%20" is a space, and "%" alone an empty value.
std::string as_word(std::string_view value) {
  std::string word = value.empty() ? "%" : "";
  for (const char c : value)
    word += fits_in_a_command(c) ? std::string(1, c) : fmt::format("%{:02X}", static_cast<int>(c));
  return word;
}

std::string from_word(std::string_view word) {
  std::string value;
  for (std::size_t at = 0; word != "%" && at < word.size(); ++at) {
    const std::string_view digits = word.substr(at + 1, 2);
    unsigned code = 0;
    const bool is_code =
        word[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.end() && code > 0 &&
        code < 0x80;
    value += is_code ? static_cast<char>(code) : word[at];
    if (is_code) at += 2;
  }
  return value;
}

bool is_seconds(std::string_view text) {
  return !text.empty() && is_digit(text[0]) &&
         std::ranges::all_of(text, [](char c) { return is_digit(c) || c == '.'; });
}

/// Adds a value's entries, each after a comma. False if the value is not what it should be.
bool add_entries(std::string_view name, std::string_view value, Grid grid, std::string& entries) {
  if (const auto* mark = std::ranges::find(mark_names, name); mark != mark_names.end()) {
    const std::vector<Spot> spots = grid.spots_in(value);
    for (const Spot spot : spots) {
      entries += {',', mark_colours[static_cast<std::size_t>(mark - mark_names.begin())]};
      grid.add_name(spot, entries);
    }
    return !spots.empty();
  }
  const auto from = grid.spot_at(take_until(value, ':'));
  if (!from) return false;
  entries += name == "AR" ? ",G" : ",";
  grid.add_name(*from, entries);
  if (name == "LB") {
    entries.append(":").append(value);
    return !value.empty() && std::ranges::all_of(value, fits_in_a_command);
  }
  const auto to = grid.spot_at(value);
  if (to) grid.add_name(*to, entries);
  return to && to != from;
}

std::string command_for(const Property& property, const Setting& setting) {
  const auto& [name, values] = property;
  if (name == std::string{setting.mover, 'L'} && values.size() == 1 && is_seconds(values[0]))
    return fmt::format("[%clk {}]", values[0]);
  std::string_view command = std::ranges::count(mark_names, name) > 0 ? marks_command : "";
  if (name == "AR") command = arrows_command;
  if (name == "LB") command = labels_command;
  std::string entries;
  const auto is_added = [&, &name = name](const std::string& value) {
    return entries.size() > limits::game_bytes || add_entries(name, value, setting.grid, entries);
  };
  if (!command.empty() && std::ranges::all_of(values, is_added))
    return fmt::format("[%{} {}]", command, entries.substr(1));
  std::string text = fmt::format("[%{} {}", own_command, name);
  for (const std::string& value : values) text.append(" ").append(as_word(value));
  return text + ']';
}

/// Nothing if SGF has no way to say it.
std::optional<Property> property_for_entry(std::string_view command, std::string_view entry,
                                           Grid grid) {
  if (command == labels_command) {
    const std::string point = grid.take_point(entry);
    if (point.empty() || entry.size() < 2 || entry[0] != ':') return std::nullopt;
    return Property{"LB", {point + std::string(entry)}};
  }
  const std::size_t colour = entry.empty() ? mark_colours.size() : mark_colours.find(entry[0]);
  if (colour >= mark_colours.size()) return std::nullopt;
  entry.remove_prefix(1);
  const std::string from = grid.take_point(entry);
  if (from.empty()) return std::nullopt;
  if (command == marks_command)
    return entry.empty() ? std::optional(Property{std::string(mark_names[colour]), {from}})
                         : std::nullopt;
  const std::string to = grid.take_point(entry);
  if (colour != 0 || to.empty() || !entry.empty()) return std::nullopt;
  return Property{"AR", {from + ':' + to}};
}

/// None if the command must stay among the words.
std::vector<Property> properties_for_command(const CommentCommand& command,
                                             const Setting& setting) {
  std::string_view rest = command.argument;
  if (command.name == "clk" && setting.mover != 0 && is_seconds(rest))
    return {Property{{setting.mover, 'L'}, {std::string(rest)}}};
  if (command.name == own_command) {
    Property property{std::string(take_word(rest))};
    while (!rest.empty()) property.values.push_back(from_word(take_word(rest)));
    const std::string& name = property.name;
    const bool would_be_misread = changes_the_board(name) || name == "C" ||
                                  is_about_the_file(name) || !glyphs_in(property).empty() ||
                                  (setting.is_on_main_line && is_about_the_game(name));
    if (!is_property_name(name) || property.values.empty() || would_be_misread) return {};
    return {property};
  }
  std::vector<Property> properties;
  if (command.name != marks_command && command.name != arrows_command &&
      command.name != labels_command)
    return properties;
  while (!rest.empty()) {
    auto property = property_for_entry(command.name, trim(take_until(rest, ',')), setting.grid);
    if (!property) return {};
    properties.push_back(std::move(*property));
  }
  return properties;
}

}  // namespace

std::vector<std::string> glyphs_in(const Property& property) {
  std::vector<std::string> glyphs;
  for (const std::string& value : property.values) {
    const auto* verdict = std::ranges::find(
        verdicts, std::pair<std::string_view, std::string_view>(property.name, value));
    const auto number =
        property.name == glyphs_property ? parse_number<std::uint8_t>(value) : std::nullopt;
    if (verdict == verdicts.end() && !number) return {};
    glyphs.push_back(std::to_string(number ? *number : verdict - verdicts.begin() + 1));
  }
  return glyphs;
}

std::vector<Property> properties_for_glyphs(std::span<const std::string> glyphs) {
  std::vector<Property> properties;
  const std::size_t first = glyphs.empty() ? 0 : parse_number<std::size_t>(glyphs[0]).value_or(0);
  if (first >= 1 && first <= verdicts.size()) {
    const auto [name, value] = verdicts[first - 1];
    properties.push_back({std::string(name), {std::string(value)}});
    glyphs = glyphs.subspan(1);
  }
  if (!glyphs.empty())
    properties.push_back({std::string(glyphs_property), {glyphs.begin(), glyphs.end()}});
  return properties;
}

std::string comment_for(std::span<const Property> properties, const Setting& setting) {
  std::string words;
  std::string commands;
  for (const Property& property : properties) {
    if (property.name == "C") {
      for (const std::string& value : property.values) words.append(value) += "\n\n";
    } else if (commands.size() <= limits::game_bytes) {
      commands.append(" ").append(command_for(property, setting));
    }
  }
  return std::string(trim(words)) + commands;
}

std::vector<Property> properties_for_comment(std::string_view comment, const Setting& setting) {
  std::vector<Property> properties;
  // A node may have each property only once.
  std::map<std::string, std::size_t> places;
  const std::string words =
      with_tidy_lines(without_commands(comment, [&](const CommentCommand& command) {
        const std::vector<Property> more = properties_for_command(command, setting);
        for (const auto& [name, values] : more) {
          const auto [place, is_new] = places.try_emplace(name, properties.size());
          if (is_new) properties.push_back({name});
          std::ranges::copy(values, std::back_inserter(properties[place->second].values));
        }
        return !more.empty();
      }));
  if (!words.empty()) properties.push_back({"C", {words}});
  return properties;
}

}  // namespace boardlog::sgf
