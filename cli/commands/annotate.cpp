#include "cli/app/editing.hpp"
#include "cli/args/options.hpp"
#include "cli/terminal/change_report.hpp"
#include "engine/core/limits.hpp"

namespace boardlog::cli {
namespace {

class Annotate : public Command {
 public:
  std::vector<Option> options() override {
    Remarks& remarks = request_.remarks;
    return {
        id_argument(request_.target.id),
        move_option("The move", request_.move).required(),
        text_option("--comment", "TEXT", "Add this comment", remarks.comment),
        text_option("--glyph", "SIGN", "Add a sign such as !? or +=", remarks.glyph),
        text_option("--variation", "MOVES", "Add an alternative to the move", remarks.variation),
        flag_option("--clear", "First drop the notes that it has", remarks.clear),
        texts_option("--drop-comment", "TEXT", "First drop the comment with these words",
                     remarks.dropped_comments),
        number_option<LineId>("--in-line", "N",
                              "The move is in this variation, as `log --format json` numbers them",
                              request_.line, 0, limits::notes),
        text_option("--continue", "MOVES", "Carry on the variation that the move ends",
                    remarks.sequel),
        expected_version_option(request_.target.expected)};
  }

  Exit run(const Context& context) override {
    Store store = context.open();
    return print_version(app::annotate_game(store, request_));
  }

 private:
  app::AnnotateRequest request_;
};

}  // namespace

extern const CommandEntry annotate_command{
    "annotate", "Add a comment, glyph or variation to a move, and print the new version",
    "boardlog annotate 3 --move 12w --glyph '!?' --variation 'Nf3 d5'", make_command<Annotate>};

}  // namespace boardlog::cli
