#pragma once

#include <unordered_map>

#include "cli/views/game_row.hpp"

namespace boardlog::cli {

/// The sentences that moves share, such as "White to move". Each is sent once.
class Phrases {
 public:
  std::size_t number_of(const std::string& phrase);
  [[nodiscard]] const std::vector<std::string>& all() const { return all_; }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
  std::vector<std::string> all_;
};

/// A game with its variations, as a page replays it: what each move did, and which cells it
/// changed.
struct Replay {
  StoredGame game = {};
  const OpeningBook* book = nullptr;
  /// Given these, it takes the small form, for many games in one file: no FENs, and no phrases.
  Phrases* shared_phrases = nullptr;
  bool has_fens = true;
  unsigned threads = 1;
};

void describe(Fields& fields, const Replay& replay);

}  // namespace boardlog::cli
