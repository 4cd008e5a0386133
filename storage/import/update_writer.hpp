#pragma once

#include <set>

#include "storage/import.hpp"
#include "storage/import/known_games.hpp"
#include "storage/recording/event_writer.hpp"

namespace boardlog {

/// The last stage of an update. It finds the games and changes them under one write lock, so that
/// two updates at once cannot both begin the same game.
class UpdateWriter {
 public:
  UpdateWriter(Store& store, Cause cause, const ImportOptions& options, ImportReport& report)
      : store_(store), cause_(std::move(cause)), options_(options), report_(report) {}

  /// In one transaction. It marks as settled those records that need not be looked at again.
  /// It moves `expected` past its own events, unless another writer has come between.
  void write(std::span<Arrival> arrivals, Extent& expected);

 private:
  void write_file(std::span<Arrival> file, KnownGames& known, EventWriter& events);
  void write_game(Arrival& arrival, KnownGames& known, EventWriter& events);
  void revise(Arrival& arrival, KnownGame& target, EventWriter& events);
  void refuse_arrival(const Arrival& arrival, Refusal refusal, std::string_view cause);
  void warn_about(const Arrival& arrival, GameId id, std::string_view doubt);
  void tell_and_count();

  Store& store_;
  Cause cause_;
  const ImportOptions& options_;
  ImportReport& report_;

  /// Of the present transaction. They are told after it, so that a slow reader holds no lock.
  ImportReport counts_;
  std::vector<std::variant<RefusedText, Warning>> notices_;

  /// The games that the present file has given in earlier transactions.
  std::string file_;
  std::set<GameId> given_;
};

}  // namespace boardlog
