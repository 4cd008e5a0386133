#pragma once

#include <string>
#include <vector>

#include "engine/query/entrants.hpp"
#include "engine/query/order.hpp"
#include "engine/query/tie_breaks.hpp"

namespace boardlog {

class Standings {
 public:
  static constexpr std::size_t most_games = 100'000;

  struct Ranked {
    std::vector<Standing> players;
    bool is_swiss = false;
  };

  void add(std::int64_t id, const Header& header);
  [[nodiscard]] bool is_past_its_limit() const { return count_ > most_games; }
  /// By points, then by the tie-breaks, then by name. Players with no name come last.
  [[nodiscard]] Ranked ranked(const RankingRules& rules = {}) const;

 private:
  struct Pairing {
    std::int64_t id = 0;
    GameKind kind;
    std::array<std::optional<std::size_t>, 2> entrants;  ///< Of the `White` tag, and the `Black`.
    std::array<int, 2> ratings{};
    std::optional<Points> points;
    std::string round;
  };

  std::size_t count_ = 0;
  std::vector<Pairing> pairings_;
  std::set<std::string> events_;  ///< Only the first two.
  Entrants entrants_;
  Particulars particulars_;
  std::array<TagReader<std::string_view>, 2> names_{tag_text("White"), tag_text("Black")};
  std::array<TagReader<std::string_view>, 2> fide_ids_{tag_text("WhiteFideId"),
                                                       tag_text("BlackFideId")};
  TagReader<std::string_view> event_ = tag_text("Event");
  TagReader<std::string_view> round_ = tag_text("Round");
};

}  // namespace boardlog
