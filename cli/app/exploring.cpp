#include "cli/app/exploring.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "cli/app/positions.hpp"
#include "engine/model/arrivals.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/counts.hpp"

namespace boardlog::app {
namespace {

/// A place in the tree whose moves are still to be found.
struct Bud {
  Position position;
  const Opening* opening;
  std::vector<NextMove>* moves;
};

Result<Record> line_to_explore(Store& store, const ExploreRequest& request,
                               std::vector<Refusal>& warnings) {
  const auto& game = request.question.selection.filter.game;
  if (request.fen.empty()) {
    return line_from_text(
        &store, request.moves.empty() ? std::span(&request.question.line, 1) : request.moves, game);
  }
  const auto start = position_from_fen(&store, request.fen, game, warnings);
  if (!start) return tl::unexpected(start.error());
  return read_line(*start, request.moves);
}

/// Finds the moves of one level of the tree, in one pass over the games, and gives the next level.
std::vector<Bud> grow(Store& store, const ExploreRequest& request, const std::vector<Bud>& buds,
                      ExploreView& view) {
  std::vector<Position> positions;
  std::map<std::string, std::size_t> places;
  for (const Bud& bud : buds) {
    if (places.try_emplace(identity_of(bud.position), positions.size()).second)
      positions.push_back(bud.position);
  }
  const std::vector<Exploration> found = explore_each(store, positions, view.asked.selection);
  // With an index each level reads other games, and without one the same.
  const std::set<std::string> known(view.omissions.damaged.begin(), view.omissions.damaged.end());
  for (const Refusal& refusal : found.front().omissions.refusals) {
    if (!known.contains(refusal.message)) view.omissions.add(refusal);
  }
  const auto& book = view.asked.selection.filter.book;
  std::vector<Bud> next;
  for (const Bud& bud : buds) {
    const Exploration& here = found[places.at(identity_of(bud.position))];
    // The next buds point into it.
    bud.moves->reserve(here.moves.size());
    for (std::size_t n = 0; n < here.moves.size() && n != request.question.selection.limit &&
                            here.moves[n].games() >= request.min_games;
         ++n) {
      const Move move = here.moves[n].move;
      const Position after = bud.position.after(move);
      const auto named = book ? book->at(after) : std::nullopt;
      NextMove& row = bud.moves->emplace_back(
          NextMove{move, bud.position.notate(move), here.figures[n], named.value_or(*bud.opening)});
      next.push_back({after, &row.opening, &row.replies});
    }
  }
  return next;
}

std::string remark_on(const NextMove& next, const Opening& before) {
  const Figures& figures = next.figures;
  std::string text = counted(static_cast<std::uint64_t>(figures.games()), "game");
  if (const auto score = figures.score()) text += fmt::format(", score {:.0f}%", 100 * *score);
  if (const auto elo = figures.elo()) text += fmt::format(", Elo {}", *elo);
  return next.opening == before ? text : text + ". " + next.opening.text();
}

/// Writes the remark on the first of the moves, and then the others as its alternatives.
void write_alternatives(std::span<const NextMove> moves, const Opening& before, std::size_t after,
                        Notes& notes) {
  notes.add({after, Note::Kind::comment, remark_on(moves[0], before)});
  for (const NextMove& other : moves.subspan(1)) {
    notes.add({after, Note::Kind::open, ""});
    const Opening* opening = &before;
    for (std::span<const NextMove> line{&other, 1}; !line.empty(); line = line[0].replies) {
      notes.add({after, Note::Kind::move, line[0].played});
      write_alternatives(line, *std::exchange(opening, &line[0].opening), after, notes);
    }
    notes.add({after, Note::Kind::close, ""});
  }
}

}  // namespace

Result<void> check_usage(const ExploreRequest& request) {
  if (!request.fen.empty() || !request.moves.empty() || !request.question.line.empty() ||
      request.question.selection.filter.game)
    return {};
  return refuse(Code::usage, "give the position with --game and any moves, or with --fen");
}

Result<ExploreView> explore_position(Store& store, const ExploreRequest& request) {
  constexpr std::size_t most_rows = 200'000;
  Question question = request.question;
  question.selection.limit.reset();
  if (request.fen.empty() && request.moves.empty()) question.line.clear();
  std::vector<Refusal> warnings;
  auto line = line_to_explore(store, request, warnings);
  if (!line) return tl::unexpected(line.error());
  question.selection.filter.game = question.selection.filter.game.value_or(line->kind());
  auto asked = understand(&store, question, BookUse::welcome);
  if (!asked) return tl::unexpected(asked.error());
  asked->warnings.insert(asked->warnings.end(), warnings.begin(), warnings.end());

  ExploreView view{.line = std::move(*line), .asked = std::move(*asked)};
  if (const auto& book = view.asked.selection.filter.book) view.opening = book->of(view.line);
  std::vector<Bud> buds{{view.line.final_position(), &view.opening, &view.moves}};
  for (std::size_t level = 0, rows = 0; level < request.depth && !buds.empty(); ++level) {
    buds = grow(store, request, buds, view);
    rows += buds.size();
    if (rows > most_rows)
      return refuse(Code::past_limit,
                    fmt::format("a tree may have {} moves; raise --min-games, or lower --depth",
                                with_commas(most_rows)));
  }
  return view;
}

Record as_game(const ExploreView& view) {
  Record game = view.line;
  game.tags = {{"Event", "Opening tree"}};
  const Opening* opening = &view.opening;
  for (std::span<const NextMove> moves = view.moves; !moves.empty(); moves = moves[0].replies) {
    game.moves.push_back(moves[0].move);
    write_alternatives(moves, *std::exchange(opening, &moves[0].opening), game.moves.size(),
                       game.notes);
  }
  return game;
}

}  // namespace boardlog::app
