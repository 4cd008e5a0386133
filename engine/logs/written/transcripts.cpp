#include "engine/logs/written/transcripts.hpp"

#include "engine/core/limits.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// No game that is written so is longer, even with slips.
constexpr std::size_t longest_transcript = 1000;

template <Transcribed G>
void split_moves(WrittenGame& game) {
  constexpr std::size_t shortest = 4;
  if (std::ranges::all_of(game.moves, [](const auto& move) { return move.size < shortest; }))
    return;
  std::vector<WrittenMove> moves;
  Notes notes;
  auto cursor = game.notes.begin();
  for (std::size_t index = 0;; ++index) {
    for (const Note& note : take_notes(cursor, index))
      notes.add({moves.size(), note.kind, note.text});
    if (index == game.moves.size()) break;
    const std::string_view word = game.move_text(index);
    WrittenMove move = game.moves[index];
    const bool may_split = word.size() <= longest_transcript && moves.size() < limits::moves;
    std::vector parts = may_split ? G::moves_in(word) : std::vector<std::string_view>();
    if (parts.empty()) parts.push_back(word);
    for (const std::string_view part : parts) {
      move.size = static_cast<std::uint32_t>(part.size());
      moves.push_back(move);
      move = {move.offset + move.size};
    }
  }
  game.moves = std::move(moves);
  game.notes = std::move(notes);
}

}  // namespace

std::optional<GameKind> kind_of_transcript(std::string_view text, std::optional<GameKind> only) {
  text = text.substr(0, longest_transcript);
  const std::string_view word = take_word(text);
  const auto least = only ? 2 : 3;
  for (const GameKind kind : GameKind::all()) {
    const bool fits = kind.visit([&]<Game G>(G) {
      if constexpr (Transcribed<G>) {
        const auto is_move = [](std::string_view part) { return G::read(part).has_value(); };
        return std::ranges::count_if(G::moves_in(word), is_move) >= least;
      }
      return false;
    });
    if (fits && only.value_or(kind) == kind) return kind;
  }
  return std::nullopt;
}

void split_transcripts(WrittenGame& game) {
  game.kind.visit([&]<Game G>(G) {
    if constexpr (Transcribed<G>) split_moves<G>(game);
  });
}

}  // namespace boardlog
