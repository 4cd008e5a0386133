#include "cli/operations/one_game.hpp"

namespace boardlog::cli {

struct SetTags : GameChange {
  TagPairs pairs;
  std::vector<std::string> unset;

  Parameters own_parameters() override {
    return {parameter("set", "KEY=VALUE", "The tags to set, each as KEY=VALUE", pairs).argument(),
            parameter("unset", "KEY", "Drop this tag", unset)};
  }

  Written run(Context& context) override {
    const Tags tags = tags_from(pairs);
    if (tags.empty() && unset.empty()) misuse("give ‹set› or ‹unset›");
    const Written written = unset.empty()
                                ? Written{id, or_refuse(context.store().tag(id, tags, expected))}
                                : set_and_unset(context, tags);
    warn_of_slips(context, written, tags);
    return written;
  }

  Written set_and_unset(Context& context, const Tags& tags) {
    return revise_by(context, "tag", [&](const StoredGame& game) {
      Record record = game.record;
      record.tags = or_refuse(retagged(game.record, tags, unset));
      return record;
    });
  }
};

template <>
Declaration declaration_of<SetTags>() {
  return {.command = "tag",
          .route = "POST /api/games/{id}/tags",
          .summary = "Set or unset a game's tags, and print its new version",
          .example = "tag 3 Result=1-0 \"Event=Club night\"",
          .make = make<SetTags>};
}

}  // namespace boardlog::cli
