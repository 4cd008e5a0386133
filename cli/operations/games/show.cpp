#include "cli/operations/operation.hpp"
#include "cli/operations/positions.hpp"
#include "cli/views/moment.hpp"

namespace boardlog::cli {

struct Shown {
  Moment moment = {};
  Opening opening = {};
};

void describe(Fields& fields, const Shown& shown) {
  const Position position = shown.moment.position();
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(position.notate(move));
  fields.title("Shown");
  add_position(fields, shown.moment);
  fields.add("legal", legal);
  fields.add_known("eco", shown.opening.eco);
  fields.add_known("opening", shown.opening.name);
  add_tags_and_state(fields, shown.moment.game);
}

struct Show : Operation<Shown> {
  GameId id{};
  std::string move;
  std::optional<Version> version;
  bool is_flipped = false;
  std::vector<std::string> books;
  StoredGame game;

  Parameters parameters() override {
    return {id_parameter(id),
            move_parameter("The position after this many moves, by default all", move),
            version_parameter(version),
            flag("flip", "Turn the board round", is_flipped).only(Front::terminal),
            openings_parameter(books)};
  }

  Shown run(Context& context) override {
    game = or_refuse(context.store().load(id, version));
    const std::size_t played = move_in(game, move);
    const Opening tagged = opening_in(game.record.tags);
    const bool needs_book = (tagged.eco.empty() || tagged.name.empty()) &&
                            (context.format() == "text" || context.format() == "json");
    const auto book = needs_book ? context.book(books) : nullptr;
    return {{game, played, context.store().position(game, played == 0 ? 0 : played - 1)},
            GameRow{game, book.get()}.opening()};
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
