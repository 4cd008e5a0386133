#include <algorithm>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/game_json.hpp"
#include "cli/log_input.hpp"
#include "cli/options.hpp"

namespace boardlog::cli {
namespace {

/// One letter where it is certain, "?" where anything fits, and otherwise the choices.
std::string square_text(const Possibilities& square) {
  const std::string& contents = square.contents;
  if (contents.size() == 1) return styled(fmt::format("{:>2} {:<6}", square.square, contents), "1");
  const std::string choices = square.is_free ? "?" : "(" + contents + ")";
  return styled(fmt::format("{:>2} {:<6}", square.square, choices), "2");
}

std::string text_of(const Recovery& recovery) {
  const Picture picture = recovery.start.draw();
  std::vector<std::string> rows(static_cast<std::size_t>(picture.height));
  std::size_t certain = 0;
  for (const Picture::Cell& cell : picture.cells) {
    const auto square = std::ranges::find(recovery.squares, cell.name, &Possibilities::square);
    std::string& row = rows[static_cast<std::size_t>(cell.y)];
    if (square == recovery.squares.end()) {
      row += "     ";
    } else {
      row += square_text(*square);
      if (square->contents.size() == 1) ++certain;
    }
  }
  std::string text = fmt::format("The start, of which {} of {} squares are certain:\n\n", certain,
                                 recovery.squares.size());
  for (const std::string& row : rows) text.append(row, 0, row.find_last_not_of(' ') + 1) += '\n';
  return text + fmt::format(
                    "\nA bare letter is certain; (letters) are the choices; ? could be anything.\n"
                    "{}; . is empty.\nOne such start: {}\n",
                    picture.legend, recovery.start.fen());
}

class Recover : public Command {
 public:
  std::vector<Option> options() override {
    return {text_option("FILE", "FILE", "The log; by default standard input", path_),
            format_option({"text", "json"}, format_), encoding_option(encoding_)};
  }

  Exit run(const Context& /*context*/) override {
    Exit status = Exit::done;
    for_each_written_game(
        path_, encoding_, {}, [&](const std::string& file, const WrittenGame& game) {
          if (const auto recovery = recover(game)) {
            if (format_ == "text" && game.number > 1) print_line("");
            print_styled(format_ == "text" ? text_of(*recovery) : recovery_json(*recovery));
          } else {
            tell(diagnostic(file, game, recovery.error()));
            status = Exit::refused;
          }
        });
    return status;
  }

 private:
  std::string path_ = "-";
  std::string format_;
  std::string encoding_;
};

}  // namespace

extern const CommandEntry recover_command{"recover",
                                          "Tell what a fragment proves about its lost start",
                                          "boardlog recover fragment.log", make_command<Recover>};

}  // namespace boardlog::cli
