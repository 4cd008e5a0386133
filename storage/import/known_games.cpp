#include "storage/import/known_games.hpp"

#include <algorithm>
#include <unordered_set>

#include "storage/events/walk.hpp"
#include "storage/projections/facts.hpp"

namespace boardlog {
namespace {

/// Lets through every game that has the pairing or an address of some records, and few others.
class Sieve {
 public:
  /// It must outlive the sieve.
  void add(const Identity& identity) {
    const std::array parts{&identity.event, &identity.white, &identity.black, &identity.round};
    for (std::size_t place = 0; place < parts.size(); ++place) parts_[place].insert(*parts[place]);
    for (const Identity::Address& address : identity.addresses) addresses_.insert(address.text);
  }
  [[nodiscard]] bool is_empty() const { return parts_[0].empty(); }

  /// For one thread at a time.
  [[nodiscard]] std::function<bool(const Header&)> test() const {
    constexpr std::array keys{"Event", "White", "Black", "Round"};
    std::vector<TagReader<bool>> parts;
    std::vector<TagReader<bool>> addresses;
    for (std::size_t place = 0; place < keys.size(); ++place)
      parts.emplace_back(keys[place], [this, place](std::string_view value) {
        return parts_[place].contains(known_part(value));
      });
    for (const std::string_view key :
         std::span(address_tags).first(addresses_.empty() ? 0 : address_tags.size()))
      addresses.emplace_back(std::string(key), [this, key](std::string_view value) {
        return addresses_.contains(address_in(key, value));
      });
    return [parts, addresses](const Header& header) {
      const auto holds = [&](const TagReader<bool>& reader) { return reader(header); };
      return std::ranges::all_of(parts, holds) || std::ranges::any_of(addresses, holds);
    };
  }

 private:
  std::array<std::unordered_set<std::string_view>, 4> parts_;
  std::unordered_set<std::string_view> addresses_;
};

void visit_passing(Edition& edition, const Walk& walk, const Sieve& sieve,
                   const std::function<void(const StoredGame&)>& take) {
  const auto passes = sieve.test();
  // A damaged game is known by nothing, so its record restores it under a new ID.
  walk.run(edition, GameVisitor::of_each([&](const StoredGame& game) {
             if (passes(Header::of(game.record))) take(game);
           }));
}

}  // namespace

KnownGames::KnownGames(Edition& edition, unsigned threads, std::span<const Arrival> arrivals) {
  Sieve wanted;
  for (const Arrival& arrival : arrivals) {
    if (!arrival.is_settled) wanted.add(arrival.identity);
  }
  const auto passes = wanted.test();
  const auto rules_out = [&](GameId, FactBlock& block, std::size_t row) {
    return !passes(block.header(row));
  };
  IdSet changed(edition.extent().last_game);
  changed.add(edition.changed_games());
  Filter removed;
  removed.removed = true;
  IdSet to_read = visit_facts(edition, all_games(edition), {}, threads, rules_out);
  to_read.add(visit_facts(edition, changed, removed, threads, rules_out));
  visit_passing(edition, {.ids = std::move(to_read), .includes_removed = true}, wanted,
                [&](const StoredGame& game) { add(game, game.record.tags); });

  // A game whose names have been mended since still answers to those that it came with.
  Sieve strangers;
  for (const Arrival& arrival : arrivals) {
    if (!arrival.is_settled && !by_pairing_.contains(arrival.identity.pairing()))
      strangers.add(arrival.identity);
  }
  if (strangers.is_empty()) return;
  visit_passing(edition, {std::move(changed), Edition::Depth::first_version}, strangers,
                [&](const StoredGame& first) {
                  try {
                    add(edition.load(first.id), first.record.tags);
                  } catch (const Damage&) {
                    return;
                  }
                });
}

KnownGame& KnownGames::add(const StoredGame& game, const Tags& tags) {
  KnownGame*& known = by_id_[game.id];
  if (known == nullptr) known = &games_.emplace_back(KnownGame{game, {}});
  const Identity& identity = known->identities.emplace_back(tags);
  by_pairing_[identity.pairing()].push_back(known);
  for (const Identity::Address& address : identity.addresses)
    by_address_[address.text].push_back(known);
  return *known;
}

std::vector<KnownGame*> KnownGames::like(const Identity& identity) {
  std::vector<KnownGame*> found;
  const auto add_from = [&](const auto& index, const std::string& key) {
    if (const auto games = index.find(key); games != index.end())
      found.insert(found.end(), games->second.begin(), games->second.end());
  };
  add_from(by_pairing_, identity.pairing());
  for (const Identity::Address& address : identity.addresses) add_from(by_address_, address.text);
  const auto id_of = [](const KnownGame* known) { return known->game.id; };
  if (!std::ranges::is_sorted(found, {}, id_of)) std::ranges::sort(found, {}, id_of);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

bool KnownGames::is_shared(const std::string& address) const {
  const auto games = by_address_.find(address);
  return games != by_address_.end() &&
         std::ranges::any_of(games->second, [&](const KnownGame* known) {
           return known->identities[0].pairing() != games->second[0]->identities[0].pairing();
         });
}

}  // namespace boardlog
