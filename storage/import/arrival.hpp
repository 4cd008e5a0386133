#pragma once

#include "engine/logs/stream/encoding.hpp"
#include "engine/query/identity.hpp"
#include "storage/model/types.hpp"

namespace boardlog {

/// A record that an update has read.
struct Arrival {
  explicit Arrival(const StoredGame& read) : game(read), identity(read.record.tags) {}

  StoredGame game;  ///< With its file and line, but no ID yet.
  Identity identity;
  std::uint64_t number = 0;  ///< Within its file.
  std::string text;
  Encoding encoding;
  bool may_begin_a_game = true;
  bool is_settled = false;  ///< The last reading of its file dealt with the very same text.
};

}  // namespace boardlog
