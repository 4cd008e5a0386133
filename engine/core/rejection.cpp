#include "engine/core/rejection.hpp"

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {

std::string Rejection::message() const {
  return fmt::format(fmt::runtime(rule->wording), details[0], details[1], details[2]);
}

Refusal illegal_move(std::size_t number, std::string_view text, const Rejection& rejection) {
  return {fmt::format("move {} \"{}\": {}", number, excerpt(text), rejection.message()),
          Code::illegal_move,
          {.move = number, .text = std::string(text), .rule = std::string(rejection.rule->name)}};
}

}  // namespace boardlog
