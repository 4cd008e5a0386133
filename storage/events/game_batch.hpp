#pragma once

#include <functional>
#include <memory>
#include <memory_resource>
#include <vector>

#include "storage/events/rows.hpp"

namespace boardlog {

/// Games that were read together. Only one thread can read, so it just copies their rows, and
/// leaves the unpacking to whichever thread works on them.
class GameBatch {
 public:
  /// Is given a game without its notes, which take longer to unpack than all the rest.
  using NeedsNotes = std::function<bool(const Record&)>;

  void clear();
  void add(const StartRow& row, std::shared_ptr<const Origin> origin);
  /// A game that has been changed, and so is unpacked already.
  void add(StoredGame game);
  void add_damage(Refusal damage) { damaged_.push_back(std::move(damage)); }

  [[nodiscard]] std::size_t count() const { return entries_.size(); }
  /// About what the games will take once they are unpacked.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] const std::vector<Refusal>& damaged() const { return damaged_; }

  /// Fills `game`, whose memory is reused. Each place can be taken once. False if the game turns
  /// out to be damaged.
  bool take(std::size_t place, StoredGame& game, const NeedsNotes& needs_notes = {});

 private:
  struct Entry {
    StartRow row;  ///< Its texts are in `texts_`.
    std::shared_ptr<const Origin> origin;
    std::unique_ptr<StoredGame> unpacked;
  };

  std::string_view copy_of(std::string_view text);

  std::vector<Entry> entries_;
  std::pmr::monotonic_buffer_resource texts_{std::size_t{16} << 10U};
  std::size_t bytes_ = 0;
  std::vector<Refusal> damaged_;
};

/// The game as it was started.
void unpack_start(const StartRow& row, const Origin& origin, StoredGame& game);

}  // namespace boardlog
