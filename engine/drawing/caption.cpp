#include "engine/drawing/caption.hpp"

#include <fmt/core.h>

namespace boardlog {

std::string caption_of(const Record& record, std::size_t move, const Position& before) {
  if (move == 0)
    return fmt::format("Move 0 of {}: the start{}", record.moves.size(),
                       record.start_is_inferred ? ", as inferred" : "");
  const std::string label =
      record.start.numbered_turn() ? move_label(record.start, move - 1) + " " : "";
  return fmt::format("Move {} of {}: {}{}", move, record.moves.size(), label,
                     before.notate(record.moves[move - 1]));
}

}  // namespace boardlog
