#include "storage/projections/position_index.hpp"
#include "storage/recording/event_writer.hpp"
#include "storage/search.hpp"

namespace boardlog {

IndexReport update_index(Store& store) {
  bring_up_to_date(store);
  return PositionIndex(store.database(), store.options()).update();
}

}  // namespace boardlog
