#pragma once

// The answer of `list` and `search`.

#include "cli/operations/operation.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/game_row.hpp"

namespace boardlog::cli {

/// Narrows the selection to one page of its games, and counts them all. The terminal has no pages.
std::size_t turn_to_page(Context& context, Selection& selection);

/// The games that `visit` finds, a page at a time where there are pages. It explains an empty
/// answer.
template <class Row>
struct Found {
  std::size_t total = 0;
  Stream<Row> games = {};

  template <class Visit>
  static Found by(Context& context, const Question& question, const Selection& asked, Visit visit) {
    Selection page = asked;
    const std::size_t total = turn_to_page(context, page);
    return {total, [&context, &question, asked, page, visit](const Rows<Row>& rows) {
              bool has_rows = false;
              const auto take = [&](std::string_view row) {
                has_rows = true;
                rows.take(row);
              };
              context.report(visit(page, Rows<Row>{rows.render, take}));
              if (!has_rows) question.explain_empty(context, asked);
            }};
  }
};

using GameList = Found<GameRow>;

/// The game with the place to which these moves lead.
GameRow row_at(const StoredGame& game, const Filter& filter, const std::optional<Path>& path);
/// With the place at which it first has the filter's pattern, or else its last position.
GameRow row_at_match(const StoredGame& game, const Filter& filter);

void describe(Fields& fields, const GameList& list);
/// With no heading if there are no rows. `below` gives lines to follow a row.
void print_table(const GameList& list, const GameTable& table,
                 std::string (*below)(const GameRow&) = nullptr);

}  // namespace boardlog::cli
