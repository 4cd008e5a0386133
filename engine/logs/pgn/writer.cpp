#include <algorithm>

#include "engine/core/outcome.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/logs/written/kind_guesser.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr std::array roster{"Event", "Site", "Date", "Round", "White", "Black", "Result"};

/// Each standard allows only a few results, which for PDN depend on the game.
std::string_view standard_result(const Record& record) {
  const GameInfo& info = record.kind().info();
  if (info.archive_format == "pdn" && record.tags["Result"] == "0-0") return "0-0";
  return spelling_of(outcome_of(record), record.kind());
}

/// The game's tags, and those that give its kind and start.
Tags with_setting(const Record& record) {
  const Tag kind_tag = record.kind().info().archive_tag;
  const bool has_start = !record.has_normal_start() || !record.tags["FEN"].empty();
  Tags tags;
  for (const Tag tag : record.tags) {
    if (!has_start || !is_one_of(tag.key, std::array{"SetUp", "FEN"})) tags.add(tag.key, tag.value);
  }
  if (!kind_tag.key.empty() && (tags[kind_tag.key].empty() || kinds_allowed_by(tags).size() > 1))
    tags.set(kind_tag.key, kind_tag.value);
  if (has_start) {
    tags.add("SetUp", "1");
    tags.add("FEN", record.start.fen());
  }
  const std::string_view result = record.tags["Result"];
  if (standard_result(record) == "*" && !is_one_of(result, std::array{"", "*", "?"}))
    tags.set("ResultText", result);
  return tags;
}

/// The seven tags of the roster, each with its mark for "not known" if the game lacks it, and then
/// the others in ASCII order.
std::vector<std::pair<std::string, std::string_view>> in_export_order(const Record& record,
                                                                      const Tags& tags) {
  std::vector<std::pair<std::string, std::string_view>> ordered;
  for (const std::string_view key : std::span(roster).first(6))
    ordered.emplace_back(key, tags.find(key).value_or(key == "Date" ? "????.??.??" : "?"));
  ordered.emplace_back("Result", standard_result(record));

  const bool needs_capitals = record.kind().info().archive_format == "pdn";
  std::array<bool, roster.size()> placed{};
  for (const Tag tag : tags) {
    const auto* own =
        std::ranges::find_if(roster, [&](auto key) { return equal_ignoring_case(key, tag.key); });
    std::string key(tag.key);
    if (own != roster.end()) {
      if (!std::exchange(placed[static_cast<std::size_t>(own - roster.begin())], true)) continue;
      key = std::string(*own) + "2";
    }
    std::ranges::replace_if(
        key, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    if (needs_capitals) key[0] = to_upper(key[0]);
    ordered.emplace_back(std::move(key), tag.value);
  }
  std::stable_sort(ordered.begin() + roster.size(), ordered.end(),
                   [](const auto& one, const auto& other) { return one.first < other.first; });
  return ordered;
}

void write_tag(Tag tag, std::string& out) {
  out.append("[").append(tag.key).append(" \"");
  for (const char c : tag.value) {
    if (c == '"' || c == '\\') out += '\\';
    out += c;
  }
  out += "\"]\n";
}

std::string movetext_of(const Record& record, std::string_view result, std::string_view letters) {
  const MoveTree tree(record);
  std::string text = line_text(tree, LineId::main, GlyphStyle::numbers, letters);
  if (!text.empty()) text += ' ';
  if (record.flaw) {
    const Annotation why{.text = single_spaced("Stopped at " + record.flaw->reason +
                                               ". The record goes on: " + record.flaw->rest)};
    text.append(annotations_text(tree, {&why, 1}, GlyphStyle::numbers)) += ' ';
  }
  return text.append(result);
}

/// Takes a word, and any after it that must stay on its line: a line that began with "%" or a tag
/// would be read as something else, and commands like [%clk 0:01:00] are looked for whole.
std::string_view take_unbreakable(std::string_view& text) {
  const std::string_view whole = text;
  std::string_view word = take_until(text, ' ');
  while (!text.empty()) {
    const bool is_open_command = contains(word, "[%") && !contains(word, ']');
    const bool next_misleads = text[0] == '%' || (text[0] == '[' && !text.starts_with("[%"));
    if (!is_open_command && !next_misleads) break;
    word = take_until(text, ' ');
  }
  return whole.substr(0, static_cast<std::size_t>(word.data() - whole.data()) + word.size());
}

void write_wrapped(std::string_view text, std::string& out) {
  constexpr std::size_t widest = 79;
  std::size_t column = 0;
  while (!text.empty()) {
    const std::string_view words = take_unbreakable(text);
    if (column > 0) {
      const bool fits = column + 1 + words.size() <= widest;
      out += fits ? ' ' : '\n';
      column = fits ? column + 1 : 0;
    }
    out += words;
    column += words.size();
  }
  out += '\n';
}

}  // namespace

void write_archive_game(const Record& record, std::string& out) {
  write_archive_game_in("", record, out);
}

void write_archive_game_in(std::string_view piece_letters, const Record& record, std::string& out) {
  const Tags tags = with_setting(record);
  for (const auto& [key, value] : in_export_order(record, tags)) write_tag({key, value}, out);
  out += '\n';
  const std::string_view result = standard_result(record);
  write_wrapped(movetext_of(record, result == "0-0" ? "*" : result, piece_letters), out);
  out += '\n';
}

}  // namespace boardlog
