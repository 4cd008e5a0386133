#include "engine/logs/variations.hpp"

#include "engine/logs/glyphs.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

using Kind = Note::Kind;

class VariationPlayer {
 public:
  explicit VariationPlayer(const Record& record) : record_(record), cursor_(record.notes.begin()) {}

  Notes settle() {
    Position position = record_.start;
    std::size_t played = 0;
    while (cursor_ != Notes::end()) {
      after_ = cursor_->after;
      if (cursor_->kind != Kind::open) {
        copy_note();
      } else if (after_ == 0) {
        read_variation(std::nullopt);
      } else {
        position = position.after(std::span(record_.moves).subspan(played, after_ - 1 - played));
        played = after_ - 1;
        read_variation(position);
      }
    }
    return std::move(settled_);
  }

  [[nodiscard]] std::size_t unplayable() const { return unplayable_; }

 private:
  struct Played {
    std::string text;
    Position after;
  };

  static std::optional<Played> play(const Position& position, std::string_view text) {
    if (const Decision move = position.decide(text))
      return Played{position.notate(*move), position.after(*move)};
    const auto passed =
        is_one_of(text, std::array{"--", "Z0", "0000"}) ? position.after_pass() : std::nullopt;
    if (!passed) return std::nullopt;
    return Played{std::string(null_move_text), *passed};
  }

  /// Whether the variation at the cursor has a first move, and it is legal.
  [[nodiscard]] bool begins_legally(const Position& position) const {
    auto ahead = cursor_;
    do {
      ++ahead;
    } while (ahead != Notes::end() && ahead->kind != Kind::move && ahead->kind != Kind::open &&
             ahead->kind != Kind::close);
    return ahead != Notes::end() && ahead->kind == Kind::move && play(position, ahead->text);
  }

  void read_variation(const std::optional<Position>& start) {
    if (!start || !begins_legally(*start)) {
      ++cursor_;
      add(Kind::comment, "(" + take_rest_as_text() + ")");
      if (cursor_ != Notes::end()) ++cursor_;
      return;
    }
    copy_note();
    Position before = *start;
    Position position = *start;
    while (cursor_ != Notes::end() && cursor_->kind != Kind::close) {
      if (cursor_->kind == Kind::open) {
        read_variation(before);
      } else if (cursor_->kind != Kind::move) {
        copy_note();
      } else if (const auto played = play(position, cursor_->text)) {
        add(Kind::move, played->text);
        before = std::exchange(position, played->after);
        ++cursor_;
      } else {
        add(Kind::comment, take_rest_as_text());
      }
    }
    add(Kind::close, "");
    if (cursor_ != Notes::end()) ++cursor_;
  }

  /// Takes the notes up to the end of the present variation.
  std::string take_rest_as_text() {
    ++unplayable_;
    std::string text;
    for (std::size_t depth = 0; cursor_ != Notes::end(); ++cursor_) {
      const Kind kind = cursor_->kind;
      if (kind == Kind::close && depth-- == 0) break;
      if (!text.empty() && text.back() != '(' && kind != Kind::close) text += ' ';
      if (kind == Kind::open) ++depth;
      if (kind == Kind::open || kind == Kind::close) text += static_cast<char>(kind);
      text += kind == Kind::glyph ? glyph_sign(cursor_->text) : std::string(cursor_->text);
    }
    return text;
  }

  void copy_note() {
    if (cursor_->kind != Kind::number) settled_.add(*cursor_);
    ++cursor_;
  }
  void add(Kind kind, std::string_view text) { settled_.add({after_, kind, text}); }

  const Record& record_;
  Notes::Iterator cursor_;
  std::size_t after_ = 0;
  Notes settled_;
  std::size_t unplayable_ = 0;
};

}  // namespace

std::size_t settle_variations(Record& record) {
  VariationPlayer player(record);
  record.notes = player.settle();
  return player.unplayable();
}

}  // namespace boardlog
