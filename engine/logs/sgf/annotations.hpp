#pragma once

// A node's properties as notes, and back. Marks, arrows, labels and clocks become the commands that
// the comments of any game may have. Any other property is kept as a command such as [%sgf N
// Start].

#include <span>

#include "engine/logs/sgf/properties.hpp"
#include "engine/logs/sgf/syntax.hpp"

namespace boardlog::sgf {

struct Setting {
  Grid grid;
  char mover = 0;  ///< 'B' or 'W'; 0 if the node has no move.
  bool is_on_main_line = true;
};

/// The numbers of the glyphs that the property stands for; none if it is something else.
std::vector<std::string> glyphs_in(const Property& property);
std::vector<Property> properties_for_glyphs(std::span<const std::string> glyphs);

/// The one comment that holds all of these. It stops short once it is past the limit on notes.
std::string comment_for(std::span<const Property> properties, const Setting& setting);
std::vector<Property> properties_for_comment(std::string_view comment, const Setting& setting);

}  // namespace boardlog::sgf
