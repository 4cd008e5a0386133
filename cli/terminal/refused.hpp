#pragma once

#include <exception>
#include <utility>

#include "engine/core/refusal.hpp"

namespace boardlog::cli {

/// Ends a command. `main` reports the refusal, and exits with its status.
struct Refused : std::exception {
  explicit Refused(Refusal why) : refusal(std::move(why)) {}
  Refusal refusal;
};

/// The value, or the end of the command.
template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Refused(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace boardlog::cli
