#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "storage/db/database.hpp"

namespace boardlog {

/// A table of derived data: bytes under integer keys, with checksums. Whatever is missing or
/// damaged reads as absent, and the caller then works from the events.
class DerivedTable {
 public:
  static constexpr std::int64_t highest_key = std::numeric_limits<std::int64_t>::max();

  /// `data` is nothing for a row that fails its checksum.
  using Visitor = std::function<void(std::int64_t key, std::optional<std::string_view> data)>;

  DerivedTable(Database& database, std::string_view name) : database_(database), name_(name) {}

  [[nodiscard]] std::optional<std::string> get(std::int64_t key) const;
  /// Visits the rows with keys from `first` to `last`. False if they could not all be reached.
  bool for_each(std::int64_t first, std::int64_t last, const Visitor& visit) const;

  void put(std::int64_t key, std::string_view data) const;
  void erase(std::int64_t first, std::int64_t last) const;

 private:
  void create_if_missing() const;
  template <class... Values>
  void write(const std::string& sql, const Values&... values) const;

  Database& database_;
  std::string name_;
};

}  // namespace boardlog
