#pragma once

#include <cstdint>

#include "storage/model/omissions.hpp"

namespace boardlog {

struct IndexReport {
  std::int64_t games_covered = 0;
  std::int64_t games_read = 0;  ///< In this run; the others were covered already.
  Omissions omissions;
};

}  // namespace boardlog
