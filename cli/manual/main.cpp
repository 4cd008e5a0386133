#include <filesystem>
#include <fstream>

#include "cli/manual/manual.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

std::vector<std::string_view> names_of(const Parameter& option) {
  std::vector<std::string_view> names;
  for (std::string_view rest = option.spelling; !rest.empty();)
    names.push_back(take_until(rest, ','));
  return names;
}

}  // namespace boardlog::cli

/// Writes the three files into the folder that is named.
int main(int argc, char** argv) {
  using namespace boardlog::cli;
  const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
  const auto write = [&](const char* name, const std::string& text) {
    return static_cast<bool>(std::ofstream(folder / name) << text << std::flush);
  };
  const bool written = write("boardlog.1", manual_page()) &&
                       write("boardlog.bash", bash_completion()) &&
                       write("boardlog.zsh", zsh_completion());
  return written ? 0 : 1;
}
