#include "engine/query/game_review.hpp"

namespace boardlog {
namespace {

std::optional<GameReview::Departure> departure_from(const OpeningBook& book, const Record& record) {
  const std::optional<Turn> first = record.start.turn();
  const std::optional<std::size_t> known = book.moves_known(record.start, record.moves);
  if (!first || !known || *known == record.moves.size()) return std::nullopt;
  return GameReview::Departure{*known + 1, first->after(*known).side};
}

}  // namespace

GameReview GameReview::of(const Record& record, const OpeningBook* book) {
  const std::vector<JudgedMove> moves = judged_moves(record);
  return {{Quality::of(moves, Side::first), Quality::of(moves, Side::second)},
          book != nullptr ? departure_from(*book, record) : std::nullopt};
}

}  // namespace boardlog
