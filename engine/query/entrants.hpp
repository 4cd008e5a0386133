#pragma once

// The people in an event, each under all the spellings and IDs that its records give them.

#include <map>
#include <set>
#include <string>
#include <vector>

namespace boardlog {

class Entrants {
 public:
  static constexpr std::string_view nameless = "?";

  struct Players {
    std::vector<std::string> names;
    std::vector<std::size_t> of_entrant;  ///< A place in `names`, for each number that `add` gave.
  };

  /// Numbers one spelling with one FIDE ID, or with none. Two who are present on one `occasion`
  /// are two people, however alike their names.
  std::size_t add(std::string_view name, std::string_view fide_id, const std::string& occasion);

  /// Entrants are one player if they have one ID, or else one name. A short form of a name joins
  /// the full one, if there is only one that it could be.
  [[nodiscard]] Players players() const;

 private:
  std::map<std::pair<std::string, std::string>, std::size_t> numbers_;  ///< By name and ID.
  std::vector<std::set<std::string>> occasions_;                        ///< By number.
};

}  // namespace boardlog
