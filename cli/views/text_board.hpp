#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/picture.hpp"

namespace boardlog::cli {

/// A picture as lines of text, all equally wide. Without colour, [brackets] show the last move and
/// *stars* a frozen piece.
struct TextBoard {
  std::vector<std::string> lines;
  std::size_t width = 0;
};
/// A network is drawn tighter if it would take more than `most_rows`.
TextBoard draw_text(const Picture& picture, bool colour, std::size_t most_rows = SIZE_MAX,
                    bool flipped = false);

/// What the board cannot show by itself: frozen pieces, and those that are off it.
std::vector<std::string> remarks_on(const Picture& picture);

}  // namespace boardlog::cli
