#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "engine/core/supervisor.hpp"
#include "engine/text/unicode.hpp"
#include "storage/db/derived_table.hpp"
#include "storage/db/migrations.hpp"
#include "storage/db/schema.hpp"
#include "storage/events/commands.hpp"
#include "storage/events/walk.hpp"
#include "storage/projections/projection.hpp"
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
      : database_(store.database()), options_(store.options()), edition_(database_) {}

  CheckReport run() {
    report_.games = number_of(edition_.extent().last_game);
    report_.events = number_of(edition_.extent().last_seq);
    for (const auto part :
         {&Checker::check_games, &Checker::check_changes, &Checker::check_commands,
          &Checker::check_pages, &Checker::check_schema, &Checker::check_derived}) {
      try {
        (this->*part)();
      } catch (const Damage& damage) {
        report_.damage.emplace_back(damage.what());
      }
    }
    return std::move(report_);
  }

 private:
  void check_games() {
    const auto if_illegal = [](const StoredGame& game) {
      return is_legal_line(game.record.start, game.record.moves) ? std::nullopt
                                                                 : std::optional(game.id);
    };
    const auto note = [&](const StoredGame&, GameId id) {
      report_.damage.push_back(
          fmt::format("game {} is damaged: version 1 has an illegal move", number_of(id)));
      return true;
    };
    const Walk walk{all_games(edition_), Edition::Depth::first_version, options_.threads};
    for (const Refusal& damage : walk.run(edition_, {if_illegal, note}).refusals) {
      damaged_.insert(GameId{damage.facts.id.value_or(0)});
      report_.damage.push_back(damage.message);
    }
  }

  void check_changes() {
    std::int64_t events = report_.games;
    for (const GameId id : edition_.changed_games()) {
      check_in();
      try {
        if (!damaged_.contains(id)) events += check_history(id);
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
    std::int64_t changes = 0;
    std::optional<std::size_t> played;
    Position position;
    edition_.replay(id, [&](const StoredGame& version, const ChangeRow& change) {
      const Event& event = change.event;
      ++changes;
      if (event.type == EventType::tagged || event.type == EventType::removed) return;
      if (event.type != EventType::played) played.reset();
      if (event.moves.empty()) return;
      if (played != event.kept) position = version.record.position_at(event.kept);
      const auto from_there = std::span(version.record.moves).subspan(event.kept);
      if (!is_legal_line(position, from_there)) {
        throw Damage(fmt::format("version {} has an illegal move", number_of(event.version)));
      }
      position = position.after(from_there);
      played = version.record.moves.size();
    });
    return changes;
  }

  void check_commands() { read_commands(database_, edition_.extent()); }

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
        "(typeof(start), typeof(tag_values))) + "
        "(SELECT count(*) FROM change_events WHERE typeof(moves) = 'text' OR 'blob' IN "
        "(typeof(type), typeof(tag_keys), typeof(tag_values)))");
    if (mistyped > 0)
      report_.damage.push_back(
          fmt::format("{} event row(s) have a value of the wrong type", mistyped));
  }

  void check_rows(std::string_view table) {
    std::int64_t unsound = 0;
    const bool is_whole = DerivedTable(database_, table)
                              .for_each(-DerivedTable::highest_key, DerivedTable::highest_key,
                                        [&](std::int64_t, auto data) { unsound += data ? 0 : 1; });
    if (!is_whole)
      report_.wrong_derived.push_back(fmt::format("the table {} cannot be read", table));
    if (unsound > 0) {
      report_.wrong_derived.push_back(
          fmt::format("the table {} has {} damaged row(s)", table, unsound));
    }
  }

  void check_derived() {
    if (uses_wal(database_))
      report_.wrong_derived.emplace_back("the file has been switched to WAL");
    std::ranges::move(witness_losses(database_), std::back_inserter(report_.wrong_derived));
    for (const std::string_view table : witness_tables) check_rows(table);
    for (const auto& projection : all_projections(database_, options_)) {
      if (projection->first_format() > format_of(database_)) continue;
      for (const std::string_view table : projection->tables()) check_rows(table);
      std::ranges::move(projection->verify(), std::back_inserter(report_.wrong_derived));
    }
  }

  Database& database_;
  const StoreOptions& options_;
  Edition edition_;
  CheckReport report_;
  std::set<GameId> damaged_;
};

}  // namespace

CheckReport check(Store& store) { return Checker(store).run(); }

}  // namespace boardlog
