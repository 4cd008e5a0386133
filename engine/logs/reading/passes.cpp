#include "engine/logs/reading/passes.hpp"

#include <algorithm>

namespace boardlog {

void put_in_passes(const UnwrittenPasses& passes, Record& record) {
  if (passes.empty()) return;
  record.kind().visit([&]<Game G>(G) {
    if constexpr (Stalling<G>) {
      std::ptrdiff_t put_in = 0;
      for (const std::size_t place : passes)
        record.moves.insert(record.moves.begin() + static_cast<std::ptrdiff_t>(place) + put_in++,
                            G::forced_pass);
    }
  });
  Notes notes;
  for (const Note& note : record.notes) {
    const auto earlier = std::ranges::lower_bound(passes, note.after) - passes.begin();
    notes.add({note.after + static_cast<std::size_t>(earlier), note.kind, note.text});
  }
  record.notes = std::move(notes);
}

}  // namespace boardlog
