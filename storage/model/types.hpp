#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Counts from 1 in order of arrival, and is never reused.
enum class GameId : std::int64_t {};
/// Of one game: 1 at its start, and one more with each change.
enum class Version : std::int64_t {};
/// An event's place among all the events of a database, from 1.
enum class Seq : std::int64_t {};

template <class T>
concept Counter = std::same_as<T, GameId> || std::same_as<T, Version> || std::same_as<T, Seq>;

constexpr std::int64_t number_of(Counter auto counter) {
  return static_cast<std::int64_t>(counter);
}

template <Counter T>
constexpr T operator+(T counter, std::int64_t steps) {
  return T{number_of(counter) + steps};
}

template <Counter T>
constexpr T operator-(T counter, std::int64_t steps) {
  return T{number_of(counter) - steps};
}

/// A game as it stood at one version.
struct StoredGame {
  GameId id{};
  Version version{1};
  Record record;
  std::string file;        ///< From which it was imported; empty if it was begun by hand.
  std::uint64_t line = 0;  ///< In that file.
  bool removed = false;
};

/// The database or the disk has failed. Nothing of the call that threw this was stored.
class StorageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What is in the file is not what was written to it.
class Damage : public StorageError {
 public:
  using StorageError::StorageError;
};

}  // namespace boardlog
