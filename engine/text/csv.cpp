#include "engine/text/csv.hpp"

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

bool could_be_formula(std::string_view field) {
  // A formula needs something to work on, so "-,-,mo" is harmless, and must stay a readable FEN.
  const bool is_list =
      field.starts_with("-,") &&
      field.find_first_not_of("abcdefghijklmnopqrstuvwxyz-,") == std::string_view::npos;
  if (field.empty() || is_list) return false;
  const std::string_view text = trim(field);
  return !text.empty() && contains("=+-@", text[0]);
}

bool is_harmless(std::string_view text) {
  unsigned char harm = 0;  // No early exit, so that the loop is vectorised.
  for (const char c : text) {
    const bool is_unprintable = static_cast<unsigned char>(c - ' ') > '~' - ' ';
    for (const bool has_harm : {is_unprintable, c == ',', c == ';', c == '"'})
      harm |= static_cast<unsigned char>(has_harm);
  }
  return harm == 0;
}

/// Each line break becomes a line feed.
std::string printable_lines(std::string_view text) {
  std::string lines;
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    const std::string_view line = take_until(text, '\n');
    lines += printable(line.ends_with('\r') ? line.substr(0, end - 1) : line) + '\n';
  }
  return lines + printable(text);
}

}  // namespace

void write_csv_field(std::string_view text, std::string& out) {
  if (!text.empty() && !contains(" =+-@", text[0]) && is_harmless(text)) {
    out += text;
    return;
  }
  const std::string field = printable_lines(text);
  const bool is_quoted = field.find_first_of(",;\"\n") != std::string_view::npos;
  if (is_quoted) out += '"';
  if (could_be_formula(field)) out += '\'';
  for (std::size_t at = 0; at < field.size(); ++at) {
    out.append(field[at] == '"' ? 2 : 1, field[at]);
    if (field[at] != ';') continue;
    // A reader that splits here would also drop the quotes that follow.
    const std::size_t next = field.find_first_not_of(" \"\n", at + 1);
    if (next != std::string::npos && contains("=+-@", field[next])) out += '\'';
  }
  if (is_quoted) out += '"';
}

void write_csv_row(std::initializer_list<std::string_view> fields, std::string& out) {
  const std::size_t start = out.size();
  for (const std::string_view field : fields) {
    write_csv_field(field, out);
    out += ',';
  }
  end_csv_row(start, out);
}

void end_csv_row(std::size_t start, std::string& out) {
  out.pop_back();
  // Readers skip a blank line, and so would lose the row.
  if (out.find_first_not_of(' ', start) == std::string::npos) out.insert(start, 1, '"') += '"';
  out += '\n';
}

}  // namespace boardlog
