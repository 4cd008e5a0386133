#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace boardlog::cli {

/// What is not known is the first.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;

template <class T>
Cell cell_or_null(const std::optional<T>& value) {
  return value ? Cell(*value) : Cell();
}

enum class ColumnType : std::uint8_t {
  whole,
  counter,  ///< A whole number that mostly is the last, or one more.
  id,       ///< The same, in 64 bits.
  real,
  text,
  date,   ///< Its cells are text such as "2019-03-07".
  pairs,  ///< Its cells are text with a line for each key and each value.
};

}  // namespace boardlog::cli
