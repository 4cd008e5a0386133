#include "cli/log_input.hpp"

#include <fmt/core.h>

#include "cli/command.hpp"
#include "storage/input_file.hpp"

namespace boardlog::cli {

void for_each_written_game(const std::string& path, const std::string& encoding,
                           const ReadOptions& options, const GameVisitor& visit) {
  const auto about_file = [&](const Refusal& refusal) {
    return Refusal{fmt::format("{}: {}", path == "-" ? "<stdin>" : path, refusal.message)};
  };
  InputFile file = or_refuse(InputFile::open(path, encoding).map_error(about_file));
  bool has_games = false;
  while (auto part = or_refuse(file.next_part().map_error(about_file))) {
    ReadOptions part_options = options;
    part_options.likely_game = game_by_extension(part->name);
    LogReader reader(std::move(part->text), std::move(part_options));
    for (WrittenGame game; reader.next(game); has_games = true) visit(part->name, game);
    if (const auto& failure = reader.failure()) throw Refused(about_file(*failure).message);
  }
  if (!has_games) throw Refused(about_file({"no game was found in it"}).message);
}

void with_only_game(const std::string& path, const std::string& encoding,
                    const ReadOptions& options, const GameVisitor& visit) {
  std::string name;
  std::optional<WrittenGame> only;
  for_each_written_game(
      path, encoding, options, [&](const std::string& file, const WrittenGame& game) {
        if (only)
          throw Refused(fmt::format(
              "{}:{}: a second log begins here, but this command takes one; `import` takes many",
              file, game.line));
        name = file;
        only = game;
        // The rest of a game past the size limit may never end.
        if (game.text.empty() && game.fault) throw Refused(diagnostic(file, game, *game.fault));
      });
  if (only) visit(name, *only);
}

}  // namespace boardlog::cli
