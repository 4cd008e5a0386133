#include "engine/logs/jsonl/objects.hpp"

#include "engine/logs/written/line_kinds.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {

std::size_t json_object_length(std::string_view text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (is_line_end(c)) {
      std::string_view rest = text.substr(at);
      take_line(rest);
      at = text.size() - rest.size() - 1;
      if (in_string || rest.empty() || !contains(" \t\"}]", rest[0])) return at + 1;
    } else if (in_string) {
      in_string = c != '"';
      if (c == '\\' && at + 1 < text.size() && !is_line_end(text[at + 1])) ++at;
    } else if (c == '"' || c == '{') {
      in_string = c == '"';
      depth += c == '{' ? 1 : 0;
    } else if (c == '}' && --depth == 0) {
      std::string_view rest = text.substr(at + 1);
      skip(rest, "\r");
      skip(rest, "\n");
      return text.size() - rest.size();
    }
  }
  return text.size();
}

std::size_t json_punctuation_length(std::string_view text, bool is_after_object) {
  if (is_after_object && (text.starts_with(',') || text.starts_with(']'))) return 1;
  return text.starts_with('[') && opens_json(skip_blanks(text.substr(1, lookahead))) ? 1 : 0;
}

}  // namespace boardlog
