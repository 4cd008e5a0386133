#include "storage/import/update_writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/editing/updating.hpp"
#include "engine/text/unicode.hpp"
#include "storage/import/game_past.hpp"
#include "storage/import/recognising.hpp"
#include "storage/model/sameness.hpp"
#include "storage/recording/changing.hpp"

namespace boardlog {
namespace {

std::vector<std::span<Arrival>> by_file(std::span<Arrival> rest) {
  std::vector<std::span<Arrival>> files;
  while (!rest.empty()) {
    std::size_t size = 1;
    while (size < rest.size() && rest[size].game.file == rest[0].game.file &&
           rest[size].number > rest[size - 1].number)
      ++size;
    files.push_back(rest.first(size));
    rest = rest.subspan(size);
  }
  return files;
}

std::string place_in_file(const Arrival& arrival) {
  return fmt::format("{}:{}: game {}: ", printable(arrival.game.file), arrival.game.line,
                     arrival.number);
}

Circumstances circumstances_of(const Arrival& arrival, std::optional<std::int64_t> id) {
  return {.id = id, .file = arrival.game.file, .line = arrival.game.line, .game = arrival.number};
}

Refusal several_could_be_meant(std::span<KnownGame* const> games) {
  constexpr std::size_t most_named = 20;
  std::vector<std::int64_t> ids;
  for (const KnownGame* known : games.first(std::min(games.size(), most_named)))
    ids.push_back(number_of(known->game.id));
  return {fmt::format("it could be the stored game {}{}; remove all but one, or give each its own "
                      "Round or Board",
                      fmt::join(ids, " or game "), games.size() > most_named ? ", or others" : ""),
          Code::version_conflict,
          {.id = ids.front()}};
}

StoredGame begin_game(StoredGame game, EventWriter& events) {
  const Record& record = game.record;
  StartRow::Buffers buffers;
  StartRow row = StartRow::of(record, buffers);
  row.line = static_cast<std::int64_t>(game.line);
  game.id =
      events.start({record.kind(), game.file, record.tags.key_lines(), row, Summary::of(record)});
  return game;
}

}  // namespace

void UpdateWriter::write(std::span<Arrival> arrivals, Extent& expected) {
  counts_ = {.updated = 0};
  counts_.duplicates =
      static_cast<std::uint64_t>(std::ranges::count(arrivals, true, &Arrival::is_settled));
  if (counts_.duplicates < arrivals.size()) {
    const std::vector<std::span<Arrival>> files = by_file(arrivals);
    for (const std::span<Arrival> file : files) drop_shared_addresses(file);
    EventWriter events(store_, cause_);
    events.begin();
    const Extent before = events.extent();
    Edition edition(store_.database(), before);
    KnownGames known(edition, store_.options().threads, arrivals);
    for (const std::span<Arrival> file : files) write_file(file, known, events);
    const Extent after = events.extent();
    if (after != before) events.commit();
    if (expected == before) expected = after;
  }
  tell_and_count();
}

void UpdateWriter::write_file(std::span<Arrival> file, KnownGames& known, EventWriter& events) {
  if (std::exchange(file_, file[0].game.file) != file_ || file[0].number == 1) given_.clear();
  weigh_addresses(file, known);
  for (const Arrival& arrival : file) {
    for (KnownGame* game : known.like(arrival.identity)) {
      game->is_in_the_file = given_.contains(game->game.id);
      game->moves_claimed = game->is_in_the_file ? game->game.record.moves.size() : 0;
    }
  }
  for (const Arrival& arrival : file) {
    for (KnownGame* game : known.like(arrival.identity)) claim(*game, arrival.game.record);
  }
  for (Arrival& arrival : file) {
    if (!arrival.is_settled) write_game(arrival, known, events);
  }
}

void UpdateWriter::write_game(Arrival& arrival, KnownGames& known, EventWriter& events) {
  Edition edition(store_.database(), events.extent());
  const std::vector<KnownGame*> meant = games_meant_by(arrival, known, edition);
  if (meant.size() > 1)
    return refuse_arrival(arrival, several_could_be_meant(meant), "several games could be meant");
  if (meant.empty() ? !arrival.may_begin_a_game : meant[0]->game.removed) {
    ++counts_.duplicates;
    return;
  }
  KnownGame* target = nullptr;
  if (meant.empty()) {
    target = &known.add(begin_game(arrival.game, events), arrival.game.record.tags);
    ++counts_.imported;
    arrival.is_settled = true;
  } else {
    target = meant[0];
    const Tags tags = target->game.record.tags;
    revise(arrival, *target, events);
    if (target->game.record.tags != tags) known.add(target->game, target->game.record.tags);
  }
  claim(*target, arrival.game.record);
  if (target->is_in_the_file) given_.insert(target->game.id);
}

void UpdateWriter::revise(Arrival& arrival, KnownGame& target, EventWriter& events) {
  StoredGame& game = target.game;
  Update update{game.record};
  if (!are_duplicates(game.record, arrival.game.record)) {
    Edition edition(store_.database(), events.extent());
    update = updated(game.record, provenance_of(edition, game).value(), arrival.game.record);
  }
  const auto next =
      update.record == game.record ? update.record : validated(std::move(update.record));
  if (!next) return refuse_arrival(arrival, next.error(), "it does not fit the stored game");
  arrival.is_settled = true;
  if (!update.doubt.empty()) warn_about(arrival, game.id, update.doubt);
  if (*next == game.record) {
    ++counts_.duplicates;
    return;
  }
  if (has_result(game.record) && !are_in_line(*next, game.record) &&
      !is_much_like(*next, game.record))
    warn_about(arrival, game.id,
               "most of its moves differ from those that were stored; `revert` brings them back");
  events.change(difference(game, *next), game);
  counts_.updated = counts_.updated.value_or(0) + 1;
}

void UpdateWriter::refuse_arrival(const Arrival& arrival, Refusal refusal, std::string_view cause) {
  refusal.message.insert(0, place_in_file(arrival));
  refusal.facts = circumstances_of(arrival, refusal.facts.id);
  refusal.facts.rule = cause;
  ++counts_.refusals_by_cause[cause];
  notices_.emplace_back(RefusedText{std::move(refusal), arrival.text, arrival.encoding});
}

void UpdateWriter::warn_about(const Arrival& arrival, GameId id, std::string_view doubt) {
  notices_.emplace_back(Warning{fmt::format("as game {}, {}", number_of(id), doubt),
                                place_in_file(arrival), circumstances_of(arrival, number_of(id))});
}

void UpdateWriter::tell_and_count() {
  report_.imported += counts_.imported;
  report_.duplicates += counts_.duplicates;
  report_.updated = report_.updated.value_or(0) + counts_.updated.value_or(0);
  for (const auto& [cause, count] : counts_.refusals_by_cause) {
    report_.refused += count;
    report_.refusals_by_cause[cause] += count;
  }
  for (const auto& notice : std::exchange(notices_, {})) {
    if (const auto* refused = std::get_if<RefusedText>(&notice)) {
      if (options_.on_refusal) options_.on_refusal(*refused);
    } else if (options_.on_warning) {
      options_.on_warning(std::get<Warning>(notice));
    }
  }
}

}  // namespace boardlog
