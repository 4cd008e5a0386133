#include "engine/logs/json_lines.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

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

}  // namespace

void write_json_game(const Record& record, std::string& out) {
  const MoveTree tree(record);
  Json object = Json::object();
  object["game"] = record.kind().name();
  object["start"] = record.start.fen();
  if (record.start_is_inferred) object["inferred"] = true;
  object["tags"] = all_tags(record.tags);
  Json& moves = object["moves"] = Json::array();
  tree.for_each_step(LineId::main,
                     [&](const MoveTree::Step& step) { moves.push_back(step.played()); });
  const Notes notes = tree.notes();
  for (const Note& note : notes) object["notes"].push_back(json_of(note));
  if (record.flaw)
    object["partial"] = {{"reason", record.flaw->reason}, {"rest", record.flaw->rest}};
  out += json_line(object);
}

}  // namespace boardlog
