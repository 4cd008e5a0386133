#include <algorithm>

#include <fmt/core.h>

#include "engine/games/yut/yut.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::yut {
namespace {

// clang-format off
constexpr std::array<std::string_view, place_count> place_names{
    "-",
    "do", "gae", "geol", "yut", "mo",
    "duet-do", "duet-gae", "duet-geol", "duet-yut", "duet-mo",
    "chi-do", "chi-gae", "chi-geol", "chi-yut", "chi-mo",
    "nal-do", "nal-gae", "nal-geol", "nal-yut", "cham-meoki",
    "home",
    "mo-do", "mo-gae", "bang", "sok-yut", "sok-mo",
    "duet-modo", "duet-mogae", "saryeo", "anchi"};
// clang-format on

OrRejection<Move> read_plain(std::string_view text) {
  const auto unreadable = reject(unreadable_move, "A BFBB");
  text = trim(text);
  const std::size_t piece = piece_letters.find(text.empty() ? '?' : text[0]);
  if (piece == std::string_view::npos) return unreadable;
  unsigned sticks = 0;
  unsigned count = 0;
  for (const char c : text.substr(1)) {
    if (is_blank(c) || (count == 0 && (c == ',' || c == ':'))) continue;
    if (count == 4 || (to_upper(c) != 'F' && to_upper(c) != 'B')) return unreadable;
    sticks |= (to_upper(c) == 'F' ? 1U : 0U) << count++;
  }
  if (count != 4) return unreadable;
  return make_move(static_cast<unsigned>(piece), sticks);
}

/// The letters of the pieces for which `wanted` holds.
template <class Predicate>
std::string letters_where(Predicate wanted) {
  std::string letters;
  for (unsigned piece = 0; piece < piece_letters.size(); ++piece) {
    if (wanted(piece)) letters += piece_letters[piece];
  }
  return letters;
}

}  // namespace

std::string_view name_of(Place place) { return place_names[index_of(place)]; }

OrRejection<Move> Yut::read(std::string_view text) {
  return all_ascii(text) ? read_plain(text) : read_plain(plain_notation(text));
}

std::string Yut::spell(Move move) {
  std::string text{piece_letters[piece_of(move)], ' '};
  for (unsigned stick = 0; stick < 4; ++stick)
    text += ((sticks_of(move) >> stick) & 1U) != 0 ? 'F' : 'B';
  return text;
}

std::string Yut::describe(const State& state, Move move) {
  const auto& before = state.places;
  const auto after = reduce(state, move).places;
  const Place to = after[piece_of(move)];
  const auto moved = letters_where([&](unsigned p) { return after[p] == to && before[p] != to; });
  const auto joined = letters_where([&](unsigned p) { return after[p] == to && before[p] == to; });
  const auto taken = letters_where([&](unsigned p) { return after[p] != to && before[p] == to; });

  // The first five stations are named after the throws that reach them.
  std::string text = fmt::format("{} ({}): {}", place_names[steps_of(move)], steps_of(move), moved);
  if (to == Place::home) return text + " went home";
  text += fmt::format(" to {}", name_of(to));
  if (!joined.empty()) text += ", stacked on " + joined;
  if (!taken.empty()) text += ", took " + taken;
  return text;
}

std::string Yut::to_fen(const State& state) {
  std::string text;
  for (const Place place : state.places) text.append(name_of(place)).push_back(',');
  text.pop_back();
  return text;
}

Result<State> Yut::from_fen(std::string_view text) {
  if (std::ranges::count(text, ',') != 7)
    return refuse("it must list 8 places, with commas between");
  State state;
  for (Place& place : state.places) {
    const std::string name = fold_case(trim(take_until(text, ',')));
    const auto* found = std::ranges::find(place_names, name);
    if (found == place_names.end())
      return refuse(fmt::format("\"{}\" is not a station", excerpt(name)));
    place = static_cast<Place>(found - place_names.begin());
  }
  const std::span<const Place> places = state.places;
  for (const Place place : places.first(4)) {
    if (is_station(place) && std::ranges::count(places.last(4), place) > 0) {
      return refuse(fmt::format("both teams stand on {}", name_of(place)));
    }
  }
  return state;
}

}  // namespace boardlog::yut
