#include "cli/operations/question.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cli/operations/books.hpp"
#include "cli/operations/positions.hpp"
#include "cli/operations/usual_parameters.hpp"
#include "engine/query/comment_search.hpp"
#include "engine/query/grouper.hpp"
#include "engine/query/names.hpp"
#include "engine/review/stages.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"

namespace boardlog::cli {
namespace {

Parameter date_parameter(std::string name, std::string help, std::optional<int>& target,
                         int DateRange::*end) {
  return {
      std::move(name), "DATE", std::move(help),
      [&target, end](const std::string& text) -> Complaint {
        const auto date = read_date(text);
        if (!date) return "it is not a date; write one like 2019-03-07, 2019-03 or 2019";
        if (date->day_and_month_unclear)
          return "day and month could be either way round; write the year first, as in 2019-03-07";
        target = (*date).*end;
        return std::nullopt;
      }};
}

template <class Target>
Parameter name_parameter(std::string name, std::string help, Target& target) {
  Parameter made = parameter(std::move(name), "NAME", std::move(help), target);
  made.take = [take = std::move(made.take)](const std::string& text) {
    return words_of(text).empty() ? Complaint("it has no word of a name") : take(text);
  };
  return made;
}

Parameter words_parameter(std::string& target) {
  return {"text", "WORDS", "With all these words in one comment, on any line",
          [&target](const std::string& text) {
            target = text;
            return CommentTest(text).has_no_words() ? Complaint("it has no word") : std::nullopt;
          }};
}

/// `choose` is given the place of the value among the names.
Parameter choice_parameter(std::string name, std::string value_name, std::string help,
                           std::span<const std::string_view> names,
                           std::function<void(std::size_t)> choose) {
  const std::vector<std::string> choices(names.begin(), names.end());
  return Parameter{
      std::move(name), std::move(value_name), std::move(help),
      [choices, choose = std::move(choose)](const std::string& text) -> Complaint {
        choose(static_cast<std::size_t>(std::ranges::find(choices, text) - choices.begin()));
        return std::nullopt;
      }}
      .one_of(choices);
}

/// For names that are in the order of the target's values, from `first` on.
template <class T>
auto into(std::optional<T>& target, T first = {}) {
  return [&target, first](std::size_t place) {
    target = static_cast<T>(static_cast<std::size_t>(first) + place);
  };
}

Parameter stage_parameter(std::string_view& target) {
  std::vector<std::string_view> names(phase_names.begin(), phase_names.end());
  names.insert(names.end(), clock_band_names.begin(), clock_band_names.end());
  return choice_parameter(
      "stage", "STAGE",
      "With an evaluated move, or that ‹fault›, in this phase or with this time left", names,
      [&target, names](std::size_t place) { target = names.at(place); });
}

std::optional<std::string> read_code(std::string_view text) {
  std::string code(text);
  std::ranges::transform(code, code.begin(), to_upper);
  return std::ranges::all_of(code, [](char c) { return is_upper(c) || is_digit(c); })
             ? std::optional(code)
             : std::nullopt;
}

template <class T>
Parameter range_parameter(std::string name, std::string help, std::string label,
                          const std::string& example, Range<T>& target,
                          std::optional<T> (*read)(std::string_view)) {
  const auto take = [&target, example, read](const std::string& text) -> Complaint {
    const std::size_t dots = text.find("..");
    const std::string_view low = trim(std::string_view(text).substr(0, dots));
    const std::string_view high =
        dots == std::string::npos ? low : trim(std::string_view(text).substr(dots + 2));
    target = {low.empty() ? std::nullopt : read(low), high.empty() ? std::nullopt : read(high)};
    if (target.least.has_value() == low.empty() || target.most.has_value() == high.empty() ||
        !target.is_set())
      return fmt::format("it must be like {}; either end may be left out", example);
    const bool is_backward =
        target.least && target.most && target.least > target.most && !low.starts_with(high);
    return is_backward ? Complaint("its lower end must come first") : std::nullopt;
  };
  return Parameter{std::move(name), "RANGE", std::move(help), take}.field(std::move(label),
                                                                          example);
}

Parameters conditions_of(Question& question) {
  constexpr std::array<std::string_view, 2> colours{"white", "black"};
  constexpr std::array<std::string_view, 3> faults{"inaccuracy", "mistake", "blunder"};
  Filter& filter = question.selection.filter;
  return {
      name_parameter("name", "Of this player with either colour; twice, of two against each other",
                     filter.names)
          .field("Player", "Either colour"),
      parameter("opening", "TEXT", "With these words in the name of their opening", filter.opening)
          .field("Opening", "Words of its name"),
      parameter("game", "GAME", "Of this kind", filter.game).field("Game"),
      parameter("result", "R", "With this result: 1-0, 0-1, 1/2-1/2 or *", filter.result)
          .field("Result"),
      name_parameter("white", "Of this player as White; =NAME is that one spelling", filter.white)
          .field("White"),
      name_parameter("black", "Of this player as Black", filter.black).field("Black"),
      parameter("player", "TEXT", "With this in either name, in any letter case", filter.player)
          .field("Either name contains"),
      date_parameter("since", "Known to be from this date or later", filter.since,
                     &DateRange::earliest)
          .field("Since", "1988"),
      date_parameter("until", "Known to be from this date or earlier", filter.until,
                     &DateRange::latest)
          .field("Until", "2019-06-30"),
      range_parameter("elo", "With both ratings in this range", "Both ratings", "2400..2600",
                      filter.elo, parse_number<int>),
      range_parameter("white-elo", "With White's rating in this range", "White's rating",
                      "2400..2600", filter.white_elo, parse_number<int>),
      range_parameter("black-elo", "With Black's rating in this range", "Black's rating",
                      "2400..2600", filter.black_elo, parse_number<int>),
      range_parameter("opponent-elo", "With the named player's opponent rated in this range",
                      "Opponent's rating", "2400..2600", filter.opponent_elo, parse_number<int>),
      choice_parameter("colour", "COLOUR", "In which the named player had this colour", colours,
                       into(filter.as_black))
          .field("Player's colour"),
      choice_parameter("outcome", "OUTCOME", "With this outcome for the named player", fate_names,
                       into(filter.outcome))
          .field("Outcome"),
      choice_parameter("speed", "SPEED", "Of this speed, by the time for 40 moves", speed_names,
                       into(filter.speed))
          .field("Speed"),
      range_parameter("eco", "With an opening code in this range; C6 is C60..C69", "ECO",
                      "B20..B99", filter.eco, read_code),
      range_parameter("length",
                      "Of this many moves as players count them, which is mostly in pairs", "Moves",
                      "20..40", filter.length, parse_number<std::size_t>),
      range_parameter("moves", "Of this many single moves", "Single moves", "20..60", filter.moves,
                      parse_number<std::size_t>),
      parameter("tag", "KEY=VALUE", "With this tag", filter.tags).field("Tag", "Site=Paris"),
      parameter("group", "KEY=VALUE", "That `boardlog stats` counts in this row", filter.groups)
          .field("Counted under", "year=1988"),
      parameter("line", "MOVES", "That reached the position after these moves, in any order",
                question.line)
          .field("Reached the line"),
      parameter("reached", "FEN", "That reached this position", question.reached)
          .field("Reached the FEN"),
      parameter("pattern", "PATTERN",
                "In which this pattern occurs; `boardlog patterns` shows some", question.pattern)
          .field("Pattern"),
      flag("either-side", "The pattern may also occur with the colours swapped",
           question.either_side)
          .field("For either side"),
      flag("variations", "Positions and patterns may also be in variations", filter.variations)
          .field("In variations too"),
      words_parameter(filter.text).field("Comment", "Words in one comment"),
      flag("evaluated", "With evaluations, so that they can be reviewed", filter.judged.evaluated)
          .field("With evaluations"),
      flag("unevaluated", "With no evaluations", filter.unevaluated).field("With no evaluations"),
      choice_parameter("fault", "FAULT", "With such a move, by the named player if there is one",
                       faults, into(filter.judged.fault, Judgement::inaccuracy))
          .field("Fault"),
      stage_parameter(filter.judged.stage).field("Phase or time left"),
      parameter("collection", "NAME", "In this collection", filter.collection).field("Collection"),
      flag("removed", "That are removed, instead of the others", filter.removed)
          .field("Removed games")};
}

void require_a_player(const Filter& filter) {
  for (const auto& [key, value] : filter.groups) or_refuse(Grouper::check(key, filter));
  for (const auto& [name, is_given] : {std::pair("outcome", filter.outcome.has_value()),
                                       {"colour", filter.as_black.has_value()},
                                       {"opponent-elo", filter.opponent_elo.is_set()}}) {
    if (is_given && !Matcher(filter).names_a_player())
      misuse(fmt::format("‹{}› needs a player; name one with ‹name›, ‹white› or ‹black›", name));
  }
}

/// `store` may be null.
Selection understand(const Question& question, Context& context, Store* store, BookUse use) {
  Selection selection = question.selection;
  Filter& filter = selection.filter;
  if (filter.names.size() > 2)
    misuse("‹name› may be given once, or twice for two players' games against each other");
  require_a_player(filter);
  if (question.either_side && question.pattern.empty()) misuse("‹either-side› goes with ‹pattern›");
  for (const std::string& fen : question.reached)
    filter.reached.push_back(position_from_fen(context, store, fen, filter.game));
  if (!question.line.empty()) {
    const Record line = line_from_text(store, {&question.line, 1}, filter.game);
    if (line.moves.empty()) misuse("‹line› needs at least one move");
    filter.reached.emplace_back(line.final_position());
  }
  if (!question.pattern.empty())
    filter.pattern = pattern_from_text(question.pattern, filter.game, question.either_side, [&] {
      return store != nullptr ? stored_kinds(*store) : std::vector<GameKind>();
    });

  if (filter.eco.is_set() || !filter.opening.empty()) use = BookUse::needed;
  for (const auto& [key, value] : filter.groups) {
    if (GroupKey(key, nullptr).needs_a_book()) use = BookUse::needed;
  }
  if (use != BookUse::none || !question.books.empty()) filter.book = context.book(question.books);
  if (!filter.book && use == BookUse::needed) {
    context.warn(
        {"there is no book of openings, so only the games' own tags name them; install "
         "the package pgn-extract, or give ‹openings›"});
  }
  return selection;
}

}  // namespace

Parameters Question::parameters(std::initializer_list<std::string_view> without) {
  Parameters all =
      conditions_of(*this) +
      Parameters{openings_parameter(books),
                 parameter("sort", "KEY",
                           "Ordered by id, given, date, elo, moves, length, white, black, first, "
                           "second, or a tag",
                           selection.order.key),
                 flag("reverse", "In the opposite order", selection.order.reverse),
                 parameter("offset", "N", "Without the first so many", selection.offset),
                 parameter("limit", "N", "At most this many", selection.limit)};
  std::erase_if(all, [&](const Parameter& one) { return is_one_of(one.name, without); });
  for (Parameter& one : all) {
    one.group = "Which games";
    one.take = [this, own = one](const std::string& text) {
      const bool is_flag = own.type == Parameter::Type::flag;
      if (!own.label.empty()) given[own.name].push_back(is_flag ? "true" : text);
      if (is_flag) return own.take(text);
      if (!own.label.empty()) typed.push_back({own.name, text});
      // A blank value would match every game, and mostly comes from a variable that was never set.
      return trim(text).empty() ? Complaint("it cannot be empty") : own.take(text);
    };
  }
  return all;
}

Selection Question::select(Context& context, BookUse use) const {
  Selection selected = understand(*this, context, &context.store(), use);
  for (const auto& [name, spellings] : spellings_of_names(context.store(), selected))
    context.list_spellings(name, spellings);
  return selected;
}

Selection Question::select_from_files(Context& context, BookUse use) const {
  return understand(*this, context, nullptr, use);
}

std::optional<Question::Conditions> Question::narrowed(const std::vector<Typed>& more) const {
  if (selection.limit || selection.offset > 0 || !selection.ids.empty()) return std::nullopt;
  Conditions all = given;
  for (const auto& [name, value] : more) {
    std::vector<std::string>& values = all[name];
    if (name != "group") values.clear();
    if (std::ranges::count(values, value) == 0) values.push_back(value);
  }
  return all;
}

std::vector<std::string> Question::files_read(const Filter& filter,
                                              std::vector<std::string> logs) const {
  if (filter.book) std::ranges::copy(book_files(books), std::back_inserter(logs));
  return logs;
}

}  // namespace boardlog::cli
