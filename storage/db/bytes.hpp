#pragma once

// The binary layout of derived data: plain values and counted runs, one after another.

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/hash.hpp"
#include "storage/model/types.hpp"

namespace boardlog {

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

/// Takes values in the order in which `put` wrote them. Throws `Damage` if too few bytes are left.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void take(Values&... values) {
    (take_one(values), ...);
  }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view take_bytes(std::size_t size) {
    if (size > rest_.size()) throw Damage("derived data is cut short");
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

/// A checksum of some numbers and then some texts. It has 47 bits, which SQLite keeps in six bytes.
inline std::int64_t checksum_of(std::initializer_list<std::int64_t> numbers,
                                std::initializer_list<std::string_view> texts) {
  std::uint64_t hash = hash_bytes(bytes_of(std::span(numbers)));
  for (const std::string_view text : texts) hash = hash_bytes(text, hash);
  return static_cast<std::int64_t>(hash >> 17U);
}

}  // namespace boardlog
