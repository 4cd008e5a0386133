#pragma once

// The one binary layout: plain values and counted runs, one after another.

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace boardlog {

static_assert(std::endian::native == std::endian::little, "stored data assumes this byte order");

template <class T, std::size_t extent>
std::string_view bytes_of(std::span<T, extent> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <class T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <Plain T>
void put_one(std::string& out, T value) {
  out += bytes_of(std::span(&value, 1));
}

inline void put_one(std::string& out, std::string_view bytes) {
  put_one(out, static_cast<std::uint32_t>(bytes.size()));
  out += bytes;
}

template <Plain T>
void put_one(std::string& out, const std::vector<T>& values) {
  put_one(out, bytes_of(std::span(values)));
}

template <class... Values>
void put(std::string& out, const Values&... values) {
  (put_one(out, values), ...);
}

template <class... Values>
std::string packed(const Values&... values) {
  std::string out;
  put(out, values...);
  return out;
}

/// Takes values in the order in which `put` wrote them. Throws `Error` if too few bytes are left.
template <class Error>
class BasicUnpacker {
 public:
  explicit BasicUnpacker(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void take(Values&... values) {
    (take_one(values), ...);
  }
  template <class T>
  T next() {
    T value{};
    take_one(value);
    return value;
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view take_bytes(std::size_t size) {
    if (size > rest_.size()) throw Error("packed data is cut short");
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
  }
  template <Plain T>
  void take_one(T& value) {
    std::memcpy(&value, take_bytes(sizeof value).data(), sizeof value);
  }
  void take_one(std::string_view& bytes) {
    std::uint32_t size = 0;
    take_one(size);
    bytes = take_bytes(size);
  }
  template <Plain T>
  void take_one(std::vector<T>& values) {
    std::string_view bytes;
    take_one(bytes);
    values.resize(bytes.size() / sizeof(T));
    if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  }

  std::string_view rest_;
};

}  // namespace boardlog
