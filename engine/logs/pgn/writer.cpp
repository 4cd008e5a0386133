#include "engine/logs/pgn/writer.hpp"

#include <algorithm>

#include "engine/core/outcome.hpp"
#include "engine/logs/pgn/movetext.hpp"
#include "engine/logs/pgn/results.hpp"
#include "engine/logs/written/kind_guesser.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr auto roster =
    std::to_array<std::string_view>({"Event", "Site", "Date", "Round", "White", "Black", "Result"});

bool is_result_of(GameKind kind, std::string_view result) {
  return kind.info().read_result != nullptr && kind.info().read_result(result);
}

/// Each standard allows only a few results, which for PDN depend on the game and `ResultFormat`.
std::string_view standard_result(const Record& record) {
  const std::string_view result = result_of(record);
  if (is_result_of(record.kind(), result)) return result;
  const auto points = points_of(result);
  if (record.kind().info().archive_format == "pdn" && points) {
    if (outcome_of(result) == Outcome::unknown && !record.tags["ResultFormat"].empty())
      return result;
    if (points->outcome() == Outcome::nil_nil) return "0-0";
  }
  return spelling_of(standard_outcome(result), record.kind());
}

/// Whether a long `GameType` promises numbered squares, where the game is written with letters.
bool misnames_the_notation(std::string_view game_type, GameKind kind) {
  if (!contains(game_type, ",N")) return false;
  const Position start = kind.start();
  return is_letter(start.notate(start.legal_moves().at(0))[0]);
}

/// The game's tags, and those that give its kind and start.
Tags with_setting(const Record& record) {
  const Tag kind_tag = record.kind().info().archive_tag;
  const bool has_start = !record.has_normal_start() || !record.tags["FEN"].empty();
  Tags tags = record.tags;
  if (has_start) {
    tags.erase("SetUp");
    tags.erase("FEN");
  }
  const bool moves_tell_kind = record.kind().info().archives_capitals && !record.moves.empty();
  if (!kind_tag.key.empty() && !moves_tell_kind &&
      (tags[kind_tag.key].empty() || kinds_allowed_by(tags).size() > 1 ||
       misnames_the_notation(tags[kind_tag.key], record.kind())))
    tags.set(kind_tag.key, kind_tag.value);
  if (has_start) {
    tags.add("SetUp", "1");
    tags.add("FEN", record.start.fen());
  }
  const std::string_view result = record.tags["Result"];
  if (outcome_of(result) == Outcome::unknown && standard_result(record) != result &&
      !is_one_of(result, std::array{"", "*", "?"}))
    tags.set("ResultText", result);
  return tags;
}

/// The seven tags of the roster, each with its mark for "not known" if the game lacks it, and then
/// the others in ASCII order.
std::vector<std::pair<std::string, std::string_view>> in_export_order(const Record& record,
                                                                      const Tags& tags) {
  std::vector<std::pair<std::string, std::string_view>> ordered;
  ordered.reserve(roster.size() + tags.size());
  for (const std::string_view key : roster)
    ordered.emplace_back(key, key == "Date" ? "????.??.??" : "?");

  const bool needs_capitals = record.kind().info().archive_format == "pdn";
  std::array<bool, roster.size()> placed{};
  for (const Tag tag : tags) {
    const auto* own =
        std::ranges::find_if(roster, [&](auto key) { return equal_ignoring_case(key, tag.key); });
    std::string key(tag.key);
    if (own != roster.end()) {
      const auto place = static_cast<std::size_t>(own - roster.begin());
      if (!std::exchange(placed[place], true)) {
        ordered[place].second = tag.value;
        continue;
      }
      key = std::string(*own) + "2";
    }
    std::ranges::replace_if(
        key, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    if (needs_capitals) key[0] = to_upper(key[0]);
    ordered.emplace_back(std::move(key), tag.value);
  }
  ordered[roster.size() - 1].second = standard_result(record);
  std::stable_sort(ordered.begin() + roster.size(), ordered.end(),
                   [](const auto& one, const auto& other) { return one.first < other.first; });
  // Only the standards ask for a whole roster, and these archives follow neither.
  if (record.kind().info().archives_capitals)
    std::erase_if(ordered, [&](const auto& tag) {
      return tag.first != "Result" && std::ranges::count(roster, tag.first) > 0 &&
             !tags.find(tag.first);
    });
  return ordered;
}

void write_tag(Tag tag, std::string& out) {
  out += '[';
  out.append(tag.key).append(" \"");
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

/// Whether a line may end at this space. One that began with "%", a tag or a list's mark would be
/// read as something else, and commands like [%clk 0:01:00] are looked for whole.
bool may_break_at(std::string_view text, std::size_t space) {
  const std::string_view before = text.substr(0, space);
  const std::string_view word = before.substr(before.rfind(' ') + 1);
  const std::string_view next = text.substr(space + 1);
  const bool is_open_command = contains(word, "[%") && !contains(word, ']');
  const bool next_misleads = next.starts_with('%') || opens_list_item(next) ||
                             (next.starts_with('[') && !next.starts_with("[%"));
  return !is_open_command && !next_misleads;
}

/// Takes as much as fits in a line, or else as little as can be taken.
std::string_view take_wrapped_line(std::string_view& text) {
  constexpr std::size_t widest = 79;
  constexpr auto none = std::string_view::npos;
  if (contains(text.substr(0, widest + 1), '\n')) return take_until(text, '\n');
  if (text.size() <= widest) return std::exchange(text, {});
  std::size_t space = text.rfind(' ', widest);
  while (space != none && !may_break_at(text, space)) space = text.substr(0, space).rfind(' ');
  if (space == none) space = text.find_first_of(" \n", widest);
  while (space != none && text[space] == ' ' && !may_break_at(text, space))
    space = text.find_first_of(" \n", space + 1);
  return std::exchange(text, space == none ? "" : text.substr(space + 1)).substr(0, space);
}

void write_wrapped(std::string_view text, std::string& out) {
  for (bool opens_paragraph = false; !text.empty(); opens_paragraph = out.ends_with("\n\n")) {
    // In the first column, other programs would take these for an escape or a tag.
    if (opens_paragraph && contains("%[", text[0])) out += ' ';
    out.append(take_wrapped_line(text)) += '\n';
  }
}

}  // namespace

void write_pgn_game(const Record& record, std::string& out, std::string_view piece_letters) {
  if (out.empty()) out.reserve(3 * record.tags.value_lines().size() + 8 * record.moves.size());
  const Tags tags = with_setting(record);
  for (const auto& [key, value] : in_export_order(record, tags)) write_tag({key, value}, out);
  out += '\n';
  const std::string_view result = standard_result(record);
  const bool may_end_moves =
      outcome_of(result) != Outcome::unknown || is_result_of(record.kind(), result);
  const std::string moves = movetext_of(record, may_end_moves ? result : "*", piece_letters);
  write_wrapped(moves, out);
  out += '\n';
}

}  // namespace boardlog
