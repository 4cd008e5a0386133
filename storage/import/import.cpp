#include "storage/import.hpp"

#include <fmt/format.h>

#include "storage/import/reading.hpp"
#include "storage/import/validating.hpp"
#include "storage/import/writing.hpp"

namespace boardlog {

ImportReport import_files(Store& store, std::span<const std::string> paths,
                          const ImportOptions& options) {
  bring_up_to_date(store);
  ImportReader reader(paths, store.file(), options);
  ImportReport report{.total_bytes = reader.total_bytes()};
  ImportWriter writer(
      store,
      {"import", without_prefix(fmt::to_string(fmt::join(paths, " ")), options.hidden_prefix)},
      options, report);
  std::vector<ImportBatch> batches(pipeline_slots);
  const Pipeline stages{.produce = [&](std::size_t slot) { return reader.fill(batches[slot]); },
                        .work = [&](std::size_t slot) { validate_batch(batches[slot], options); },
                        .consume =
                            [&](std::size_t slot) {
                              writer.take(batches[slot]);
                              return true;
                            }};
  stages.run(store.options().threads);
  writer.flush();
  report.was_stopped = reader.was_stopped();
  return report;
}

}  // namespace boardlog
