#include "engine/stripping.hpp"

#include <array>

#include "engine/model/commands.hpp"
#include "engine/model/evaluation.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// Takes one comment apart, and keeps the wanted parts in their order.
class CommentSieve {
 public:
  CommentSieve(std::string_view comment, const Strip& strip)
      : strip_(strip), has_scored_fields_(!field_in(comment, "wv=").empty()) {
    while (const auto command = take_command(comment)) {
      sift_words(command->words_before);
      sift_command(*command);
    }
    sift_words(comment);
  }

  /// An analysis's mark is of no use once all that it marked is gone.
  [[nodiscard]] std::string_view rest() const {
    return has_kept_ || (!has_dropped_ && !strip_.comments) ? std::string_view(kept_) : "";
  }

 private:
  void sift(std::string_view part, bool is_dropped) {
    // A space keeps the neighbours of a dropped part apart.
    kept_ += is_dropped ? " " : part;
    (is_dropped ? has_dropped_ : has_kept_) = true;
  }

  void sift_command(const CommentCommand& command) {
    constexpr std::array evals{"eval", "depth", "evp", "wdl"};
    if (auto mark = AnalysisMark::read(command)) {
      if (strip_.glyphs) mark->glyph = {};
      kept_ += mark->text();
    } else if (command.tells_time()) {
      sift(command.text, strip_.clocks);
    } else {
      sift(command.text, is_one_of(command.name, evals) ? strip_.evals : strip_.comments);
    }
  }

  /// Some programs write clocks and evaluations as words: "tl=4810000," or "+0.31/14 1.2s".
  void sift_words(std::string_view text) {
    const auto is_scored = [](std::string_view words) {
      return evaluation_among_words(words, Side::first).has_value();
    };
    while (kept_ += take_while(text, is_space), !text.empty()) {
      std::string_view rest = text;
      std::string_view word = take_word(rest);
      if (const auto comma = word.find(','); contains(word, '=') && comma < word.size())
        word = word.substr(0, comma + 1);
      const std::string_view next = take_word(rest);
      const std::string_view both = text.substr(0, text.size() - rest.size());
      if (!is_scored(word) && !contains(word, '=') && is_scored(both) && !is_scored(next))
        word = both;
      if (word.starts_with("tl=") || word.starts_with("mt=")) {
        sift(word, strip_.clocks);
      } else {
        const bool is_eval = is_scored(word) || (has_scored_fields_ && word.starts_with("d="));
        sift(word, is_eval ? strip_.evals : strip_.comments);
      }
      text.remove_prefix(word.size());
    }
  }

  Strip strip_;
  bool has_scored_fields_;
  bool has_kept_ = false;
  bool has_dropped_ = false;
  std::string kept_;
};

}  // namespace

Notes stripped(const Notes& notes, const Strip& strip) {
  Notes kept;
  std::size_t depth = 0;
  for (const Note& note : notes) {
    if (note.kind == Note::Kind::open) ++depth;
    const bool is_dropped =
        (strip.variations && depth > 0) || (strip.glyphs && note.kind == Note::Kind::glyph);
    if (note.kind == Note::Kind::close) --depth;
    if (is_dropped) continue;
    if (note.kind == Note::Kind::comment) {
      kept.add({note.after, note.kind, CommentSieve(note.text, strip).rest()});
    } else {
      kept.add(note);
    }
  }
  return kept;
}

}  // namespace boardlog
