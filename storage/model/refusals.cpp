#include "storage/model/refusals.hpp"

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {

Refusal about_game(const StoredGame& game, Refusal refusal) {
  refusal.facts.id = number_of(game.id);
  refusal.facts.version = number_of(game.version);
  return refusal;
}

Warning warning_about(const StoredGame& game, std::string message) {
  return {std::move(message), "", about_game(game, {}).facts};
}

Refusal no_such_game(GameId id, GameId last) {
  return {fmt::format("there is no game {}: {}", number_of(id),
                      last == GameId{} ? "the database is empty"
                                       : fmt::format("the IDs are 1 to {}", number_of(last))),
          Code::no_such_game,
          {.id = number_of(id)}};
}

Refusal game_was_removed(const StoredGame& game) {
  return about_game(game, {fmt::format("game {} was removed; version {} is the last before that",
                                       number_of(game.id), number_of(game.version) - 1),
                           Code::removed});
}

Refusal no_such_version(const StoredGame& game, Version wanted) {
  return about_game(
      game, {fmt::format("version {} is out of range: game {} has 1 to {}", number_of(wanted),
                         number_of(game.id), number_of(game.version)),
             Code::out_of_range,
             {.least = 1, .most = number_of(game.version)}});
}

Refusal version_conflict(const StoredGame& game, Version expected) {
  return about_game(
      game, {fmt::format("game {} is at version {}, not the expected {}", number_of(game.id),
                         number_of(game.version), number_of(expected)),
             Code::version_conflict,
             {.expected = number_of(expected)}});
}

Refusal game_is_damaged(GameId id, const Damage& cause) {
  return {fmt::format("game {} is damaged: {}", number_of(id), cause.what()),
          Code::damaged,
          {.id = number_of(id)}};
}

void throw_too_new(std::string_view file, std::string_view what, std::string_view name) {
  throw StorageError(fmt::format("{} has a kind of {}, \"{}\", from a newer release than this one",
                                 printable(file), what, excerpt(name)));
}

}  // namespace boardlog
