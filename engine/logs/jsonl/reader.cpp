#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/jsonl/json.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

using Type = Json::value_t;

struct Field {
  std::string_view name;
  Type type;
  std::string_view wanted;
};
constexpr std::array<Field, 7> game_fields{{{"game", Type::string, "text"},
                                            {"start", Type::string, "text"},
                                            {"inferred", Type::boolean, "true or false"},
                                            {"tags", Type::object, "an object"},
                                            {"moves", Type::array, "a list of text"},
                                            {"notes", Type::array, "a list of objects"},
                                            {"partial", Type::object, "an object"}}};

/// Fills a game from the parser's events. No document is built, so a line of any shape takes no
/// more memory than its game. Each method returns false to stop at a fault.
class GameFiller : public nlohmann::json_sax<Json> {
 public:
  explicit GameFiller(WrittenGame& game) : game_(game) {}

  /// A field that is null is absent.
  bool null() override {
    return (depth_ > 0 && (depth_ != 2 || !is_list_)) || take(Type::null, "");
  }
  bool boolean(bool value) override { return take(Type::boolean, value ? "true" : ""); }
  bool number_integer(number_integer_t value) override {
    return take(Type::number_integer, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return take(Type::number_unsigned, std::to_string(value));
  }
  /// Tools for tables write 3.0 for 3 in a column that has gaps.
  bool number_float(number_float_t value, const string_t& text) override {
    constexpr number_float_t greatest_exact = 1e15;
    const bool is_whole = value >= 0 && value <= greatest_exact && std::trunc(value) == value;
    return is_whole ? number_unsigned(static_cast<number_unsigned_t>(value))
                    : take(Type::number_float, text);
  }
  bool string(string_t& value) override { return take(Type::string, value); }
  bool binary(binary_t& /*value*/) override { return take(Type::binary, ""); }
  bool start_object(std::size_t /*size*/) override { return open(Type::object); }
  bool start_array(std::size_t /*size*/) override { return open(Type::array); }
  bool end_array() override {
    --depth_;
    return true;
  }
  bool end_object() override {
    --depth_;
    if (depth_ == 0) return finish_game();
    return depth_ != 2 || field_.name != "notes" || finish_note();
  }

  bool key(string_t& name) override {
    key_ = name;
    if (depth_ > 1) return true;
    const auto* field = std::ranges::find(game_fields, name, &Field::name);
    if (field == game_fields.end()) {
      field_ = {"id", Type::number_unsigned, "a number"};
      return name == "id" || fail(fmt::format("\"{}\" is not a field of a game", excerpt(name)));
    }
    field_ = *field;
    return !std::exchange(is_given_[static_cast<std::size_t>(field - game_fields.begin())], true) ||
           fail(fmt::format("\"{}\" is given twice", name));
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    constexpr std::size_t longest = 200;
    std::string_view what = error.what();
    take_until(what, ']');
    return fail("it is not one whole JSON object:" + printable(what.substr(0, longest)));
  }

 private:
  struct PendingNote {
    std::optional<std::size_t> after;
    std::optional<Note::Kind> kind;
    std::string text;
  };

  bool fail(std::string message) {
    game_.fail({"bad JSON", std::move(message)});
    return false;
  }
  bool exceed(std::size_t limit, std::string_view what) {
    game_.fail(over_limit(limit, what, 0));
    return false;
  }
  bool mistyped() { return fail(fmt::format("\"{}\" must be {}", field_.name, field_.wanted)); }

  bool open(Type type) {
    ++depth_;
    if (depth_ == 1) return type == Type::object || fail("a game must be an object");
    if (field_.name == "id") return true;
    if (depth_ == 2) {
      is_list_ = type == Type::array;
      has_moves_ = has_moves_ || field_.name == "moves";
      if (field_.name == "partial") game_.flaw.emplace();
      // Tags come as a list of one-tag objects where a key is repeated.
      return type == field_.type || field_.name == "tags" || mistyped();
    }
    note_ = {};
    return (depth_ == 3 && is_list_ && type == Type::object && field_.name != "moves") ||
           mistyped();
  }

  bool take(Type type, std::string_view text) {
    if (depth_ == 0) return fail("a game must be an object");
    if (field_.name == "id") return true;
    if (field_.type == Type::boolean && type == Type::number_unsigned &&
        (text == "0" || text == "1"))
      return boolean(text == "1");
    if (depth_ == 1) return type == field_.type ? take_field(text) : mistyped();
    if (field_.name == "moves") return type == Type::string ? take_move(text) : mistyped();
    if (depth_ == 2 && is_list_) return mistyped();
    if (field_.name == "notes") return take_note_field(type, text);
    if (type == Type::boolean) return fail(fmt::format("\"{}\" must be text", excerpt(key_)));
    if (field_.name == "tags") return take_tag({key_, text});
    if (key_ == "reason") game_.flaw->reason = text;
    if (key_ == "rest") game_.flaw->rest = text;
    return true;
  }

  bool take_field(std::string_view text) {
    if (field_.name == "start") game_.start = text;
    if (field_.name == "inferred") game_.start_is_inferred = !text.empty();
    if (field_.name != "game") return true;
    kind_ = GameKind::named(text);
    if (!kind_) game_.fail(other_variant(fmt::format("\"{}\"", excerpt(text)), 0));
    return kind_.has_value();
  }

  bool take_move(std::string_view text) {
    if (game_.moves.size() == limits::moves) return exceed(limits::moves, "moves");
    game_.moves.push_back({static_cast<std::uint32_t>(game_.decoded_moves.size()),
                           static_cast<std::uint32_t>(text.size())});
    game_.decoded_moves.append(text).push_back(' ');
    return true;
  }

  bool take_tag(Tag tag) {
    if (++tag_count_ > most_written_tags) return exceed(limits::tags, "tags");
    if (const auto fault = tag_fault(tag)) return fail(*fault);
    game_.tags.add(tag.key, tag.value);
    return true;
  }

  bool take_note_field(Type type, std::string_view text) {
    const auto become = [&](Note::Kind kind) {
      note_.kind = kind;
      note_.text = text;
      return true;
    };
    const bool is_number = type == Type::number_unsigned;
    if (key_ == "after" && is_number) note_.after = parse_number<std::size_t>(text);
    if (key_ == "glyph") {
      return is_number && parse_number<std::uint8_t>(text) ? become(Note::Kind::glyph)
                                                           : fail("a glyph must be from 0 to 255");
    }
    if (key_ == "variation") {
      note_.kind = text == "open" ? Note::Kind::open : Note::Kind::close;
      return text == "open" || text == "close" || fail(R"(a variation must be "open" or "close")");
    }
    if (key_ != "comment" && key_ != "move") return true;
    return type == Type::string ? become(key_ == "move" ? Note::Kind::move : Note::Kind::comment)
                                : fail(fmt::format("\"{}\" must be text", key_));
  }

  bool finish_note() {
    if (!note_.after || !note_.kind)
      return fail(R"(a note needs "after", and a "comment", "glyph", "variation" or "move")");
    const Note note{*note_.after, *note_.kind, note_.text};
    const bool needs_variation = note.kind == Note::Kind::move || note.kind == Note::Kind::close;
    if (note.after < after_ || (variations_ > 0 ? note.after != after_ : needs_variation))
      return fail("the notes are out of order");
    after_ = note.after;
    if (note.kind == Note::Kind::close) --variations_;
    if (note.kind == Note::Kind::open && ++variations_ > limits::variation_depth)
      return exceed(limits::variation_depth, "variations within one another");
    if (++note_count_ > most_written_notes) return exceed(limits::notes, "annotations");
    game_.has_variations = game_.has_variations || variations_ > 0;
    game_.notes.add(note);
    return true;
  }

  bool finish_game() {
    if (!kind_ || !has_moves_) return fail(R"("game" and "moves" must be given)");
    if (after_ > game_.moves.size()) return fail("the notes are out of order");
    if (variations_ > 0) return fail("a variation is never closed");
    if (game_.flaw && game_.flaw->reason.empty()) return fail("a partial game needs its reason");
    game_.kind = *kind_;
    if (!game_.start && !game_.tags["FEN"].empty()) game_.start = game_.tags["FEN"];
    return true;
  }

  WrittenGame& game_;
  std::size_t depth_ = 0;
  Field field_{};         ///< Of the game, whose value is being read.
  bool is_list_ = false;  ///< Whether that value is a list.
  std::string key_;       ///< The innermost.
  std::array<bool, game_fields.size()> is_given_{};

  std::optional<GameKind> kind_;
  bool has_moves_ = false;
  std::size_t tag_count_ = 0;
  PendingNote note_;
  std::size_t note_count_ = 0;
  std::size_t after_ = 0;       ///< Of the last note.
  std::size_t variations_ = 0;  ///< That are open.
};

}  // namespace

void read_json_game(std::string_view line, WrittenGame& game) {
  game.reset(LogFormat::json_lines);
  GameFiller filler(game);
  Json::sax_parse(line, &filler);
}

}  // namespace boardlog
