#include "engine/games/go/go.hpp"

namespace boardlog::go {

std::vector<NamedPattern> Go::patterns() {
  return {{"ponnuki", "shape:.w./w.w/.w.", "Four stones around an empty point, with clear corners"},
          {"empty-triangle", "shape:ww/w.", "Three stones of a square whose fourth point is empty"},
          {"bamboo-joint", "shape:ww/../ww", "Two pairs of stones, with two empty points between"},
          {"cross-cut", "shape:wb/bw", "Two stones of each side that cut each other"},
          {"three-three-invasion", "shape:#####/#..../#..../#..w./#...b",
           "A stone on the 3-3 point, under a lone enemy on the star point"}};
}

}  // namespace boardlog::go
