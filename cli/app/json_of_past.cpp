#include "cli/app/json.hpp"
#include "engine/logs/jsonl/json.hpp"

namespace boardlog::app {
namespace {

Json numbers_of(std::span<const GameId> ids) {
  Json numbers = Json::array();
  for (const GameId id : ids) numbers.push_back(number_of(id));
  return numbers;
}

void add_amendment(const Event& event, const Amendment& more, Json& object) {
  const bool is_start = event.type == EventType::started;
  if (!is_start) object["length"] = more.total;
  if (!is_start && !more.unset.empty()) object["unset"] = more.unset;
  if (more.start)
    object["start"] = more.start->empty() ? event.start.kind().start().fen() : *more.start;
  if (more.start && (more.start_is_inferred || !is_start))
    object["inferred"] = more.start_is_inferred;
  if (more.sets_flaw)
    object["partial"] =
        more.flaw ? Json{{"reason", more.flaw->reason}, {"rest", more.flaw->rest}} : Json();
  if (more.notes.empty() && more.notes_dropped == 0) return;
  if (!is_start) {
    object["notes_at"] = more.notes_at;
    object["notes_dropped"] = more.notes_dropped;
  }
  Json& notes = object["notes"] = Json::array();
  for (const Note& note : more.notes) notes.push_back(boardlog::json_of(note));
}

}  // namespace

std::string to_json(const Event& event) {
  using enum EventType;
  const GameKind kind = event.start.kind();
  Json object{{"seq", number_of(event.seq)}, {"id", number_of(event.id)},
              {"type", name_of(event.type)}, {"version", number_of(event.version)},
              {"game", kind.name()},         {"time", time_text(event.time)}};
  const bool is_of_moves = event.type != tagged && event.type != removed;
  if (event.type == started) object["start"] = event.start.fen();
  if (is_of_moves && event.type != started) object["kept"] = event.kept;
  if (is_of_moves && event.type != taken_back) {
    Json& moves = object["moves"] = Json::array();
    for (const Move move : event.moves) moves.push_back(kind.spell(move));
  }
  if (event.type == started || event.type == tagged || !event.tags.empty())
    object["tags"] = boardlog::json_of(event.tags);
  if (Json all = all_tags(event.tags); all.is_array()) object["all_tags"] = std::move(all);
  if (event.amendment) add_amendment(event, *event.amendment, object);
  if (event.parent)
    object["parent"] = {{"id", number_of(event.parent->id)},
                        {"version", number_of(event.parent->version)}};
  return json_line(object);
}

std::string to_json(const PastCommand& command) {
  Json object{{"change", command.cause.change},
              {"command", command.cause.command},
              {"games", command.events},
              {"time", time_text(command.time)},
              {"details", command.cause.details}};
  if (command.is_inferred) object["inferred"] = true;
  return json_line(object);
}

std::string to_json(const VersionView& view) {
  return json_line({{"version", number_of(view.version)},
                    {"type", name_of(view.type)},
                    {"change", view.cause.change},
                    {"command", view.cause.command},
                    {"time", time_text(view.time)},
                    {"what", view.what}});
}

std::string to_json(const BulkChange& done) {
  return json_line({{"change", done.change == 0 ? Json() : Json(done.change)},
                    {"games", done.games.size()},
                    {"ids", numbers_of(done.games)}});
}

std::string to_json(std::span<const GameId> group) {
  return json_line({{"ids", numbers_of(group)}});
}

std::string to_json(const NamesView& view) {
  std::string text;
  for (const auto& group : view.groups) {
    Json object = Json::object();
    for (const auto& [name, games] : group) {
      object["names"].push_back(name);
      object["games"].push_back(games);
    }
    text += json_line(object);
  }
  return text;
}

}  // namespace boardlog::app
