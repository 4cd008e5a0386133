#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/query/order.hpp"

namespace boardlog {

/// One player's line of a crosstable.
struct Standing {
  struct Meeting {
    std::size_t opponent = 0;  ///< A place in the standings.
    std::int64_t id = 0;       ///< Of the game.
    bool has_white = false;
    std::optional<int> half_points;  ///< Nothing if it is unfinished.
    std::string round;
  };

  std::string name;
  int rating = 0;  ///< The highest that the games give; 0 if none does.
  int half_points = 0;
  int finished = 0;
  int quarter_points_of_beaten = 0;    ///< Four times the Sonneborn-Berger score.
  std::vector<Meeting> meetings = {};  ///< By round.
};

class Standings {
 public:
  static constexpr std::size_t most_games = 100'000;

  void add(std::int64_t id, const Header& header);
  [[nodiscard]] bool is_past_its_limit() const { return games_ > most_games; }
  /// By points, then by Sonneborn-Berger, then by name. Players with no name come last.
  [[nodiscard]] std::vector<Standing> ranked() const;

 private:
  std::size_t place_of(std::string_view name, int rating);

  std::size_t games_ = 0;
  std::vector<Standing> players_;
  std::map<std::string, std::size_t, std::less<>> places_;
  Particulars particulars_;
  TagReader<std::string_view> white_ = tag_text("White");
  TagReader<std::string_view> black_ = tag_text("Black");
  TagReader<std::string_view> round_ = tag_text("Round");
};

}  // namespace boardlog
