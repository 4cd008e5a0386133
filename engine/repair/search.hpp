#pragma once

// The search for legal readings of a damaged record, the same for every game.
//
// A draft is the record with some changes, played until it gets stuck. It is taken further by one
// more change, at that move or any before it, that gets it past that point. Drafts are taken
// cheapest first, and dear kinds of change are tried only when the cheap ones have run out.

#include <algorithm>
#include <limits>
#include <set>

#include "engine/core/supervisor.hpp"
#include "engine/repair/line.hpp"

namespace boardlog {

struct Draft {
  Changes changes;
  double cost = 0;     ///< Of the changes, and of marks that do not fit the moves.
  double oddness = 0;  ///< A first guess at how unlikely the supplied moves are.
  std::size_t reach =
      0;  ///< Twice the index of the move that stops it; one more at a gap that can be filled.

  [[nodiscard]] double promise() const { return cost + oddness; }
};

template <class Referee>
class Search {
 public:
  using G = typename Referee::Rules;
  using State = typename Referee::State;

  /// About two seconds. Counting work, not time, gives the same answer on every machine.
  static constexpr std::uint64_t most_work = 40'000'000;

  Search(const WrittenGame& game, const Evidence& evidence, State start, std::size_t wanted)
      : game_(game),
        evidence_(evidence),
        script_(game),
        start_(std::move(start)),
        wanted_(wanted) {}

  /// Finds readings, and says whether it looked everywhere that it meant to.
  bool run() {
    consider({});
    if (!readings_.empty()) return look_for_repeats();
    if (explore(most_work / 2)) return true;
    if (!readings_.empty()) return false;
    // Too many slips to try all the cheap ways round: follow the drafts that have come furthest.
    greed_ = 0.5;
    std::ranges::make_heap(queue_, later());
    explore(most_work);
    return false;
  }

  /// The readings, cheapest first, with the likelihood of their whole lines added to their costs.
  std::vector<Draft> ranked() {
    constexpr std::size_t finalists = 60;
    std::ranges::stable_sort(readings_, {}, &Draft::promise);
    referee_.work = 0;
    std::size_t priced = 0;
    for (; priced < std::min(readings_.size(), std::max(finalists, wanted_)); ++priced) {
      check_in();
      if (priced > 0 && referee_.work > most_work / 4) break;
      readings_[priced].cost += line_cost(readings_[priced].changes);
    }
    readings_.resize(priced);
    std::ranges::stable_sort(readings_, {}, &Draft::cost);
    return std::move(readings_);
  }

 private:
  using Step = typename Script<G>::Step;
  using Kind = Change::Kind;

  enum class Remedy : std::uint8_t {
    fill_gap,
    undo_repeat,
    respell,
    insert_move,
    insert_pair,
    replace_freely
  };
  struct Task {
    std::size_t draft;
    Remedy remedy;
    bool numbers_show_it;
    double bound;  ///< No reading that this task finds is cheaper.
    std::size_t reach;
  };
  /// A draft being taken further.
  struct Stuck {
    Draft draft;
    std::vector<Step> steps;
    Playthrough<State> line;
  };

  [[nodiscard]] auto later() const {
    return [greed = greed_](const Task& one, const Task& other) {
      const auto order = [&](const Task& task) {
        return std::tuple(task.bound - greed * static_cast<double>(task.reach), task.draft,
                          task.remedy);
      };
      return order(one) > order(other);
    };
  }

  /// For a log whose moves are all legal, but are more than its count: lines written twice.
  bool look_for_repeats() {
    readings_.clear();
    reading_of_line_.clear();
    work_limit_ = most_work;
    Stuck whole{{}, script_.steps_with({}), {}};
    whole.line = play_through(referee_, start_, whole.steps);
    whole.line.moves.pop_back();
    for (std::size_t at = 0; at < whole.steps.size() && !is_spent(); ++at) {
      check_in();
      undo_repeats(whole, at);
    }
    std::erase_if(readings_, [&](const Draft& draft) {
      return !game_.count || game_.count->number + draft.changes.size() != script_.size();
    });
    return !is_spent();
  }

  /// How dear a reading may be and still be worth finding.
  [[nodiscard]] double ceiling() const {
    constexpr double margin = 4;
    constexpr double margin_while_few = 7;
    constexpr double hopeless = 40;
    if (readings_.empty()) return hopeless + 2 * static_cast<double>(script_.size());
    return cheapest_ + (readings_.size() < wanted_ ? margin_while_few : margin);
  }

  bool explore(std::uint64_t work_limit) {
    work_limit_ = work_limit;
    while (!queue_.empty()) {
      std::ranges::pop_heap(queue_, later());
      const Task task = queue_.back();
      queue_.pop_back();
      if (task.bound <= ceiling()) apply(task);
      if (is_spent()) return false;
    }
    return true;
  }
  [[nodiscard]] bool is_spent() const { return referee_.work > work_limit_; }

  void apply(const Task& task) {
    Stuck stuck{drafts_[task.draft], {}, {}};
    referee_.work += script_.size();
    stuck.steps = script_.steps_with(stuck.draft.changes);
    stuck.line = play_through(referee_, start_, stuck.steps);
    const std::size_t last = stuck.line.moves.size();
    // Before a gap that can be filled, nothing is known to be wrong.
    const std::size_t first =
        task.remedy == Remedy::fill_gap || stuck.draft.reach % 2 == 1 ? last : 0;
    for (std::size_t at = last + 1; at-- > first && !is_spent();) {
      check_in();
      if (stuck.steps[at].change == nullptr) apply_at(task, stuck, at);
    }
  }

  void apply_at(const Task& task, const Stuck& stuck, std::size_t at) {
    const std::size_t index = stuck.steps[at].index;
    const int moves = task.remedy == Remedy::insert_pair ? 2 : 1;
    switch (task.remedy) {
      case Remedy::fill_gap:
        // Where the numbers leave no room for a move, "??" was a comment on the one before.
        if (evidence_.shortfall(index) < 0) try_changes(stuck, at, {{index, Kind::drop}});

        return is_wholly_unread(script_.text(index)) ? supply(stuck, at, Kind::replace, 0, 1)
                                                     : respell(stuck, at);
      case Remedy::undo_repeat:
        return undo_repeats(stuck, at);
      case Remedy::respell:
        return respell(stuck, at);
      case Remedy::replace_freely:
        try_changes(stuck, at,
                    {{index,
                      Kind::drop,
                      {},
                      stuck.steps[at].written ? slip_cost::stray_move : slip_cost::stray_word}});
        return supply(stuck, at, Kind::replace, slip_cost::another_move, 1);
      default:
        if ((evidence_.shortfall(index) >= moves) != task.numbers_show_it) return;
        return supply(stuck, at, Kind::insert, task.bound - stuck.draft.promise(), moves);
    }
  }

  void undo_repeats(const Stuck& stuck, std::size_t at) {
    const std::size_t index = stuck.steps[at].index;
    const auto repeats = [&](std::size_t ahead, std::size_t back) {
      return index >= back && at + ahead < stuck.steps.size() &&
             stuck.steps[at + ahead].change == nullptr &&
             stuck.steps[at + ahead].index == index + ahead &&
             script_.text(index + ahead) == script_.text(index + ahead - back);
    };
    const double cost =
        evidence_.shortfall(index) < 0 ? slip_cost::shown_by_numbers : slip_cost::written_twice;
    if (repeats(0, 1)) try_changes(stuck, at, {{index, Kind::drop, {}, cost}});
    if (repeats(0, 2) && repeats(1, 2))
      try_changes(stuck, at, {{index, Kind::drop, {}, cost}, {index + 1, Kind::drop}});
  }

  void respell(const Stuck& stuck, std::size_t at) {
    const std::size_t index = stuck.steps[at].index;
    const State& before = stuck.line.states[at];
    std::map<Move, std::pair<double, Change>> cheapest;
    for (const auto& meaning : script_.meanings(index, referee_.work)) {
      State state = before;
      const auto move = referee_.play(state, meaning.written);
      if (!move || (at < stuck.line.moves.size() && move == stuck.line.moves[at])) continue;
      if constexpr (Passable<G>) {
        if (move == G::null_move) continue;
      }
      const double cost =
          meaning.cost +
          evidence_.spelling_cost(meaning.text, G::notate(Referee::position(before), *move));
      if (!cheapest.contains(*move) || cost < cheapest[*move].first) {
        cheapest[*move] = {cost, {index, Kind::replace, *move, meaning.cost, &meaning.text}};
      }
    }
    for (const Move move : moves_that_fit(stuck.steps[at], Referee::position(before)))
      cheapest[move].second = {index, Kind::replace, move, slip_cost::left_ambiguous};
    for (const auto& [move, found] : cheapest) try_changes(stuck, at, {found.second});
  }

  /// The moves between which a step does not decide, if that is all that is wrong with it.
  static std::vector<Move> moves_that_fit(const Step& step, const typename G::State& position) {
    if (!step.written) return {};
    const auto& written = *step.written;
    const Decision decision = G::decide(position, written);
    if (decision || decision.error().rule->name != ambiguity) return {};
    std::vector<Move> moves = G::legal_moves(position);
    std::erase_if(moves, [&](Move move) { return !G::fits(position, written, move); });
    return moves;
  }

  /// Tries every legal move, or pair of moves, in the place of a step or before it.
  void supply(const Stuck& stuck, std::size_t at, Kind kind, double cost, int moves) {
    const std::size_t index = stuck.steps[at].index;
    for (const Move move : referee_.legal_moves(stuck.line.states[at])) {
      const Change change{index, kind, move, cost};
      if (is_spent()) return;
      if (moves == 1) {
        try_changes(stuck, at, {change});
      } else if (State state = stuck.line.states[at]; referee_.play(state, script_.spelled(move))) {
        for (const Move reply : referee_.legal_moves(state))
          try_changes(stuck, at, {change, {index, kind, reply}});
      }
    }
  }

  /// Makes a draft of these changes at step `at`, if they get the record further.
  void try_changes(const Stuck& stuck, std::size_t at, std::initializer_list<Change> changes) {
    State state = stuck.line.states[at];
    std::size_t next = at;
    for (const Change& change : changes) {
      if (change.kind != Kind::drop && !referee_.play(state, script_.spelled(change.move))) return;
      if (change.kind != Kind::insert) ++next;
    }
    const std::size_t stuck_at = stuck.line.moves.size();
    while (next <= stuck_at && stuck.steps[next].written &&
           referee_.play(state, *stuck.steps[next].written))
      ++next;
    if (next <= stuck_at && reach_at(stuck.steps[next], state) <= stuck.draft.reach) return;

    Draft draft{.changes = stuck.draft.changes,
                .oddness = stuck.draft.oddness + oddness_of(stuck, at, changes)};
    const auto place =
        std::ranges::upper_bound(draft.changes, changes.begin()->index, {}, &Change::index);
    draft.changes.insert(place, changes);
    consider(std::move(draft));
  }

  double oddness_of(const Stuck& stuck, std::size_t at, std::initializer_list<Change> changes) {
    constexpr double share = 0.4;
    State state = stuck.line.states[at];
    std::optional<Move> last_move = stuck.line.move_before(at);
    double cost = 0;
    for (const Change& change : changes) {
      if (change.kind == Kind::drop || change.meant != nullptr) continue;
      cost += choices(state, last_move).cost_of(change.move);
      last_move = referee_.play(state, script_.spelled(change.move));
    }
    return share * cost;
  }

  std::size_t reach_at(const Step& step, const State& state) {
    const auto is_legal = [&](const auto& meaning) {
      State copy = state;
      return referee_.play(copy, meaning.written).has_value();
    };
    const bool can_fill =
        step.change == nullptr && script_.is_gap(step.index) &&
        (is_wholly_unread(script_.text(step.index))
             ? !referee_.legal_moves(state).empty()
             : std::ranges::any_of(script_.meanings(step.index, referee_.work), is_legal));
    return 2 * step.index + (can_fill ? 1 : 0);
  }

  /// Any record can be made legal by throwing enough of it away, and that is no reading of it.
  [[nodiscard]] bool keeps_too_little(const Draft& draft) const {
    const auto discarded = std::ranges::count_if(draft.changes, [](const Change& change) {
      return change.kind != Kind::insert && change.cost >= slip_cost::stray_word;
    });
    return static_cast<std::size_t>(discarded) > (script_.size() + 1) / 3;
  }

  /// Plays and prices a draft, and files it as a reading or as work to do.
  void consider(Draft draft) {
    constexpr std::uint64_t work_of_keeping = 60;
    if (keeps_too_little(draft)) return;
    const std::vector<Step> steps = script_.steps_with(draft.changes);
    const auto line = play_through(referee_, start_, steps);
    referee_.work +=
        work_of_keeping * (1 + draft.changes.size()) + steps.size() / 2 + 2 * line.moves.size();
    for (const Change& change : draft.changes) draft.cost += change.cost;
    for (std::size_t at = 0; at < line.moves.size(); ++at) {
      const Change* change = steps[at].change;
      if (change != nullptr && change->meant == nullptr) continue;
      draft.cost += evidence_.spelling_cost(
          change != nullptr ? *change->meant : script_.text(steps[at].index),
          G::notate(Referee::position(line.states[at]), line.moves[at]));
    }
    if (line.moves.size() == steps.size()) return keep_reading(std::move(draft), line.moves);
    draft.reach = reach_at(steps[line.moves.size()], line.states.back());
    std::vector<std::tuple<std::size_t, Kind, Move>> identity;
    for (const Change& change : draft.changes) identity.push_back(change.identity());
    if (draft.promise() <= ceiling() && tried_.insert(std::move(identity)).second)
      plan(std::move(draft));
  }

  void keep_reading(Draft draft, const std::vector<Move>& moves) {
    constexpr double count_disagrees = 6;
    if (game_.count && game_.count->number != moves.size()) draft.cost += count_disagrees;
    cheapest_ = std::min(cheapest_, draft.promise());
    const auto [known, is_new] = reading_of_line_.try_emplace(moves, readings_.size());
    if (is_new) {
      readings_.push_back(std::move(draft));
    } else if (draft.cost < readings_[known->second].cost) {
      readings_[known->second] = std::move(draft);
    }
  }

  void plan(Draft draft) {
    const auto add = [&](Remedy remedy, double least_cost, bool numbers_show_it = false) {
      queue_.push_back(
          {drafts_.size(), remedy, numbers_show_it, draft.promise() + least_cost, draft.reach});
      std::ranges::push_heap(queue_, later());
    };
    add(Remedy::replace_freely, slip_cost::stray_word);
    if (draft.reach % 2 == 1) {
      add(Remedy::fill_gap, 0);
    } else {
      add(Remedy::undo_repeat, slip_cost::shown_by_numbers);
      add(Remedy::respell, slip_cost::least_misspelling);
      add(Remedy::insert_move, slip_cost::move_left_out);
      add(Remedy::insert_pair, slip_cost::pair_left_out);
      add(Remedy::insert_move, slip_cost::shown_by_numbers, true);
      add(Remedy::insert_pair, slip_cost::shown_by_numbers, true);
    }
    drafts_.push_back(std::move(draft));
  }

  const Choices& choices(const State& state, std::optional<Move> last_move) {
    constexpr std::size_t most_kept = 20'000;
    if (choices_.size() == most_kept) choices_.clear();
    const auto [found, is_new] =
        choices_.try_emplace({G::identity(Referee::position(state)), last_move});
    if (is_new) found->second = referee_.choices(state, last_move);
    return found->second;
  }

  /// How unlikely it is that players made these moves. A wrong reading often shows far from its
  /// edit, as a piece that stands to be taken while both sides play elsewhere.
  double line_cost(const Changes& changes) {
    // The scores are rough, and one oddity is counted again at every move that leaves it so.
    constexpr double trust = 0.85;
    constexpr double dearest_move = 9;
    const auto line = play_through(referee_, start_, script_.steps_with(changes));
    double cost = 0;
    for (std::size_t at = 0; at < line.moves.size(); ++at) {
      cost +=
          trust * std::min(choices(line.states[at], line.move_before(at)).cost_of(line.moves[at]),
                           dearest_move);
    }
    if constexpr (Ranked<G>) {
      const std::string_view result = game_.tags.find("Result").value_or(game_.result);
      cost += G::result_cost(Referee::position(line.states.back()), outcome_of(result));
    }
    if constexpr (Reckoned<G>) {
      // Few games that are played out end with another count than their record gives.
      constexpr double other_score = 6;
      if (G::score(line.states.back()) != game_.tags.find("Result").value_or(game_.result))
        cost += other_score;
    }
    return cost;
  }

  const WrittenGame& game_;
  const Evidence& evidence_;
  Script<G> script_;
  Referee referee_;
  State start_;
  std::size_t wanted_;

  std::uint64_t work_limit_ = 0;
  double greed_ = 0;
  std::vector<Draft> drafts_;
  std::vector<Task> queue_;  ///< A heap.
  std::set<std::vector<std::tuple<std::size_t, Kind, Move>>> tried_;
  std::vector<Draft> readings_;
  std::map<std::vector<Move>, std::size_t> reading_of_line_;
  double cheapest_ = std::numeric_limits<double>::infinity();
  std::map<std::pair<decltype(G::identity(G::start())), std::optional<Move>>, Choices> choices_;
};

}  // namespace boardlog
