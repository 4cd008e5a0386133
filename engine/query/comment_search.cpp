#include "engine/query/comment_search.hpp"

#include <algorithm>
#include <cstring>

#include <utf8proc.h>

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// The words of the text, folded, a line each. Each has a space on either side, but for one in a
/// script without capitals, which is therefore found anywhere.
std::string spaced_words(std::string_view text) {
  enum class Sort : std::uint8_t { separator, letter, caseless };
  const std::string folded = fold_accents(text);
  std::string words;
  Sort last = Sort::separator;
  for (std::string_view rest = folded; !rest.empty();) {
    utf8proc_int32_t code = ' ';
    const auto length = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(
        1, utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                            std::ssize(rest), &code)));
    const utf8proc_category_t category = utf8proc_category(code);
    Sort sort = Sort::separator;
    if (category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LU ||
        category == UTF8PROC_CATEGORY_ND)
      sort = Sort::letter;
    if (category == UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_LM) sort = Sort::caseless;
    if (sort != last) words += last == Sort::letter ? " \n" : "\n";
    if (sort != last && sort == Sort::letter) words += ' ';
    if (sort != Sort::separator) words += rest.substr(0, length);
    rest.remove_prefix(length);
    last = sort;
  }
  return last == Sort::letter ? words + ' ' : words;
}

/// A quick look that spares nearly all games and comments a closer one.
bool may_have_all(std::string_view text, const std::vector<std::string>& words) {
  if (!all_ascii(text)) return true;
  const std::string folded = fold_case(text);
  return std::ranges::all_of(words, [&](std::string_view word) {
    word = trim(word);
    return memmem(folded.data(), folded.size(), word.data(), word.size()) != nullptr;
  });
}

}  // namespace

CommentTest::CommentTest(std::string_view text) {
  const std::string words = spaced_words(text);
  for (std::string_view rest = words; !rest.empty();) {
    if (const auto word = take_until(rest, '\n'); !word.empty()) words_.emplace_back(word);
  }
}

bool CommentTest::is_met_by(std::string_view comment) const {
  std::string written;
  while (const auto command = take_command(comment)) {
    if (!trim(command->words_before).empty()) written.append(command->words_before) += ' ';
  }
  written += comment;
  if (!may_have_all(written, words_)) return false;
  const std::string own = spaced_words(written);
  return std::ranges::all_of(words_, [&](const std::string& word) { return contains(own, word); });
}

bool CommentTest::operator()(const Notes& notes) const {
  if (notes.empty() || !may_have_all(notes.lines(), words_)) return false;
  return std::ranges::any_of(notes, [&](const Note& note) {
    return note.kind == Note::Kind::comment && is_met_by(note.text);
  });
}

}  // namespace boardlog
