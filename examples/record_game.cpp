// Records a game through the library, and reads a position back:  record_game FILE GAME MOVE...

#include <iostream>
#include <vector>

#include "storage/store.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto kind = words.size() > 2 ? boardlog::GameKind::named(words[1]) : std::nullopt;
  if (!kind) {
    std::cerr << "usage: record_game FILE GAME MOVE...\n";
    return 2;
  }
  auto store = boardlog::Store::open_or_create(words[0]);
  const boardlog::GameId id = store.start(kind->start(), {{"Event", "Example"}}).value();
  if (const auto version = store.append(id, std::span(words).subspan(2)); !version) {
    std::cerr << version.error().message << '\n';
    return 1;
  }
  const boardlog::StoredGame game = store.load(id).value();
  std::cout << store.position(game, game.record.moves.size()).fen() << '\n';
}
