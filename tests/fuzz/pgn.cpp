#include "tests/fuzz/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return boardlog::testing::fuzz(boardlog::LogFormat::archive, data, size);
}
