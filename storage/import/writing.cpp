#include "storage/import/writing.hpp"

#include <algorithm>
#include <thread>

namespace boardlog {
namespace {

constexpr std::size_t worth_storing = std::size_t{2} << 20U;
/// A slow disk gets fewer and larger transactions, up to this.
constexpr std::size_t most_gathered = std::size_t{8} << 20U;
/// While others write too, they should not wait for more than this to be stored.
constexpr std::size_t most_in_company = std::size_t{1} << 20U;
constexpr auto longest_gathering = std::chrono::milliseconds(500);
/// Other processes try for the lock more often than this, so they get their turn.
constexpr auto gap_between_transactions = std::chrono::milliseconds(2);
constexpr auto longest_gap = std::chrono::milliseconds(100);

}  // namespace

ImportWriter::ImportWriter(Store& store, Cause cause, const ImportOptions& options,
                           ImportReport& report)
    : options_(options),
      report_(report),
      cause_(std::move(cause)),
      events_(store, cause_),
      duplicates_(store.database()),
      launch_(store.options().threads > 1 ? std::launch::async : std::launch::deferred) {
  // Room for a whole transaction, so that readers are shut out only while it commits.
  store.database().execute("PRAGMA cache_size = -16384");
  last_seen_ = Edition(store.database()).extent();
  if (!options_.keep_duplicates) duplicates_.catch_up(last_seen_);
}

void ImportWriter::take(std::string_view games) {
  gathered_ += games;
  const bool is_busy =
      storing_.valid() && storing_.wait_for(Clock::duration()) == std::future_status::timeout;
  if (!is_busy) wait_for_store();
  const std::size_t alone = is_busy ? most_gathered : worth_storing;
  if (gathered_.size() >= (has_company_ ? most_in_company : alone) ||
      Clock::now() - last_hand_over_ >= longest_gathering)
    hand_over();
}

void ImportWriter::flush() {
  launch_ = std::launch::deferred;
  hand_over();
}

void ImportWriter::hand_over() {
  wait_for_store();
  if (gathered_.empty()) return;
  handed_over_.swap(gathered_);
  gathered_.clear();
  storing_ = std::async(launch_, [this] { return store(handed_over_); });
  if (launch_ == std::launch::deferred) wait_for_store();
  last_hand_over_ = Clock::now();
}

void ImportWriter::wait_for_store() {
  if (!storing_.valid()) return;
  const Counts counts = storing_.get();
  report_.imported += counts.imported;
  report_.duplicates += counts.duplicates;
}

void ImportWriter::note_other_writers() {
  const auto now = Clock::now();
  if (events_.extent() != last_seen_) others_expected_until_ = now + std::chrono::seconds(2);
  has_company_ = now < others_expected_until_;
}

ImportWriter::Counts ImportWriter::store(std::string_view games) {
  std::this_thread::sleep_until(next_begin_);
  events_.begin();
  const auto began = Clock::now();
  note_other_writers();
  if (!options_.keep_duplicates) duplicates_.catch_up(events_.extent());
  Counts counts;
  for (Unpacker rest(games); !rest.rest().empty();) {
    const NewGame game = NewGames::take_from(rest);
    if (!options_.keep_duplicates && duplicates_.has(game)) {
      ++counts.duplicates;
      continue;
    }
    events_.start(game);
    if (!options_.keep_duplicates) duplicates_.add_own(events_.extent(), game.summary.digest);
    ++counts.imported;
  }
  events_.commit();
  last_seen_ = events_.extent();
  // In company, the others get about as much time as the import took.
  const auto now = Clock::now();
  next_begin_ = now + std::clamp<Clock::duration>(has_company_ ? now - began : Clock::duration(),
                                                  gap_between_transactions, longest_gap);
  return counts;
}

}  // namespace boardlog
