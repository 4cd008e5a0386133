#include "storage/import/game_past.hpp"

#include "storage/events/commands.hpp"

namespace boardlog {
namespace {

Provenance::Author author_of(const Cause& cause) {
  if (cause.command == "import") return Provenance::Author::file;
  return cause.command == "replace" ? Provenance::Author::correcting_user
                                    : Provenance::Author::user;
}

}  // namespace

std::optional<Provenance> provenance_of(Edition& edition, const StoredGame& game) {
  const auto first_author = game.file.empty() ? Provenance::Author::user : Provenance::Author::file;
  if (game.version == Version{1}) return Provenance(game.record, first_author);
  const std::vector<Event> events = edition.events_of(game.id);
  std::vector<Cause> causes;
  std::set<std::int64_t> reverted;
  for (const Event& event : events) {
    causes.push_back(cause_of(edition.database(), event.seq).value_or(Cause{}));
    reverted.insert(reverted_by(causes.back()));
  }
  std::optional<Provenance> past;
  std::map<std::int64_t, std::optional<Provenance>> before_change;
  StoredGame version;
  Record before;
  for (std::size_t place = 0; place < events.size(); ++place) {
    const Cause& cause = causes[place];
    if (reverted.contains(cause.change)) before_change.try_emplace(cause.change, past);
    before = version.record;
    apply(events[place], version);
    const std::int64_t undone = reverted_by(cause);
    if (undone != 0 && before_change.contains(undone)) {
      past = before_change.at(undone);
    } else if (past) {
      past->add(before, version.record, author_of(cause));
    } else {
      past.emplace(version.record, first_author);
    }
  }
  // Format 1 did not number its changes, so the revert of its import is known only by its effect.
  const bool was_unmade = game.removed && reverted_by(causes.back()) != 0 &&
                          causes.front().change == 0 &&
                          !before_change.contains(reverted_by(causes.back()));
  return was_unmade ? std::nullopt : past;
}

}  // namespace boardlog
