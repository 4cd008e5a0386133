#include "cli/app/log_input.hpp"

#include "storage/input_file.hpp"

namespace boardlog::app {

Result<void> for_each_log(const LogFile& file, ReadOptions options, const LogVisitor& visit,
                          const std::function<void(const Encoding&)>& on_encoding) {
  const auto refuse_file = [&](const Refusal& refusal) {
    return tl::unexpected(in_file(file.path == "-" ? "<stdin>" : file.path, refusal));
  };
  auto input = InputFile::open(file.path, file.encoding);
  if (!input) return refuse_file(input.error());
  options.game = file.game;
  options.piece_letters = file.piece_letters;
  bool has_games = false;
  while (true) {
    const auto part = input->next_part();
    if (!part) return refuse_file(part.error());
    if (!*part) break;
    if (on_encoding) on_encoding((*part)->encoding);
    options.likely_game = game_by_extension((*part)->name);
    LogReader reader((*part)->text, options);
    for (WrittenGame game; reader.next(game); has_games = true) {
      // A game past the size limit has no text to mend or copy, and may never end.
      if (game.text.empty() && game.fault)
        return tl::unexpected(refusal_of((*part)->name, game, *game.fault));
      if (auto visited = visit((*part)->name, game); !visited) return visited;
    }
    if (const auto& failure = reader.failure()) return refuse_file(*failure);
  }
  if (!has_games) return refuse_file(no_game_found());
  return {};
}

}  // namespace boardlog::app
