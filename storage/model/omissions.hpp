#pragma once

#include <string>
#include <vector>

#include "engine/core/refusal.hpp"

namespace boardlog {

/// The games that work on many had to leave out.
struct Omissions {
  std::vector<std::string> missing;    ///< A message for each that was named, but is not there.
  std::vector<std::string> damaged;    ///< A message for each that could not be read.
  std::vector<Refusal> refusals = {};  ///< All of those, with their codes and facts; and warnings.

  void add(const Refusal& refusal) {
    if (refusal.code != Code::warning)
      (refusal.code == Code::damaged ? damaged : missing).push_back(refusal.message);
    refusals.push_back(refusal);
  }
  void add(const Omissions& more) {
    for (const Refusal& refusal : more.refusals) add(refusal);
  }
};

}  // namespace boardlog
