#include "engine/review/analysis_need.hpp"

#include <algorithm>

#include "engine/model/commands.hpp"
#include "engine/review/judged_moves.hpp"

namespace boardlog {
namespace {

bool was_analysed(const Notes& notes) {
  for (const Note& note : notes) {
    for (std::string_view rest = note.text; const auto command = take_command(rest);) {
      if (AnalysisMark::read(*command)) return true;
    }
  }
  return false;
}

}  // namespace

bool needs_analysis(const Record& record) {
  if (record.moves.empty()) return false;
  std::vector<Measures> measures = main_line_measures(record);
  if (!was_analysed(record.notes)) return judged_moves(record, measures).empty();
  if (record.final_position().outcome() != Outcome::unknown) measures.pop_back();
  return std::ranges::any_of(measures, [](const Measures& move) { return !move.evaluation; });
}

}  // namespace boardlog
