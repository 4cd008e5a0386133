#include "storage/review.hpp"

#include <algorithm>
#include <map>

#include "engine/query/grouper.hpp"
#include "engine/query/order.hpp"
#include "engine/review/stages.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

ReviewSums sums_by_stage(Store& store, const Selection& selection, bool is_by_phase) {
  using Stages = std::map<std::string_view, Quality>;
  const Matcher matcher(selection.filter);
  const auto judge = [&](const StoredGame& game) {
    const std::vector<JudgedMove> moves =
        MoveFilter().moves_of(game.record, matcher.side_of_named(game.record));
    const auto phases =
        is_by_phase && !moves.empty() ? std::optional<Phases>(game.record) : std::nullopt;
    std::map<std::string_view, std::vector<JudgedMove>> parts;
    for (const JudgedMove& move : moves)
      parts[phases ? phases->of(move) : clock_band_of(move)].push_back(move);
    Stages stages;
    for (const auto& [stage, part] : parts) stages[stage] = Quality::of(part);
    return std::optional(std::pair(Quality::of(moves), std::move(stages)));
  };
  ReviewSums sums;
  Stages all;
  const auto add = [&](const StoredGame& /*game*/, const std::pair<Quality, Stages>& found) {
    sums.total.add(found.first);
    for (const auto& [stage, quality] : found.second) all[stage].add(quality);
    return true;
  };
  sums.omissions = visit_games(store, selection, {judge, add});
  using Names = std::span<const std::string_view>;
  for (const std::string_view name : is_by_phase ? Names(phase_names) : Names(clock_band_names)) {
    if (all.contains(name))
      sums.groups.push_back({std::string(name), std::string(name), all[name]});
  }
  if (all.contains("")) sums.groups.push_back({std::string(GroupKey::unknown), "", all[""]});
  return sums;
}

void put_in_order(std::vector<ReviewGroup>& groups, std::string_view key) {
  const bool has_own_order =
      is_one_of(key, std::array{"year", "month", "day", "elo", "opponent_elo"});
  std::ranges::sort(groups, {}, [&](const ReviewGroup& group) {
    return std::tuple(group.key == GroupKey::unknown && has_own_order,
                      has_own_order ? 0 : -group.quality.games, sort_key_of(group.key),
                      std::string_view(group.key));
  });
}

ReviewSums sums_by_group(Store& store, const Selection& selection, const std::string& key) {
  struct Judged {
    Quality white;
    Quality black;
    Quality counted;
  };
  const Matcher matcher(selection.filter);
  const auto judge = [&](const StoredGame& game) {
    const std::vector<JudgedMove> moves = judged_moves(game.record);
    const Side white = side_of_white_tag(game.record.kind());
    const std::optional<Side> named = matcher.side_of_named(game.record);
    Judged judged{Quality::of(moves, white), Quality::of(moves, opponent(white))};
    judged.counted = !named ? Quality::of(moves) : (named == white ? judged.white : judged.black);
    return std::optional(judged);
  };
  ReviewSums sums;
  Grouper grouper(key, selection.filter);
  std::map<std::size_t, Quality> bins;
  const auto add = [&](const StoredGame& game, const Judged& judged) {
    sums.total.add(judged.counted);
    return grouper.place(Header::of(game.record), [&](std::size_t bin, bool as_black) {
      const Quality& own = as_black ? judged.black : judged.white;
      bins[bin].add(grouper.is_personal() ? own : judged.counted);
    });
  };
  sums.omissions = visit_games(store, selection, {judge, add});
  for (const Grouper::Row& row : grouper.rows()) {
    ReviewGroup group{row.key, row.value};
    for (const std::size_t bin : row.bins) group.quality.add(bins[bin]);
    if (group.quality.games > 0) sums.groups.push_back(std::move(group));
  }
  put_in_order(sums.groups, key);
  return sums;
}

}  // namespace

bool is_a_stage(std::string_view key) { return key == "phase" || key == "clock"; }

Result<ReviewSums> review_sums(Store& store, const Selection& selection, const std::string& key) {
  if (is_a_stage(key)) return sums_by_stage(store, selection, key == "phase");
  return Grouper::check(key, selection.filter).map([&] {
    return sums_by_group(store, selection, key);
  });
}

}  // namespace boardlog
