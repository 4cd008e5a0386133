#include "engine/logs/json_lines.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/model/move_tree.hpp"

namespace boardlog {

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
