#include "engine/core/outcome.hpp"

#include <array>
#include <string>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

constexpr int half = Points::win / 2;

/// What one half of a result says, in thousandths of whatever unit it counts in.
struct Share {
  int number = 0;
  bool is_forfeit = false;
};

std::optional<int> decimal_in(std::string_view text) {
  const auto whole = parse_number<std::uint8_t>(take_while(text, is_digit));
  if (!whole) return std::nullopt;
  if (text.empty()) return *whole * Points::win;
  if (!(skip(text, ".") || skip(text, ",")) || text.empty() || text.size() > 3) return std::nullopt;
  const auto fraction = parse_number<std::uint16_t>(std::string(text).append(3 - text.size(), '0'));
  return fraction ? std::optional(*whole * Points::win + *fraction) : std::nullopt;
}

std::optional<Share> share_in(std::string_view text) {
  if (text == "+" || text == "-") return Share{text == "+" ? Points::win : 0, true};
  if (text == "=" || text == "1/2") return Share{half};
  if (text == "11/2") return Share{Points::win + half};
  // In draughts these are a draw with, and without, the better position.
  if (text == "1+" || text == "1-") return Share{Points::win};
  if (text.ends_with('f')) {
    const auto share = share_in(text.substr(0, text.size() - 1));
    return share ? std::optional(Share{share->number, true}) : std::nullopt;
  }
  const auto number = decimal_in(text);
  return number ? std::optional(Share{*number}) : std::nullopt;
}

/// Most games are played for one point, draughts for two, and some of its events for ten.
std::optional<Points> points_from(Share first, Share second) {
  const int sum = first.number + second.number;
  const bool was_played = !first.is_forfeit && !second.is_forfeit;
  if (sum == Points::win || (sum <= half && first.number % half == 0 && second.number % half == 0))
    return Points{first.number, second.number, was_played};
  if (sum != 2 * Points::win && sum != 10 * Points::win) return std::nullopt;
  const int own = first.number * Points::win / sum;
  return Points{own, Points::win - own, was_played};
}

/// `text` is in lower case, with no spaces.
std::optional<Points> points_in(std::string_view text) {
  if (text == "+-" || text == "-+")
    return points_from(*share_in(text.substr(0, 1)), *share_in(text.substr(1)));
  if (text == "=" || text == "draw") return Points{half, half};
  // A row of dashes stands for a missing result more often than for two forfeits.
  if (text == "---") return std::nullopt;
  for (std::size_t place = 1; place + 1 < text.size(); ++place) {
    if (!contains("-:/", text[place])) continue;
    const auto first = share_in(text.substr(0, place));
    const auto second = share_in(text.substr(place + 1));
    // A slash between numbers is a fraction's.
    if (first && second && (text[place] != '/' || !is_digit(text[place + 1])))
      return points_from(*first, *second);
  }
  return std::nullopt;
}

}  // namespace

Outcome Points::outcome() const {
  if (first + second < win) {
    if (first == second) return Outcome::nil_nil;
    return first > second ? Outcome::half_nil : Outcome::nil_half;
  }
  if (std::min(first, second) >= win / 4) return Outcome::draw;
  return first > second ? Outcome::one_nil : Outcome::nil_one;
}

std::optional<Points> points_of(Outcome outcome) {
  constexpr std::array<std::optional<Points>, outcome_count> points{
      Points{Points::win, 0}, Points{half, half}, Points{0, Points::win}, std::nullopt,
      Points{0, 0},           Points{half, 0},    Points{0, half}};
  return points[static_cast<std::size_t>(outcome)];
}

std::optional<Points> points_of(std::string_view result) {
  constexpr std::size_t longest_spelling = 32;
  if (const Outcome usual = outcome_of(result); usual != Outcome::unknown) return points_of(usual);
  if (result.size() > longest_spelling) return std::nullopt;
  std::string plain = fold_case(plain_notation(result));
  std::erase_if(plain, [](char c) { return contains(" ()", c); });
  for (const std::string_view note : {"forfeit", "default", "def.", "def", "w/o", "wo", "ff"}) {
    if (!plain.ends_with(note)) continue;
    plain.resize(plain.size() - note.size());
    auto points = points_in(plain);
    if (points) points->was_played = false;
    return points;
  }
  return points_in(plain);
}

Outcome outcome_of(std::string_view result) {
  if (result == "1-0" || result == "2-0") return Outcome::one_nil;
  if (result == "0-1" || result == "0-2") return Outcome::nil_one;
  if (result == "1/2-1/2" || result == "1-1" || result == "1/2" || result == "0.5-0.5") {
    return Outcome::draw;
  }
  constexpr std::size_t longest_spelling = 16;
  if (result.size() > longest_spelling || (all_ascii(result) && !contains(result, ' '))) {
    return Outcome::unknown;
  }
  std::string plain = plain_notation(result);
  std::erase(plain, ' ');
  return all_ascii(plain) ? outcome_of(plain) : Outcome::unknown;
}

std::string_view spelling_of(Outcome outcome) {
  constexpr std::array<std::string_view, outcome_count> spellings{"1-0", "1/2-1/2", "0-1",  "*",
                                                                  "0-0", "1/2-0",   "0-1/2"};
  return spellings[static_cast<std::size_t>(outcome)];
}

}  // namespace boardlog
