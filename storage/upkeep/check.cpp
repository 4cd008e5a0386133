#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "engine/text/unicode.hpp"
#include "storage/db/schema.hpp"
#include "storage/derived/catalog.hpp"
#include "storage/derived/derived_table.hpp"
#include "storage/derived/move_names.hpp"
#include "storage/derived/snapshots.hpp"
#include "storage/events/walk.hpp"
#include "storage/index/segment_builder.hpp"
#include "storage/upkeep.hpp"

namespace boardlog {
namespace {

/// Decides each move afresh from its spelling, where replay would trust it.
bool is_legal_line(const Position& start, std::span<const Move> moves) {
  return start.visit([&]<Game G>(G, auto state) {
    static const auto spellings = [] {
      std::vector<std::optional<typename G::Written>> table(std::size_t{1} << 16U);
      for (const Move move : G::all_moves()) table[code_of(move)] = *G::read(G::spell(move));
      return table;
    }();
    for (const Move move : moves) {
      const auto& written = spellings[code_of(move)];
      if (!written || G::decide(state, *written) != move) return false;
      state = G::reduce(state, move);
    }
    return true;
  });
}

class Checker {
 public:
  explicit Checker(Store& store)
      : database_(store.database()), options_(store.options()), history_(database_) {}

  CheckReport run() {
    report_.games = number_of(history_.extent().last_game);
    report_.events = number_of(history_.extent().last_seq);
    for (const auto part : {&Checker::check_games, &Checker::check_changes, &Checker::check_pages,
                            &Checker::check_schema, &Checker::check_derived_rows,
                            &Checker::check_catalog, &Checker::check_index}) {
      try {
        (this->*part)();
      } catch (const Damage& damage) {
        report_.damage.emplace_back(damage.what());
      }
    }
    return std::move(report_);
  }

 private:
  void note_illegal(GameId id, Version version) {
    report_.damage.push_back(fmt::format("game {} is damaged: version {} has an illegal move",
                                         number_of(id), number_of(version)));
  }

  void check_games() {
    std::vector<GameKind> kinds;
    Walk walk{.ids = {GameId{1}, history_.extent().last_game},
              .depth = History::Depth::first_version};
    walk.prepare = [](const StoredGame& game, std::string& output) {
      if (!is_legal_line(game.record.start, game.record.moves)) output += '!';
      return true;
    };
    walk.deliver = [&](const StoredGame& game, std::string_view output) {
      if (!output.empty()) note_illegal(game.id, game.version);
      if (std::ranges::count(kinds, game.record.kind()) == 0) kinds.push_back(game.record.kind());
      return true;
    };
    walk.on_damage = [&](const GameBatch::Damaged& game) {
      damaged_.insert(game.id);
      report_.damage.push_back(game.message);
    };
    walk.run(history_, options_.threads);
    for (const GameKind kind : kinds) {
      if (!move_names_are_right(database_, kind)) {
        report_.wrong_derived.push_back(fmt::format("the move names of {} are wrong", kind.name()));
      }
    }
  }

  /// The games that have changes or snapshots, each in a transaction of its own.
  void check_changes() {
    const auto changed = changed_games(database_, GameId{1}, history_.extent().last_game);
    std::set<GameId> games = Snapshots(database_, options_.snapshot_interval).games();
    games.insert(changed.begin(), changed.end());
    std::int64_t events = report_.games;
    for (const GameId id : games) {
      try {
        if (history_.has(id) && !damaged_.contains(id)) events += check_history(id);
      } catch (const Damage& damage) {
        damaged_.insert(id);
        report_.damage.emplace_back(damage.what());
      }
    }
    if (damaged_.empty() && events != report_.events) {
      report_.damage.push_back(
          fmt::format("there should be {} events, but {} were found", report_.events, events));
    }
  }

  /// Returns the number of the game's changes up to the moment at which the check began.
  std::int64_t check_history(GameId id) {
    const Transaction reading(database_, Transaction::read);
    History now(database_);
    std::int64_t changes = 0;
    std::optional<std::size_t> played;
    Position position;
    const StoredGame game = now.replay(id, [&](const StoredGame& version, const ChangeRow& change) {
      const Event& event = change.event;
      if (event.seq <= history_.extent().last_seq) ++changes;
      if (event.type == EventType::taken_back) played.reset();
      if (event.type != EventType::played) return;
      if (played != event.kept) position = version.record.position_at(event.kept);
      if (!is_legal_line(position, event.moves)) {
        throw Damage(fmt::format("version {} has an illegal move", number_of(event.version)));
      }
      position = position.after(event.moves);
      played = version.record.moves.size();
    });
    const StoredGame quick = now.load(id);
    if (quick.record != game.record || quick.version != game.version) {
      report_.wrong_derived.push_back(
          fmt::format("the checkpoint of game {} is wrong", number_of(id)));
    }
    if (!Snapshots(database_, options_.snapshot_interval).agree_with(id, game.record)) {
      report_.wrong_derived.push_back(
          fmt::format("a snapshot of game {} is wrong or stale", number_of(id)));
    }
    return changes;
  }

  void check_pages() {
    Query rows = database_.query("PRAGMA integrity_check(10)");
    for (bool found = rows.run(); found; found = rows.next()) {
      if (rows.bytes(0) != "ok")
        report_.damage.push_back("the file's structure is damaged: " + printable(rows.bytes(0)));
    }
  }

  void check_schema() {
    for (const std::string& name : altered_objects(database_)) {
      (holds_events(name) ? report_.damage : report_.wrong_derived)
          .push_back(fmt::format("the definition of {} is missing or altered", name));
    }
    // Checksums cover the bytes, but the views also depend on which of them are text.
    const std::int64_t mistyped = database_.number(
        "SELECT (SELECT count(*) FROM origins WHERE 'blob' IN (typeof(game), typeof(file), "
        "typeof(tag_keys))) + "
        "(SELECT count(*) FROM start_events WHERE typeof(moves) = 'text' OR 'blob' IN "
        "(typeof(start), typeof(tag_values), typeof(notes))) + "
        "(SELECT count(*) FROM change_events WHERE typeof(moves) = 'text' OR 'blob' IN "
        "(typeof(type), typeof(tag_keys), typeof(tag_values)))");
    if (mistyped > 0)
      report_.damage.push_back(
          fmt::format("{} event row(s) have a value of the wrong type", mistyped));
  }

  void check_derived_rows() {
    for (const std::string_view name : DerivedTable::names) {
      std::int64_t unsound = 0;
      const bool is_whole =
          DerivedTable(database_, name)
              .for_each(-DerivedTable::highest_key, DerivedTable::highest_key,
                        [&](std::int64_t, auto data) { unsound += data ? 0 : 1; });
      if (!is_whole)
        report_.wrong_derived.push_back(fmt::format("the table {} cannot be read", name));
      if (unsound > 0)
        report_.wrong_derived.push_back(
            fmt::format("the table {} has {} damaged row(s)", name, unsound));
    }
  }

  void check_catalog() {
    for (const GameId first : wrong_catalog_blocks(history_)) {
      report_.wrong_derived.push_back(
          fmt::format("the catalog is wrong from game {}", number_of(first)));
    }
  }

  /// Makes each segment again as of its own moment, and compares the rows that are there.
  void check_index() {
    if (!damaged_.empty()) return;
    SegmentBuilder builder;
    for (const Segment& segment : read_segments(database_, history_.extent())) {
      History then(database_, {segment.last, segment.seq});
      builder.read(then, options_.threads, segment.first, report_.damage);
      builder.arrange();
      const Transaction reading(database_, Transaction::read);
      const bool was_replaced =
          DerivedTable(database_, "index_segments").get(number_of(segment.first)) !=
          segment.encode();
      bool agrees = true;
      builder.write([&](std::string_view table, std::int64_t key, std::string_view data) {
        const auto stored = DerivedTable(database_, table).get(key);
        agrees = agrees && (!stored || *stored == data);
      });
      if (!agrees && !was_replaced) {
        report_.wrong_derived.push_back(
            fmt::format("the position index is wrong for games {} to {}", number_of(segment.first),
                        number_of(segment.last)));
      }
    }
  }

  Database& database_;
  const StoreOptions& options_;
  History history_;
  CheckReport report_;
  std::set<GameId> damaged_;
};

}  // namespace

CheckReport check(Store& store) { return Checker(store).run(); }

}  // namespace boardlog
