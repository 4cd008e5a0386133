#pragma once

// What passes from stage to stage of an import.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/logs/written/written_game.hpp"
#include "storage/db/bytes.hpp"
#include "storage/import.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {

/// New games lie one after another in a string, so that the writer, which sets the pace, neither
/// allocates nor frees for each.
inline void put_game(std::string& out, const NewGame& game) {
  const auto& [kind, file, tag_keys, row, summary] = game;
  const auto kind_index =
      static_cast<std::uint8_t>(std::ranges::find(GameKind::all(), kind) - GameKind::all().begin());
  put(out, kind_index, file, tag_keys, row.line, row.start, row.inferred, row.length, row.moves,
      row.tag_values, row.notes, row.flaw, row.rest, summary.digest, summary.outcome,
      summary.trace.least, summary.trace.order);
}

inline NewGame take_game(Unpacker& in) {
  NewGame game;
  auto& [kind, file, tag_keys, row, summary] = game;
  std::uint8_t kind_index = 0;
  in.take(kind_index, file, tag_keys, row.line, row.start, row.inferred, row.length, row.moves,
          row.tag_values, row.notes, row.flaw, row.rest, summary.digest, summary.outcome,
          summary.trace.least, summary.trace.order);
  kind = GameKind::all()[kind_index];
  return game;
}

struct Remark {
  ImportNotice notice;
  std::string_view cause;
  bool blames_a_move = false;

  static Remark of(Refusal refusal, std::string_view cause, std::string game_text = {}) {
    const auto kind =
        refusal.code == Code::warning ? ImportNotice::Kind::warning : ImportNotice::Kind::refusal;
    const bool blames_a_move = refusal.facts.move.has_value();
    return {{kind, std::move(refusal.message), std::move(game_text), refusal.code,
             std::move(refusal.facts)},
            cause,
            blames_a_move};
  }
};

/// Some games of one file.
struct ImportBatch {
  // From the reader.
  std::string file;
  Encoding encoding;
  std::vector<WrittenGame> games;  ///< Their memory is reused.
  std::size_t count = 0;           ///< How many of `games` are in use.
  std::uint64_t bytes_read = 0;    ///< Of all the input so far.
  std::optional<Remark> file_remark;

  // From validation.
  std::string ready;
  std::vector<Remark> remarks;
};

}  // namespace boardlog
