#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "engine/query/spellings.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

/// Spellings that seem one player's, the most used first.
struct LikeNames {
  std::vector<std::string> names;
  std::vector<std::int64_t> games;
};

struct NameGroups {
  std::vector<LikeNames> groups;
};

void describe(Fields& fields, const LikeNames& group) {
  fields.add("names", group.names);
  fields.add("games", group.games);
}

void describe(Fields& fields, const NameGroups& view) {
  fields.title("Names");
  fields.add_rows("groups", view.groups);
}

struct Names : Operation<NameGroups> {
  Question question;

  Parameters parameters() override { return question.parameters(); }

  NameGroups run(Context& context) override {
    const Selection games = question.select(context);
    const TagValues players = tag_values(context.store(), games, {"White", "Black"});
    context.report(players.omissions);
    NameGroups view;
    for (std::vector<std::string>& names : like_names(players.counts)) {
      LikeNames& group = view.groups.emplace_back(LikeNames{std::move(names), {}});
      for (const std::string& name : group.names) group.games.push_back(players.counts.at(name));
    }
    return view;
  }

  void display(const NameGroups& view, Context& context) override {
    for (const auto& [names, games] : view.groups) {
      for (std::size_t n = 0; n < names.size(); ++n)
        print(fmt::format("{}\"{}\" ({})", n == 0 ? "" : "  ", printable(names[n]),
                          with_commas(static_cast<std::uint64_t>(games[n]))));
      print("\n");
    }
    context.hint(view.groups.empty() ? "No two names seem to be one player's."
                                     : "Where they are one player, use: boardlog rename OLD NEW");
  }
};

template <>
Declaration declaration_of<Names>() {
  return {.command = "names",
          .route = "GET /api/names",
          .summary = "List spellings that seem to be one player",
          .example = "names --since 2020",
          .formats = "text json",
          .make = make<Names>};
}

}  // namespace boardlog::cli
