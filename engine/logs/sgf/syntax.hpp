#pragma once

// SGF's brackets: a tree of nodes, each with properties, each with values. Nothing here knows what
// they mean.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/logs/written/written_game.hpp"

namespace boardlog::sgf {

struct Property {
  std::string name;  ///< In capitals: "AddBlack" is "AB".
  std::vector<std::string> values = {};
};

/// Nodes are in the order of the text, so a node's first child comes straight after it.
struct Node {
  std::uint32_t begin = 0;  ///< Where its properties are in the text.
  std::uint32_t end = 0;
  std::uint32_t next_sibling = 0;  ///< 0 if it has none.
  bool has_child = false;
  bool is_plain_move = false;  ///< All its text is like "B[pd]", as that of most nodes is.
};

/// Encodings in which the second byte of a character may look like a bracket or a backslash.
enum class Pairing : std::uint8_t { none, shift_jis, any_high_byte };

struct Tree {
  std::string_view text;  ///< Of this game alone.
  std::vector<Node> nodes = {};
  std::optional<Fault> fault = {};

  /// Of the game that begins the text. A faulty one is read to its end too.
  static Tree parse(std::string_view text, Pairing pairing = Pairing::none);

  /// With escapes undone, soft line breaks dropped, and "\n" for each other.
  [[nodiscard]] std::vector<Property> properties_of(const Node& node) const;
  /// From the node to the end of the variation that it is in.
  [[nodiscard]] std::string_view text_from(const Node& node) const;
};

bool is_property_name(std::string_view name);
void write_property(const Property& property, std::string& out);

}  // namespace boardlog::sgf
