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

Json all_tags(const Tags& tags) {
  Json object = json_of(tags);
  if (object.size() == tags.size()) return object;
  Json list = Json::array();
  for (const Tag tag : tags) list.push_back(json_of(Tags{tag}));
  return list;
}

Json json_of(const Note& note) {
  Json object = Json::object();
  object["after"] = note.after;
  switch (note.kind) {
    case Note::Kind::glyph:
      object["glyph"] = parse_number<int>(note.text).value_or(0);
      break;
    case Note::Kind::move:
      object["move"] = note.text;
      break;
    case Note::Kind::open:
    case Note::Kind::close:
      object["variation"] = note.kind == Note::Kind::open ? "open" : "close";
      break;
    default:
      object["comment"] = note.text;
  }
  return object;
}

}  // namespace boardlog
