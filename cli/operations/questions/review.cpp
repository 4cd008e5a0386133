#include "storage/review.hpp"

#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/review_rows.hpp"
#include "engine/query/group_key.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::cli {

struct ReviewRow {
  ReviewGroup group = {};
  std::optional<Question::Conditions> filter = {};
};

struct Reviews {
  Stream<SideReview> sides = [](const Rows<SideReview>&) {};
  std::vector<ReviewRow> groups = {};
  std::optional<ReviewRow> total = {};
};

void describe(Fields& fields, const ReviewRow& row) {
  const Quality& quality = row.group.quality;
  fields.title("ReviewGroup");
  fields.add("key", row.group.key);
  fields.add("games", quality.games);
  fields.add("evaluated", quality.evaluated);
  fields.meaning("Those of the games that have evaluations, from which the figures come");
  add_quality(fields, quality);
  fields.add_known("filter", row.filter);
  fields.meaning("The parameters that select just these games, if there are such");
}

void describe(Fields& fields, const Reviews& reviews) {
  fields.title("Reviews");
  fields.add_rows("sides", reviews.sides);
  fields.meaning("Without ‹by›: two for each game");
  fields.add_rows("groups", reviews.groups);
  fields.add_known("total", reviews.total);
}

std::vector<Cell> cells_of(const ReviewGroup& group, const std::vector<Cell>& figures) {
  const Quality& quality = group.quality;
  std::vector<Cell> cells{group.key, quality.games, quality.evaluated, quality.moves};
  cells.insert(cells.end(), figures.begin(), figures.end());
  return cells;
}

std::string review_table(const std::string& key, const Reviews& reviews) {
  Grid rows{{key, "Games", "Evaluated", "Moves"}};
  std::ranges::move(quality_titles(), std::back_inserter(rows[0]));
  rows[0].emplace_back("Blunders in 100 moves");
  const auto add = [&](const ReviewGroup& group) {
    const Quality& quality = group.quality;
    const auto blunders = quality.count_of(Judgement::blunder);
    rows.emplace_back(cells_of(group, shown_cells_of(quality)))
        .emplace_back(blunders ? fmt::format("{:21.1f}", 100.0 * static_cast<double>(*blunders) /
                                                             static_cast<double>(quality.moves))
                               : "no evaluations");
  };
  for (const ReviewRow& row : reviews.groups) add(row.group);
  if (reviews.total) add(reviews.total->group);
  return aligned_table(rows);
}

struct Review : Operation<Reviews> {
  Question question;
  std::string key;
  Selection games;

  Parameters parameters() override {
    return Parameters{
               ids_parameter(question.selection.ids),
               parameter("by", "KEY",
                         "Sum the named player's moves by phase, clock, opening, month, or any "
                         "other key of `stats`",
                         key)} +
           question.parameters();
  }

  Reviews run(Context& context) override {
    if (!key.empty()) return sums(context);
    games = question.select(context, BookUse::welcome);
    games.limit = context.page_size(games.limit);
    return {[this, &context](const Rows<SideReview>& rows) { review_each(context, rows); }};
  }

  void review_each(Context& context, const Rows<SideReview>& rows) const {
    struct Reviewed {
      bool is_evaluated;
      std::array<std::string, 2> rows;
    };
    const auto work = [&](const StoredGame& game) {
      const GameReview review = GameReview::of(game.record, games.filter.book.get());
      return std::optional(Reviewed{
          review.sides[0].evaluated + review.sides[1].evaluated > 0,
          {rows.render({game, Side::first, review}), rows.render({game, Side::second, review})}});
    };
    Quality total;
    const auto take = [&](const StoredGame& /*game*/, const Reviewed& game) {
      total.add({.games = 1, .evaluated = game.is_evaluated ? 1 : 0});
      for (const std::string& row : game.rows) rows.take(row);
      return true;
    };
    context.report(visit_games(context.store(), games, {work, take}));
    tell_what_is_missing(context, total);
  }

  Reviews sums(Context& context) {
    games = question.select(
        context, GroupKey(key, nullptr).needs_a_book() ? BookUse::needed : BookUse::none);
    ReviewSums found = or_refuse(review_sums(context.store(), games, key));
    context.report(found.omissions);
    tell_what_is_missing(context, found.total);
    Reviews reviews{.total = ReviewRow{{.key = "all", .quality = found.total}}};
    for (ReviewGroup& group : found.groups) {
      auto filter = context.front() == Front::api ? filter_of(group) : std::nullopt;
      reviews.groups.push_back({std::move(group), std::move(filter)});
    }
    return reviews;
  }

  [[nodiscard]] std::optional<Question::Conditions> filter_of(const ReviewGroup& group) const {
    if (!is_a_stage(key)) return question.narrowed({{"group", key + '=' + group.value}});
    // A stage would change what these two mean.
    const MoveFilter& judged = games.filter.judged;
    if (group.value.empty() || judged.fault || !judged.stage.empty()) return std::nullopt;
    return question.narrowed({{"stage", group.value}});
  }

  void tell_what_is_missing(Context& context, const Quality& total) const {
    if (total.games == 0) return question.explain_empty(context, games);
    if (total.evaluated == total.games) return;
    context.hint(
        fmt::format("No evaluations, and so no figures, for {} of {}; `analyse` adds them "
                    "where an engine plays the game.",
                    with_commas(static_cast<std::uint64_t>(total.games - total.evaluated)),
                    counted(static_cast<std::uint64_t>(total.games), "game")));
  }

  void display(const Reviews& reviews, Context& context) override {
    const bool is_csv = context.format() == "csv";
    if (key.empty()) {
      std::string heading = is_csv ? side_review_csv_heading() : side_review_heading();
      if (is_csv) print(std::exchange(heading, {}));
      reviews.sides(
          {[is_csv](const SideReview& row) { return is_csv ? csv_of(row) : text_of(row); },
           [&](std::string_view line) {
             print_styled(std::exchange(heading, {}));
             print(line);
           }});
    } else if (is_csv) {
      print("key,games,evaluated,moves,accuracy,mean_loss,inaccuracies,mistakes,blunders\n");
      for (const ReviewRow& row : reviews.groups)
        print(csv_line(cells_of(row.group, cells_of(row.group.quality))));
    } else if (!reviews.groups.empty()) {
      print_styled(review_table(key, reviews));
    }
  }
};

template <>
Declaration declaration_of<Review>() {
  return {.command = "review",
          .route = "GET /api/review",
          .summary = "Show how well each side played, from the stored evaluations and clocks",
          .example = "review --name 'Novak, Ana' --by phase",
          .formats = "text json csv",
          .make = make<Review>};
}

}  // namespace boardlog::cli
