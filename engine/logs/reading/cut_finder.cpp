#include "engine/logs/reading/cut_finder.hpp"

#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {
namespace {

std::string last_key_of(const Tags& tags) {
  std::string_view key;
  for (const Tag tag : tags) key = tag.key;
  return std::string(key);
}

/// "1/2" and "1-1" are results, but also the beginnings of a result and a move.
bool has_whole_result(const WrittenGame& game, std::string_view text) {
  return !game.result.empty() &&
         (!text.ends_with(game.result) || game.result == game.tags["Result"] ||
          is_one_of(game.result, std::array{"*", "1-0", "0-1", "1/2-1/2"}));
}

std::string_view without_unsure_word(std::string_view text) {
  while (!text.empty() && !is_space(text.back()) && !contains("]})", text.back()))
    text.remove_suffix(1);
  return text;
}

std::uint64_t closing_line_ends(std::string_view text) {
  return count_line_ends(text.substr(text.find_last_not_of(" \t\r\n") + 1));
}

}  // namespace

/// Some files have no results after their moves, or no moves at all.
bool CutFinder::is_whole_by_habit(const WrittenGame& game, std::string_view text) const {
  const std::uint64_t line_ends = closing_line_ends(text);
  if (!game.moves.empty()) return line_ends > (habit_ ? 0 : 1);
  return habit_ && !game.fault && (line_ends > 1 || habit_ == last_key_of(game.tags));
}

CutFinder::Ending CutFinder::settle(WrittenGame& game, const LogReader& reader) {
  if (game.format != LogFormat::archive || game.is_passed_over || game.text.empty())
    return Ending::whole;
  const auto rest = reader.last_text();
  if (!rest || !trim(*rest).empty()) {
    habit_ = game.result.empty() ? std::optional(last_key_of(game.tags)) : std::nullopt;
    return Ending::whole;
  }
  const std::string text = game.text + std::string(*rest);
  if (has_whole_result(game, text) || (!game.fault && is_whole_by_habit(game, text)))
    return Ending::whole;

  ReadOptions options = options_;
  options.likely_game = game.kind;
  WrittenGame sure;
  if (!LogReader(source_of(without_unsure_word(text)), options).next(sure) || sure.fault ||
      sure.moves.empty())
    return Ending::unusable;
  sure.number = game.number;
  sure.line = game.line;
  sure.result.clear();
  // The result belongs to moves that may not all be here.
  if (sure.tags.find("Result")) sure.tags.set("Result", "*");
  game = std::move(sure);
  if (closing_line_ends(text) > 0) return Ending::at_a_line_end;
  game.notes.keep_through(game.moves.size() - 1);
  return Ending::within_a_line;
}

}  // namespace boardlog
