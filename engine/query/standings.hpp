#pragma once

#include <string>
#include <vector>

#include "engine/query/entrants.hpp"
#include "engine/query/order.hpp"

namespace boardlog {

/// One player's line of a crosstable. Points are in thousandths of a win.
struct Standing {
  struct Meeting {
    std::optional<std::size_t> opponent;  ///< A place in the standings; nothing for a bye.
    std::int64_t id = 0;                  ///< Of the game.
    GameKind kind;
    bool has_white = false;
    std::optional<int> points;  ///< Nothing if it is unfinished.
    bool was_played = true;
    std::string round;
  };

  std::string name;  ///< The fullest of the player's spellings.
  int rating = 0;    ///< The highest that the games give; 0 if none does.
  std::int64_t points = 0;
  int finished = 0;
  std::int64_t sonneborn_berger = 0;   ///< In millionths.
  std::vector<Meeting> meetings = {};  ///< By round.
};

class Standings {
 public:
  static constexpr std::size_t most_games = 100'000;

  void add(std::int64_t id, const Header& header);
  [[nodiscard]] bool is_past_its_limit() const { return count_ > most_games; }
  /// By points, then by Sonneborn-Berger, then by name. Players with no name come last.
  [[nodiscard]] std::vector<Standing> ranked() const;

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
  Entrants entrants_;
  Particulars particulars_;
  std::array<TagReader<std::string_view>, 2> names_{tag_text("White"), tag_text("Black")};
  std::array<TagReader<std::string_view>, 2> fide_ids_{tag_text("WhiteFideId"),
                                                       tag_text("BlackFideId")};
  TagReader<std::string_view> event_ = tag_text("Event");
  TagReader<std::string_view> round_ = tag_text("Round");
};

}  // namespace boardlog
