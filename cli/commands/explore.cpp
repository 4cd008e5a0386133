#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/options.hpp"
#include "cli/position_argument.hpp"
#include "engine/text/unicode.hpp"
#include "storage/search.hpp"

namespace boardlog::cli {
namespace {

std::string bar_of(const Continuation& next) {
  constexpr std::int64_t width = 28;
  constexpr std::array blocks{"█", "▒", "░", "·"};
  constexpr std::array styles{"32", "33", "31", "2"};
  std::string bar;
  std::int64_t games = 0;
  std::int64_t drawn = 0;
  for (std::size_t outcome = 0; outcome < next.outcomes.size(); ++outcome) {
    games += next.outcomes[outcome];
    std::string part;
    for (; drawn < (2 * games * width + next.games()) / (2 * next.games()); ++drawn)
      part += blocks[outcome];
    bar += styled(part, styles[outcome]);
  }
  return bar;
}

std::string row_of(const Position& position, const Continuation& next) {
  std::string row = fmt::format("{:<12}{:>10}", position.notate(next.move),
                                with_commas(static_cast<std::uint64_t>(next.games())));
  for (const std::int64_t games : next.outcomes)
    row += fmt::format("{:>6}%", (200 * games + next.games()) / (2 * next.games()));
  return row + (output_is_terminal() ? "  " + bar_of(next) : "") + '\n';
}

class Explore : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        selection_,
        {texts_argument("MOVE", "Moves that lead to the position", moves_),
         text_option("--fen", "FEN", "Begin here rather than at the start of --game", fen_),
         format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    const Position position = wanted_position();
    Store store = context.open();
    Exploration found = explore(store, position, selection_.filter);
    found.moves.resize(std::min(found.moves.size(), selection_.limit.value_or(found.moves.size())));
    const bool is_text = format_ == "text";
    if (is_text && found.moves.empty()) tell("No game went on from this position.");
    if (is_text && !found.moves.empty()) {
      print_styled(styled(fmt::format("{:<12}{:>10}{:>7}{:>7}{:>7}{:>7}", "Move", "Games", "1-0",
                                      "Draw", "0-1", "Other"),
                          "1") +
                   '\n');
    }
    for (const Continuation& next : found.moves)
      print_styled(is_text ? row_of(position, next) : continuation_json(position, next));
    return tell(found.omissions);
  }

 private:
  [[nodiscard]] Position wanted_position() const {
    const auto& game = selection_.filter.game;
    if (fen_.empty() && !game)
      throw UsageError("give the position with --game and any moves, or with --fen");
    Position position = fen_.empty() && game ? game->start() : position_from_fen(fen_, game);
    for (std::size_t n = 0; n < moves_.size(); ++n) {
      const Decision move = position.decide(moves_[n]);
      if (!move)
        throw Refused(
            fmt::format("move {} \"{}\": {}", n + 1, excerpt(moves_[n]), move.error().message()));
      position = position.after(*move);
    }
    return position;
  }

  Selection selection_;
  std::vector<std::string> moves_;
  std::string fen_;
  std::string format_;
};

}  // namespace

extern const CommandEntry explore_command{
    "explore", "Count the moves played from a position, with their results",
    "boardlog explore --game GAME e4 c5 --since 2019", make_command<Explore>};

}  // namespace boardlog::cli
