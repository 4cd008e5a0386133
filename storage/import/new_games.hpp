#pragma once

#include <string>
#include <vector>

#include "storage/db/bytes.hpp"
#include "storage/projections/new_game.hpp"

namespace boardlog {

/// Games that are ready to store. They lie one after another in a string, so that the writer,
/// which sets the pace, neither allocates nor frees for each.
class NewGames {
 public:
  void add(const StoredGame& game, const std::optional<Position>& last);
  void clear();

  /// The games from `first` up to `end`, for `take_from` to read one by one.
  [[nodiscard]] std::string_view packed(std::size_t first, std::size_t end) const {
    return std::string_view(bytes_).substr(starts_[first], starts_[end] - starts_[first]);
  }
  static NewGame take_from(Unpacker& in);

 private:
  std::string bytes_;
  std::vector<std::size_t> starts_{0};
  StartRow::Buffers buffers_;
};

}  // namespace boardlog
