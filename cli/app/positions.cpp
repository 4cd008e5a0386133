#include "cli/app/positions.hpp"

#include <fmt/core.h>

#include "engine/query/typed_line.hpp"
#include "storage/scan.hpp"

namespace boardlog::app {
namespace {

/// Keeps the positions that pass, unless none does.
template <class Test>
void prefer(std::vector<Position>& positions, Test passes) {
  if (positions.size() > 1 && std::ranges::any_of(positions, passes))
    std::erase_if(positions, std::not_fn(passes));
}

}  // namespace

Result<Position> position_from_fen(Store* store, std::string_view fen, std::optional<GameKind> game,
                                   std::vector<Refusal>& warnings) {
  if (game) return game->from_fen(fen);
  std::vector<Position> found;
  for (const GameKind kind : GameKind::all()) {
    if (const auto position = kind.from_fen(fen)) found.push_back(*position);
  }
  if (found.empty())
    return refuse(Code::bad_fen,
                  "the FEN is no position of any game; name the game with --game to learn why");
  const std::vector<GameKind> stored =
      found.size() > 1 && store != nullptr ? stored_kinds(*store) : std::vector<GameKind>();
  const auto is_stored = [&](const Position& position) {
    return std::ranges::count(stored, position.kind()) > 0;
  };
  prefer(found, is_stored);
  // A kind may read a FEN only by dropping some of it, as one does with rights that it cannot have.
  const std::size_t longest =
      std::ranges::max(found, {}, [](const Position& position) { return position.fen().size(); })
          .fen()
          .size();
  prefer(found, [&](const Position& position) { return position.fen().size() == longest; });
  if (found.size() == 1 || !is_stored(found[0])) return found[0];

  const GameInfo& first = found[0].kind().info();
  const GameInfo& second = found[1].kind().info();
  if (first.must_be_named || first.archive_format != second.archive_format) {
    return refuse(Code::bad_fen, fmt::format("the FEN could be of {} or {}; say which with --game",
                                             first.name, second.name));
  }
  warnings.push_back(
      {fmt::format("warning: the FEN is taken for {}; for the other kind, add --game {}",
                   first.name, second.name),
       Code::warning});
  return found[0];
}

Result<Record> line_from_text(Store* store, std::span<const std::string> moves,
                              std::optional<GameKind> game) {
  const auto line_in = [&](GameKind kind) { return read_line(kind.start(), moves); };
  auto line = line_in(game.value_or(GameKind::usual()));
  if (!line && !game && store == nullptr)
    line.error().message +=
        fmt::format("; the game is {} unless --game says", GameKind::usual().name());
  if (line || game || store == nullptr) return line;
  std::vector<Record> others;
  for (const GameKind kind : stored_kinds(*store)) {
    if (auto other = line_in(kind)) others.push_back(std::move(*other));
  }
  if (others.size() < 2) return others.empty() ? line : others.front();
  return refuse(fmt::format("the moves could be of {} or {}; say which with --game",
                            others[0].kind().name(), others[1].kind().name()));
}

}  // namespace boardlog::app
