#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "engine/drawing/svg.hpp"
#include "engine/model/record.hpp"

namespace boardlog {

/// Writes one HTML page that replays games offline. The page knows no rules: it is given pieces of
/// SVG, and for each move, which of them appear and which go.
class PageWriter {
 public:
  /// Call these in order, and write out what each returns.
  static std::string begin();
  std::string add(std::int64_t id, const Record& record);
  std::string end();

 private:
  /// All that has been drawn for one kind of game.
  struct Scenery {
    Picture picture;
    /// By cell, letter, frozen, and place in a stack; a mark has no letter.
    std::map<std::tuple<std::size_t, char, bool, int, int>, std::uint32_t> sprite_numbers;
    std::vector<std::array<std::string, 2>> sprites;  ///< Upright and flipped.
    std::map<char, std::string> figures;
    std::vector<std::string> statuses;
  };

  static std::vector<std::uint32_t> sprites_of(const Picture& picture, std::string_view game,
                                               Scenery& scenery);

  std::map<std::string_view, Scenery> sceneries_;
  bool has_games_ = false;
};

}  // namespace boardlog
