#pragma once

#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boardlog {

/// Something written beside the moves. A variation is the notes from an `open` to its `close`,
/// and is an alternative to the move before it.
struct Note {
  enum class Kind : char {
    comment = 'c',
    glyph = 'g',  ///< The text is the number of a PGN annotation glyph.
    open = '(',
    move = 'm',
    close = ')',
    number = 'n',  ///< A move number in a variation; only until the game has been validated.
  };

  std::size_t after = 0;  ///< How many moves of the game come before it.
  Kind kind = Kind::comment;
  std::string_view text;

  bool operator==(const Note&) const = default;
};

/// A game's notes in order. Like tags they are held as they are stored, a line for each:
/// "12 c Better was Nf3". There a vertical tab stands for each "\n" of a comment.
class Notes {
 public:
  class Iterator {
   public:
    using value_type = Note;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    /// Texts are taken from the same places of `readable`, if that is given.
    explicit Iterator(std::string_view lines, std::string_view readable = {})
        : rest_(lines), readable_(readable.empty() ? lines : readable) {
      ++*this;
    }
    const Note& operator*() const { return note_; }
    const Note* operator->() const { return &note_; }
    Iterator& operator++();
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return done_; }

   private:
    std::string_view rest_;
    std::string_view readable_;
    Note note_;
    bool done_ = true;
  };

  static Notes of(std::span<const Note> notes);

  /// Notes must be added in order. A comment keeps its paragraphs and lists; any other run of white
  /// space becomes one space.
  void add(const Note& note);
  /// A quicker `add`, for a short comment whose only white space is single spaces between words.
  void add_tidy_comment(std::size_t after, std::string_view text);
  static constexpr std::size_t longest_tidy_comment = 64;
  /// Drops the notes that follow later moves than the first `moves`.
  void keep_through(std::size_t moves);
  /// So many notes, after the first `at`, give way to the others.
  void splice(std::size_t at, std::size_t dropped, const Notes& others);
  void clear() { assign_lines(""); }

  [[nodiscard]] bool empty() const { return lines_.empty(); }
  /// They point into this object.
  [[nodiscard]] std::vector<Note> all() const;
  [[nodiscard]] Iterator begin() const { return Iterator(lines_, readable_); }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  [[nodiscard]] const std::string& lines() const { return lines_; }
  /// Those of `count` notes, after the first `at`.
  [[nodiscard]] std::string_view lines_from(std::size_t at, std::size_t count) const;
  /// All, with a space for each break, which is no part of what makes two games differ.
  [[nodiscard]] std::string unbroken_lines() const;
  void assign_lines(std::string_view lines);

  bool operator==(const Notes& other) const { return lines_ == other.lines_; }

 private:
  void update_readable(std::size_t from);

  std::string lines_;
  std::string readable_;  ///< `lines_` with "\n" for each break; may be empty if there is none.
};

/// Takes the notes that follow move `after` from a cursor that has passed all earlier ones.
std::vector<Note> take_notes(Notes::Iterator& cursor, std::size_t after);

}  // namespace boardlog
