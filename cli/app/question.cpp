#include "cli/app/question.hpp"

#include "cli/app/books.hpp"
#include "cli/app/positions.hpp"

namespace boardlog::app {

Result<Asked> understand(Store* store, const Question& question, BookUse use) {
  Asked asked{question.selection};
  Filter& filter = asked.selection.filter;
  if (filter.names.size() > 2)
    return refuse(Code::usage,
                  "--name may be given once, or twice for two players' games against each other");
  if (question.either_side && question.pattern.empty())
    return refuse(Code::usage, "--either-side goes with --pattern");
  for (const std::string& fen : question.reached) {
    const auto position = position_from_fen(store, fen, filter.game, asked.warnings);
    if (!position) return tl::unexpected(position.error());
    filter.reached.push_back(*position);
  }
  if (!question.line.empty()) {
    const auto line = line_from_text(store, {&question.line, 1}, filter.game);
    if (!line) return tl::unexpected(line.error());
    if (line->moves.empty()) return refuse(Code::usage, "the line needs at least one move");
    filter.reached.push_back(line->final_position());
  }
  if (!question.pattern.empty()) {
    auto pattern = Pattern::read(filter.game.value_or(GameKind::usual()), question.pattern,
                                 question.either_side);
    if (!pattern) return tl::unexpected(pattern.error());
    filter.pattern = std::move(*pattern);
  }

  if (filter.eco.is_set() || !filter.opening.empty()) use = BookUse::needed;
  if (!filter.book && (use != BookUse::none || !question.books.empty())) {
    const auto book = read_book(question.books);
    if (!book) return tl::unexpected(book.error());
    filter.book = *book;
  }
  if (!filter.book && use == BookUse::needed) {
    asked.warnings.push_back(
        {"warning: there is no book of openings, so only the games' own tags name them; install "
         "the package pgn-extract, or give --openings FILE",
         Code::warning});
  }
  return asked;
}

}  // namespace boardlog::app
