#include "engine/query/opening_search.hpp"

#include <algorithm>
#include <map>

#include "engine/query/names.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// Evens out the ways in which names are put into English letters: Grünfeld and Gruenfeld, Petroff
/// and Petrov, Trompowsky and Trompovski, Rauzer and Rauser.
std::string sound_of(std::string word) {
  constexpr auto changes =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"ae", "a"},
                                                                    {"oe", "o"},
                                                                    {"ue", "u"},
                                                                    {"aa", "a"},
                                                                    {"ff", "v"},
                                                                    {"w", "v"},
                                                                    {"y", "i"},
                                                                    {"j", "i"},
                                                                    {"z", "s"},
                                                                    {"tsch", "ch"},
                                                                    {"kh", "ch"},
                                                                    {"mac", "mc"},
                                                                    {"aiev", "aev"}});
  if (word.size() < 4) return word;
  for (const auto& [from, to] : changes) {
    for (std::size_t place = 0; (place = word.find(from, place)) != std::string::npos; ++place)
      word.replace(place, from.size(), to);
  }
  // Queens is Queen's, and Birds Bird's.
  if (word.size() > 4 && word.ends_with('s')) word.pop_back();
  return word;
}

/// Abbreviations, and the spellings that no rule gives.
const std::map<std::string, std::string_view>& other_names() {
  static const std::map<std::string, std::string_view> names{{"qgd", "queen gambit declined"},
                                                             {"qga", "queen gambit accepted"},
                                                             {"qg", "queen gambit"},
                                                             {"kgd", "king gambit declined"},
                                                             {"kga", "king gambit accepted"},
                                                             {"kid", "king indian defence"},
                                                             {"kia", "king indian attack"},
                                                             {"qid", "queen indian defence"},
                                                             {"nid", "nimzo indian defence"},
                                                             {"qp", "queen pawn"},
                                                             {"kp", "king pawn"},
                                                             {"bdg", "blackmar diemer gambit"},
                                                             {"defense", "defence"},
                                                             {"center", "centre"},
                                                             {"karlsbad", "carlsbad"},
                                                             {"countergambit", "counter gambit"},
                                                             {"counterattack", "counter attack"},
                                                             {"carokann", "caro kann"},
                                                             {"nimzoindian", "nimzo indian"},
                                                             {"holmov", "kholmov"},
                                                             {"volga", "benko"},
                                                             {"kortschnoj", "korchnoi"},
                                                             {"close", "closed"}};
  return names;
}

std::vector<std::string> sounds_in(std::string_view text) {
  std::vector<std::string> sounds;
  for (std::string& word : words_of(text)) {
    if (word == "s") continue;
    const auto other = other_names().find(word);
    if (other == other_names().end()) sounds.push_back(sound_of(std::move(word)));
    for (std::string_view rest = other == other_names().end() ? "" : other->second; !rest.empty();)
      sounds.push_back(sound_of(std::string(take_word(rest))));
  }
  return sounds;
}

/// Books differ over the name of a whole family, so a name of one also counts as the other's.
std::string with_other_family_name(std::string_view name) {
  constexpr auto families = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"ruy lopez", "spanish"},
       {"spanish", "ruy lopez"},
       {"petrov", "russian"},
       {"russian", "petrov"},
       {"giuoco pian", "italian"},
       {"two knights", "italian"},
       {"evans ", "italian"},
       {"hungarian defence", "italian"},
       {"robatsch", "modern"},
       {"slav defense", "qgd"},
       {"semi-slav", "qgd"},
       {"tarrasch defense", "qgd"},
       {"scandinavian", "centre counter"},
       {"nimzovich-larsen", "nimzo"}});
  for (const auto& [start, other] : families) {
    if (equal_ignoring_case(name.substr(0, start.size()), start))
      return std::string(other).append(" opening ").append(name);
  }
  return std::string(name);
}

bool is_family_word(std::string_view word) {
  return word == "defence" || word == "opening" || word == "game";
}

/// A word that one book has where another leaves it out.
bool is_filler(std::string_view word) {
  return is_family_word(word) || word == "variation" || word == "sistem" || word == "the";
}

/// A word may be cut short, unless it is then a word of its own.
bool is_meant_by(std::string_view word, std::string_view wanted) {
  const bool may_be_cut =
      wanted.size() >= 4 && !is_one_of(wanted, std::array{"open", "king", "quen"});
  return may_be_cut ? word.starts_with(wanted) : word == wanted;
}

}  // namespace

OpeningTest::OpeningTest(std::string_view wanted) {
  if (skip(wanted, "=")) {
    name_ = fold_accents(trim(wanted));
    return;
  }
  const std::vector<std::string> words = sounds_in(wanted);
  const bool are_all_fillers = std::ranges::all_of(words, is_filler);
  for (const std::string& word : words) {
    const bool follows_a_piece =
        !terms_.empty() && is_one_of(terms_.back().words.back(), std::array{"king", "quen"}) &&
        is_one_of(word, std::array{"gambit", "indian", "pavn", "knight"});
    if (follows_a_piece) {
      terms_.back().words.push_back(word);
    } else if (are_all_fillers || !is_filler(word)) {
      terms_.push_back({{word}});
    } else if (is_family_word(word) && !terms_.empty()) {
      terms_.back().names_a_family = true;
    }
  }
}

/// The King's Indian Defence is not the King's Indian Attack, nor the English Opening the
/// Sicilian's English Attack.
bool OpeningTest::is_in(const Term& term, const std::vector<std::string>& name) {
  for (std::span<const std::string> rest = name;;) {
    const auto found = std::ranges::search(rest, term.words, is_meant_by);
    if (found.empty()) return false;
    const bool begins_name = &found.front() == name.data();
    rest = {found.end(), rest.end()};
    const std::string_view next = rest.empty() ? "" : std::string_view(rest.front());
    if (!term.names_a_family) return true;
    if (next == "attack" ? begins_name && term.words.size() == 1 : next != "variation") return true;
  }
}

bool OpeningTest::operator()(std::string_view name) const {
  if (terms_.empty()) return !name_.empty() && fold_accents(trim(name)) == name_;
  const std::vector<std::string> words = sounds_in(with_other_family_name(name));
  return std::ranges::all_of(terms_, [&](const Term& term) { return is_in(term, words); });
}

}  // namespace boardlog
