#pragma once

// What passes from stage to stage of an import.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/logs/written_game.hpp"
#include "storage/db/bytes.hpp"
#include "storage/derived/catalog.hpp"
#include "storage/import.hpp"

namespace boardlog {

/// A game ready to store. Many lie one after another in a string, so that the writer, which sets
/// the pace, neither allocates nor frees for each.
struct ReadyGame {
  GameKind kind;
  std::string_view file;
  std::string_view tag_keys;
  StartRow row;
  CatalogEntry entry;

  void put_in(std::string& out) const {
    const auto kind_index = static_cast<std::uint8_t>(std::ranges::find(GameKind::all(), kind) -
                                                      GameKind::all().begin());
    put(out, kind_index, file, tag_keys, row.line, row.start, row.inferred, row.length, row.moves,
        row.tag_values, row.notes, row.flaw, row.rest, entry.digest, entry.players[0],
        entry.players[1]);
  }

  static ReadyGame take_from(Unpacker& in) {
    ReadyGame game;
    StartRow& row = game.row;
    std::uint8_t kind_index = 0;
    in.take(kind_index, game.file, game.tag_keys, row.line, row.start, row.inferred, row.length,
            row.moves, row.tag_values, row.notes, row.flaw, row.rest, game.entry.digest,
            game.entry.players[0], game.entry.players[1]);
    game.kind = GameKind::all()[kind_index];
    return game;
  }
};

struct Remark {
  ImportNotice notice;
  std::string_view cause;
  bool blames_a_move = false;
};

/// Some games of one file.
struct ImportBatch {
  // From the reader.
  std::string file;
  std::vector<WrittenGame> games;  ///< Their memory is reused.
  std::size_t count = 0;           ///< How many of `games` are in use.
  std::uint64_t bytes_read = 0;    ///< Of all the input so far.
  std::optional<Remark> file_remark;

  // From the judge.
  std::string ready;
  std::vector<Remark> remarks;
};

}  // namespace boardlog
