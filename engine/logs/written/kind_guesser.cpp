#include "engine/logs/written/kind_guesser.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/logs/written/transcripts.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// How well a kind explains what is written. Each piece of evidence outweighs all later ones.
auto evidence_for(GameKind kind, const WrittenGame& game, std::optional<GameKind> by_name) {
  constexpr std::size_t telling_moves = 12;
  const Result<Position> start = game.start ? kind.from_fen(*game.start) : kind.start();
  const bool fits =
      start && (game.start || (!game.moves.empty() && start->decide(game.move_text(0))));
  const std::size_t moves = std::min(game.moves.size(), telling_moves);
  std::size_t on_board = 0;
  for (std::size_t n = 0; n < moves; ++n) {
    const Decision move = kind.start().decide(game.move_text(n));
    if (move || (!move.error().breaks(unreadable_move) && move.error().rule->name != off_the_board))
      ++on_board;
  }
  // The file's name comes before the look of the moves, since some draughts is written like chess.
  const bool is_in_its_file =
      by_name && by_name->info().archive_format == kind.info().archive_format;
  return std::tuple(fits, is_in_its_file, 4 * on_board > 3 * moves, on_board > 0);
}

bool opens(GameKind kind, const WrittenGame& game, std::string_view first_move) {
  return !game.start && !first_move.empty() && kind.start().decide(first_move);
}

/// A kind that must be named does not compete for moves in the notation of one that need not be.
void drop_unnamed_lookalikes(std::vector<GameKind>& kinds, const WrittenGame& game) {
  const auto reads_unasked = [&](GameKind kind) {
    return !kind.info().must_be_named && kind.info().archive_format == "pdn" &&
           kind.reads(game.move_text(0));
  };
  if (!game.moves.empty() && std::ranges::any_of(kinds, reads_unasked))
    std::erase_if(kinds, [](GameKind kind) { return kind.info().must_be_named; });
}

/// Whether most of the first moves are the kind's, and are in capitals or lead to its result.
bool bears_marks_of(GameKind kind, const WrittenGame& game) {
  constexpr std::size_t telling_moves = 12;
  if (!kind.info().archives_capitals) return false;
  const bool has_result = has_result_of(kind, game);
  if (game.moves.empty()) return has_result;
  if (kind_of_transcript(game.move_text(0), std::nullopt) == kind) return true;
  const std::size_t moves = std::min(game.moves.size(), telling_moves);
  std::size_t marked = 0;
  for (std::size_t n = 0; n < moves; ++n) {
    const std::string_view move = game.move_text(n);
    if (kind.reads(move) && (has_result || is_upper(move[0]))) ++marked;
  }
  // Chess in capitals has such moves too.
  const std::string_view first = game.move_text(0);
  if (!has_result && marked < moves && kind.reads(first) && !opens(kind, game, first)) return false;
  // A game with its result may have half of its few moves blotted.
  return 2 * marked + (has_result ? 1 : 0) > moves;
}

}  // namespace

bool has_result_of(GameKind kind, const WrittenGame& game) {
  const auto read_result = kind.info().read_result;
  return read_result != nullptr && (read_result(game.tags["Result"]) || read_result(game.result));
}

bool may_be_of(GameKind kind, const WrittenGame& game) {
  constexpr std::size_t telling_moves = 4;
  if (!kind.info().archives_capitals || has_result_of(kind, game)) return true;
  if (game.start) return kind.from_fen(*game.start).has_value();
  Position position = kind.start();
  for (std::size_t n = 0; n < std::min(game.moves.size(), telling_moves); ++n) {
    const Decision move = position.decide(game.move_text(n));
    if (!move) return false;
    position = position.after(*move);
  }
  return game.moves.size() >= telling_moves ||
         (!game.moves.empty() && is_upper(game.move_text(0)[0]));
}

std::vector<GameKind> kinds_allowed_by(const Tags& tags) {
  std::vector<GameKind> kinds;
  for (const GameKind kind : GameKind::all()) {
    if (kind.info().is_kept_as_pgn() && !kind.foreign_tag(tags)) kinds.push_back(kind);
  }
  return kinds;
}

bool KindGuesser::tell_at_once(WrittenGame& game, std::string_view first_move) {
  const std::string_view variant = game.tags["Variant"];
  const std::string_view game_type = game.tags["GameType"];
  if (variant != variant_ || game_type != game_type_) {
    variant_ = variant;
    game_type_ = game_type;
    allowed_ = kinds_allowed_by(game.tags);
    last_from_normal_start_.reset();
  }
  game.kind_is_guessed = allowed_.size() > 1;
  if (allowed_.size() == 1) {
    game.kind = allowed_.front();
  } else if (const auto marked = marked_kind(game, first_move)) {
    game.kind = *marked;
  } else if (last_from_normal_start_ && opens(*last_from_normal_start_, game, first_move)) {
    game.kind = *last_from_normal_start_;
  } else {
    return false;
  }
  last_ = game.kind;
  return true;
}

std::optional<GameKind> KindGuesser::marked_kind(const WrittenGame& game,
                                                 std::string_view first_move) const {
  for (const GameKind kind : allowed_) {
    if (kind.info().archives_capitals && opens(kind, game, first_move) &&
        (is_upper(first_move[0]) || has_result_of(kind, game)))
      return kind;
  }
  return std::nullopt;
}

void KindGuesser::tell(WrittenGame& game, std::optional<GameKind> by_name) {
  const std::string_view first_move = game.moves.empty() ? "" : game.move_text(0);
  if (tell_at_once(game, first_move)) return;
  weigh(game, by_name);
  if (!game.fault && !game.kind.info().archives_capitals && opens(game.kind, game, first_move))
    last_from_normal_start_ = game.kind;
  last_ = game.kind;
}

void KindGuesser::weigh(WrittenGame& game, std::optional<GameKind> by_name) const {
  // Tags that allow no kind refuse the game later, in the words of the kind that it is most like.
  std::vector<GameKind> best = allowed_.empty() ? kinds_allowed_by({}) : allowed_;
  const auto marked =
      std::ranges::find_if(best, [&](auto kind) { return bears_marks_of(kind, game); });
  if (marked != best.end()) {
    game.kind = *marked;
    return;
  }
  std::erase_if(best, [&](GameKind kind) { return !may_be_of(kind, game); });
  drop_unnamed_lookalikes(best, game);
  std::vector<decltype(evidence_for({}, game, by_name))> evidence;
  evidence.reserve(best.size());
  for (const GameKind kind : best) evidence.push_back(evidence_for(kind, game, by_name));
  std::size_t place = 0;
  std::erase_if(best, [&](GameKind) { return evidence[place++] < std::ranges::max(evidence); });

  // A game that shows nothing of its kind goes with the format of the one before.
  const auto like_last = std::ranges::find_if(best, [&](GameKind kind) {
    return last_ && kind.info().archive_format == last_->info().archive_format;
  });
  game.kind = like_last != best.end() && game.moves.empty() ? *like_last : best.front();
  if (!game.kind.info().must_be_named || allowed_.empty()) return;
  if (by_name && by_name->info().must_be_named && std::ranges::count(best, *by_name) > 0) {
    game.kind = *by_name;
    return;
  }
  std::vector<std::string_view> names;
  for (const GameKind kind : best) {
    if (kind.info().must_be_named) names.push_back(kind.name());
  }
  if (game.fault && game.fault->spares_earlier_moves) game.fault.reset();
  game.fail(
      {"kind not told", fmt::format("no GameType tag says whether it is {}; say which with ‹game›",
                                    fmt::join(names, " or "))});
}

}  // namespace boardlog
