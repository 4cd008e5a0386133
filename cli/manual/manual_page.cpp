#include <fmt/format.h>

#include "cli/manual/manual.hpp"

namespace boardlog::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? "\\-" : std::string(1, c);
  return escaped;
}

std::string usage_of(const Parameters& options) {
  std::string usage;
  for (const Parameter& option : options) {
    const std::string name = option.spelling + (option.is_repeatable ? "..." : "");
    if (option.is_argument()) usage += option.is_required ? " " + name : " [" + name + "]";
  }
  return usage;
}

std::string items_of(const Parameters& options) {
  std::string items;
  for (const Parameter& option : options) {
    const std::string value = option.is_argument() || option.value_name.empty()
                                  ? ""
                                  : " \\fI" + roff(option.value_name) + "\\fR";
    const std::string choices =
        option.choices.empty() ? "" : fmt::format(": {}", fmt::join(option.choices, ", "));
    items += fmt::format(".TP\n\\fB{}\\fR{}\n{}.\n",
                         roff(fmt::format("{}", fmt::join(names_of(option), ", "))), value,
                         roff(option.help + choices));
  }
  return items;
}

}  // namespace

std::string manual_page() {
  std::string page = ".TH BOARDLOG 1 \"\" \"boardlog " BOARDLOG_VERSION R"(" "User Commands"
.SH NAME
boardlog \- import, replay, search and mend the logs of board games
.SH SYNOPSIS
.B boardlog
[\fB\-\-db\fR \fIFILE\fR] \fICOMMAND\fR [\fIARGUMENTS\fR]
.SH DESCRIPTION
Games are stored as events in an SQLite file, and every position is rebuilt from them by the rules.
A move is one side's turn; position 0 is the start.
Results go to standard output, and progress, warnings and errors to standard error.
.SH OPTIONS
These go before or after the command.
)" + items_of(shared_options()) +
                     ".SH COMMANDS\n";
  for (const Declaration& entry : all_commands()) {
    const Parameters options = options_of(entry);
    page += fmt::format(".SS {}\n{}.\n{}.PP\nExample: \\fBboardlog {}\\fR\n",
                        roff(std::string(entry.command) + usage_of(options)), roff(entry.summary),
                        items_of(options), roff(entry.example));
  }
  page += ".SH REFUSAL CODES\nWith \\fB\\-\\-errors json\\fR, each refusal has one of these.\n";
  for (const CodeEntry& code : all_codes())
    page += fmt::format(".TP\n.B {}\n{}.\n", code.name, roff(code.meaning));
  return page + R"(.TP
.B warning
Nothing was refused, but something looks wrong.
.SH EXIT STATUS
0 done; 1 input or request refused, wholly or in part; 2 wrong usage;
3 the database or the disk failed; 130 an import was interrupted.
.SH ENVIRONMENT
.TP
.B BOARDLOG_DB
The database, unless \fB\-\-db\fR names one.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
.BR sqlite3 (1),
and the pages in the package's documentation folder.
)";
}

}  // namespace boardlog::cli
