#include "storage/query/selector.hpp"

#include <algorithm>
#include <set>

#include "storage/model/refusals.hpp"
#include "storage/projections/facts.hpp"
#include "storage/query/lookup.hpp"

namespace boardlog {
namespace {

/// Keeps the first games of an order, in memory that does not grow with the others.
class Ranking {
 public:
  Ranking(bool reverse, std::size_t wanted) : reverse_(reverse), wanted_(wanted) {}

  void add(std::optional<SortKey> key, GameId id) {
    Entry entry{std::move(key), id};
    if (is_full_ && !precedes(entry, entries_[wanted_])) return;
    entries_.push_back(std::move(entry));
    constexpr std::size_t slack = 256;
    if (entries_.size() < slack || (entries_.size() - slack) / 2 <= wanted_) return;
    std::ranges::nth_element(entries_, entries_.begin() + static_cast<std::ptrdiff_t>(wanted_),
                             order());
    entries_.resize(wanted_ + 1);
    is_full_ = true;
  }

  std::vector<GameId> from(std::size_t offset) {
    std::ranges::sort(entries_, order());
    std::vector<GameId> ids;
    for (std::size_t place = offset; place < std::min(entries_.size(), wanted_); ++place)
      ids.push_back(entries_[place].id);
    return ids;
  }

 private:
  struct Entry {
    std::optional<SortKey> key;
    GameId id{};
  };

  [[nodiscard]] bool precedes(const Entry& one, const Entry& other) const {
    if (one.key == other.key) return one.id < other.id;
    return one.key && other.key ? (*one.key < *other.key) != reverse_ : one.key.has_value();
  }
  struct Precedes {
    const Ranking* ranking;
    bool operator()(const Entry& one, const Entry& other) const {
      return ranking->precedes(one, other);
    }
  };
  [[nodiscard]] Precedes order() const { return {this}; }

  bool reverse_;
  std::size_t wanted_;
  bool is_full_ = false;  ///< The entry at `wanted_` is then the best of those that are not wanted.
  std::vector<Entry> entries_;
};

}  // namespace

Selector::Selector(Edition& edition, unsigned threads, const Selection& selection,
                   bool asks_the_index)
    : edition_(edition),
      threads_(threads),
      selection_(selection),
      matcher_(selection.filter),
      candidates_(all_games(edition)) {
  const GameId last = edition.extent().last_game;
  if (!selection.ids.empty()) keep_only(IdSet(last).add(selection.ids));
  if (const Shortlist* known = selection.shortlist.get();
      known != nullptr && known->last_seq == edition.extent().last_seq &&
      known->ids == selection.ids && known->filter == selection.filter)
    keep_only(known->games);
  for (const GameId id : std::set(selection.ids.begin(), selection.ids.end())) {
    if (!edition.has(id)) omissions_.add(no_such_game(id, last));
  }
  // The index leaves removed games out.
  for (const Sought& position : selection.filter.reached) {
    if (asks_the_index && !selection.filter.removed && selection.ids.empty())
      keep_by_main_line(games_that_may_reach(edition, {&position, 1}));
  }
}

const IdSet& Selector::branching() {
  if (!branching_) branching_ = games_that_may_branch(edition_);
  return *branching_;
}

void Selector::keep_by_main_line(IdSet games) {
  if (selection_.filter.variations) games.add(branching());
  keep_only(games);
}

void Selector::sift(const HeaderVisitor& visitor) {
  Filter filter = selection_.filter;
  if (!selection_.ids.empty() || (!visitor && !filter.game && filter.asks_only_for_kind())) return;
  const auto games_left = [&] {
    return visit_facts(edition_, candidates_, filter, threads_,
                       [&](GameId id, FactBlock& block, std::size_t row) {
                         return visitor && visitor(id, block.header(row));
                       });
  };
  candidates_ = games_left();
  if (!filter.variations || !filter.looks_at_positions()) return;
  filter.variations = false;
  keep_by_main_line(games_left());
}

/// They change nothing for a game whose moves rule it out.
bool Selector::needs_notes(const Record& bare) const {
  const Filter& filter = selection_.filter;
  if (filter.variations) return true;
  if (spares_notes_) return false;
  if (filter.pattern && !filter.pattern->asks_for_glyphs() && !filter.pattern->find_in(bare))
    return false;
  return std::ranges::all_of(filter.reached, [&](const Sought& position) {
    return position.first_arrival_in(bare).has_value();
  });
}

void Selector::walk_matches(const Matcher& matcher, const GameVisitor& visitor) {
  const bool wants_removed = selection_.filter.removed;
  GameVisitor selective = visitor;
  selective.prepare = [&](const StoredGame& game) {
    // A game that was named must not be left out in silence.
    if (game.removed != wants_removed)
      return game.removed && !selection_.ids.empty() ? std::any(true) : std::any();
    return matcher.matches(game.record) ? visitor.prepare(game) : std::any();
  };
  selective.deliver = [&](const StoredGame& game, std::any& result) {
    if (game.removed == wants_removed) return visitor.deliver(game, result);
    omissions_.add(game_was_removed(game));
    return true;
  };
  const Walk walk{.ids = candidates_,
                  .threads = threads_,
                  .includes_removed = true,
                  .needs_notes = [&](const Record& bare) { return needs_notes(bare); }};
  omissions_.add(walk.run(edition_, selective));
}

void Selector::visit_all_headers(const HeaderVisitor& visitor) {
  sift(visitor);
  walk_matches(matcher_, GameVisitor::of_each([&](const StoredGame& game) {
                 visitor(game.id, Header::of(game.record));
               }));
}

Page Selector::page() {
  constexpr std::size_t all = std::numeric_limits<std::size_t>::max() / 4;
  const Order& order = selection_.order;
  Ranking ranking(order.reverse,
                  std::min(selection_.offset, all) + std::min(selection_.limit.value_or(all), all));
  std::map<GameId, std::int64_t> given;
  for (const GameId id : selection_.ids) given.try_emplace(id, std::ssize(given));
  const bool is_as_given = order.key == "given" && !given.empty();
  const bool is_by_id = order.key == "id" || order.key == "given";
  const SortKeys keys(order.key);
  Page page;
  visit_all_headers([&](GameId id, const Header& header) {
    ++page.total;
    ranking.add(is_by_id ? SortKey{is_as_given ? given.at(id) : number_of(id)} : keys.of(header),
                id);
    return true;
  });
  page.ids = ranking.from(selection_.offset);
  page.omissions = omissions_;
  return page;
}

Result<IdSet> Selector::games_to_change() {
  const Page all = page();
  if (!all.omissions.damaged.empty())
    throw Damage(all.omissions.damaged.front() + "; nothing was changed");
  if (!all.omissions.refusals.empty()) return tl::unexpected(all.omissions.refusals.front());
  return IdSet(edition_.extent().last_game).add(all.ids);
}

Omissions Selector::visit(const GameVisitor& visitor, bool visitor_finds_pattern) {
  if (selection_.limit == 0) return omissions_;
  if (!selection_.order.is_by_rising_id() || selection_.offset > 0) {
    const Walk walk{.threads = threads_, .includes_removed = true, .order = page().ids};
    omissions_.add(walk.run(edition_, visitor));
    return omissions_;
  }
  std::size_t delivered = 0;
  GameVisitor limited = visitor;
  limited.deliver = [&](const StoredGame& game, std::any& result) {
    return visitor.deliver(game, result) && ++delivered != selection_.limit;
  };
  sift(nullptr);
  Filter rest = selection_.filter;
  if (visitor_finds_pattern) rest.pattern.reset();
  walk_matches(Matcher(rest), limited);
  return omissions_;
}

Omissions Selector::visit_headers(const HeaderVisitor& visitor) {
  if (selection_.limit || selection_.offset > 0)
    candidates_ = IdSet(edition_.extent().last_game).add(page().ids);
  visit_all_headers(visitor);
  return omissions_;
}

}  // namespace boardlog
