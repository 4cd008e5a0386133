#include "cli/views/shown.hpp"

namespace boardlog::cli {

void describe(Fields& fields, const Shown& shown) {
  const Position position = shown.moment.position();
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(position.notate(move));
  fields.title("Shown");
  add_position(fields, shown.moment);
  fields.add("legal", legal);
  fields.add_known("eco", shown.opening.eco);
  fields.add_known("opening", shown.opening.name);
  add_tags_and_state(fields, shown.moment.game);
}

}  // namespace boardlog::cli
