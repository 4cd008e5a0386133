#include "engine/query/performance.hpp"

#include <array>
#include <cmath>

namespace boardlog {

int performance(double mean_rating, double score) {
  // Table 8.1.1 of the Rating Regulations, for each whole percent from 50 to 100.
  constexpr std::array<int, 51> differences{
      0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
      125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
      284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};
  constexpr double slack = 1e-9;  // So that a half is rounded up, whatever its binary form.
  const long lead = std::lround(100 * score + slack) - 50;
  const int difference = differences.at(static_cast<std::size_t>(std::abs(lead)));
  return static_cast<int>(std::lround(mean_rating)) + (lead < 0 ? -difference : difference);
}

}  // namespace boardlog
