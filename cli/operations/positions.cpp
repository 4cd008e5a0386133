#include "cli/operations/positions.hpp"

#include <fmt/format.h>

#include "engine/edits.hpp"
#include "engine/query/shape_search.hpp"
#include "engine/query/typed_line.hpp"
#include "engine/text/ascii.hpp"
#include "storage/model/refusals.hpp"
#include "storage/scan.hpp"

namespace boardlog::cli {
namespace {

/// Keeps the positions that pass, unless none does.
template <class Test>
void prefer(std::vector<Sought>& positions, Test passes) {
  if (positions.size() > 1 && std::ranges::any_of(positions, passes))
    std::erase_if(positions, std::not_fn(passes));
}

}  // namespace

std::size_t move_in(const StoredGame& game, std::string_view text) {
  const auto move = find_move(game.record, text);
  if (!move) throw Refused(about_game(game, move.error()));
  return *move;
}

Sought position_from_fen(Context& context, Store* store, std::string_view fen,
                         std::optional<GameKind> game) {
  return position_from_fen(
      fen, game, [&] { return store != nullptr ? stored_kinds(*store) : std::vector<GameKind>(); },
      [&](const Warning& warning) { context.warn(warning); });
}

Sought position_from_fen(std::string_view fen, std::optional<GameKind> game,
                         const std::function<std::vector<GameKind>()>& kinds_in_store,
                         const std::function<void(const Warning&)>& warn) {
  if (game) return or_refuse(Sought::from_fen(*game, fen));
  std::vector<Sought> found;
  for (const GameKind kind : GameKind::all()) {
    if (const auto position = Sought::from_fen(kind, fen)) found.push_back(*position);
  }
  if (found.empty())
    throw Refused({"the FEN is no position of any game; name the game with ‹game› to learn why",
                   Code::bad_fen});
  const std::vector<GameKind> stored =
      found.size() > 1 ? kinds_in_store() : std::vector<GameKind>();
  const auto is_stored = [&](const Sought& position) {
    return std::ranges::count(stored, position.kind()) > 0;
  };
  prefer(found, is_stored);
  // Of two games of stones, one needs a further field, and leaves it open if it is missing.
  if (std::ranges::all_of(found, has_shapes, &Sought::kind)) {
    prefer(found, [&](const Sought& position) {
      return std::ranges::count(position.position().fen(), ' ') <=
             std::ranges::count(trim(fen), ' ');
    });
  }
  // A kind may read a FEN only by dropping some of it, as one does with rights that it cannot have.
  const auto length = [](const Sought& position) { return position.readings()[0].fen().size(); };
  const std::size_t longest = length(std::ranges::max(found, {}, length));
  prefer(found, [&](const Sought& position) { return length(position) == longest; });
  if (found.size() == 1 || !is_stored(found[0])) return found[0];

  const GameInfo& first = found[0].kind().info();
  const GameInfo& second = found[1].kind().info();
  if (first.must_be_named || first.archive_format != second.archive_format) {
    throw Refused({fmt::format("the FEN could be of {} or {}; say which with ‹game›", first.name,
                               second.name),
                   Code::bad_fen});
  }
  warn({fmt::format("the FEN is taken for {}; for the other kind, add ‹game› {}", first.name,
                    second.name)});
  return found[0];
}

GameKind likeliest_kind(std::span<const GameKind> stored) {
  return stored.size() == 1 ? stored.front() : GameKind::usual();
}

GameKind kind_for_shapes(std::optional<GameKind> game,
                         const std::function<std::vector<GameKind>()>& kinds_in_store) {
  if (game && !has_shapes(*game)) throw Refused({no_shapes_in(*game), Code::bad_pattern});
  if (game) return *game;
  std::vector<GameKind> stored = kinds_in_store();
  std::erase_if(stored, std::not_fn(has_shapes));
  if (stored.size() == 1) return stored.front();
  std::vector<std::string_view> names;
  for (const GameKind kind : GameKind::all()) {
    if (has_shapes(kind)) names.push_back(kind.name());
  }
  throw Refused(
      {fmt::format("say with ‹game› whether the shape is of {}", fmt::join(names, " or ")),
       Code::bad_pattern});
}

Pattern pattern_from_text(std::string_view text, std::optional<GameKind> game, bool either_side,
                          const std::function<std::vector<GameKind>()>& kinds_in_store) {
  if (!game && asks_for_a_shape(text)) game = kind_for_shapes(game, kinds_in_store);
  return or_refuse(
      Pattern::read(game ? *game : likeliest_kind(kinds_in_store()), text, either_side));
}

Record line_from_text(Store* store, std::span<const std::string> moves,
                      std::optional<GameKind> game) {
  const auto line_in = [&](GameKind kind) { return read_line(kind.start(), moves); };
  auto line = line_in(game.value_or(GameKind::usual()));
  if (!line && !game && store == nullptr)
    line.error().message +=
        fmt::format("; the game is {} unless ‹game› says", GameKind::usual().name());
  if (game || store == nullptr) return or_refuse(line);
  const std::vector<GameKind> stored = stored_kinds(*store);
  if (line && std::ranges::count(stored, line->kind()) > 0) return *line;
  std::vector<Record> others;
  for (const GameKind kind : stored) {
    if (auto other = line_in(kind)) others.push_back(std::move(*other));
  }
  if (others.size() < 2) return others.empty() ? or_refuse(line) : others.front();
  throw Refused({fmt::format("the moves could be of {} or {}; say which with ‹game›",
                             others[0].kind().name(), others[1].kind().name())});
}

SoughtLine line_from(const Sought& start, std::span<const std::string> moves) {
  auto line = read_line(start.position(), moves);
  // No one reading need have every right: only one pawn can have just passed.
  for (const Position& reading : start.readings()) {
    if (line) break;
    if (auto other = read_line(reading, moves)) line = std::move(other);
  }
  SoughtLine found{or_refuse(line), start};
  for (const Move move : found.line.moves) found.end = found.end.after(move);
  return found;
}

Parameters TypedLine::parameters() {
  return {parameter("game", "GAME", "The game", kind).required(),
          parameter("fen", "FEN", "Begin here rather than at the start", fen),
          parameter("move", "MOVE", "Moves to play from there", moves)};
}

SoughtLine TypedLine::sought() const {
  return line_from(fen.empty() ? kind->start() : or_refuse(Sought::from_fen(*kind, fen)), moves);
}

std::vector<Move> path_in(const StoredGame& game, std::string_view at) {
  auto path = read_path(game.record.start, at);
  if (!path) throw Refused(about_game(game, path.error()));
  return std::move(*path);
}

void require_one_place(std::string_view move, const std::optional<std::string>& at) {
  if (at && !move.empty()) misuse("give either ‹move› or ‹at›");
}

}  // namespace boardlog::cli
