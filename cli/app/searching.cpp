#include "cli/app/searching.hpp"

#include "cli/app/positions.hpp"
#include "engine/model/arrivals.hpp"
#include "storage/search.hpp"

namespace boardlog::app {

Result<void> check_usage(const SearchRequest& request) {
  const Question& question = request.question;
  const bool has_other_aim =
      !question.pattern.empty() || !question.line.empty() || !question.reached.empty();
  if (request.like ? !request.fen.empty() : request.fen.empty() && !has_other_aim)
    return refuse(Code::usage,
                  "say what to look for, with one of --fen, --like, --line and --pattern");
  if (!request.move.empty() && !request.like) return refuse(Code::usage, "--move goes with --like");
  return {};
}

Result<Search> plan_search(Store& store, const SearchRequest& request) {
  if (const auto usage = check_usage(request); !usage) return tl::unexpected(usage.error());
  const bool has_position = !request.fen.empty() || request.like;
  const Question& question = request.question;
  auto asked = understand(&store, question);
  if (!asked) return tl::unexpected(asked.error());
  Filter& filter = asked->selection.filter;
  if (has_position) {
    const auto position =
        request.like
            ? show_position(store, {*request.like, request.move}).map([](const auto& view) {
                return view.moment().position();
              })
            : position_from_fen(&store, request.fen, filter.game, asked->warnings);
    if (!position) return tl::unexpected(position.error());
    filter.reached.push_back(*position);
  }
  return Search{std::move(*asked), !has_position && !question.pattern.empty()};
}

Omissions search_games(Store& store, const Search& search, const Rows<Arrival>& rows) {
  const Selection& selection = search.asked.selection;
  if (search.is_for_pattern) {
    const auto render = [&](const StoredGame& game, std::size_t move) {
      return rows.render({game, move});
    };
    return search_pattern(store, selection, render, rows.take);
  }
  return visit_games(store, selection, rows.visitor([&](const StoredGame& game) {
    return Arrival{game, first_arrival(game.record, selection.filter.reached.back()).value()};
  }));
}

}  // namespace boardlog::app
