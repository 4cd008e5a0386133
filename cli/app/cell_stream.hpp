#pragma once

// What passes between boardlog and boardlog-parquet, which are built apart and share only this.
//
// boardlog-parquet writes `greeting` as a line. Then both send frames, each a length and so many
// bytes. The first from boardlog has each column's name and type, and the others the cells of whole
// rows. Those that come back are a file's bytes. An empty frame ends a file; another may follow.

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace boardlog::app {

/// What is not known is the first.
using Cell = std::variant<std::monostate, std::int64_t, double, std::string>;

enum class ColumnType : std::uint8_t {
  whole,
  counter,  ///< A whole number that mostly is the last, or one more.
  id,       ///< The same, in 64 bits.
  real,
  text,
  date,   ///< Its cells are text such as "2019-03-07".
  pairs,  ///< Its cells are text with a line for each key and each value.
};

namespace cell_stream {

inline constexpr std::string_view greeting = "boardlog cells 1";
using Length = std::uint32_t;

template <class T>
void put(T value, std::string& out) {
  out.append(reinterpret_cast<const char*>(&value), sizeof value);
}

inline void put_text(std::string_view text, std::string& out) {
  put(static_cast<Length>(text.size()), out);
  out += text;
}

/// A byte that says whether it is known, and if so its value.
inline void put_cell(const Cell& cell, std::string& out) {
  out += static_cast<char>(cell.index() != 0);
  if (const auto* whole = std::get_if<std::int64_t>(&cell)) put(*whole, out);
  if (const auto* real = std::get_if<double>(&cell)) put(*real, out);
  if (const auto* text = std::get_if<std::string>(&cell)) put_text(*text, out);
}

inline std::string_view take_bytes(std::size_t count, std::string_view& in) {
  if (count > in.size()) throw std::length_error("a frame is cut off");
  const std::string_view bytes(in.data(), count);
  in.remove_prefix(count);
  return bytes;
}

template <class T>
T take(std::string_view& in) {
  T value;
  std::memcpy(&value, take_bytes(sizeof value, in).data(), sizeof value);
  return value;
}

inline std::string_view take_text(std::string_view& in) { return take_bytes(take<Length>(in), in); }

}  // namespace cell_stream
}  // namespace boardlog::app
