#pragma once

// Arrows and marked cells, which comments hold as [%cal Ge2e4,Rd1d8] and [%csl Rf7]; and
// labels, as [%label Q16:A].

#include "engine/model/move_tree.hpp"

namespace boardlog {

using Drawings = std::vector<Picture::Drawing>;

inline constexpr std::string_view arrows_command = "cal";
inline constexpr std::string_view marks_command = "csl";
inline constexpr std::string_view labels_command = "label";

/// One entry of such a command: a colour's letter, and the names of one cell or two.
std::optional<Picture::Drawing> read_drawing(std::string_view command, std::string_view entry,
                                             const Picture& picture);
std::string entry_of(const Picture::Drawing& drawing, const Picture& picture);

/// Those of one move. Any picture of the game will do.
Drawings drawings_in(std::span<const Annotation> annotations, const Picture& picture);

}  // namespace boardlog
