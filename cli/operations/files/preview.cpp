#include <algorithm>

#include "cli/operations/log_input.hpp"
#include "cli/operations/operation.hpp"
#include "cli/operations/usual_parameters.hpp"
#include "cli/views/placement.hpp"
#include "engine/logs/validate.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {

/// Enough of a game to see whether it is being read rightly.
struct Glimpse {
  std::vector<std::string> names = {};
  std::vector<std::string> moves = {};
  std::string fault = {};

  static Glimpse of(const WrittenGame& game) {
    constexpr std::size_t most_names = 5;
    constexpr std::size_t most_moves = 10;
    Glimpse glimpse;
    const auto add = [&](std::string_view text) {
      if (!text.empty() && glimpse.names.size() < most_names)
        glimpse.names.push_back(excerpt(text));
    };
    add(game.tags["White"]);
    add(game.tags["Black"]);
    for (const Tag tag : game.tags) {
      if (!all_ascii(tag.value) && tag.key != "White" && tag.key != "Black") add(tag.value);
    }
    for (const Note& note : game.notes) {
      if (!all_ascii(note.text)) add(note.text);
    }
    Record record;
    if (const auto fault = validate(game, record).fault) glimpse.fault = reason_of(game, *fault);
    record.moves.resize(std::min(record.moves.size(), most_moves));
    glimpse.moves = moves_as_played(record);
    return glimpse;
  }
};

void describe(Fields& fields, const Glimpse& glimpse) {
  fields.add("names", glimpse.names);
  fields.meaning("The players, and other tags and comments that are not plain ASCII");
  fields.add("moves", glimpse.moves);
  fields.meaning("The first few");
  fields.add("fault", glimpse.fault);
  fields.meaning("Why an import would refuse it; empty if it would not");
}

struct Glimpses {
  std::vector<Glimpse> games;
};

void describe(Fields& fields, const Glimpses& view) {
  fields.title("Preview");
  fields.add_rows("games", view.games);
}

struct Preview : Operation<Glimpses> {
  static constexpr std::size_t most_games = 5;
  LogFile file;
  std::uint64_t from = 1;
  std::vector<Glimpse> telling;
  std::vector<Glimpse> plain;  ///< Those that every encoding reads alike come last.

  Parameters parameters() override {
    return {parameter("file", "FILE", "The logs", file.path),
            parameter("from", "N", "Begin at this game of the file", from).between(1),
            parameter("game", "GAME", "Read every log as this game", file.game),
            encoding_parameter(file.encoding), pieces_parameter(file.piece_letters)};
  }

  Glimpses run(Context& /*context*/) override {
    // A refusal does not name the file, which is the server's copy.
    InputFile input = or_refuse(InputFile::open(file.path, file.encoding));
    while (telling.size() < most_games) {
      const auto part = or_refuse(input.next_part());
      if (!part) break;
      look_through(*part);
    }
    telling.insert(telling.end(), plain.begin(), plain.end());
    telling.resize(std::min(telling.size(), most_games));
    return {std::move(telling)};
  }

  void look_through(const InputFile::Part& part) {
    LogReader reader(part.text, {.game = file.game,
                                 .likely_game = game_by_extension(part.name),
                                 .piece_letters = file.piece_letters,
                                 .encoding = part.encoding});
    for (WrittenGame game; telling.size() < most_games && reader.next(game);) {
      auto& list = file.encoding.empty() || !all_ascii(game.text) ? telling : plain;
      if (game.number >= from && list.size() < most_games) list.push_back(Glimpse::of(game));
    }
  }
};

template <>
Declaration declaration_of<Preview>() {
  return {.route = "POST /api/preview",
          .summary = "A few games of a file as an import would read them; nothing is stored",
          .takes_file = true,
          .is_query = true,
          .make = make<Preview>};
}

}  // namespace boardlog::cli
