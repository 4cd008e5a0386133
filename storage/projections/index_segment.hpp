#pragma once

// The position index is a row of segments, each of a run of games as they stood at one moment.
//
// A segment has four bytes for each position of each game: 16 bits of the position's hash, and the
// game's place in the run. More bits of the hash pick a bucket, which is one row of the database.
// So a lookup reads one small row for each segment, and gives games that replay must confirm.
// Positions that many games reach also have their continuations counted in advance.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/query/figures.hpp"
#include "storage/db/database.hpp"
#include "storage/events/witnesses.hpp"

namespace boardlog {

/// The continuations from one position, by move.
class Tally {
 public:
  void add(Move move, const Figures& figures) { figures_[move].add(figures); }
  void add(const Tally& other);
  /// False if the figures are then no longer known.
  bool take_out(Move move, const Figures& figures) { return figures_[move].take_out(figures); }
  [[nodiscard]] std::vector<std::pair<Move, Figures>> by_frequency() const;

  void put_in(std::string& out) const;
  static Tally from(std::string_view data);

 private:
  std::map<Move, Figures> figures_;
};

struct Segment {
  static constexpr std::int64_t most_games = 1 << 16;
  static constexpr std::size_t most_positions = std::size_t{8} << 20U;
  static constexpr unsigned most_bucket_bits = 14;

  GameId first{};
  GameId last{};
  Seq seq{};  ///< The last event that it reflects.
  std::uint32_t bucket_bits = 0;
  bool is_full = false;
  std::vector<GameId> unread;  ///< Games that were damaged when it was made.

  [[nodiscard]] bool covers(GameId id) const { return id >= first && id <= last; }
  [[nodiscard]] std::uint32_t bucket_count() const { return 1U << bucket_bits; }
  /// The bits of a hash that the segment keeps: the bucket, then 16 more.
  [[nodiscard]] std::uint32_t slot_of(std::uint32_t hash) const {
    return hash >> (16 - bucket_bits);
  }
  [[nodiscard]] std::int64_t key_of(std::uint32_t bucket_or_slot) const {
    return number_of(first) << 32U | bucket_or_slot;
  }
  /// The two top bits are the format that defined the figures. Older tallies are never read.
  [[nodiscard]] std::int64_t tally_key_of(std::uint32_t slot) const {
    return key_of(slot | 3U << 30U);
  }
  /// Begins each of the segment's rows, so that a row of another making is not taken for its own.
  [[nodiscard]] std::string stamp() const;
  [[nodiscard]] std::string encode() const;

  /// The games that may reach a position with this hash, ascending. Nothing if its row is unsound.
  [[nodiscard]] std::optional<std::vector<GameId>> candidates(Database& database,
                                                              std::uint32_t hash) const;
  /// Nothing unless the position's continuations were counted in advance.
  [[nodiscard]] std::optional<Tally> tally(Database& database, const Position& position) const;
};

/// The sound segments that reflect nothing later than `extent`, in order and without overlap.
std::vector<Segment> read_segments(Database& database, Extent extent);

}  // namespace boardlog
