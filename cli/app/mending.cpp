#include "cli/app/mending.hpp"

#include "engine/logs/stream/encoding.hpp"

namespace boardlog::app {

Result<void> recover_starts(const LogFile& file,
                            const std::function<void(const Result<Recovery>&)>& take) {
  return for_each_log(file, {}, [&](const std::string& name, const WrittenGame& game) {
    const auto recovery = recover(game);
    take(recovery ? Result<Recovery>(*recovery)
                  : tl::unexpected(refusal_of(name, game, recovery.error())));
    return Result<void>();
  });
}

Result<RepairCounts> repair_logs(const RepairRequest& request,
                                 const std::function<void(const RepairView&)>& take,
                                 const TextSink& write_mended) {
  RepairCounts counts;
  std::optional<Encoder> encoder;
  const auto keep_encoding = [&](const Encoding& encoding) {
    if (!encoder) encoder.emplace(encoding);
  };
  const auto copy = [&](std::string_view text) { write_mended(encoder.value().encode(text)); };
  const auto mend = [&](const std::string& name, const WrittenGame& game) {
    const Repair found = repair(game, request.top);
    copy(found.readings.empty() ? game.text : mended_text(game, found.readings.front()));
    if (found.fault) {
      ++counts.damaged;
      if (!found.readings.empty()) ++counts.mended;
      take({game, refusal_of(name, game, *found.fault), found});
    }
    return Result<void>();
  };
  const auto read =
      for_each_log(request.file, {.marks_gaps = true, .on_other_text = copy}, mend, keep_encoding);
  if (!read) return tl::unexpected(read.error());
  return counts;
}

}  // namespace boardlog::app
