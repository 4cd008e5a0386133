#include "cli/operations/hints.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/supervisor.hpp"
#include "engine/query/names.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/counts.hpp"
#include "engine/text/unicode.hpp"
#include "storage/collections.hpp"
#include "storage/search.hpp"

namespace boardlog::cli {
namespace {

std::optional<StoredGame> first_match(Store& store, const Filter& filter) {
  std::optional<StoredGame> found;
  visit_games(store, {.filter = filter, .limit = 1},
              GameVisitor::of_each([&](const StoredGame& game) { found = game; }));
  return found;
}

/// For a selection that finds nothing on main lines.
std::optional<GameId> match_in_variations(Store& store, const Selection& selected) {
  std::optional<GameId> found;
  if (selected.filter.variations || !selected.filter.looks_at_positions()) return found;
  Selection wider{.ids = selected.ids, .filter = selected.filter, .limit = 1};
  wider.filter.variations = true;
  // The main lines have just been searched, which may have meant playing every game.
  if (wider.ids.empty()) wider.ids = games_that_may_have_variations(store);
  if (wider.ids.empty()) return found;
  visit_games(store, wider, GameVisitor::of_each([&](const StoredGame& game) {
                // The answer may be empty for its offset alone.
                if (!selected.filter.matches(game.record)) found = game.id;
              }));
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
    check_in();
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

std::string advice_on_start(Store& store, GameKind kind) {
  const auto game = first_match(store, {.game = kind});
  if (!game || game->record.has_normal_start()) return "";
  return fmt::format(" Game {} has a start of its own, which needs ‹fen› '{}'", number_of(game->id),
                     game->record.start.fen());
}

std::string advice_on_position(Store& store, const Sought& sought) {
  const Position& position = sought.position();
  const Pattern pieces = Pattern::of_pieces(position);
  const auto game = first_match(store, {.pattern = pieces});
  if (!game) return advice_on_start(store, position.kind());
  const Position near = game->record.position_at(pieces.find_in(game->record).value());
  // The position is there, so something else has left its games out.
  if (sought.holds(near)) return "";
  if (near.draw().width != position.draw().width)
    return fmt::format(" Game {} is on a board of another size, which needs ‹fen› '{}'",
                       number_of(game->id), near.fen());
  const bool has_other_turn =
      near.turn().value_or(Turn{}).side != position.turn().value_or(Turn{}).side;
  return fmt::format(" Game {} had the same pieces, but {}: {}", number_of(game->id),
                     has_other_turn ? "the other side to move"
                     : position.kind().info().has_piece_letters
                         ? "other castling rights or en passant"
                         : "another position",
                     near.fen());
}

/// One condition of a filter.
struct Condition {
  std::string text;  ///< As it was typed.
  Filter alone;
};

std::vector<Condition> each_condition(const Question& question, const Filter& whole) {
  std::vector<Condition> conditions;
  for (const auto& [name, value] : question.typed) {
    Question one{.selection = {.filter = {.removed = whole.removed,
                                          .book = whole.book,
                                          .variations = whole.variations}}};
    const Parameters all = one.parameters();
    std::ranges::find(all, name, &Parameter::name)->take(value);
    if (!one.pattern.empty()) one.selection.filter.pattern = whole.pattern;
    // Positions come below, with those that the operation has added.
    if (one.reached.empty() && one.line.empty())
      conditions.push_back(
          {fmt::format("‹{}› \"{}\"", name, excerpt(value)), one.selection.filter});
  }
  for (const Sought& position : whole.reached)
    conditions.push_back(
        {"the position",
         {.reached = {position}, .removed = whole.removed, .variations = whole.variations}});
  return conditions;
}

std::string advice_on(Store& store, const Filter& alone) {
  if (!alone.reached.empty()) return advice_on_position(store, alone.reached[0]);
  if (!alone.tags.empty()) return advice_on_tag(store, alone.tags[0].first, alone.tags[0].second);
  if (!alone.collection.empty()) return suggest(alone.collection, collections(store).counts);
  if (alone.pattern)
    return first_match(store, {.game = alone.pattern->kind()}) ? "" : advice_on_kind(alone);
  if (const std::string name = alone.white + alone.black;
      !name.empty() && first_match(store, {.names = {name}, .removed = alone.removed}))
    return " That player has only the other colour; ‹name› takes both.";
  return Matcher(alone).names_a_player() ? similar_names(store, whose_score(alone)) : "";
}

}  // namespace

std::string advice_on_kind(const Filter& filter) {
  if (!filter.pattern && filter.reached.empty()) return "";
  return fmt::format(" The {} is taken for {}; ‹game› names another kind.",
                     filter.pattern ? "pattern" : "position",
                     (filter.pattern ? filter.pattern->kind() : filter.reached[0].kind()).name());
}

std::string why_nobody_is_named(Store& store, const std::string& name) {
  return fmt::format(R"(No player is named exactly "{}".{})", excerpt(name),
                     similar_names(store, name));
}

std::string why_no_collection(Store& store, const std::string& name) {
  return fmt::format(R"(There is no collection "{}".{})", excerpt(name),
                     suggest(name, collections(store).counts));
}

std::string why_nothing_is_known(Store& store, const std::string& key) {
  return fmt::format("None of these games gives its {}.{}", excerpt(key), similar_keys(store, key));
}

void Question::explain_empty(Context& context, const Selection& selected) const {
  Store& store = context.store();
  const bool are_removed = selected.filter.removed;
  if (selected.limit == 0) return;
  if (const auto game = match_in_variations(store, selected))
    return context.hint(
        fmt::format("No main line matches, but a variation of game {} does; add ‹variations›.",
                    number_of(*game)));
  if (!selected.ids.empty()) return;
  if (const std::size_t total = selected.offset > 0 ? find_page(store, selected).total : 0;
      total > 0)
    return context.hint(
        fmt::format("‹offset› is past the {} that there are.", counted(total, "game")));
  if (!first_match(store, {.removed = are_removed}))
    return context.hint(are_removed ? "No game has been removed." : "The database has no games.");
  const std::vector<Condition> conditions = each_condition(*this, selected.filter);
  std::vector<std::string_view> met;
  for (const auto& [text, alone] : conditions) {
    if (conditions.size() > 1 && first_match(store, alone)) {
      met.emplace_back(text);
    } else {
      context.hint(fmt::format("No game matches {}.{}", text, advice_on(store, alone)));
    }
  }
  if (!met.empty() && met.size() == conditions.size())
    context.hint(
        fmt::format("No game matches all of {}, though each matches some.", fmt::join(met, ", ")));
}

}  // namespace boardlog::cli
