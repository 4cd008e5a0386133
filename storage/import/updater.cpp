#include "storage/import/updater.hpp"

#include <fmt/format.h>

#include "engine/core/hash.hpp"
#include "storage/import/passage.hpp"
#include "storage/import/update_writer.hpp"

namespace boardlog {
namespace {

/// The same text gives less where it ends a file, so its result and notes count too.
std::uint64_t fingerprint_of(const Arrival& arrival) {
  const Record& record = arrival.game.record;
  return hash_bytes(arrival.text, hash_bytes(record.tags["Result"], record.notes.lines().size()));
}

}  // namespace

ImportReport Updater::run(Store& store, const std::function<bool(const Input&)>& is_wanted) {
  constexpr std::size_t most_gathered = std::size_t{16} << 20U;
  ImportReader reader(paths_, store.file(), options_, InputFile::Testing::steady);
  if (is_wanted) reader.keep_only(is_wanted);
  if (const Extent now = Edition(store.database()).extent(); std::exchange(expected_, now) != now)
    settled_.clear();
  ImportReport report;
  const std::string details = fmt::format("--update {}", fmt::join(paths_, " "));
  UpdateWriter writer(store, {"import", without_prefix(details, options_.hidden_prefix)}, options_,
                      report);
  Settled settled;
  std::vector<Arrival> gathered;
  std::size_t bytes = 0;
  const auto write = [&] {
    writer.write(gathered, expected_);
    for (const Arrival& arrival : gathered) {
      if (arrival.is_settled) settled[arrival.game.file].insert(fingerprint_of(arrival));
    }
    gathered.clear();
    bytes = 0;
  };

  std::vector<std::vector<Arrival>> lists(pipeline_slots);
  Destination destination;
  destination.keep = [&](std::size_t slot, StoredGame& game, const std::optional<Position>&) {
    lists[slot].emplace_back(game);
  };
  destination.see = [&](std::size_t slot, ImportBatch& batch) {
    if (batch.files.empty()) return;
    const BatchFile& file = batch.files.front();
    const auto& earlier = settled_[file.name];
    for (std::size_t place = 0; place < batch.kept.size(); ++place) {
      Arrival& arrival = lists[slot][place];
      arrival.number = batch.kept[place].place - file.games_before;
      arrival.text = std::move(batch.kept_texts[place]);
      arrival.encoding = file.encoding;
      arrival.may_begin_a_game = batch.kept[place].place != batch.cut_game;
      arrival.is_settled = earlier.contains(fingerprint_of(arrival));
    }
  };
  destination.take = [&](std::size_t slot, std::size_t first, std::size_t end) {
    for (Arrival& arrival : std::span(lists[slot]).subspan(first, end - first)) {
      bytes += sizeof(Arrival) + arrival.text.size();
      gathered.push_back(std::move(arrival));
    }
    lists[slot].clear();
    if (bytes >= most_gathered) write();
    return true;
  };
  pass_games(reader, options_, store.options().threads, destination, report);
  write();
  for (auto& [file, hashes] : settled) settled_[file] = std::move(hashes);
  return report;
}

}  // namespace boardlog
