#include "cli/app/hints.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/model/arrivals.hpp"
#include "engine/query/names.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"
#include "storage/statistics.hpp"

namespace boardlog::app {
namespace {

struct Condition {
  std::string flag;
  Filter alone;
  std::function<std::string()> advice = [] { return ""; };
};

std::optional<StoredGame> first_match(Store& store, const Filter& filter) {
  std::optional<StoredGame> found;
  visit_games(store, {.filter = filter, .limit = 1},
              GameVisitor::of_each([&](const StoredGame& game) { found = game; }));
  return found;
}

/// How far the typed words are from the text's; nothing if any is too far to be a slip.
std::optional<std::size_t> distance_to(const std::vector<std::string>& typed,
                                       std::string_view text) {
  const std::vector<std::string> words = words_of(text);
  std::size_t sum = 0;
  bool has_near_word = false;
  for (const std::string& wanted : typed) {
    std::size_t nearest = wanted.size();
    for (const std::string& word : words) {
      if (word.size() <= 2 * wanted.size() + 8)
        nearest = std::min(
            nearest, word != wanted && word.starts_with(wanted) ? 1 : edit_distance(wanted, word));
    }
    has_near_word = has_near_word || (wanted.size() > 1 && nearest <= (wanted.size() + 1) / 4);
    sum += nearest;
  }
  return has_near_word ? std::optional(sum) : std::nullopt;
}

std::string suggest(std::string_view typed, const decltype(TagValues::counts)& counts) {
  constexpr std::size_t most = 3;
  const std::vector<std::string> words = words_of(typed.substr(0, 200));
  std::vector<std::tuple<std::size_t, std::int64_t, std::string>> near;
  for (const auto& [value, count] : counts) {
    if (const auto distance = distance_to(words, value))
      near.emplace_back(*distance, -count, excerpt(value));
  }
  std::ranges::sort(near);
  std::string text;
  for (std::size_t n = 0; n < std::min(most, near.size()); ++n)
    text +=
        fmt::format("{}\"{}\"", n == 0 ? " Did you mean " : " or ", std::get<std::string>(near[n]));
  return text.empty() ? text : text + "?";
}

std::string similar_keys(Store& store, const std::string& key) {
  decltype(TagValues::counts) keys;
  for (const std::string& name : tag_names(store)) {
    if (!equal_ignoring_case(name, key)) keys[name] = 1;
  }
  return suggest(key, keys);
}

std::string advice_on_tag(Store& store, const std::string& key, const std::string& value) {
  const auto values = tag_values(store, {}, {key}).counts;
  if (!values.empty()) return suggest(value, values);
  return fmt::format(" No game has a tag {}.{}", excerpt(key), similar_keys(store, key));
}

std::string similar_names(Store& store, const std::string& name) {
  return suggest(name, tag_values(store, {}, {"White", "Black"}).counts);
}

template <class T>
std::string text_of(const Range<T>& range) {
  const auto end = [](const std::optional<T>& value) {
    return value ? excerpt(fmt::to_string(*value)) : "";
  };
  return range.least == range.most ? end(range.least) : end(range.least) + ".." + end(range.most);
}

std::string advice_on_start(Store& store, GameKind kind) {
  const auto game = first_match(store, {.game = kind});
  if (!game || game->record.has_normal_start()) return "";
  return fmt::format(" Game {} has a start of its own, which needs --fen '{}'", number_of(game->id),
                     game->record.start.fen());
}

std::string advice_on_position(Store& store, const Position& position) {
  const Pattern pieces = Pattern::of_pieces(position);
  const auto game = first_match(store, {.pattern = pieces});
  if (!game) return advice_on_start(store, position.kind());
  const Position near = game->record.position_at(pieces.find_in(game->record).value());
  // The position is there, so something else has left its games out.
  if (identity_of(near) == identity_of(position)) return "";
  const bool has_other_turn =
      near.turn().value_or(Turn{}).side != position.turn().value_or(Turn{}).side;
  return fmt::format(
      " Game {} had the same pieces, but {}: {}", number_of(game->id),
      has_other_turn ? "the other side to move" : "other castling rights or en passant",
      near.fen());
}

std::vector<Condition> conditions_of(Store& store, const Filter& filter) {
  std::vector<Condition> conditions;
  const auto add = [&](bool is_set, std::string flag, Filter alone) {
    if (is_set) conditions.push_back({std::move(flag), std::move(alone)});
  };
  const auto add_name = [&](std::string_view flag, const std::string& name, Filter alone) {
    if (name.empty()) return;
    const bool has_colour = !alone.white.empty() || !alone.black.empty();
    const Filter either{.names = {name}, .removed = filter.removed};
    conditions.push_back(
        {fmt::format("{} \"{}\"", flag, excerpt(name)), std::move(alone),
         [&store, name, has_colour, either] {
           return has_colour && first_match(store, either)
                      ? " That player has only the other colour; --name takes both."
                      : similar_names(store, name);
         }});
  };
  add(filter.game.has_value(), fmt::format("--game {}", filter.game.value_or(GameKind()).name()),
      {.game = filter.game});
  add_name("--player", filter.player, {.player = filter.player});
  add_name("--white", filter.white, {.white = filter.white});
  add_name("--black", filter.black, {.black = filter.black});
  for (const std::string& name : filter.names) add_name("--name", name, {.names = {name}});
  for (const auto& tag : filter.tags) {
    conditions.push_back({fmt::format("--tag {}=\"{}\"", excerpt(tag.first), excerpt(tag.second)),
                          {.tags = {tag}},
                          [&store, tag] { return advice_on_tag(store, tag.first, tag.second); }});
  }
  add(filter.result.has_value(), "--result " + excerpt(filter.result.value_or("")),
      {.result = filter.result});
  add(filter.since.has_value(), "--since", {.since = filter.since});
  add(filter.until.has_value(), "--until", {.until = filter.until});
  add(filter.elo.is_set(), "--elo " + text_of(filter.elo), {.elo = filter.elo});
  add(filter.eco.is_set(), "--eco " + text_of(filter.eco),
      {.eco = filter.eco, .book = filter.book});
  add(!filter.opening.empty(), fmt::format("--opening \"{}\"", excerpt(filter.opening)),
      {.opening = filter.opening, .book = filter.book});
  add(filter.moves.is_set(), "--moves " + text_of(filter.moves), {.moves = filter.moves});
  for (const Position& position : filter.reached)
    conditions.push_back({"the position", {.reached = {position}}, [&store, position] {
                            return advice_on_position(store, position);
                          }});
  if (filter.pattern) {
    conditions.push_back({"--pattern", {.pattern = filter.pattern}, [&store, &filter] {
                            return first_match(store, {.game = filter.pattern->kind()})
                                       ? ""
                                       : advice_on_kind(filter);
                          }});
  }
  for (Condition& condition : conditions) condition.alone.removed = filter.removed;
  return conditions;
}

}  // namespace

std::string advice_on_kind(const Filter& filter) {
  if (!filter.pattern && filter.reached.empty()) return "";
  return fmt::format(" The {} is taken for {}; --game names another kind.",
                     filter.pattern ? "pattern" : "position",
                     (filter.pattern ? filter.pattern->kind() : filter.reached[0].kind()).name());
}

std::string why_nobody_is_named(Store& store, const std::string& name) {
  return fmt::format(R"(No player is named exactly "{}".{})", excerpt(name),
                     similar_names(store, name));
}

std::string why_nothing_is_known(Store& store, const std::string& key) {
  return fmt::format("None of these games gives its {}.{}", excerpt(key), similar_keys(store, key));
}

std::vector<std::string> why_nothing_matches(Store& store, const Selection& selection) {
  if (selection.limit == 0 || !selection.ids.empty()) return {};
  if (const std::size_t total = selection.offset > 0 ? find_page(store, selection).total : 0;
      total > 0)
    return {fmt::format("--offset is past the {} that there are.", counted(total, "game"))};
  if (!first_match(store, {.removed = selection.filter.removed}))
    return {selection.filter.removed ? "No game has been removed." : "The database has no games."};
  const std::vector<Condition> conditions = conditions_of(store, selection.filter);
  std::vector<std::string> reasons;
  std::vector<std::string_view> flags;
  for (const Condition& condition : conditions) {
    flags.push_back(condition.flag);
    if (conditions.size() == 1 || !first_match(store, condition.alone))
      reasons.push_back(fmt::format("No game matches {}.{}", condition.flag, condition.advice()));
  }
  if (reasons.empty())
    reasons.push_back(fmt::format("No game matches all of {}, though each matches some.",
                                  fmt::join(flags, ", ")));
  return reasons;
}

}  // namespace boardlog::app
