#include "cli/args/filter_options.hpp"

#include "cli/app/books.hpp"
#include "cli/app/hints.hpp"
#include "engine/query/names.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::cli {
namespace {

Option date_option(std::string name, std::string help, std::optional<int>& target,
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

Option name_option(std::string flag, std::string help,
                   std::function<void(const std::string&)> take) {
  return {std::move(flag), "NAME", std::move(help),
          [take = std::move(take)](const std::string& name) -> Complaint {
            if (words_of(name).empty()) return "it has no word of a name";
            take(name);
            return std::nullopt;
          }};
}

std::optional<std::string> read_code(std::string_view text) {
  std::string code(text);
  std::ranges::transform(code, code.begin(), to_upper);
  return std::ranges::all_of(code, [](char c) { return is_upper(c) || is_digit(c); })
             ? std::optional(code)
             : std::nullopt;
}

template <class T>
Option range_option(std::string flag, std::string help, std::string_view example, Range<T>& target,
                    std::optional<T> (*read)(std::string_view)) {
  return {
      std::move(flag), "RANGE", std::move(help),
      [&target, example, read](const std::string& text) -> Complaint {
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
      }};
}

/// A blank value would match every game, and mostly comes from a variable that was never set.
void refuse_blank_values(Option& option) {
  option.take = [take = std::move(option.take)](const std::string& text) {
    return trim(text).empty() ? Complaint("it cannot be empty") : take(text);
  };
}

}  // namespace

Option openings_option(std::vector<std::string>& target) {
  return texts_option(
      "--openings", "FILE",
      "A book of openings; by default $BOARDLOG_OPENINGS, or else that of pgn-extract", target);
}

std::vector<Option> with_filter(app::Question& question, std::vector<Option> options) {
  Selection& selection = question.selection;
  Filter& filter = selection.filter;
  const auto into = [](auto& target) {
    return [&target](const std::string& text) -> Complaint {
      target = text;
      return std::nullopt;
    };
  };
  const std::size_t own = options.size();
  // A command may have a use of its own for --game.
  if (std::ranges::count(options, "--game", &Option::names) == 0)
    options.push_back(game_option("--game", "Of this kind", filter.game));
  options.insert(
      options.end(),
      {{"--player", "TEXT", "With this in either name, in any letter case", into(filter.player)},
       name_option("--white", "Of this player as White, by whole words of the name",
                   into(filter.white)),
       name_option("--black", "Of this player as Black", into(filter.black)),
       name_option("--name", "Of this player with either colour; twice, of two against each other",
                   [&filter](const std::string& name) { filter.names.push_back(name); })
           .repeatable(),
       tags_option("--tag", "With this tag", filter.tags),
       {"--result", "R", "With this result: 1-0, 0-1, 1/2-1/2 or *", into(filter.result)},
       date_option("--since", "Known to be from this date or later", filter.since,
                   &DateRange::earliest),
       date_option("--until", "Known to be from this date or earlier", filter.until,
                   &DateRange::latest),
       range_option("--elo", "With both ratings in this range", "2400..2600", filter.elo,
                    parse_number<int>),
       range_option("--eco", "With an opening code in this range; C6 is C60..C69", "B20..B99",
                    filter.eco, read_code),
       text_option("--opening", "TEXT", "With this in the name of their opening", filter.opening),
       openings_option(question.books),
       range_option("--moves", "Of this many single moves", "20..60", filter.moves,
                    parse_number<std::size_t>),
       texts_option("--reached", "FEN", "That reached this position", question.reached),
       text_option("--line", "MOVES", "That reached the position after these moves, in any order",
                   question.line),
       text_option("--pattern", "PATTERN",
                   "In which this pattern occurs; `boardlog patterns` shows some",
                   question.pattern),
       flag_option("--either-side", "The pattern may also occur with the colours swapped",
                   question.either_side),
       flag_option("--removed", "That are removed, instead of the others", filter.removed),
       text_option("--sort", "KEY",
                   "Ordered by id, given, date, elo, moves, white, black, or a tag",
                   selection.order.key),
       flag_option("--reverse", "In the opposite order", selection.order.reverse),
       number_option<std::size_t>("--offset", "N", "Without the first so many", selection.offset),
       number_option<std::size_t>("--limit", "N", "At most this many", selection.limit)});
  for (Option& option : std::span(options).subspan(own)) {
    option.group = "Which games";
    if (!option.value_name.empty()) refuse_blank_values(option);
  }
  return options;
}

std::vector<Option> with_stream_filter(app::Question& question, std::vector<Option> options) {
  options = with_filter(question, std::move(options));
  std::erase_if(options, [](const Option& option) {
    return is_one_of(option.names, std::array{"--sort", "--reverse", "--removed"});
  });
  return options;
}

Selection selection_of(Store* store, const app::Question& question, app::BookUse use) {
  app::Asked asked = or_refuse(app::understand(store, question, use));
  report(asked.warnings);
  return std::move(asked.selection);
}

std::vector<std::string> files_read(const app::Question& question, const Filter& filter,
                                    std::vector<std::string> logs) {
  if (filter.book) std::ranges::copy(app::book_files(question.books), std::back_inserter(logs));
  return logs;
}

void explain_empty(Store& store, const Selection& selection) {
  if (is_reporting_as_json()) return;
  for (const std::string& reason : app::why_nothing_matches(store, selection))
    tell(printable(reason));
}

void explain_empty(const ImportReport& report, const Filter& filter) {
  if (report.left_out == 0 || report.imported + report.duplicates > 0) return;
  tell("No game matches." + app::advice_on_kind(filter) +
       " To learn which filter fails, import a sample with --limit alone, and give it to `list`.");
}

}  // namespace boardlog::cli
