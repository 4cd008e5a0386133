// The edits that add, move and delete whole lines.

#include <fmt/format.h>

#include "cli/operations/one_game.hpp"
#include "cli/operations/positions.hpp"
#include "cli/operations/question.hpp"
#include "engine/edits.hpp"
#include "engine/query/particulars.hpp"
#include "engine/text/unicode.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

/// A change at one place of a game's tree.
struct TreeChange : GameChange {
  std::optional<std::string> at;

  virtual Result<Record> edited(const Record& record, const Path& path) const = 0;
  /// What it did, for the history. `move` ends the path.
  [[nodiscard]] virtual std::string telling(const std::string& move) const = 0;

  Written change(Context& context, std::string command) {
    std::optional<Warning> doubt;
    const Written written = revise_by(context, std::move(command), [&](const StoredGame& game) {
      const Record& old = game.record;
      const Path path = path_in(game, at.value_or(""));
      auto record = edited(old, path);
      deed = telling(last_move_text(old.start, path));
      if (record && record->moves != old.moves && points_of(old.tags["Result"], old.kind()))
        doubt = warning_about(
            game, fmt::format("the main line has changed, but the Result tag still says {}",
                              excerpt(old.tags["Result"])));
      return record;
    });
    if (doubt) context.warn(*doubt);
    return written;
  }
};

struct Branch : TreeChange {
  std::vector<std::string> words;
  bool stays_aside = false;

  Parameters own_parameters() override {
    return {parameter("movetext", "MOVETEXT", "The line, with any comments, glyphs and variations",
                      words)
                .argument()
                .required(),
            at_parameter("Go on from here rather than from the start", at),
            flag("aside", "Never lengthen the main line: moves beyond its end become a variation",
                 stays_aside)};
  }

  [[nodiscard]] std::string movetext() const { return fmt::to_string(fmt::join(words, " ")); }
  Result<Record> edited(const Record& record, const Path& path) const override {
    return branched(record, path, movetext(), stays_aside);
  }
  [[nodiscard]] std::string telling(const std::string& move) const override {
    return fmt::format("added {}{}", excerpt(single_spaced(movetext())),
                       at ? " after " + move : "");
  }
  Written run(Context& context) override { return change(context, "branch"); }
};

template <>
Declaration declaration_of<Branch>() {
  return {.command = "branch",
          .route = "POST /api/games/{id}/branch",
          .summary = "Add a line to a game's tree, and print the new version",
          .example = "branch 3 '1. e4 e5 2. Nf3 d6 {Philidor}'",
          .make = make<Branch>};
}

struct Promote : TreeChange {
  bool once = false;

  Parameters own_parameters() override {
    return {at_parameter("A move of the line", at).required(),
            flag("once", "Only move it up one place", once)};
  }

  Result<Record> edited(const Record& record, const Path& path) const override {
    return promoted(record, path, once);
  }
  [[nodiscard]] std::string telling(const std::string& move) const override {
    return once ? "moved the line of " + move + " up" : "made " + move + " the main line";
  }
  Written run(Context& context) override { return change(context, "promote"); }
};

template <>
Declaration declaration_of<Promote>() {
  return {.command = "promote",
          .route = "POST /api/games/{id}/promote",
          .summary = "Make a variation the main line, and print the new version",
          .example = "promote 3 --at '1. e4 c5'",
          .make = make<Promote>};
}

struct Prune : TreeChange {
  Parameters own_parameters() override {
    return {at_parameter("The move to delete", at).required()};
  }

  Result<Record> edited(const Record& record, const Path& path) const override {
    return pruned(record, path);
  }
  [[nodiscard]] std::string telling(const std::string& move) const override {
    return "deleted from " + move;
  }
  Written run(Context& context) override { return change(context, "prune"); }
};

template <>
Declaration declaration_of<Prune>() {
  return {.command = "prune",
          .route = "POST /api/games/{id}/prune",
          .summary = "Delete a move and all that follows it, and print the new version",
          .example = "prune 3 --at '1. e4 c5 2. Nf3'",
          .make = make<Prune>};
}

struct MergeGames : Operation<Started> {
  Question question;
  std::size_t depth = SIZE_MAX;

  Parameters parameters() override {
    return Parameters{parameter("id", "ID", "The games; the first gives the main line",
                                question.selection.ids)
                          .argument(),
                      parameter("depth", "N", "Only this many single moves of each line", depth)
                          .between(1)} +
           question.parameters();
  }

  Started run(Context& context) override {
    const Selection games = question.select(context);
    const auto id = unite(context.store(), games, depth);
    if (!id && id.error().code == Code::no_such_game) question.explain_empty(context, games);
    return {{or_refuse(id)}};
  }
};

template <>
Declaration declaration_of<MergeGames>() {
  return {.command = "merge",
          .route = "POST /api/merge",
          .summary = "Make one game whose tree holds the lines and notes of many, and print its ID",
          .example = "merge 3 4 5 --depth 20",
          .make = make<MergeGames>};
}

}  // namespace boardlog::cli
