#pragma once

// A projection is data derived from the events. It may be missing, stale or corrupt without
// changing an answer. Writing, `check` and `rebuild` know projections only through this interface.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "storage/events/edition.hpp"
#include "storage/model/store_options.hpp"

namespace boardlog {

struct NewGame;

class Projection {
 public:
  Projection(Database& database, const StoreOptions& options)
      : database_(database), options_(options) {}
  Projection(const Projection&) = delete;
  Projection& operator=(const Projection&) = delete;
  virtual ~Projection() = default;

  /// Its `DerivedTable`s, whose checksums `check` tests.
  [[nodiscard]] virtual std::vector<std::string_view> tables() const = 0;
  /// A file of an earlier format lacks them.
  [[nodiscard]] virtual std::size_t first_format() const { return 1; }

  /// Takes in an event, within the transaction that stores it. `game` is as the change left it.
  virtual void apply(const NewGame& /*game*/) {}
  virtual void apply(const ChangeRow& /*change*/, const StoredGame& /*game*/) {}
  /// Follows the last event of a transaction, which has brought the events to `extent`.
  virtual void finish(Extent /*extent*/) {}
  /// Drops all that it holds, and makes it again from the games that can be read.
  virtual void rebuild() = 0;
  /// Says what it holds that is not what the events give.
  virtual std::vector<std::string> verify() = 0;

 protected:
  [[nodiscard]] Database& database() const { return database_; }
  [[nodiscard]] const StoreOptions& options() const { return options_; }
  void clear_tables() const;

 private:
  Database& database_;
  const StoreOptions& options_;
};

using Projections = std::vector<std::unique_ptr<Projection>>;

/// The one list of them. A test fails if the schema has a table that none of them owns.
Projections all_projections(Database& database, const StoreOptions& options);

}  // namespace boardlog
