#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/logs/written/written_game.hpp"

namespace boardlog {

/// Gathers a game's tags, and tells where those of the next game begin if no moves come between.
class TagSection {
 public:
  explicit TagSection(WrittenGame& game) : game_(game) {}

  [[nodiscard]] bool empty() const { return count_ == 0; }

  /// The short cut: takes plain tags, up to any that needs thought.
  void take_plain_tags(std::string_view& text);
  /// Takes the tag that begins the text, which is at `offset` in the game. False, with nothing
  /// taken, if it is the next game's.
  bool take(std::string_view& text, std::size_t offset, bool is_after_empty_line);
  /// Takes a line that was meant as a tag, and refuses the game for it.
  void take_malformed(std::string_view& text, std::size_t offset);
  void add(Tag tag, std::size_t offset);

 private:
  [[nodiscard]] std::optional<std::string_view> earlier_value(std::string_view key) const;
  [[nodiscard]] bool begins_next_game(Tag tag, bool is_repeated, bool is_after_empty_line,
                                      std::string_view after) const;

  WrittenGame& game_;
  std::size_t count_ = 0;
  bool is_double_spaced_ = false;  ///< The last tag came after the FEN and an empty line.
  std::string scratch_;
};

}  // namespace boardlog
