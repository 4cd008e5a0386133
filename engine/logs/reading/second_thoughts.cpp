// A game that is illegal as it was read may be of a like kind, or in another language.

#include <fmt/core.h>

#include "engine/logs/reading/as_told.hpp"
#include "engine/logs/written/kind_guesser.hpp"
#include "engine/logs/written/piece_letters.hpp"

namespace boardlog {
namespace {

/// Takes the verdict of the kind in which the most moves are legal.
void try_like_kinds(const WrittenGame& game, Record& record, Verdict& verdict) {
  if (has_result_of(game.kind, game)) return;
  for (const GameKind kind : kinds_allowed_by(game.tags)) {
    const bool is_like = kind != game.kind && !kind.info().must_be_named &&
                         kind.info().archive_format == game.kind.info().archive_format;
    if (!is_like || !verdict.fault || !may_be_of(kind, game)) continue;
    WrittenGame other = game;
    other.kind = kind;
    Record played;
    Verdict second = validate_as_told(other, played);
    if (played.moves.size() <= record.moves.size()) continue;
    record = std::move(played);
    verdict = std::move(second);
  }
}

/// A language is never guessed, since a game can be legal in two. But a hint costs nothing.
std::optional<std::string_view> language_that_fits(const WrittenGame& game) {
  if (!game.kind.info().has_piece_letters || !game.piece_letters.empty()) return std::nullopt;
  for (const Language& language : languages().subspan(1)) {
    WrittenGame other = game;
    translate_moves(other, language.letters);
    if (Record played; !validate_as_told(other, played).fault) return language.code;
  }
  return std::nullopt;
}

}  // namespace

Verdict validate(const WrittenGame& game, Record& record) {
  Verdict verdict = validate_as_told(game, record);
  if (game.fault || game.format != LogFormat::archive) return verdict;
  if (verdict.fault && verdict.fault->move && game.kind_is_guessed)
    try_like_kinds(game, record, verdict);
  if (!verdict.fault || !verdict.fault->move) return verdict;
  if (const auto language = language_that_fits(game)) {
    verdict.fault->cause = "foreign piece letter";
    verdict.fault->message = fmt::format(
        "the piece letters are not English; the game is legal with ‹pieces› {}", *language);
  }
  return verdict;
}

}  // namespace boardlog
