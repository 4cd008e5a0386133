#include "cli/app/counting.hpp"
#include "cli/app/hints.hpp"
#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "cli/terminal/figure_tables.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

class Stats : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(
        question_,
        {text_option("--by", "KEY", "opening, eco, year, elo, opponent, game, or a tag", key_)
             .required(),
         number_option<std::size_t>("--top", "N", "Only this many rows; --limit counts games", top_,
                                    1),
         format_option({"text", "json", "csv"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const Selection selection = selection_of(&store, question_, app::book_use_of(key_));
    const Statistics found = or_refuse(app::statistics(store, selection, key_));
    const auto groups = std::span(found.groups).first(std::min(top_, found.groups.size()));
    if (format_ == "json") {
      for (const Group& group : groups) print_styled(app::to_json(group));
    } else if (format_ == "csv" || !groups.empty()) {
      print_styled(format_ == "csv" ? statistics_csv(groups) : statistics_table(key_, groups));
    }
    if (groups.empty()) explain_empty(store, selection);
    if (found.groups.size() == 1 && found.groups[0].key == "?" && !is_reporting_as_json())
      tell(printable(app::why_nothing_is_known(store, key_)));
    return report(found.omissions.refusals);
  }

 private:
  app::Question question_;
  std::string key_;
  std::size_t top_ = std::numeric_limits<std::size_t>::max();
  std::string format_;
};

}  // namespace

extern const CommandEntry stats_command{
    "stats", "Count games and scores by opening, year, rating, opponent or a tag",
    "boardlog stats --by opening --black kramnik --top 10", make_command<Stats>};

}  // namespace boardlog::cli
