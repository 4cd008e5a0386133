#pragma once

// What people filter and sort by, for a run of games, in columns. Each tag has its distinct values
// once, and a few bits for each game.

#include <map>
#include <set>

#include "engine/query/header.hpp"
#include "storage/db/packed_numbers.hpp"

namespace boardlog {

inline constexpr std::size_t fact_block_size = 2048;

/// The facts that only a game's moves can give.
struct Summary {
  std::uint32_t digest = 0;
  Outcome outcome = Outcome::unknown;  ///< A usual one. Any other is read from the tag's column.
  Trace trace;

  static Summary of(const Record& record, const std::optional<Position>& last = {});
};

struct GameFacts {
  GameKind kind;
  std::size_t moves = 0;
  Summary summary;
  std::uint32_t first_digest = 0;  ///< Of version 1.
  bool removed = false;
};

class FactBlockBuilder {
 public:
  void set(std::size_t row, const GameFacts& facts, std::string_view tag_keys,
           std::string_view tag_values);
  void forget(std::size_t row) { rows_[row].reset(); }
  [[nodiscard]] bool has(std::size_t row) const { return rows_[row].has_value(); }

  /// `seq` is the last event that it reflects.
  [[nodiscard]] std::string encode(Seq seq) const;

 private:
  struct Row {
    GameFacts facts;
    const std::string* keys = nullptr;  ///< Null if the tags are too long to be kept.
    std::size_t values = 0;             ///< Where in `values_`.
  };

  std::vector<std::optional<Row>> rows_{fact_block_size};
  std::set<std::string, std::less<>> key_lists_;
  std::string values_;
};

class FactBlock : public TagColumns {
 public:
  /// Throws `Damage` if the data is not a block.
  explicit FactBlock(std::string data);

  [[nodiscard]] Seq seq() const { return seq_; }
  /// A game that was damaged, or whose tags are very many, very long or repeated, has no header.
  [[nodiscard]] bool has_header(std::size_t row) const;
  /// It has the empty trace, which is all that most questions need.
  [[nodiscard]] Header header(std::size_t row);
  [[nodiscard]] Trace trace(std::size_t row) const;
  [[nodiscard]] bool is_removed(std::size_t row) const;
  [[nodiscard]] std::uint32_t digest(std::size_t row) const;
  [[nodiscard]] std::uint32_t first_digest(std::size_t row) const;

  const TagColumn& column(std::string_view key) override;

 private:
  struct Column {
    std::string_view key;
    std::string_view values;
    PackedNumbers rows;
    std::optional<TagColumn> opened = std::nullopt;
  };

  std::string data_;
  Seq seq_{};
  std::vector<GameKind> kinds_;
  std::vector<PackedNumbers> numbers_;
  std::vector<Column> columns_;
};

}  // namespace boardlog
