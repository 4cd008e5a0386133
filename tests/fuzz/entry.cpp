// Where libFuzzer comes in. $BOARDLOG_READER names a folder of seeds/, and so the reader to try.

#include <cstdlib>
#include <map>

#include "tests/fuzz/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using boardlog::LogFormat;
  static const std::map<std::string_view, LogFormat> formats{{"contest", LogFormat::contest},
                                                             {"pgn", LogFormat::archive},
                                                             {"sgf", LogFormat::self_contained},
                                                             {"json_lines", LogFormat::json_lines}};
  const char* named = std::getenv("BOARDLOG_READER");
  const std::string_view reader = named != nullptr ? named : "pgn";
  if (reader != "pattern") return boardlog::testing::fuzz(formats.at(reader), data, size);
  if (!boardlog::testing::broken_pattern_property({reinterpret_cast<const char*>(data), size})
           .empty())
    std::abort();
  return 0;
}
