#include "cli/views/event.hpp"

#include "engine/logs/jsonl/json.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

cli::JsonText as_written(const Json& value) { return {std::string(trim(json_line(value)))}; }

struct Ancestor {
  GameId id{};
  Version version{};
};

void describe(cli::Fields& fields, const Ancestor& parent) {
  fields.add("id", parent.id);
  fields.add("version", parent.version);
}

void add_amendment(cli::Fields& fields, const Event& event) {
  const Amendment more = event.amendment.value_or(Amendment());
  const bool is_change = event.amendment && event.type != EventType::started;
  const bool has_notes = !more.notes.empty() || more.notes_dropped > 0;
  std::vector<cli::JsonText> notes;
  for (const Note& note : more.notes) notes.push_back(as_written(json_of(note)));
  fields.add_if(is_change, "length", more.total);
  fields.add_if(is_change && !more.unset.empty(), "unset", more.unset);
  fields.add_if(more.start && (more.start_is_inferred || is_change), "inferred",
                more.start_is_inferred);
  fields.add_if(more.sets_flaw, "partial", more.flaw);
  fields.add_if(has_notes && is_change, "notes_at", more.notes_at);
  fields.add_if(has_notes && is_change, "notes_dropped", more.notes_dropped);
  fields.add_if(has_notes, "notes", notes);
}

std::optional<std::string> start_of(const Event& event) {
  if (!event.amendment || !event.amendment->start)
    return event.type == EventType::started ? std::optional(event.start.fen()) : std::nullopt;
  return event.amendment->start->empty() ? event.start.kind().start().fen()
                                         : event.amendment->start;
}

}  // namespace

void describe(cli::Fields& fields, const Event& event) {
  using enum EventType;
  const GameKind kind = event.start.kind();
  const bool is_of_moves = event.type != tagged && event.type != removed;
  const Json tags = all_tags(event.tags);
  std::vector<std::string> moves;
  moves.reserve(event.moves.size());
  for (const Move move : event.moves) moves.push_back(kind.spell(move));
  fields.title("Event");
  fields.add("seq", event.seq);
  fields.add("id", event.id);
  fields.add("type", name_of(event.type));
  fields.add("version", event.version);
  fields.add("game", kind.name());
  fields.add("time", cli::time_text(event.time));
  fields.add_known("start", start_of(event));
  fields.add_if(is_of_moves && event.type != started, "kept", event.kept);
  fields.add_if(is_of_moves && event.type != taken_back, "moves", moves);
  fields.add_if(event.type == started || event.type == tagged || !event.tags.empty(), "tags",
                event.tags);
  fields.add_if(tags.is_array(), "all_tags", tags.is_array() ? as_written(tags) : cli::JsonText());
  add_amendment(fields, event);
  fields.add_if(event.parent.has_value(), "parent",
                event.parent ? Ancestor{event.parent->id, event.parent->version} : Ancestor());
}

}  // namespace boardlog
