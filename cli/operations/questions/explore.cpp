#include <map>
#include <set>

#include <fmt/core.h>

#include "cli/operations/operation.hpp"
#include "cli/operations/positions.hpp"
#include "cli/operations/question.hpp"
#include "cli/views/opening_tree.hpp"
#include "cli/views/shape_diagram.hpp"
#include "engine/core/supervisor.hpp"
#include "engine/logs/archive_writer.hpp"
#include "engine/logs/formats.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "storage/search.hpp"
#include "storage/shapes.hpp"

namespace boardlog::cli {

struct Explore : Operation<OpeningTree> {
  /// A place in the tree whose moves are still to be found.
  struct Bud {
    Sought position;
    const Opening* opening;
    std::vector<NextMove>* moves;
  };

  std::string fen;
  std::vector<std::string> moves;
  std::optional<std::string> shape_rows;
  std::size_t depth = 1;
  std::int64_t min_games = 1;
  Question question;
  std::optional<std::size_t> most_moves;  ///< From each position.
  std::set<std::string> reported;
  bool is_exact = true;  ///< Whether the position has only one reading.

  Parameters parameters() override {
    return Parameters{
               parameter("move", "MOVE", "Moves that lead to the position, with or without numbers",
                         moves)
                   .argument(),
               parameter("fen", "FEN", "Begin here rather than at the start of ‹game›", fen),
               parameter("shape", "ROWS",
                         "Count the next moves inside this shape, such as .b./b.b/.b.", shape_rows),
               parameter("depth", "N", "A tree this many single moves deep", depth).between(1, 200),
               parameter("min-games", "N", "Only moves of this many games or more", min_games)} +
           question.parameters();
  }

  OpeningTree run(Context& context) override {
    constexpr std::size_t most_rows = 200'000;
    if (shape_rows) return inside_shape(context);
    const SoughtLine start = line_to_explore(context);
    OpeningTree tree{start.line};
    is_exact = start.end.is_exact();
    Filter& filter = question.selection.filter;
    filter.game = filter.game.value_or(tree.line.kind());
    most_moves = std::exchange(question.selection.limit, std::nullopt);
    const Selection games = question.select(context, BookUse::welcome);
    tree.score_of = whose_score(games.filter);
    if (games.filter.book) tree.opening = games.filter.book->of(tree.line);
    std::vector<Bud> buds{{start.end, &tree.opening, &tree.moves}};
    for (std::size_t level = 0, rows = 0; level < depth && !buds.empty(); ++level) {
      buds = grow(context, games, buds);
      rows += buds.size();
      if (rows > most_rows)
        throw Refused({fmt::format("a tree may have {} moves; raise ‹min-games›, or lower ‹depth›",
                                   with_commas(most_rows)),
                       Code::past_limit});
    }
    if (tree.moves.empty()) explain(context, games, start.end);
    return tree;
  }

  OpeningTree inside_shape(Context& context) {
    if (!fen.empty() || !moves.empty() || depth > 1)
      misuse("‹shape› takes the place of ‹fen› and moves, and has no ‹depth›");
    if (!is_one_of(context.format(), std::array{"text", "json", "csv"}))
      misuse("the moves inside a shape make no game; take the ‹format› text, json or csv");
    const StoneShape stones = or_refuse(StoneShape::read(*shape_rows));
    auto& game = question.selection.filter.game;
    game = kind_for_shapes(game, [&] { return stored_kinds(context.store()); });
    most_moves = std::exchange(question.selection.limit, std::nullopt);
    const Selection games = question.select(context);
    const ShapeExploration found = explore_shape(context.store(), *game, stones, games);
    context.report(found.omissions);

    OpeningTree tree{.line = {game->start()}, .score_of = whose_score(games.filter)};
    tree.shape.assign(stones.rows().begin(), stones.rows().end());
    for (const auto& [move, figures] : found.moves) {
      if (tree.moves.size() == most_moves || figures.games() < min_games) break;
      tree.moves.push_back(
          {.played = name_in_shape(*game, tree.shape, move), .figures = figures, .in_shape = move});
    }
    if (tree.moves.empty() && context.front() != Front::api)
      context.hint(found.moves.empty() ? "No game has a move inside this shape."
                                       : "No move inside this shape has ‹min-games› games.");
    return tree;
  }

  /// With no FEN and no moves, it is the filter's line, which is then no condition.
  SoughtLine line_to_explore(Context& context) {
    const auto& game = question.selection.filter.game;
    if (!fen.empty())
      return line_from(position_from_fen(context, &context.store(), fen, game), moves);
    if (moves.empty() && question.line.empty() && !game)
      misuse("give the position with ‹game› and any moves, or with ‹fen›");
    if (moves.empty()) moves = {std::exchange(question.line, "")};
    return {line_from_text(&context.store(), moves, game)};
  }

  /// Finds the moves of one level of the tree, in one pass over the games, and gives the next
  /// level.
  std::vector<Bud> grow(Context& context, const Selection& games, const std::vector<Bud>& buds) {
    std::vector<Sought> positions;
    std::map<std::string, std::size_t> places;
    for (const Bud& bud : buds) {
      if (places.try_emplace(bud.position.identity(), positions.size()).second)
        positions.push_back(bud.position);
    }
    const std::vector<Exploration> found = explore_each(context.store(), positions, games);
    // With an index each level reads other games, and without one the same.
    for (const Refusal& refusal : found.front().omissions.refusals) {
      if (reported.insert(refusal.message).second) context.report(refusal);
    }
    std::vector<Bud> next;
    for (const Bud& bud : buds) {
      const std::vector<Continuation>& played = found[places.at(bud.position.identity())].moves;
      // The next buds point into it.
      bud.moves->reserve(played.size());
      check_in();
      for (const auto& [move, figures] : played) {
        if (bud.moves->size() == most_moves || figures.games() < min_games) break;
        const Sought after = bud.position.after(move);
        const auto named =
            games.filter.book ? games.filter.book->at(after.position()) : std::nullopt;
        const std::string text = bud.position.allowing(move).position().notate(move);
        NextMove& row =
            bud.moves->emplace_back(NextMove{move, text, figures, named.value_or(*bud.opening)});
        next.push_back({after, &row.opening, &row.replies});
      }
    }
    return next;
  }

  static bool only_variations_go_on(Context& context, Selection games, const Sought& position) {
    const auto has_moves = [&] {
      return !explore_each(context.store(), {&position, 1}, games).front().moves.empty();
    };
    if (has_moves()) return false;
    games.filter.variations = true;
    return has_moves();
  }

  void explain(Context& context, Selection games, const Sought& position) const {
    if (context.front() == Front::api) return;  // A page gets here at each step beyond its games.
    if (!games.filter.variations && only_variations_go_on(context, games, position))
      return context.hint(
          "No main line goes on from here, but a variation does; add ‹variations›.");
    games.filter.reached.push_back(position);
    if (find_page(context.store(), games).ids.empty())
      return question.explain_empty(context, games);
    context.hint(min_games > 1 ? "No move from this position has ‹min-games› games."
                               : "No game went on from this position.");
  }

  void display(const OpeningTree& tree, Context& context) override {
    const GameKind kind = tree.line.kind();
    if (context.format() == "text") return print_styled(tree.moves.empty() ? "" : table_of(tree));
    if (context.format() == "csv")
      return print(csv_of(tree, Matcher(question.selection.filter).names_a_player()));
    if (kind.info().archive_format != context.format())
      throw Refused({fmt::format("the format {} does not hold {}", context.format(), kind.name()),
                     Code::wrong_format});
    const std::vector<Move> legal = tree.line.final_position().legal_moves();
    for (const NextMove& next : tree.moves) {
      if (!is_exact && std::ranges::count(legal, next.move) == 0)
        throw Refused({fmt::format("a record needs one start, and {} depends on the rights of "
                                   "castling or en passant; give them in ‹fen›",
                                   next.played),
                       Code::bad_fen});
    }
    std::string text;
    write_archive_game(as_game(tree), text);
    print(text);
  }
};

template <>
Declaration declaration_of<Explore>() {
  static const std::string formats = [] {
    std::string names = "text json csv";
    for (const ArchiveFormat& format : archive_formats()) names.append(" ").append(format.name);
    return names;
  }();
  return {.command = "explore",
          .route = "GET /api/explore",
          .summary = "Count the moves played from a position, with their results",
          .example = "explore '1. e4 c5' --since 2019 --depth 3 --min-games 100",
          .formats = formats,
          .make = make<Explore>};
}

}  // namespace boardlog::cli
