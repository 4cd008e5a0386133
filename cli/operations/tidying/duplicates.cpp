#include <algorithm>

#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/game_row.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

using IdGroups = std::vector<std::vector<GameId>>;

/// Records that seem to be one game, the longest first.
struct Copies {
  std::vector<GameId> ids = {};
  Context* context = nullptr;

  [[nodiscard]] Stream<GameRow> games(const OpeningBook* book) const {
    return [this, book](const Rows<GameRow>& rows) {
      for (const GameId id : ids) {
        if (const auto game = context->store().load(id)) rows.add({*game, book});
      }
    };
  }
};

struct CopyGroups {
  std::size_t total = 0;
  std::vector<Copies> groups = {};
};

void describe(Fields& fields, const Copies& copies) {
  fields.add("ids", copies.ids);
  if (fields.is_for_api())
    fields.add_rows("games",
                    copies.games(copies.ids.empty() ? nullptr : copies.context->book({}).get()));
}

void describe(Fields& fields, const CopyGroups& view) {
  fields.title("Duplicates");
  fields.add("total", view.total);
  fields.add_rows("groups", view.groups);
}

struct Duplicates : Operation<CopyGroups> {
  Question question;
  Paging paging;
  bool merges = false;
  bool dry_run = false;
  IdGroups found;

  Parameters parameters() override {
    // In the terminal, these two are the filter's, and count games.
    Parameters all = question.parameters();
    for (Parameter& own : paging.parameters()) {
      std::ranges::find(all, own.name, &Parameter::name)->only_in = Front::terminal;
      all.push_back(std::move(own).only(Front::api));
    }
    return Parameters{
               flag("merge", "Keep the longest of each, with the tags and notes of all", merges)
                   .only(Front::terminal),
               dry_run_parameter(dry_run).only(Front::terminal)} +
           all;
  }

  CopyGroups run(Context& context) override {
    const Selection games = question.select(context);
    Lookalikes lookalikes = find_lookalikes(context.store(), games);
    context.report(lookalikes.omissions);
    found = std::move(lookalikes.groups);
    CopyGroups view{found.size()};
    for (auto& ids : paging.page_of<std::vector<GameId>>(found, context.page_size(paging.limit)))
      view.groups.push_back({std::move(ids), &context});
    return view;
  }

  void answer(Context& context) override {
    Operation::answer(context);
    if (!merges)
      return context.hint(found.empty() ? "No two records seem to be one game."
                                        : fmt::format("Found {} with copies; ‹merge› joins them.",
                                                      counted(found.size(), "game")));
    const BulkChange done = or_refuse(merge(context.store(), found, dry_run));
    if (context.format() == "text") print(text_of(done));
  }

  void display(const CopyGroups& view, Context& /*context*/) override {
    if (merges && !dry_run) return;
    const GameTable table = GameTable::usual();
    for (const Copies& copies : view.groups) {
      print_styled(&copies == view.groups.data() ? table.heading() : "\n");
      copies.games(nullptr)({[&](const GameRow& row) { return table.line_of(row); }, print});
    }
  }
};

template <>
Declaration declaration_of<Duplicates>() {
  return {.command = "duplicates",
          .route = "GET /api/duplicates",
          .summary = "Find the records that seem to be one game, and merge them",
          .example = "duplicates --merge --dry-run",
          .formats = "text json",
          .make = make<Duplicates>};
}

/// A page looks first and merges later, so the groups are tested again.
struct MergeDuplicates : Operation<BulkChange> {
  IdGroups groups;
  bool takes_all = false;
  std::optional<GameId> kept;
  TagPairs preferred;
  bool dry_run = false;

  Parameters parameters() override {
    const auto take = [this](const std::string& text) -> Complaint {
      std::vector<GameId>& ids = groups.emplace_back();
      for (std::string_view rest = text; !rest.empty();)
        ids.push_back(GameId{parse_number<std::int64_t>(take_until(rest, ',')).value_or(0)});
      const bool are_ids = ids.size() > 1 && std::ranges::min(ids) > GameId{0};
      return are_ids ? std::nullopt : Complaint("each must be a list of two or more IDs");
    };
    return {Parameter{"groups", "IDS", "As GET /api/duplicates gives them", take,
                      Parameter::Type::lists_of_ids}
                .repeatable(),
            flag("all", "Every group", takes_all),
            parameter("keep", "ID",
                      "The record that stays, of a single group; by default the longest", kept),
            parameter("prefer", "KEY=VALUE",
                      "A tag of one of the records, to go before the kept one's own", preferred),
            dry_run_parameter(dry_run)};
  }

  BulkChange run(Context& context) override {
    if (takes_all == !groups.empty()) misuse("give either ‹groups› or ‹all›");
    Selection games;
    for (const std::vector<GameId>& group : groups)
      games.ids.insert(games.ids.end(), group.begin(), group.end());
    const IdGroups found = find_lookalikes(context.store(), games).groups;
    for (const std::vector<GameId>& group : groups) {
      if (std::ranges::none_of(
              found, [&](const auto& other) { return std::ranges::is_permutation(group, other); }))
        throw Refused({"these records do not seem to be one game; they may have changed",
                       Code::version_conflict});
    }
    if (!kept && preferred.empty()) return or_refuse(merge(context.store(), found, dry_run));
    if (groups.size() != 1) misuse("‹keep› and ‹prefer› need a single group");
    return merge_as_chosen(context.store(), found.front());
  }

  BulkChange merge_as_chosen(Store& store, std::vector<GameId> group) const {
    const auto first = std::ranges::find(group, kept.value_or(group.front()));
    if (first == group.end()) misuse("‹keep› must be one of the group");
    std::rotate(group.begin(), first, first + 1);
    Tags tags;
    for (const auto& pair : preferred) {
      const auto has_it = [&](GameId id) {
        return or_refuse(store.load(id)).record.tags.find(pair.first) == pair.second;
      };
      if (std::ranges::none_of(group, has_it))
        misuse("‹prefer› must give tags that the records have");
      tags.set(pair.first, pair.second);
    }
    return or_refuse(merge_into_first(store, group, tags, dry_run));
  }
};

template <>
Declaration declaration_of<MergeDuplicates>() {
  return {.route = "POST /api/duplicates/merge",
          .summary = "Keep the longest of each group, with the tags and notes of all",
          .make = make<MergeDuplicates>};
}

}  // namespace boardlog::cli
