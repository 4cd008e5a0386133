// matching(pattern [, game]) and reaching(fen [, game])

#include <algorithm>

#include "cli/operations/positions.hpp"
#include "cli/sql/table.hpp"
#include "storage/query/selector.hpp"

namespace boardlog::cli::sql {
namespace {

using FilterMaker = Filter (*)(Database& database, std::string_view aim,
                               std::optional<GameKind> game);

Filter filter_for_pattern(Database& database, std::string_view pattern,
                          std::optional<GameKind> game) {
  return {.pattern = pattern_from_text(pattern, game, false, [&] { return read_kinds(database); })};
}

Filter filter_for_position(Database& database, std::string_view fen, std::optional<GameKind> game) {
  const auto log = [](const Warning& warning) {
    sqlite3_log(SQLITE_WARNING, "%s", warning.text().c_str());
  };
  return {.reached = {position_from_fen(
              fen, game, [&] { return read_kinds(database); }, log)}};
}

/// Searches once for each set of arguments, however often a join starts it.
class MatchCursor final : public Cursor {
 public:
  MatchCursor(HostArchive& archive, FilterMaker make_filter)
      : archive_(archive), make_filter_(make_filter) {}

  void start(const Wanted& wanted) override {
    rest_ = {};
    if (arguments_ != wanted.arguments) {
      arguments_.clear();
      search(wanted.arguments);
      arguments_ = wanted.arguments;
    }
    if (wanted.games.least > wanted.games.most) return;
    rest_ = {std::ranges::lower_bound(found_, GameId{wanted.games.least}, {}, &Match::id),
             std::ranges::upper_bound(found_, GameId{wanted.games.most}, {}, &Match::id)};
  }

  void advance() override { rest_ = rest_.subspan(1); }
  [[nodiscard]] bool is_at_end() const override { return rest_.empty(); }
  [[nodiscard]] GameId game_id() const override { return rest_.front().id; }
  [[nodiscard]] std::size_t number() const override { return rest_.front().number; }

 private:
  struct Match {
    GameId id;
    std::size_t number;
  };

  void search(const std::vector<std::optional<std::string>>& arguments) {
    found_.clear();
    const std::optional<std::string>& aim = arguments.front();
    const std::optional<std::string>& last = arguments.back();
    if (!aim || !last) return;
    std::optional<GameKind> game;
    if (arguments.size() > 1) {
      if (const Complaint complaint = parameter("game", "GAME", "", game).offer(*last))
        misuse("the second argument names the game: " + *complaint);
    }
    const Selection selection{.filter = make_filter_(archive_.database, *aim, game)};
    const Filter& filter = selection.filter;
    const auto find = [&](const StoredGame& stored) -> std::optional<std::size_t> {
      const auto path = filter.pattern ? find_path(stored.record, *filter.pattern, Lines::main)
                                       : find_path(stored.record, filter.reached[0], Lines::main);
      return path ? std::optional(path->size()) : std::nullopt;
    };
    const auto keep = [&](const StoredGame& stored, std::size_t number) {
      found_.push_back({stored.id, number});
      return true;
    };
    // One thread, since the host may have been built without locks, or may fork.
    const Omissions missed = Selector(archive_.edition, 1, selection).visit({find, keep}, true);
    if (!missed.refusals.empty()) throw Refused(missed.refusals.front());
  }

  HostArchive& archive_;
  FilterMaker make_filter_;
  std::vector<std::optional<std::string>> arguments_;
  std::vector<Match> found_;
  std::span<const Match> rest_;
};

template <FilterMaker Maker>
std::unique_ptr<Cursor> open_matches(HostArchive& archive) {
  return std::make_unique<MatchCursor>(archive, Maker);
}

// These are no names of the views' columns, which a join would then have twice.
constexpr auto pattern_arguments = std::to_array<std::string_view>({"pattern", "of_game"});
constexpr auto position_arguments = std::to_array<std::string_view>({"position", "of_game"});

}  // namespace

const TableKind matching_table{
    "matching", {}, pattern_arguments, 100, open_matches<filter_for_pattern>};
const TableKind reaching_table{
    "reaching", {}, position_arguments, 100, open_matches<filter_for_position>};

}  // namespace boardlog::cli::sql
