#include "engine/logs/jsonl/json.hpp"

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

Json json_of(const Tags& tags) {
  Json object = Json::object();
  for (const Tag tag : tags) object.emplace(std::string(tag.key), tag.value);
  return object;
}

std::string json_line(const Json& value) {
  std::string line = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  const bool has_controls = (!all_ascii(line) || contains(line, '\x7f')) && printable(line) != line;
  if (has_controls) line = value.dump(-1, ' ', true, Json::error_handler_t::replace);
  return line += '\n';
}

}  // namespace boardlog
