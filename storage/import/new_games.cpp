#include "storage/import/new_games.hpp"

#include <algorithm>

namespace boardlog {

void NewGames::add(const StoredGame& game, const std::optional<Position>& last) {
  const Record& record = game.record;
  const StartRow row = StartRow::of(record, buffers_);
  const Summary summary = Summary::of(record, last);
  const auto kind_index = static_cast<std::uint8_t>(
      std::ranges::find(GameKind::all(), record.kind()) - GameKind::all().begin());
  put(bytes_, kind_index, std::string_view(game.file), std::string_view(record.tags.key_lines()),
      static_cast<std::int64_t>(game.line), row.start, row.inferred, row.length, row.moves,
      row.tag_values, row.notes, row.flaw, row.rest, summary.digest, summary.outcome,
      summary.trace.least, summary.trace.order, summary.trace.missed);
  starts_.push_back(bytes_.size());
}

void NewGames::clear() {
  constexpr std::size_t unusual_size = std::size_t{1} << 20U;
  if (bytes_.capacity() > unusual_size) {
    const NewGames released = std::exchange(*this, {});
  }
  bytes_.clear();
  starts_.resize(1);
}

NewGame NewGames::take_from(Unpacker& in) {
  NewGame game;
  auto& [kind, file, tag_keys, row, summary] = game;
  std::uint8_t kind_index = 0;
  in.take(kind_index, file, tag_keys, row.line, row.start, row.inferred, row.length, row.moves,
          row.tag_values, row.notes, row.flaw, row.rest, summary.digest, summary.outcome,
          summary.trace.least, summary.trace.order, summary.trace.missed);
  kind = GameKind::all()[kind_index];
  return game;
}

}  // namespace boardlog
