#include "cli/app/json.hpp"
#include "cli/args/filter_options.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

class Names : public Command {
 public:
  std::vector<Option> options() override {
    return with_filter(question_, {format_option({"text", "json"}, format_)});
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    const app::NamesView view = app::find_like_names(store, selection_of(&store, question_));
    if (format_ == "json") {
      print_styled(app::to_json(view));
      return report(view.omissions.refusals);
    }
    for (const auto& group : view.groups) {
      std::string line;
      for (const auto& [name, games] : group)
        line += fmt::format("{}\"{}\" ({})", line.empty() ? "" : "  ", printable(name),
                            with_commas(static_cast<std::uint64_t>(games)));
      print_line(line);
    }
    flush_output();
    tell(view.groups.empty() ? "No two names seem to be one player's."
                             : "Where they are one player, use: boardlog rename OLD NEW");
    return report(view.omissions.refusals);
  }

 private:
  app::Question question_;
  std::string format_;
};

}  // namespace

extern const CommandEntry names_command{"names", "List spellings that seem to be one player",
                                        "boardlog names --since 2020", make_command<Names>};

}  // namespace boardlog::cli
