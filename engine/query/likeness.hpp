#pragma once

// Finding the records that are one game: under other spellings, with other tags, or cut short.
// docs/editing.md gives the rules.

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "engine/model/record.hpp"
#include "engine/query/player_name.hpp"
#include "engine/text/dates.hpp"

namespace boardlog {

class LikenessFinder {
 public:
  /// A game on a board of stones may be recorded from any side of it.
  struct Bearing {
    std::uint8_t ways_upright = 1;  ///< Records of one game that share none are turned copies.
    bool has_notes = false;

    /// Notes name points, so those of one record would be wrong in a turned copy.
    [[nodiscard]] bool goes_with(Bearing other) const {
      return (ways_upright & other.ways_upright) != 0 || (!has_notes && !other.has_notes);
    }
    bool operator==(const Bearing&) const = default;
  };

  /// All that is compared. It can be made on any thread.
  struct Sketch {
    std::string
        line;  ///< The start and the moves, upright, as bytes: a game cut short is a prefix.
    std::size_t moves = 0;
    std::array<std::string, 2> players;
    std::string event;
    std::string site;
    std::string round;
    std::string marks;  ///< A line for each tag by which the games of one day are told apart.
    std::string end_time;
    std::string link;  ///< The game's address on the web.
    std::string written_date;
    std::optional<DateRange> date;
    Outcome outcome = Outcome::unknown;
    std::uint64_t digest = 0;  ///< Of all but the line, so equal for exact copies.
    Bearing bearing;

    static Sketch of(const Record& record);
  };

  void add(std::int64_t id, Sketch sketch);
  /// By their first IDs. Each has the longest record first, and then the others by ID.
  std::vector<std::vector<std::int64_t>> groups();

 private:
  using Text = const std::string*;

  struct Entry {
    std::int64_t id = 0;
    std::string line;
    std::size_t moves = 0;
    std::array<Text, 2> players{};
    Text event = nullptr;
    Text site = nullptr;
    Text round = nullptr;
    Text marks = nullptr;
    Text end_time = nullptr;
    Text link = nullptr;
    Text written_date = nullptr;
    std::optional<DateRange> date;
    Outcome outcome = Outcome::unknown;
    Bearing bearing;
    std::uint64_t digest = 0;
    std::vector<std::uint32_t> copies = {};         ///< Places of the entries that have joined it.
    std::vector<std::uint32_t> unlike_copies = {};  ///< Those that told something new.
    bool leads = false;

    [[nodiscard]] int details() const;
    [[nodiscard]] bool tells_the_same_as(const Entry& other) const;
    [[nodiscard]] bool may_share_a_day_with(const Entry& other) const;
  };

  struct Player {
    explicit Player(const std::string& text);

    PlayerName name;
    std::uint64_t key_of_name;
    std::vector<std::uint32_t> keys_of_surnames;
  };

  Text intern(std::string text);
  const Player& player_of(Text name);
  const PlayerName& name_of(Text name) { return player_of(name).name; }
  std::vector<std::uint32_t> keys_of(const Entry& entry);
  bool agree(const Entry& shorter, const Entry& longer);
  bool share_an_occasion(const Entry& shorter, const Entry& longer);
  [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> places_like(std::uint32_t place) const;
  void mark_crowds();
  std::vector<std::uint32_t> candidates_for(std::uint32_t place);
  std::optional<std::uint32_t> leader_for(std::uint32_t place);
  void place_among_leaders(std::uint32_t place);

  std::vector<Entry> entries_;
  std::unordered_set<std::string> texts_;
  std::unordered_map<Text, Player> players_;
  /// Under each key that is sought, the places of the leaders that have it.
  std::unordered_map<std::uint32_t, std::set<std::uint32_t>> leaders_;
  std::vector<bool> is_crowded_;  ///< By place: whether too many share its line to compare all.
};

}  // namespace boardlog
