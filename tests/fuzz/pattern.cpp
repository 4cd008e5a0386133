#include <cstdlib>

#include "tests/fuzz/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!boardlog::testing::broken_pattern_property({reinterpret_cast<const char*>(data), size})
           .empty())
    std::abort();
  return 0;
}
