#include "engine/logs/pgn/tag_reader.hpp"

#include "engine/text/ascii.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {
namespace {

constexpr auto npos = std::string_view::npos;

/// Takes what closes a tag after its closing quote.
bool take_closing_bracket(std::string_view& text) {
  std::string_view rest = text;
  take_while(rest, is_space);
  if (!skip(rest, "]")) return false;
  text = rest;
  return true;
}

std::string_view unescape(std::string_view value, std::string& scratch) {
  if (!contains(value, '\\')) return value;
  scratch.clear();
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool escapes =
        value[at] == '\\' && at + 1 < value.size() && contains("\\\"", value[at + 1]);
    scratch += value[escapes ? ++at : at];
  }
  return scratch;
}

/// By the standard: the value ends at the first quote that is not escaped.
std::optional<std::string_view> take_strict_value(std::string_view& text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"' && !is_line_end(text[at])) {
    const bool escapes = text[at] == '\\' && at + 1 < text.size() && !is_line_end(text[at + 1]);
    at += escapes ? 2 : 1;
  }
  if (at >= text.size() || text[at] != '"') return std::nullopt;
  std::string_view rest = text.substr(at + 1);
  if (!take_closing_bracket(rest)) return std::nullopt;
  return std::exchange(text, rest).substr(1, at - 1);
}

/// As people type it: the value ends at the first closing quote before a bracket.
std::optional<std::string_view> take_loose_value(std::string_view& text) {
  constexpr std::array<std::string_view, 5> quotes{"\"", "“", "”", "„", "'"};
  std::string_view rest = text;
  const bool is_quoted = std::ranges::any_of(quotes, [&](auto quote) { return skip(rest, quote); });
  for (std::size_t at = rest.find_first_of("]\r\n"); at != npos && rest[at] == ']';
       at = rest.find_first_of("]\r\n", at + 1)) {
    std::string_view value = rest.substr(0, at);
    while (!value.empty() && is_blank(value.back())) value.remove_suffix(1);
    const auto* quote = std::ranges::find_if(quotes, [&](auto q) { return value.ends_with(q); });
    if (is_quoted && quote == quotes.end()) continue;
    if (!is_quoted && contains(value, '"')) break;
    text = rest.substr(at + 1);
    return is_quoted ? value.substr(0, value.size() - quote->size()) : value;
  }
  return std::nullopt;
}

/// As a mail program or an editor wraps it: the value goes on in the next line.
std::optional<std::string_view> take_wrapped_value(std::string_view& text, std::string& scratch) {
  std::string_view rest = text;
  if (!skip(rest, "\"")) return std::nullopt;
  const std::string_view first = trim(take_line(rest));
  const std::string_view second = trim(take_line(rest));
  const std::size_t quote = second.find('"');
  if (contains(first, '"') || quote == npos || !second.substr(quote).starts_with("\"]"))
    return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(second.data() - text.data()) + quote + 2);
  return trim(scratch.assign(first).append(" ").append(second.substr(0, quote)));
}

}  // namespace

[[gnu::flatten]] std::optional<Tag> take_plain_tag(std::string_view& text) {
  std::string_view rest = text.substr(1);
  const std::string_view key = take_while(rest, is_letter);
  if (key.empty() || !skip(rest, " \"")) return std::nullopt;
  const std::string_view value = take_while(
      rest, [](char c) { return c != '"' && c != '\\' && (c > '\r' || !is_line_end(c)); });
  if (!skip(rest, "\"]")) return std::nullopt;
  text = rest;
  return Tag{key, value};
}

std::optional<Tag> take_tag(std::string_view& text, std::string& scratch) {
  text.remove_prefix(1);
  take_while(text, is_space);
  const std::string_view key = take_while(text, is_tag_key_byte);
  if (key.empty()) return std::nullopt;
  std::string_view spread = text;
  take_while(spread, is_space);
  take_while(text, is_blank);
  auto value = take_strict_value(spread);
  if (value) text = spread;
  if (!value) value = take_loose_value(text);
  if (value) return Tag{key, unescape(*value, scratch)};
  value = take_wrapped_value(text, scratch);
  return value ? std::optional(Tag{key, *value}) : std::nullopt;
}

}  // namespace boardlog
