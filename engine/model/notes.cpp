#include "engine/model/notes.hpp"

#include <array>

#include <fmt/format.h>

#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"

namespace boardlog {
namespace {

constexpr char stored_break = '\v';

}  // namespace

Notes::Iterator& Notes::Iterator::operator++() {
  done_ = rest_.empty();
  if (done_) return *this;
  const char* const start = rest_.data();
  std::string_view line = take_until(rest_, '\n');
  note_.after = parse_number<std::size_t>(take_until(line, ' ')).value_or(0);
  const std::string_view kind = take_until(line, ' ');
  note_.kind = kind.empty() ? Note::Kind::comment : static_cast<Note::Kind>(kind[0]);
  note_.text = {readable_.data() + (line.data() - start), line.size()};
  readable_.remove_prefix(readable_.size() - rest_.size());
  return *this;
}

void Notes::add(const Note& note) {
  std::string_view text = trim(note.text);
  if (note.kind == Note::Kind::comment && text.empty()) return;
  const fmt::format_int after(note.after);
  const std::size_t start = lines_.size();
  lines_.append(after.data(), after.size());
  lines_ += {' ', static_cast<char>(note.kind)};
  const bool may_have_breaks =
      note.kind == Note::Kind::comment && std::ranges::any_of(text, is_line_end);
  if (may_have_breaks) {
    std::string words = with_tidy_lines(text);
    std::ranges::replace(words, '\n', stored_break);
    lines_.append(1, ' ').append(words);
  } else {
    while (!text.empty()) lines_.append(1, ' ').append(take_word(text));
  }
  lines_ += '\n';
  if (may_have_breaks || !readable_.empty()) update_readable(start);
}

[[gnu::flatten]] void Notes::add_tidy_comment(std::size_t after, std::string_view text) {
  constexpr std::size_t most_digits = 20;
  std::array<char, most_digits + longest_tidy_comment + 4> line;
  char* end = std::to_chars(line.data(), line.data() + most_digits, after).ptr;
  end = std::ranges::copy(std::array{' ', static_cast<char>(Note::Kind::comment), ' '}, end).out;
  end += text.copy(end, longest_tidy_comment);
  *end++ = '\n';
  const std::size_t start = lines_.size();
  lines_.append(line.data(), static_cast<std::size_t>(end - line.data()));
  if (!readable_.empty()) update_readable(start);
}

void Notes::update_readable(std::size_t from) {
  if (readable_.empty()) {
    if (lines_.find(stored_break, from) == std::string::npos) return;
    from = 0;
  }
  readable_.resize(from);
  std::ranges::replace_copy(std::string_view(lines_).substr(from), std::back_inserter(readable_),
                            stored_break, '\n');
}

void Notes::assign_lines(std::string_view lines) {
  lines_ = lines;
  readable_.clear();
  if (!lines.empty()) update_readable(0);
}

std::string Notes::unbroken_lines() const {
  std::string_view rest = lines_;
  std::string lines(take_until(rest, stored_break));
  while (!rest.empty()) {
    if (const std::string_view part = take_until(rest, stored_break); !part.empty())
      lines.append(1, ' ').append(part);
  }
  return lines;
}

void Notes::keep_through(std::size_t moves) {
  // From the end, so that taking back a move costs only what it removes.
  std::string_view kept = lines_;
  while (kept.size() > 1) {
    const std::size_t last_line = kept.rfind('\n', kept.size() - 2) + 1;
    if (Iterator(kept.substr(last_line))->after <= moves) break;
    kept = kept.substr(0, last_line);
  }
  lines_.resize(kept.size());
  update_readable(lines_.size());
}

Notes Notes::of(std::span<const Note> notes) {
  Notes all;
  for (const Note& note : notes) all.add(note);
  return all;
}

std::vector<Note> Notes::all() const {
  Iterator cursor = begin();
  return take_notes(cursor, SIZE_MAX);
}

std::string_view Notes::lines_from(std::size_t at, std::size_t count) const {
  std::string_view rest = lines_;
  for (; at > 0 && !rest.empty(); --at) take_until(rest, '\n');
  const std::size_t first = lines_.size() - rest.size();
  for (; count > 0 && !rest.empty(); --count) take_until(rest, '\n');
  return std::string_view(lines_).substr(first, lines_.size() - rest.size() - first);
}

void Notes::splice(std::size_t at, std::size_t dropped, const Notes& others) {
  const std::string_view old = lines_from(at, dropped);
  const auto first = static_cast<std::size_t>(old.data() - lines_.data());
  lines_.replace(first, old.size(), others.lines_);
  update_readable(first);
}

std::vector<Note> take_notes(Notes::Iterator& cursor, std::size_t after) {
  std::vector<Note> notes;
  for (; cursor != Notes::end() && cursor->after <= after; ++cursor) notes.push_back(*cursor);
  return notes;
}

}  // namespace boardlog
