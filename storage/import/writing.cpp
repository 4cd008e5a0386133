#include "storage/import/writing.hpp"

#include <thread>

namespace boardlog {
namespace {

constexpr std::size_t most_gathered = std::size_t{4} << 20U;
constexpr auto longest_gathering = std::chrono::milliseconds(500);
/// Other processes try for the lock more often than this, so they get their turn.
constexpr auto gap_between_transactions = std::chrono::milliseconds(2);

}  // namespace

ImportWriter::ImportWriter(Store& store, Cause cause, const ImportOptions& options,
                           ImportReport& report)
    : options_(options),
      report_(report),
      cause_(std::move(cause)),
      events_(store, cause_),
      duplicates_(store.database()) {
  // Room for a whole transaction, so that readers are shut out only while it commits.
  store.database().execute("PRAGMA cache_size = -8192");
  if (!options_.keep_duplicates) duplicates_.catch_up(History(store.database()).extent());
  last_commit_ = Clock::now() - gap_between_transactions;
}

void ImportWriter::take(std::string_view games) {
  gathered_ += games;
  if (gathered_.size() >= most_gathered || Clock::now() - last_commit_ >= longest_gathering)
    flush();
}

void ImportWriter::flush() {
  if (gathered_.empty()) return;
  std::this_thread::sleep_until(last_commit_ + gap_between_transactions);
  events_.begin();
  if (!options_.keep_duplicates) duplicates_.catch_up(events_.extent());
  std::uint64_t stored = 0;
  for (Unpacker rest(gathered_); !rest.rest().empty();) {
    const NewGame game = NewGames::take_from(rest);
    if (!options_.keep_duplicates && duplicates_.has(game)) {
      ++report_.duplicates;
      continue;
    }
    events_.start(game);
    if (!options_.keep_duplicates) duplicates_.add_own(events_.extent(), game.summary.digest);
    ++stored;
  }
  events_.commit();
  report_.imported += stored;
  gathered_.clear();
  last_commit_ = Clock::now();
}

}  // namespace boardlog
