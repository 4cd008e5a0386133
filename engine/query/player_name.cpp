#include "engine/query/player_name.hpp"

#include <algorithm>

#include "engine/query/names.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

using Words = std::span<const std::string>;

bool is_part_of_word(char c) { return is_letter(c) || is_digit(c) || c == '_' || !is_ascii(c); }

/// A dot or a dash beside a digit does not part words, so that a version is one.
void add_words(std::string_view text, std::vector<std::string>& words) {
  constexpr std::size_t most_words = 12;
  std::string word;
  for (std::size_t n = 0; n <= text.size() && words.size() < most_words; ++n) {
    const bool joins = n + 1 < text.size() && contains(".-", text[n]) && !word.empty() &&
                       is_part_of_word(text[n + 1]) &&
                       (is_digit(word.back()) || is_digit(text[n + 1]));
    if (joins || (n < text.size() && is_part_of_word(text[n]))) {
      word += text[n];
    } else if (!word.empty()) {
      words.push_back(std::move(word));
      word.clear();
    }
  }
}

/// Databases number namesakes: "Fedoseev,Vl3". This is the word without that number.
std::string_view stem_of(std::string_view word) {
  const std::size_t end = word.find_last_not_of("0123456789") + 1;
  const std::string_view stem = word.substr(0, end);
  const bool is_numbered =
      end > 0 && word.size() == end + 1 && std::ranges::all_of(stem, is_letter);
  return is_numbered ? stem : word;
}

bool is_version(std::string_view word) {
  return stem_of(word).find_first_of("0123456789") != std::string_view::npos;
}

std::size_t letters_in(std::string_view word) {
  const auto begins_one = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(stem_of(word), begins_one));
}

bool are_initials(Words words) {
  return std::ranges::all_of(
      words, [](const std::string& word) { return letters_in(word) == 1 && !is_digit(word[0]); });
}

/// Whether they are one given name, or one is the other cut to an initial or to `fewest` letters.
bool given_names_agree(std::string_view one, std::string_view other, std::size_t fewest) {
  if (is_version(one) || is_version(other)) return one == other;
  if (stem_of(one) != one && stem_of(other) != other && one.back() != other.back()) return false;
  one = stem_of(one);
  other = stem_of(other);
  if (one.size() > other.size()) std::swap(one, other);
  return one == other ||
         (other.starts_with(one) && (letters_in(one) == 1 || letters_in(one) >= fewest));
}

bool agree_in_order(Words one, Words other, std::size_t fewest) {
  for (std::size_t n = 0; n < std::min(one.size(), other.size()); ++n) {
    if (!given_names_agree(one[n], other[n], fewest)) return false;
  }
  return true;
}

bool includes(Words all, Words some) {
  return std::ranges::all_of(
      some, [&](const std::string& word) { return std::ranges::find(all, word) != all.end(); });
}

std::string joined(Words words) {
  std::string text;
  for (const std::string& word : words) text += word;
  return text;
}

/// Ivanov and Ivanova are two people, and so are player12 and player13.
bool is_a_slip_for(const std::string& word, const std::string& other) {
  const std::size_t length = std::min(word.size(), other.size());
  if (length >= 4 && (word + word.back() == other || other + other.back() == word))
    return !is_digit(word.back());
  const std::size_t allowed = length < 9 ? 1 : 2;
  if (length < 5 || length > 40 || std::max(word.size(), other.size()) > length + allowed ||
      word + 'a' == other || other + 'a' == word)
    return false;
  return (word + other).find_first_of("0123456789_") == std::string::npos &&
         edit_distance(word, other) <= allowed;
}

/// Hübner as Huebner, which is how files in ASCII have it.
std::string with_umlauts_spelt_out(std::string_view name) {
  std::string text = fold_case(name);
  for (const auto& [umlaut, letters] : {std::pair("ä", "ae"), {"ö", "oe"}, {"ü", "ue"}}) {
    for (std::size_t place = 0; (place = text.find(umlaut, place)) != std::string::npos;)
      text.replace(place, 2, letters);
  }
  return text;
}

}  // namespace

bool is_bye(std::string_view name) {
  const std::vector<std::string> words = words_of(name.substr(0, 40));
  return is_one_of(joined(words), std::array{"bye", "byebye", "halfpointbye", "fullpointbye",
                                             "zeropointbye", "spielfrei", "notpaired"});
}

PlayerName::PlayerName(std::string_view text) {
  text = trim(text);
  const std::string folded = fold_accents(text);
  const std::size_t comma = folded.find(',');
  add_words(std::string_view(folded).substr(0, comma), words_);
  const auto is_title = [](const std::string& word) {
    return is_one_of(word, std::array{"gm", "im", "fm", "wgm", "wim", "wfm", "dr"});
  };
  if (words_.size() > (comma == std::string::npos ? 2 : 1) && is_title(words_.front()))
    words_.erase(words_.begin());
  if (const std::size_t before = words_.size(); comma != std::string::npos) {
    add_words(std::string_view(folded).substr(comma), words_);
    words_before_comma_ = words_.size() > before ? before : 0;
    std::string_view given = trim(text.substr(text.find(',') + 1));
    const std::size_t capitals = take_while(given, is_upper).size();
    has_joined_initials_ = capitals > 1 && capitals < 4 && (given.empty() || given[0] == ' ') &&
                           std::ranges::any_of(text, is_lower);
  }
  if (folded.find_first_of(" ,") == std::string::npos) handle_ = folded;
  is_team_ = comma != std::string::npos ? folded.find_first_of(":/&+") != std::string::npos
                                        : contains(folded, " & ") || contains(folded, " / ");
  is_placeholder_ =
      is_bye(text) || is_one_of(joined(words_), std::array{"nn", "unknown", "anonymous"});
}

std::string PlayerName::key() const {
  if (is_handle()) return handle_;
  std::vector<std::string> sorted = words_;
  std::ranges::sort(sorted);
  std::string text;
  for (const std::string& word : sorted) text += (text.empty() ? "" : " ") + word;
  return text;
}

std::size_t PlayerName::letters() const { return joined(words_).size(); }

std::vector<PlayerName::Reading> PlayerName::readings() const {
  const Words words = words_;
  if (words_before_comma_ > 0)
    return {{joined(words.first(words_before_comma_)), words.subspan(words_before_comma_)}};
  // The parts of a handle are no surname and given name, but those of "V.Anand" are.
  if (words.size() < 2 || (is_handle() && !contains(handle_, '.'))) return {{joined(words), {}}};
  std::vector<Reading> all;
  for (std::size_t cut = 1; cut < words.size(); ++cut) {
    const Words start = words.first(cut);
    const Words end = words.subspan(cut);
    if (!are_initials(end.last(1)) && !is_version(end.back())) all.push_back({joined(end), start});
    if (!are_initials(start)) all.push_back({joined(start), end, !are_initials(end)});
  }
  return all;
}

bool PlayerName::has_word(const PlayerName& asked) const {
  const auto is_it = [](const std::string& own, const std::string& word) {
    return own == word || stem_of(own) == word;
  };
  return !std::ranges::search(words_, asked.words_, is_it).empty() ||
         joined(Words(words_).first(words_before_comma_)) == joined(asked.words_);
}

bool PlayerName::has_given_names(const Reading& own, const Reading& asked,
                                 bool is_surname_sure) const {
  if (own.given.empty() || asked.given.empty()) return false;
  if (includes(own.given, asked.given)) return true;
  // With no comma to show the surname, Li Chao is not Liang Chao, nor Wang Yu Wang Yue.
  constexpr std::size_t fewest_if_unsure = 4;
  constexpr std::size_t never = 1000;
  if (!is_surname_sure && own.is_doubtful) {
    return agree_in_order(own.given, asked.given, never) &&
           (are_initials(asked.given) || stem_of(own.given[0]) == stem_of(asked.given[0]));
  }
  if (agree_in_order(own.given, asked.given, is_surname_sure ? 1 : fewest_if_unsure)) return true;
  std::string initials;
  for (const std::string& word : own.given) initials += word[0];
  if (asked.given[0].size() > 1 && initials.starts_with(asked.given[0])) return true;
  std::vector<std::string> letters;
  for (const char letter : own.given[0]) letters.emplace_back(1, letter);
  return has_joined_initials_ && agree_in_order(letters, asked.given, 1);
}

bool PlayerName::has_versions_of(const PlayerName& other) const {
  return std::ranges::all_of(other.words_, [&](const std::string& word) {
    return !is_version(word) || includes(words_, {&word, 1});
  });
}

bool PlayerName::is_called(const PlayerName& asked) const {
  if (is_handle() || asked.words_.empty()) return is_handle() && handle_ == asked.handle_;
  if (!has_versions_of(asked)) return false;
  const std::vector<Reading> theirs = asked.readings();
  if (theirs.size() == 1 && theirs[0].given.empty()) return has_word(asked);
  if (key() == asked.key()) return true;
  if (is_team_ || asked.is_team_) return false;
  for (const Reading& own : readings()) {
    if (words_before_comma_ > 0 && own.surname == joined(asked.words_))
      return asked.words_before_comma_ == 0;
    for (const Reading& reading : theirs) {
      if (own.surname == reading.surname &&
          has_given_names(own, reading, words_before_comma_ + asked.words_before_comma_ > 0))
        return true;
    }
  }
  return false;
}

bool PlayerName::is_written_short_as(const PlayerName& other) const {
  const std::vector<Reading> theirs = other.readings();
  if (theirs.size() != 1 || !theirs[0].given.empty()) return is_called(other);
  // One word stands for a player only as the surname.
  return std::ranges::any_of(readings(), [&](const Reading& own) {
    return own.surname == theirs[0].surname && !own.is_doubtful && !is_handle() && !is_team_;
  });
}

bool PlayerName::may_be(const PlayerName& other, Slips slips) const {
  if (!has_versions_of(other) || !other.has_versions_of(*this)) return false;
  if (is_handle() && other.is_handle()) {
    return handle_ == other.handle_ ||
           (slips == Slips::allowed && words_.size() + other.words_.size() == 2 &&
            is_a_slip_for(handle_, other.handle_));
  }
  if (is_written_short_as(other) || other.is_written_short_as(*this)) return true;
  if (slips == Slips::none) return false;
  PlayerName mended = *this;
  for (std::string& word : mended.words_) {
    const auto meant = std::ranges::find_if(
        other.words_, [&](const std::string& theirs) { return is_a_slip_for(word, theirs); });
    if (meant != other.words_.end() && !includes(other.words_, {&word, 1})) word = *meant;
  }
  return mended.words_ != words_ && mended.may_be(other, Slips::none);
}

std::string join_spellings(std::span<const std::string> spellings) {
  std::string text;
  for (const std::string& spelling : spellings) {
    if (!text.empty()) text += "|=";
    for (const char c : spelling) {
      // A backslash keeps a name's own bar from parting it.
      if (text.ends_with('|') && (c == '=' || c == '\\')) text += '\\';
      text += c;
    }
  }
  return text;
}

std::vector<std::string> split_spellings(std::string_view text) {
  std::vector<std::string> spellings(1);
  while (!text.empty()) {
    if (skip(text, "|=")) {
      spellings.emplace_back();
    } else {
      spellings.back() += text.front();
      text.remove_prefix(text.starts_with("|\\") ? 2 : 1);
    }
  }
  return spellings;
}

NameTest::NameTest(std::string_view wanted) {
  if (skip(wanted, "=")) {
    spellings_ = split_spellings(wanted);
    return;
  }
  for (const std::string& form : {std::string(wanted), with_umlauts_spelt_out(wanted)}) {
    if (!wanted_.empty() && all_ascii(wanted)) break;
    wanted_.emplace_back(form);
    std::ranges::move(words_of(form), std::back_inserter(clues_));
  }
  // Whatever else agrees, a word of more than one letter must, if there is one.
  const auto is_initial = [](const std::string& word) { return word.size() == 1; };
  if (!std::ranges::all_of(clues_, is_initial)) std::erase_if(clues_, is_initial);
}

bool NameTest::operator()(std::string_view name) const {
  if (wanted_.empty()) return std::ranges::find(spellings_, name) != spellings_.end();
  const auto is_meant = [&](std::string_view text) {
    const PlayerName stored(text);
    return std::ranges::any_of(wanted_,
                               [&](const PlayerName& asked) { return stored.is_called(asked); });
  };
  if (!all_ascii(name)) return is_meant(name) || is_meant(with_umlauts_spelt_out(name));
  // Nearly every name lacks the letters of each word, which shows without cutting it up.
  const auto is_in_name = [&](std::string_view clue) {
    for (const char c : name) {
      if (!clue.empty() && to_lower(c) == clue.front()) clue.remove_prefix(1);
    }
    return clue.empty();
  };
  return std::ranges::any_of(clues_, is_in_name) && is_meant(name);
}

}  // namespace boardlog
