#include "storage/import.hpp"

#include <fmt/format.h>

#include "storage/import/passage.hpp"
#include "storage/import/updater.hpp"
#include "storage/import/writing.hpp"

namespace boardlog {

ImportReport import_files(Store& store, std::span<const std::string> paths,
                          const ImportOptions& options) {
  bring_up_to_date(store);
  if (options.update) return Updater(paths, options).run(store);
  ImportReader reader(paths, store.file(), options, InputFile::Testing::first);
  ImportReport report;
  ImportWriter writer(
      store,
      {"import", without_prefix(fmt::to_string(fmt::join(paths, " ")), options.hidden_prefix)},
      options, report);
  std::vector<NewGames> lists(pipeline_slots);
  const auto keep = [&](std::size_t slot, StoredGame& game, const std::optional<Position>& last) {
    lists[slot].add(game, last);
  };
  const auto take = [&](std::size_t slot, std::size_t first, std::size_t end) {
    writer.take(lists[slot].packed(first, end));
    lists[slot].clear();
    return true;
  };
  pass_games(reader, options, store.options().threads, {keep, take}, report);
  writer.flush();
  return report;
}

}  // namespace boardlog
