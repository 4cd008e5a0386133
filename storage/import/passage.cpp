#include "storage/import/passage.hpp"

#include "storage/files/byte_stream.hpp"
#include "storage/import/validating.hpp"

namespace boardlog {
namespace {

/// Counts what became of the games, batch by batch, and applies the offset and the limit.
class Account {
 public:
  Account(const ImportOptions& options, ImportReport& report)
      : options_(options), report_(report) {}

  /// Tells the batch's notices, and gives the range of its kept games that is wanted.
  std::pair<std::size_t, std::size_t> count(ImportBatch& batch) {
    const std::size_t first = std::min(batch.kept.size(), to_pass_);
    const std::size_t end = first + std::min(batch.kept.size() - first, to_take_);
    to_pass_ -= first;
    to_take_ -= end - first;
    report_.bytes_read = batch.bytes_read;
    // Whatever was read beyond the last game that is wanted is of no account.
    if (is_full() && end > 0) {
      const KeptGame& last = batch.kept[end - 1];
      batch.notices.resize(last.notices);
      batch.file_notice.reset();
      batch.games_read = last.place;
      batch.last_line = last.line;
    }
    if (batch.games_read > report_.games_read) {
      report_.games_read = batch.games_read;
      for (const BatchFile& file : batch.files) {
        if (file.games_before < batch.games_read) report_.last_file = file.name;
      }
      report_.last_line = batch.last_line;
    }
    for (const Notice& notice : batch.notices) report_.refused_games += tell(notice) ? 1U : 0U;
    if (batch.file_notice) {
      tell(*batch.file_notice);
      const RefusedText* refused = batch.file_notice->refused();
      if (refused != nullptr && refused->refusal.facts.rule == trouble::damaged)
        report_.met_damage = true;
    }
    batch.notices.clear();
    for (std::size_t n = first; n < end; ++n) sound_games_ += batch.kept[n].is_partial ? 0U : 1U;
    report_.left_out = report_.games_read - report_.refused_games - sound_games_;
    return {first, end};
  }

  [[nodiscard]] bool is_full() const { return to_take_ == 0; }

 private:
  /// Whether it is a refusal.
  bool tell(const Notice& notice) {
    const RefusedText* refused = notice.refused();
    if (refused == nullptr) {
      if (options_.on_warning) options_.on_warning(std::get<Warning>(notice.news));
      return false;
    }
    ++report_.refused;
    ++report_.refusals_by_cause[notice.cause];
    if (notice.may_be_mended) ++report_.refused_for_a_move;
    if (options_.on_refusal) options_.on_refusal(*refused);
    return true;
  }

  const ImportOptions& options_;
  ImportReport& report_;
  std::size_t to_pass_ = options_.offset;
  std::size_t to_take_ = options_.limit.value_or(SIZE_MAX);
  std::uint64_t sound_games_ = 0;
};

}  // namespace

void pass_games(ImportReader& reader, const ImportOptions& options, unsigned threads,
                const Destination& destination, ImportReport& report) {
  report.total_bytes = reader.total_bytes();
  Account account(options, report);
  if (account.is_full()) return;
  const Matcher matcher(options.filter);
  if (options.filter.looks_at_tags())
    reader.want_only([&](const Tags& tags) { return matcher.may_match(tags); });
  reader.share_work(threads);
  std::vector<ImportBatch> batches(pipeline_slots);
  const auto work = [&](std::size_t slot) {
    validate_batch(batches[slot], options, matcher,
                   [&](StoredGame& game, const auto& last) { destination.keep(slot, game, last); });
  };
  const auto consume = [&](std::size_t slot) {
    const auto [first, end] = account.count(batches[slot]);
    if (destination.see) destination.see(slot, batches[slot]);
    const bool goes_on = destination.take(slot, first, end);
    if (options.on_progress) options.on_progress(report);
    return goes_on && !account.is_full();
  };
  const auto produce = [&](std::size_t slot) {
    const auto [bytes, is_last] = reader.fill(batches[slot]);
    return Pipeline::Produced{bytes * destination.weight, is_last};
  };
  Pipeline{produce, work, consume}.run(threads);
  report.was_stopped = reader.was_stopped();
}

}  // namespace boardlog
