# Every unit would read these headers again, which takes longer than compiling most of our own code.
function(boardlog_precompile_headers target)
  if(BOARDLOG_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <charconv> <filesystem> <functional>
                              <map> <memory> <optional> <ranges> <set> <span> <string> <unordered_map>
                              <variant> <vector> <fmt/format.h> <tl/expected.hpp> ${ARGN})
  endif()
endfunction()
