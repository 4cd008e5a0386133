#pragma once

#include "cli/app/log_input.hpp"
#include "cli/app/rows.hpp"

namespace boardlog::app {

struct SplitRequest {
  LogFile file = {};
  std::uint64_t games = 1;  ///< In each shard.
  std::string name = {};    ///< With which the shards' names begin; by default the file's.
};

struct SplitView {
  std::uint64_t games = 0;
  std::uint64_t shards = 0;
};

/// Cuts a file's text between games, whether or not they are legal, into shards named as
/// "club-000001.pgn.zst". A refusal means that the shards so far must not be used.
Result<SplitView> split_file(const SplitRequest& request, const FileSink& shards);

}  // namespace boardlog::app
