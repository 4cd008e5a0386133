#include "engine/logs/json_lines.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "engine/limits.hpp"
#include "engine/logs/json.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

struct BadField : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Looks at the brackets alone, so that a line built to exhaust the parser never reaches it.
std::optional<Fault> shape_fault(std::string_view line) {
  constexpr std::size_t deepest = 8;
  constexpr std::size_t most_objects = 400'000;
  std::array<std::size_t, deepest + 1> keys{};
  std::size_t depth = 0;
  std::size_t objects = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '"') in_string = !in_string;
    if (c == '\\') ++at;
    if (in_string) continue;
    if (c == '[' || c == '{') {
      if (++depth > deepest) return over_limit(deepest, "brackets within one another", 0);
      if (++objects > most_objects) return over_limit(most_objects, "annotations in JSON", 0);
      keys[depth] = 0;
    }
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if (c == ':' && ++keys[depth] > limits::tags) return over_limit(limits::tags, "tags", 0);
    if (c == ',' && ++values > limits::moves + 2 * limits::tags)
      return over_limit(limits::moves, "moves", 0);
  }
  return std::nullopt;
}

const std::string& text_of(const Json& value, std::string_view field) {
  if (!value.is_string()) throw BadField(fmt::format("\"{}\" must be text", excerpt(field)));
  return value.get_ref<const std::string&>();
}

const Json& member(const Json& object, const char* key, Json::value_t type) {
  if (!object.contains(key) || object[key].type() != type) {
    throw BadField(fmt::format("\"{}\" must be given, as {}", key, Json(type).type_name()));
  }
  return object[key];
}

void read_tag(std::string_view key, const Json& value, WrittenGame& game) {
  const Tag tag{key, text_of(value, key)};
  if (const auto fault = tag_fault(tag)) throw BadField(*fault);
  game.tags.add(tag.key, tag.value);
}

/// An object, or a list of one-tag objects where a key is repeated.
void read_tags(const Json& tags, WrittenGame& game) {
  if (tags.is_array() && tags.size() > limits::tags)
    return game.fail(over_limit(limits::tags, "tags", 0));
  for (const Json& object : tags.is_array() ? tags : Json::array({tags})) {
    if (!object.is_object()) throw BadField("\"tags\" must be an object");
    for (const auto& [key, value] : object.items()) read_tag(key, value, game);
  }
}

Note note_of(const Json& object, std::string& scratch) {
  const auto after = member(object, "after", Json::value_t::number_unsigned).get<std::size_t>();
  if (object.contains("comment"))
    return {after, Note::Kind::comment, text_of(object["comment"], "comment")};
  if (object.contains("move")) return {after, Note::Kind::move, text_of(object["move"], "move")};
  if (object.contains("glyph")) {
    scratch = member(object, "glyph", Json::value_t::number_unsigned).dump();
    if (!parse_number<std::uint8_t>(scratch)) throw BadField("a glyph must be from 0 to 255");
    return {after, Note::Kind::glyph, scratch};
  }
  const Json& edge = member(object, "variation", Json::value_t::string);
  if (edge != "open" && edge != "close") throw BadField(R"(a variation must be "open" or "close")");
  return {after, edge == "open" ? Note::Kind::open : Note::Kind::close, ""};
}

void read_notes(const Json& notes, WrittenGame& game) {
  std::string scratch;
  std::size_t after = 0;
  std::size_t depth = 0;
  for (const Json& object : notes) {
    const Note note = note_of(object, scratch);
    const bool needs_variation = note.kind == Note::Kind::move || note.kind == Note::Kind::close;
    if (note.after < after || note.after > game.moves.size() ||
        (depth > 0 ? note.after != after : needs_variation)) {
      throw BadField("the notes are out of order");
    }
    after = note.after;
    if (note.kind == Note::Kind::close) --depth;
    if (note.kind == Note::Kind::open && ++depth > limits::variation_depth) {
      return game.fail(over_limit(limits::variation_depth, "variations within one another", 0));
    }
    game.has_variations = game.has_variations || depth > 0;
    game.notes.add(note);
  }
  if (depth > 0) throw BadField("a variation is never closed");
}

void read_fields(const Json& object, WrittenGame& game) {
  using Type = Json::value_t;
  constexpr std::array known{"game",  "start", "inferred", "tags",
                             "moves", "notes", "partial",  "id"};
  for (const auto& field : object.items()) {
    if (std::ranges::find(known, field.key()) == known.end()) {
      throw BadField(fmt::format("\"{}\" is not a field of a game", excerpt(field.key())));
    }
  }
  const std::string& name = text_of(member(object, "game", Json::value_t::string), "game");
  const auto kind = GameKind::named(name);
  if (!kind) throw BadField(fmt::format("\"{}\" is not a game that is played here", excerpt(name)));
  game.kind = *kind;
  for (const Json& move : member(object, "moves", Type::array)) {
    const std::string& text = text_of(move, "moves");
    game.moves.push_back({static_cast<std::uint32_t>(game.decoded_moves.size()),
                          static_cast<std::uint32_t>(text.size())});
    game.decoded_moves.append(text).push_back(' ');
  }
  if (game.moves.size() > limits::moves) game.fail(over_limit(limits::moves, "moves", 0));
  const auto has = [&](const char* key) { return object.contains(key) && !object[key].is_null(); };
  if (has("tags")) read_tags(object["tags"], game);
  if (has("start")) game.start = text_of(object["start"], "start");
  if (!game.start && !game.tags["FEN"].empty()) game.start = game.tags["FEN"];
  if (has("inferred"))
    game.start_is_inferred = member(object, "inferred", Type::boolean).get<bool>();
  if (has("notes")) read_notes(member(object, "notes", Type::array), game);
  if (has("partial")) {
    game.flaw = Flaw{text_of(member(object["partial"], "reason", Type::string), "reason"),
                     text_of(member(object["partial"], "rest", Type::string), "rest")};
    if (game.flaw->reason.empty()) throw BadField("a partial game needs its reason");
  }
}

Json all_tags(const Tags& tags) {
  Json object = json_of(tags);
  if (object.size() == tags.size()) return object;
  Json list = Json::array();
  for (const Tag tag : tags) list.push_back(json_of(Tags{tag}));
  return list;
}

}  // namespace

void read_json_game(std::string_view line, WrittenGame& game) {
  game.reset(LogFormat::json_lines);
  if (auto fault = shape_fault(line)) return game.fail(std::move(*fault));
  try {
    read_fields(Json::parse(line), game);
  } catch (const BadField& error) {
    game.fail({"bad JSON", error.what()});
  } catch (const Json::exception& error) {
    constexpr std::size_t longest = 200;
    std::string_view what = error.what();
    take_until(what, ']');
    game.fail({"bad JSON",
               "the line is not one whole JSON object:" + printable(what.substr(0, longest))});
  }
}

void write_json_game(const Record& record, std::string& out) {
  Json object = Json::object();
  object["game"] = record.kind().name();
  object["start"] = record.start.fen();
  if (record.start_is_inferred) object["inferred"] = true;
  object["tags"] = all_tags(record.tags);
  Json moves = Json::array();
  Position position = record.start;
  for (const Move move : record.moves) {
    moves.push_back(position.notate(move));
    position = position.after(move);
  }
  object["moves"] = std::move(moves);
  Json notes = Json::array();
  for (const Note& note : record.notes) {
    notes.push_back({{"after", note.after}});
    notes.back().update(json_of(note));
  }
  if (!notes.empty()) object["notes"] = std::move(notes);
  if (record.flaw)
    object["partial"] = {{"reason", record.flaw->reason}, {"rest", record.flaw->rest}};
  out += json_line(object);
}

}  // namespace boardlog
