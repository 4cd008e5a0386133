#include "engine/games/checkers/start_puzzle.hpp"

#include <algorithm>
#include <bit>

namespace boardlog::checkers {
namespace {

Contents plainest(Contents options) { return options & static_cast<Contents>(-options); }
Contents without(Contents options, Contents removed) {
  return options & static_cast<Contents>(~removed);
}

class Search {
 public:
  explicit Search(const std::vector<Forbidden>& forbidden)
      : forbidden_(forbidden), failures_(forbidden.size()) {}

  /// Takes the plainest option everywhere, and mends a combination that this makes true by
  /// denying each of its claims in turn.
  std::optional<Options> solve(Options options) {
    if (!narrow(options)) return std::nullopt;
    const Forbidden* broken = most_troublesome(options);
    if (broken == nullptr) {
      std::ranges::transform(options, options.begin(), plainest);
      return options;
    }
    for (const Claim& claim : *broken) {
      Contents& held = options[index_of(claim.square)];
      if (without(held, claim.contents) == 0) continue;
      Options denied = options;
      denied[index_of(claim.square)] = without(held, claim.contents);
      if (const auto solution = solve(denied)) return solution;
      held &= claim.contents;
    }
    return std::nullopt;
  }

 private:
  /// Denies each claim that is the last doubtful one of its combination, until none is left.
  bool narrow(Options& options) {
    if (std::ranges::count(options, 0) > 0) return false;
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t n = 0; n < forbidden_.size(); ++n) {
        const Claim* doubtful = nullptr;
        int ways_out = 0;
        for (const Claim& claim : forbidden_[n]) {
          const Contents held = options[index_of(claim.square)];
          if ((held & claim.contents) == 0) ways_out = 2;
          if (without(held, claim.contents) == 0) continue;
          doubtful = &claim;
          ++ways_out;
        }
        if (ways_out > 1) continue;
        if (doubtful == nullptr) {
          ++failures_[n];
          return false;
        }
        Contents& held = options[index_of(doubtful->square)];
        held = without(held, doubtful->contents);
        changed = true;
      }
    }
    return true;
  }

  /// Choosing where the search has failed most keeps it from trying a hopeless corner of the
  /// board again under every arrangement of the others.
  [[nodiscard]] const Forbidden* most_troublesome(const Options& options) const {
    std::array<unsigned, 32> trouble{};
    for (std::size_t n = 0; n < forbidden_.size(); ++n) {
      for (const Claim& claim : forbidden_[n]) {
        if (claim.contents != contents::anything) trouble[index_of(claim.square)] += failures_[n];
      }
    }
    const Forbidden* worst = nullptr;
    unsigned worst_trouble = 0;
    for (const Forbidden& combination : forbidden_) {
      unsigned sum = 1;
      const bool is_true = std::ranges::all_of(combination, [&](const Claim& claim) {
        const Contents held = options[index_of(claim.square)];
        if (without(held, claim.contents) != 0) sum += trouble[index_of(claim.square)];
        return (plainest(held) & claim.contents) != 0;
      });
      if (is_true && sum > worst_trouble) {
        worst = &combination;
        worst_trouble = sum;
      }
    }
    return worst;
  }

  const std::vector<Forbidden>& forbidden_;
  std::vector<unsigned> failures_;
};

}  // namespace

std::optional<Options> solve(Options options, const std::vector<Forbidden>& forbidden) {
  return Search(forbidden).solve(options);
}

Options all_solutions(Options options, const std::vector<Forbidden>& forbidden) {
  Search search(forbidden);
  Options seen{};
  for (std::size_t square = 0; square < options.size(); ++square) {
    while (const Contents unseen = without(options[square], seen[square])) {
      Options trial = options;
      trial[square] = unseen;
      if (const auto solution = search.solve(trial)) {
        std::ranges::transform(seen, *solution, seen.begin(), std::bit_or<>());
      } else {
        options[square] = seen[square];
      }
    }
  }
  return seen;
}

}  // namespace boardlog::checkers
