#include "cli/operations/one_game.hpp"
#include "cli/operations/question.hpp"
#include "engine/model/doubts.hpp"

namespace boardlog::cli {

struct Retag : Operation<BulkChange> {
  Question question;
  TagPairs pairs;
  std::vector<std::string> unset;
  bool dry_run = false;

  Parameters parameters() override {
    return Parameters{parameter("set", "KEY=VALUE", "The tags to set, each as KEY=VALUE", pairs)
                          .argument(),
                      parameter("unset", "KEY", "Drop this tag", unset),
                      dry_run_parameter(dry_run)} +
           question.parameters();
  }

  BulkChange run(Context& context) override {
    const Selection games = question.select(context);
    const Tags tags = tags_from(pairs);
    BulkChange done = or_refuse(retag(context.store(), games, tags, unset, dry_run));
    for (const Tag tag : tags) {
      if (const auto doubt = doubt_about(tag)) context.warn({*doubt});
    }
    if (done.games.empty() && find_page(context.store(), games).ids.empty())
      question.explain_empty(context, games);
    return done;
  }
};

template <>
Declaration declaration_of<Retag>() {
  return {.command = "retag",
          .route = "POST /api/retag",
          .summary = "Set or unset tags of many games",
          .example = "retag --tag 'Event=Club ch' 'Event=Club championship' --unset Annotator",
          .formats = "text json",
          .make = make<Retag>};
}

}  // namespace boardlog::cli
