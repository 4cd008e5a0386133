#include "cli/operations/log_input.hpp"

#include "cli/system/refused.hpp"

namespace boardlog::cli {

std::string LogFile::name() const {
  if (text) return "text";
  return path == "-" ? "<stdin>" : path;
}

void for_each_part(const LogFile& file, const std::function<void(const InputFile::Part&)>& visit,
                   InputFile::Testing testing) {
  if (file.text) return visit({file.name(), source_of(*file.text)});
  const auto name_it = [&](const Refusal& refusal) { return in_file(file.name(), refusal); };
  InputFile input =
      or_refuse(InputFile::open(file.path, file.encoding, testing).map_error(name_it));
  while (const auto part = or_refuse(input.next_part().map_error(name_it))) visit(*part);
}

void for_each_log(const LogFile& file, ReadOptions options, const LogVisitor& visit,
                  const std::function<void(const Encoding&)>& on_encoding) {
  options.game = file.game;
  options.piece_letters = file.piece_letters;
  bool has_games = false;
  for_each_part(file, [&](const InputFile::Part& part) {
    if (on_encoding) on_encoding(part.encoding);
    options.likely_game = game_by_extension(part.name);
    options.encoding = part.encoding;
    LogReader reader(part.text, options);
    for (WrittenGame game; reader.next(game); has_games = true) {
      // A game past the size limit has no text to mend or copy, and may never end.
      if (game.text.empty() && game.fault) throw Refused(refusal_of(part.name, game, *game.fault));
      visit(part.name, game);
    }
    if (const auto& failure = reader.failure()) throw Refused(in_file(file.name(), *failure));
  });
  if (!has_games) throw Refused(in_file(file.name(), no_game_found()));
}

}  // namespace boardlog::cli
