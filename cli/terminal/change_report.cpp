#include "cli/terminal/change_report.hpp"

#include <fmt/core.h>

#include "cli/app/json.hpp"
#include "cli/terminal/refused.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

Exit print_version(const Result<app::Recorded>& outcome) {
  const app::Recorded game = or_refuse(outcome);
  report(game.warnings);
  return print_number(game.version);
}

Exit print_change(const Result<BulkChange>& outcome, std::string_view format) {
  constexpr std::size_t most_named = 20;
  const BulkChange done = or_refuse(outcome);
  report(done.warnings);
  const std::string games = counted(done.games.size(), "game");
  if (format == "json") {
    print(app::to_json(done));
  } else if (done.games.empty()) {
    print_line("No game needs changing.");
  } else if (done.change != 0) {
    print_line(fmt::format("Changed {}. `boardlog revert {}` undoes that.", games, done.change));
  } else {
    std::string ids;
    for (const GameId id : std::span(done.games).first(std::min(done.games.size(), most_named)))
      ids += fmt::format(" {}", number_of(id));
    print_line(fmt::format("Would change {}:{}{}", games, ids,
                           done.games.size() > most_named ? " ..." : ""));
  }
  return Exit::done;
}

}  // namespace boardlog::cli
