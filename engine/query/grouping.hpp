#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "engine/query/figures.hpp"

namespace boardlog {

struct Group {
  std::string key;  ///< "?" for the games that lack it.
  Figures figures;
  std::string score_of = {};  ///< As `whose_score` gives it.
};

/// Counts games by `opening`, `eco`, `year`, `elo`, `opponent`, `game`, or any tag.
class Grouping {
 public:
  /// The filter must outlive it.
  Grouping(const std::string& key, const Filter& filter);
  Grouping(const Grouping&) = delete;
  Grouping& operator=(const Grouping&) = delete;
  ~Grouping() = default;

  /// Counts a game that matches the filter. False, with nothing counted, if it needs the record.
  bool add(const Header& header);
  /// The most games first, and then by key.
  [[nodiscard]] std::vector<Group> groups() const;

 private:
  enum class By : std::uint8_t { opening, eco, year, elo, opponent, game, tag };

  Figures* group(std::string_view key);
  Figures* numbered_group(int number);
  Figures* group_of(const Header& header);
  Figures* group_by_opening(const Header& header);
  TagReader<Figures*> groups_by(std::string key);

  By by_ = By::tag;
  const Filter& filter_;
  Matcher matcher_{filter_};
  Scorer scorer_{&matcher_};
  Particulars particulars_;
  std::unordered_map<std::string, Figures> groups_;
  std::map<int, Figures*> numbered_;
  Figures* unknown_ = &groups_["?"];
  TagReader<Figures*> by_tag_;
  TagReader<Figures*> by_white_ = groups_by("White");
  TagReader<Figures*> by_black_ = groups_by("Black");
  std::array<TagReader<std::string_view>, 3> opening_parts_{
      tag_text("Opening"), tag_text("Variation"), tag_text("SubVariation")};
};

}  // namespace boardlog
