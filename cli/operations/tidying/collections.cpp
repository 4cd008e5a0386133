// `collect` and `collections`.

#include "storage/collections.hpp"

#include "cli/operations/hints.hpp"
#include "cli/operations/operation.hpp"
#include "cli/views/cells.hpp"

namespace boardlog::cli {

struct Collect : Operation<BulkChange> {
  std::string name;
  Question question;
  bool drop = false;
  bool dry_run = false;

  Parameters parameters() override {
    return Parameters{parameter("into", "NAME", "The collection", name).argument().required(),
                      ids_parameter(question.selection.ids),
                      flag("drop", "Take them out of it instead", drop),
                      dry_run_parameter(dry_run)} +
           question.parameters();
  }

  BulkChange run(Context& context) override {
    const Selection games = question.select(context);
    BulkChange done = or_refuse(
        collect(context.store(), name, games, drop ? Membership::out : Membership::in, dry_run));
    if (!done.games.empty()) return done;
    if (drop && !collections(context.store()).counts.contains(name)) {
      context.hint(why_no_collection(context.store(), name));
    } else if (find_page(context.store(), games).ids.empty()) {
      question.explain_empty(context, games);
    }
    return done;
  }
};

template <>
Declaration declaration_of<Collect>() {
  return {.command = "collect",
          .route = "POST /api/collect",
          .summary = "Put games into a collection, or take them out",
          .example = "collect 'Rook endings' --pattern 'R=1 r=1 QBNqbn=0'",
          .formats = "text json",
          .make = make<Collect>};
}

struct CollectionRow {
  std::string name;
  std::int64_t games = 0;
};

struct CollectionList {
  std::vector<CollectionRow> collections;
};

void describe(Fields& fields, const CollectionRow& row) {
  fields.title("Collection");
  fields.add("name", row.name);
  fields.add("games", row.games);
}

void describe(Fields& fields, const CollectionList& list) {
  fields.title("Collections");
  fields.add_rows("collections", list.collections);
}

std::string text_of(const CollectionList& list) {
  Grid rows{{"Games", "Collection"}};
  for (const auto& [name, games] : list.collections) rows.push_back({games, name});
  return list.collections.empty() ? "" : aligned_table(rows);
}

struct Collections : Operation<CollectionList> {
  Question question;

  Parameters parameters() override { return question.parameters(); }

  CollectionList run(Context& context) override {
    const TagValues found = collections(context.store(), question.select(context));
    context.report(found.omissions);
    CollectionList list;
    for (const auto& [name, games] : found.counts) list.collections.push_back({name, games});
    if (list.collections.empty()) context.hint("None of the games is in a collection.");
    return list;
  }
};

template <>
Declaration declaration_of<Collections>() {
  return {.command = "collections",
          .route = "GET /api/collections",
          .summary = "List the collections, with their numbers of games",
          .example = "collections",
          .formats = "text json",
          .make = make<Collections>};
}

}  // namespace boardlog::cli
