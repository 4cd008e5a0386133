#include "engine/model/clocks.hpp"

#include "engine/model/commands.hpp"
#include "engine/model/time_control.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

using namespace std::chrono_literals;

/// One side's time in a command, if that is a clock. Of two times with no letters, White's is
/// first.
std::string_view time_text(const CommentCommand& command, bool of_white) {
  if (command.name != "clk" && command.name != "clock") return {};
  std::string_view rest = command.argument;
  std::string_view unlettered;
  for (int place = 0; place < 2 && !rest.empty(); ++place) {
    const std::string_view letter = take_while(rest, is_letter);
    const auto time = take_while(rest, [](char c) { return is_digit(c) || c == ':' || c == '.'; });
    take_while(rest, is_space);
    if (equal_ignoring_case(letter, of_white ? "w" : "b")) return time;
    if (letter.empty() && !time.empty() && (place == 0 || !of_white)) unlettered = time;
  }
  return unlettered;
}

/// Whether every clock has two fields, and the highest fits the time control only as hours.
bool clocks_omit_seconds(const Record& record) {
  TimeLeft highest{};
  std::size_t first_move = SIZE_MAX;
  for (const Note& note : record.notes) {
    std::string_view rest = note.text;
    while (const auto command = take_command(rest)) {
      const std::string_view text = time_text(*command, true);
      const auto time = read_time(text);
      if (!time) continue;
      if (std::ranges::count(text, ':') != 1 || contains(text, '.')) return false;
      highest = std::max(highest, *time);
      first_move = std::min(first_move, note.after);
    }
  }
  const auto control = TimeControl::read(record.tags["TimeControl"]);
  const TimeLeft start = control ? control->periods.front().time : TimeLeft{};
  // A fast game whose clocks begin late may really be down to its last seconds.
  const bool could_be_a_scramble = start < 30min && first_move > 4;
  return !could_be_a_scramble && highest * 8 < start && highest * 60 <= start * 2;
}

}  // namespace

std::optional<TimeLeft> read_time(std::string_view text, bool omits_seconds) {
  constexpr double greatest = 1e7;
  double total = 0;
  int fields = 0;
  for (; !text.empty(); ++fields) {
    const auto number = parse_number<double>(take_until(text, ':'));
    const bool is_modest = number && *number >= 0 && *number <= greatest;
    if (!is_modest || fields == 3) return std::nullopt;
    total = total * 60 + *number;
  }
  if (fields == 0) return std::nullopt;
  return TimeLeft(fields == 2 && omits_seconds ? total * 60 : total);
}

ClockReader::ClockReader(const Record& record)
    : white_(side_of_white_tag(record.kind())), omits_seconds_(clocks_omit_seconds(record)) {}

std::optional<TimeLeft> ClockReader::read(std::string_view comment, Side mover) const {
  std::optional<TimeLeft> found;
  for (std::string_view rest = comment; const auto command = take_command(rest);) {
    if (const auto time = read_time(time_text(*command, mover == white_), omits_seconds_))
      found = time;
  }
  if (found) return found;
  const std::string_view field = field_in(comment, "tl=");
  if (const auto milliseconds = parse_number<std::uint32_t>(field))
    return std::chrono::milliseconds(*milliseconds);
  return contains(field, ':') ? read_time(field) : std::nullopt;
}

}  // namespace boardlog
