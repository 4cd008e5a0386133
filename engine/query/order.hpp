#pragma once

#include <limits>
#include <string>

#include "engine/query/particulars.hpp"

namespace boardlog {

/// Ties go by rising ID, and games without the key come last, also in reverse.
struct Order {
  /// `id`, `given`, `date`, `elo`, `moves`, `length`, `white`, `black`, `first`, `second`, or a
  /// tag.
  std::string key = "id";
  bool reverse = false;

  [[nodiscard]] bool is_by_rising_id() const { return key == "id" && !reverse; }
};

/// Numbers, and rounds such as 5.10, come first, by value; then text, without case or accents.
struct SortKey {
  static constexpr std::int64_t of_text = std::numeric_limits<std::int64_t>::max();

  std::int64_t number = 0;
  std::string text = {};

  auto operator<=>(const SortKey&) const = default;
};

/// Nothing for a value such as "?".
std::optional<SortKey> sort_key_of(std::string_view value);

/// Gives games their keys for any order but `id` and `given`.
class SortKeys {
 public:
  explicit SortKeys(const std::string& key);
  [[nodiscard]] std::optional<SortKey> of(const Header& header) const;

 private:
  enum class By : std::uint8_t { date, elo, moves, length, first, second, tag };

  By by_ = By::tag;
  Particulars particulars_;
  TagReader<std::optional<SortKey>> tag_;
  TagReader<std::optional<SortKey>> white_{"White", sort_key_of};
  TagReader<std::optional<SortKey>> black_{"Black", sort_key_of};
};

}  // namespace boardlog
