#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/logs/stream/encoding.hpp"
#include "engine/query/filter.hpp"
#include "storage/store.hpp"

namespace boardlog {

struct ImportReport {
  std::uint64_t imported = 0;  ///< On the disk by now. Includes the parts that `partial` keeps.
  std::uint64_t duplicates = 0;
  std::uint64_t refused = 0;  ///< Games, and files that could not be read to their end.
  std::uint64_t refused_for_a_move = 0;
  std::map<std::string_view, std::uint64_t> refusals_by_cause;

  std::uint64_t games_read = 0;
  std::uint64_t bytes_read = 0;
  std::uint64_t total_bytes = 0;  ///< 0 if it is not known.
  std::string last_file;          ///< With `last_line`, where the last game that was read begins.
  std::uint64_t last_line = 0;
  bool was_stopped = false;
  std::uint64_t refused_games = 0;  ///< Those of `refused` that are not files.
  std::uint64_t left_out = 0;       ///< By the filter or the offset.
  bool met_damage = false;          ///< A packed file failed its checksum, or the like.
  /// Only an update has it. Its `duplicates` are the records that changed nothing.
  std::optional<std::uint64_t> updated = {};
};

/// A game or a file that was refused.
struct RefusedText {
  Refusal refusal;         ///< Its message begins with the file and line.
  std::string text = {};   ///< Of a game, verbatim but in UTF-8.
  Encoding encoding = {};  ///< Of the game's file. An `Encoder` gives its bytes back.
};

struct ImportOptions {
  std::optional<GameKind> game;  ///< Read every log as this game.
  std::string encoding;          ///< Empty for UTF-8.
  bool partial = false;          ///< Also store a refused game up to its first bad move.
  bool keep_duplicates = false;

  /// These are called in the order of the input, one at a time, perhaps on another thread.
  std::function<void(const RefusedText&)> on_refusal;
  std::function<void(const Warning&)> on_warning;
  std::function<void(const ImportReport&)> on_progress;
  /// When this turns true, the import stores what it has read and returns.
  const std::atomic<bool>* stop = nullptr;
  std::string piece_letters = {};  ///< From `piece_letters_of`; empty for English.
  std::string hidden_prefix = {};  ///< Is left off the paths wherever they are stored or shown.

  /// Only the games that match are kept. One that its tags rule out is not checked.
  Filter filter = {};
  std::size_t offset = 0;                 ///< Pass over this many of them first.
  std::optional<std::size_t> limit = {};  ///< Stop after this many.

  /// A record of a game that is stored already becomes that game's next version.
  bool update = false;
};

/// Stores the legal games of some files and folders, in order; "-" is standard input. Games are
/// committed in groups, so an import that dies leaves whole games, and a second run completes it.
ImportReport import_files(Store& store, std::span<const std::string> paths,
                          const ImportOptions& options = {});

}  // namespace boardlog
