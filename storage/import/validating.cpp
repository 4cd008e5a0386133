#include "storage/import/validating.hpp"

#include "engine/logs/validate.hpp"

namespace boardlog {

void validate_batch(ImportBatch& batch, const ImportOptions& options) {
  batch.ready.clear();
  batch.remarks.clear();
  Record record;
  std::string start;
  std::string moves;
  for (WrittenGame& game : std::span(batch.games).first(batch.count)) {
    Verdict verdict = validate(game, record);
    for (Fault& warning : verdict.warnings) {
      warning.message.insert(0, "warning: ");
      warning.code = Code::warning;
      batch.remarks.push_back(Remark::of(refusal_of(batch.file, game, warning), warning.cause));
    }
    if (const auto& fault = verdict.fault) {
      // Logs with no count need titles, or they would run together in a file of rejects.
      const std::string title =
          game.format == LogFormat::contest && !game.count ? "Refused log\n" : "";
      batch.remarks.push_back(
          Remark::of(refusal_of(batch.file, game, *fault), fault->cause, title + game.text));
      batch.remarks.back().notice.encoding = batch.encoding;
    }
    if (!verdict.fault || (options.partial && verdict.has_sound_part)) {
      NewGame ready{record.kind(), batch.file, record.tags.key_lines(),
                    StartRow::of(record, start, moves), Summary::of(record, verdict.last)};
      ready.row.line = static_cast<std::int64_t>(game.line);
      put_game(batch.ready, ready);
    }
    const std::uint64_t line = game.line;
    game.reset(game.format);
    game.line = line;
  }
}

}  // namespace boardlog
