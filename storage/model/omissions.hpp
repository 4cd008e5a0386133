#pragma once

#include <vector>

#include "engine/core/refusal.hpp"

namespace boardlog {

/// The games that work on many had to leave out.
struct Omissions {
  std::vector<Refusal> refusals = {};     ///< For each that is missing or damaged.
  std::vector<std::string> damaged = {};  ///< The messages of those that could not be read.
  std::vector<Warning> warnings = {};

  void add(const Refusal& refusal) {
    if (refusal.code == Code::damaged) damaged.push_back(refusal.message);
    refusals.push_back(refusal);
  }
  void add(const Omissions& more) {
    for (const Refusal& refusal : more.refusals) add(refusal);
  }
};

}  // namespace boardlog
