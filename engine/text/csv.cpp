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

}  // namespace

void write_csv_field(std::string_view text, std::string& out) {
  const auto is_harmless = [](char c) {
    return c > ' ' && c <= '~' && c != ',' && c != ';' && c != '"';
  };
  if (!text.empty() && is_harmless(text[0]) && !contains("=+-@", text[0]) &&
      std::ranges::all_of(text, [&](char c) { return c == ' ' || is_harmless(c); })) {
    out += text;
    return;
  }
  const std::string field = printable(text);
  const bool is_quoted = field.find_first_of(",;\"") != std::string_view::npos;
  if (is_quoted) out += '"';
  if (could_be_formula(field)) out += '\'';
  for (const char c : field) out.append(c == '"' ? 2 : 1, c);
  if (is_quoted) out += '"';
}

void write_csv_row(std::initializer_list<std::string_view> fields, std::string& out) {
  for (const std::string_view field : fields) {
    write_csv_field(field, out);
    out += ',';
  }
  out.back() = '\n';
}

}  // namespace boardlog
