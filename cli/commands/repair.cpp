#include <cmath>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/log_input.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "engine/text/encoding.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

std::string text_of(const Edit& edit) {
  const std::string was = excerpt(edit.was.value_or(""));
  if (!edit.now) return fmt::format("drop move {} \"{}\"", edit.index + 1, was);
  if (!edit.was) return fmt::format("insert {} before move {}", *edit.now, edit.index + 1);
  return fmt::format("move {} \"{}\" is {}", edit.index + 1, was, *edit.now);
}

std::string text_of(const Repair& found) {
  std::string text;
  int place = 0;
  for (const Reading& reading : found.readings) {
    // Never 100%: the true game may be one that the search does not reach.
    const auto percent = std::min(std::lround(100 * reading.share), 99L);
    text +=
        fmt::format("  {}. {:>4}  ", ++place, percent == 0 ? "<1%" : fmt::format("{}%", percent));
    for (const Edit& edit : reading.edits)
      text += (&edit == reading.edits.data() ? "" : "; ") + text_of(edit);
    text += fmt::format("\n           ends at {}\n", reading.record.final_position().fen());
  }
  if (found.readings.empty()) {
    text += "  No reading was found.\n";
  } else {
    text +=
        found.readings.front().tied
            ? "  Several readings are about equally good: the record does not tell them apart.\n"
            : "  The first is the likeliest reading that was found; it is not certain.\n";
  }
  if (!found.complete)
    text += "  The search was cut short at its limit, so a better reading may exist.\n";
  return text;
}

class RepairGames : public Command {
 public:
  std::vector<Option> options() override {
    constexpr std::int64_t most_readings = 1000;
    return {text_option("FILE", "FILE",
                        "The logs, with ?? for an unreadable move and _ for a character; by "
                        "default standard input",
                        path_),
            game_option("--game", "Read every log as this game", game_),
            number_option<std::size_t>("--top", "K", "How many readings to give; by default 5",
                                       top_, 1, most_readings),
            format_option({"text", "json"}, format_),
            text_option("-o,--output", "FILE",
                        "Write the logs here, with each best reading filled in and marked",
                        output_name_),
            encoding_option(encoding_)};
  }

  Exit run(const Context& context) override {
    std::optional<OutputFile> output;
    if (!output_name_.empty()) output.emplace(output_name_, context);
    const auto copy = [&](std::string_view text) {
      if (output) output->write(encoded(text, encoding_));
    };
    std::uint64_t damaged = 0;
    std::uint64_t mended = 0;
    const ReadOptions reading{.game = game_, .marks_gaps = true, .on_other_text = copy};
    for_each_written_game(
        path_, encoding_, reading, [&](const std::string& file, const WrittenGame& game) {
          const Repair found = repair(game, top_);
          copy(found.readings.empty() ? game.text : mended_text(game, found.readings.front()));
          if (!found.fault) return;
          ++damaged;
          if (!found.readings.empty()) ++mended;
          report(diagnostic(file, game, *found.fault), game, found);
        });
    if (output) output->finish();
    flush_output();
    tell(damaged == 0 ? "No game needs mending."
                      : fmt::format("Found readings for {} of {}.", with_commas(mended),
                                    counted(damaged, "damaged game")));
    return mended == damaged ? Exit::done : Exit::refused;
  }

 private:
  void report(const std::string& fault, const WrittenGame& game, const Repair& found) const {
    const std::string text =
        format_ == "json" ? repair_json(game, found) : fault + '\n' + text_of(found);
    // The mended logs and the report do not share a stream.
    if (output_name_ == "-") return tell(trim(text));
    print(text);
    if (format_ == "json" && found.readings.empty()) tell(fault);
  }

  std::string path_ = "-";
  std::optional<GameKind> game_;
  std::size_t top_ = 5;
  std::string format_;
  std::string output_name_;
  std::string encoding_;
};

}  // namespace

extern const CommandEntry repair_command{
    "repair", "Find the likeliest legal readings of damaged games, with no database",
    "boardlog repair scoresheets.pgn -o mended.pgn", make_command<RepairGames>};

}  // namespace boardlog::cli
