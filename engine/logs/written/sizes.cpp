#include "engine/logs/written/sizes.hpp"

#include "engine/logs/stream/text_window.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

std::size_t counted_tags(const Tags& tags) {
  // An export may add these.
  constexpr std::array uncounted{"Event",  "Site",  "Date", "Round",    "White",   "Black",
                                 "Result", "SetUp", "FEN",  "GameType", "Variant", "ResultText"};
  return tags.size() - static_cast<std::size_t>(std::ranges::count_if(
                           uncounted, [&](const char* key) { return tags.find(key).has_value(); }));
}

/// At least what the text takes in JSON, which escapes more than any other format.
std::size_t escaped_size(std::string_view text) {
  std::size_t size = 0;
  for (const char c : text) {
    const bool is_control = is_ascii(c) && c != '\n' && (c < ' ' || c == '\x7f');
    size += is_control ? 6 : 1 + (contains("\"\\\n", c) ? 1 : 0) + (is_ascii(c) ? 0 : 2);
  }
  return size;
}

}  // namespace

std::optional<Fault> size_fault(const Record& record) {
  const Flaw flaw = record.flaw.value_or(Flaw{});
  const std::array<std::string_view, 5> texts{record.tags.key_lines(), record.tags.value_lines(),
                                              record.notes.lines(), flaw.reason, flaw.rest};
  if (record.moves.size() > limits::moves) return over_limit(limits::moves, "moves", 0);
  std::size_t bytes = 0;
  for (const std::string_view text : texts) bytes += text.size();
  // Nearly every game is too small to come near a limit.
  if (texts[0].size() <= 2 * limits::tags && bytes <= limits::notes) return std::nullopt;

  if (counted_tags(record.tags) > limits::tags) return over_limit(limits::tags, "tags", 0);
  // In JSON the longest move takes about 16 bytes, and a note about 24 more than it does here.
  std::size_t exported = 16 * record.moves.size();
  std::size_t annotations = record.flaw ? 1 : 0;
  std::size_t words = bytes - texts[2].size();
  for (const Note& note : record.notes) {
    annotations += note.kind == Note::Kind::open || note.kind == Note::Kind::close ? 0 : 1;
    words += note.text.size();
    exported += 26;
  }
  for (const std::string_view text : texts) exported += escaped_size(text);
  if (annotations > limits::notes) return over_limit(limits::notes, "annotations", 0);
  if (words > limits::game_bytes)
    return over_limit(limits::game_mebibytes, "MB of tags and notes", 0);
  if (exported > limits::written_bytes - lookahead)
    return over_limit(limits::written_mebibytes, "MB as JSON", 0);
  return std::nullopt;
}

}  // namespace boardlog
