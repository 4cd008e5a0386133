#pragma once

#include <exception>
#include <utility>

#include "engine/core/refusal.hpp"

namespace boardlog::cli {

/// Ends an operation. The front end reports the refusal.
struct Refused : std::exception {
  explicit Refused(Refusal why) : refusal(std::move(why)) {}
  Refusal refusal;
};

/// For parameters that do not go together.
[[noreturn]] inline void misuse(std::string message) {
  throw Refused({std::move(message), Code::usage});
}

/// The value, or the end of the operation.
template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Refused(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace boardlog::cli
