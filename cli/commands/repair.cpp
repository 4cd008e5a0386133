#include <fmt/core.h>

#include "cli/app/json.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/mending_report.hpp"
#include "cli/terminal/output_file.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {
namespace {

class RepairGames : public Command {
 public:
  std::vector<Option> options() override {
    constexpr std::int64_t most_readings = 1000;
    return {text_option("FILE", "FILE",
                        "The logs, with ?? for an unreadable move and _ for a character; by "
                        "default standard input",
                        request_.file.path),
            game_option("--game", "Read every log as this game", request_.file.game),
            number_option<std::size_t>("--top", "K", "How many readings to give; by default 5",
                                       request_.top, 1, most_readings),
            format_option({"text", "json"}, format_),
            text_option("-o,--output", "FILE",
                        "Write the logs here, with each best reading filled in and marked",
                        output_name_),
            encoding_option(request_.file.encoding),
            pieces_option(request_.file.piece_letters)};
  }

  Exit run(const Context& context) override {
    std::optional<OutputFile> output;
    if (!output_name_.empty())
      output.emplace(output_name_, context.database, std::span(&request_.file.path, 1));
    const auto write = [&](std::string_view text) {
      if (output) output->write(text);
    };
    const auto [damaged, mended] = or_refuse(app::repair_logs(
        request_, [&](const auto& view) { show(view); }, write));
    if (output) output->finish();
    flush_output();
    tell(damaged == 0 ? "No game needs mending."
                      : fmt::format("Found readings for {} of {}.", with_commas(mended),
                                    counted(damaged, "damaged game")));
    return mended == damaged ? Exit::done : Exit::refused;
  }

 private:
  void show(const app::RepairView& view) const {
    const std::string text =
        format_ == "json" ? app::to_json(view) : view.refusal.message + '\n' + text_of(view.repair);
    // The mended logs and the report do not share a stream.
    output_name_ == "-" ? tell(trim(text)) : print(text);
    if (view.repair.readings.empty() && (format_ == "json" || is_reporting_as_json()))
      report(view.refusal);
  }

  app::RepairRequest request_;
  std::string format_;
  std::string output_name_;
};

}  // namespace

extern const CommandEntry repair_command{
    "repair", "Find the likeliest legal readings of damaged games, with no database",
    "boardlog repair scoresheets.pgn -o mended.pgn", make_command<RepairGames>};

}  // namespace boardlog::cli
