#include "engine/rejection.hpp"

#include <fmt/core.h>

namespace boardlog {

std::string Rejection::message() const {
  return fmt::format(fmt::runtime(rule->wording), details[0], details[1], details[2]);
}

}  // namespace boardlog
