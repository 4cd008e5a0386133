// A game with its variations, as a page replays it: what each move did, and which cells it changed.
#pragma once

#include <map>
#include <string>

#include "engine/logs/jsonl/json.hpp"
#include "engine/query/openings.hpp"
#include "storage/model/types.hpp"

namespace boardlog::app {

/// The sentences that moves share, such as "White to move". Each is sent once.
class Phrases {
 public:
  std::size_t number_of(const std::string& phrase);
  [[nodiscard]] const Json& all() const { return all_; }

 private:
  std::map<std::string, std::size_t> numbers_;
  Json all_ = Json::array();
};

/// With no FENs, and with its phrases apart: the small form, for many games in one file.
Json replay_json(const StoredGame& game, const OpeningBook* book, Phrases& phrases);

/// With its phrases, and the FEN of each position.
Json replay_json(const StoredGame& game, const OpeningBook* book);

}  // namespace boardlog::app
