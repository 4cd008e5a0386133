#include "cli/operations/operation.hpp"
#include "cli/operations/positions.hpp"
#include "cli/views/shown.hpp"
#include "engine/edits.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

struct Show : Operation<Shown> {
  GameId id{};
  std::string move;
  std::optional<std::string> at;
  std::optional<Version> version;
  bool is_flipped = false;
  std::vector<std::string> books;
  StoredGame game;
  Record line;

  Parameters parameters() override {
    return {id_parameter(id),
            move_parameter("The position after this many moves, by default all", move),
            at_parameter("Or a position on any line", at),
            version_parameter(version),
            flag("flip", "Turn the board round", is_flipped).only(Front::terminal),
            openings_parameter(books)};
  }

  Moment moment_after(std::size_t played, Store& store) const {
    return {game, played, store.position(game, played == 0 ? 0 : played - 1)};
  }

  Moment moment_at(std::span<const Move> path) {
    auto promotion = promoted(game.record, path);
    if (!promotion) throw Refused(about_game(game, promotion.error()));
    line = std::move(*promotion);
    return {game, path.size(), line.position_at(path.empty() ? 0 : path.size() - 1), &line};
  }

  Opening opening_of(const StoredGame& any, Context& context) const {
    const Opening tagged = opening_in(any.record.tags);
    const bool needs_book = (tagged.eco.empty() || tagged.name.empty()) &&
                            (context.format() == "text" || context.format() == "json");
    const auto book = needs_book ? context.book(books) : nullptr;
    return GameRow{any, book.get()}.opening();
  }

  Shown run(Context& context) override {
    game = or_refuse(context.store().load(id, version));
    require_one_place(move, at);
    const Moment moment =
        at ? moment_at(path_in(game, *at)) : moment_after(move_in(game, move), context.store());
    if (moment.record().moves == game.record.moves) return {moment, opening_of(game, context)};
    return {moment, opening_of({.record = {.start = line.start, .moves = line.moves}}, context)};
  }

  void display(const Shown& shown, Context& context) override {
    print_styled(format_board(context.format(), shown.moment, {is_flipped, shown.opening.text()}));
  }
};

template <>
Declaration declaration_of<Show>() {
  return {.command = "show",
          .route = "GET /api/games/{id}",
          .summary = "Show the position at a move",
          .example = "show 3 --move 20w",
          .formats = board_formats,
          .make = make<Show>};
}

}  // namespace boardlog::cli
