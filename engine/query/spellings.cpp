#include "engine/query/spellings.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "engine/query/names.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// Ivanov and Ivanova are two people, and so are player12 and player13.
bool is_a_slip_for(const std::string& word, const std::string& other) {
  const std::size_t length = std::min(word.size(), other.size());
  if (length >= 4 && (word + word.back() == other || other + other.back() == word))
    return !is_digit(word.back());
  const std::size_t allowed = length < 9 ? 1 : 2;
  if (length < 5 || length > 40 || std::max(word.size(), other.size()) > length + allowed ||
      word + 'a' == other || other + 'a' == word)
    return false;
  return std::ranges::none_of(word + other, is_digit) && edit_distance(word, other) <= allowed;
}

std::size_t letters_in(const Spelling& name) {
  std::size_t letters = 0;
  for (const std::string& word : name.words()) letters += word.size();
  return letters;
}

}  // namespace

Spelling::Spelling(std::string_view name)
    : words_(words_of(name)),
      is_handle_(all_ascii(name) && name.find_first_of(" ,.") == std::string_view::npos) {
  constexpr std::size_t most_words = 12;
  words_.resize(std::min(words_.size(), most_words));
  if (words_.size() > 2)
    std::erase_if(words_, [](const std::string& word) {
      return is_one_of(word, std::array{"gm", "im", "fm", "wgm", "wim", "dr"});
    });
  if (is_one_of(trim(name), std::array{"nn", "n.n.", "n.n", "unknown", "anonymous"}))
    words_.clear();
  const auto is_whole = [](const std::string& word) { return word.size() > 1; };
  const auto first = std::ranges::find_if(words_, is_whole);
  if (first == words_.end()) {
    surnames_ = words_;
    return;
  }
  surnames_.push_back(*first);
  const std::string& last = *std::find_if(words_.rbegin(), words_.rend(), is_whole);
  if (!contains(name, ',') && last != *first) surnames_.push_back(last);
}

/// The given names that a few letters stand for: "hi" for Hikaru, "rj" for Robert James.
std::vector<std::string> Spelling::spelt_out(const std::string& word) const {
  if (word.size() < 2 || word.size() > 3 || !std::ranges::all_of(word, is_letter)) return {word};
  std::string initials;
  for (const std::string& own : words_) {
    if (own.starts_with(word)) return {own};
    initials += own[0];
  }
  const std::size_t first = initials.rfind(word);
  if (first == std::string::npos) return {word};
  const auto meant = std::span(words_).subspan(first, word.size());
  return {meant.begin(), meant.end()};
}

bool Spelling::abbreviates(const Spelling& other, Slips slips) const {
  // The parts of a handle are no surnames or initials.
  if (is_handle_ && other.is_handle_ && words_.size() + other.words_.size() > 2)
    return words_ == other.words_;
  std::vector<std::string> mended;
  bool has_a_surname = false;
  for (const std::string& word : words_) {
    auto meant = std::ranges::find(other.words_, word);
    if (meant == other.words_.end() && slips == Slips::allowed)
      meant = std::ranges::find_if(
          other.words_, [&](const std::string& theirs) { return is_a_slip_for(word, theirs); });
    if (meant != other.words_.end()) {
      mended.push_back(*meant);
      has_a_surname = has_a_surname || std::ranges::count(other.surnames_, *meant) > 0;
    } else if (word == surnames_.front()) {
      mended.push_back(word);
    } else {
      std::ranges::move(other.spelt_out(word), std::back_inserter(mended));
    }
  }
  return has_a_surname && has_words(other.words_, mended);
}

std::vector<std::vector<std::string>> like_names(
    const std::map<std::string, std::int64_t, std::less<>>& counts) {
  struct Name {
    const std::string* text;
    std::int64_t games;
    Spelling spelling;
  };
  std::vector<Name> names;
  for (const auto& [text, games] : counts) {
    if (Spelling spelling(text); spelling.is_known())
      names.push_back({&text, games, std::move(spelling)});
  }
  // The fullest come first, and each founds a group unless it belongs to one.
  std::ranges::stable_sort(names, std::greater(),
                           [](const Name& name) { return letters_in(name.spelling); });
  std::vector<std::vector<const Name*>> groups;
  std::map<std::string_view, std::vector<std::size_t>> groups_by_surname;
  for (const Name& name : names) {
    std::set<std::size_t> joined;
    for (const std::string& surname : name.spelling.surnames()) {
      for (const std::size_t group : groups_by_surname[surname]) {
        const auto agrees = [&](const Name* other) {
          return name.spelling.may_be(other->spelling);
        };
        if (std::ranges::all_of(groups[group], agrees) && joined.insert(group).second)
          groups[group].push_back(&name);
      }
    }
    if (!joined.empty()) continue;
    for (const std::string& surname : name.spelling.surnames())
      groups_by_surname[surname].push_back(groups.size());
    groups.push_back({&name});
  }
  std::vector<std::vector<std::string>> found;
  for (std::vector<const Name*>& group : groups) {
    if (group.size() < 2) continue;
    std::ranges::stable_sort(group, std::greater(), &Name::games);
    std::ranges::transform(group, std::back_inserter(found.emplace_back()),
                           [](const Name* name) { return *name->text; });
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace boardlog
