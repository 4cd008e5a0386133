#include "storage/projections/projection.hpp"

#include "storage/projections/checkpoints.hpp"
#include "storage/projections/facts.hpp"
#include "storage/projections/move_names.hpp"
#include "storage/projections/position_index.hpp"
#include "storage/projections/snapshots.hpp"

namespace boardlog {

void Projection::clear_tables() const {
  for (const std::string_view table : tables())
    database_.execute("DELETE FROM " + std::string(table));
}

Projections all_projections(Database& database, const StoreOptions& options) {
  Projections all;
  // Checkpoints come first, since the others load games by way of them.
  all.push_back(std::make_unique<Checkpoints>(database, options));
  all.push_back(std::make_unique<Snapshots>(database, options));
  all.push_back(std::make_unique<MoveNames>(database, options));
  all.push_back(std::make_unique<FactTable>(database, options));
  all.push_back(std::make_unique<PositionIndex>(database, options));
  return all;
}

}  // namespace boardlog
