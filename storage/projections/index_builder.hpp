#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "storage/events/edition.hpp"
#include "storage/model/omissions.hpp"
#include "storage/projections/index_segment.hpp"

namespace boardlog {

/// The games of one segment, held in memory while its rows are made.
class SegmentBuilder {
 public:
  /// Is given the name of a table, and a row for it.
  using RowSink =
      std::function<void(std::string_view table, std::int64_t key, std::string_view data)>;

  /// Reads games from `first` until the segment is full or the history ends.
  void read(Edition& edition, unsigned threads, GameId first, Omissions& omissions);
  /// Sorts what was read into buckets, and counts the popular positions. Needs no database.
  void arrange();
  /// Gives the segment's rows, in the order of their keys.
  void write(const RowSink& sink) const;

  [[nodiscard]] const Segment& segment() const { return segment_; }

 private:
  struct HeldGame {
    Position start;
    std::uint32_t place = 0;  ///< In the segment.
    std::uint32_t begin = 0;  ///< In `hashes_` and `moves_`.
    std::uint32_t length = 0;
    Figures figures;
  };

  void fill_buckets();
  [[nodiscard]] std::vector<std::uint32_t> popular_slots() const;
  void count_continuations();

  Segment segment_;
  std::vector<HeldGame> games_;
  std::vector<std::uint32_t> hashes_;  ///< Of each position.
  std::vector<Move> moves_;  ///< The move from each position; a filler after a game's last.
  std::vector<std::uint32_t> entries_;            ///< By bucket, and then by game.
  std::vector<std::uint32_t> bucket_ends_;        ///< In `entries_`.
  std::map<std::uint32_t, std::string> tallies_;  ///< By slot.
};

}  // namespace boardlog
