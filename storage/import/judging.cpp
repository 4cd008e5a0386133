#include "storage/import/judging.hpp"

#include "engine/logs/validate.hpp"

namespace boardlog {

void judge_batch(ImportBatch& batch, const ImportOptions& options) {
  using Kind = ImportNotice::Kind;
  batch.ready.clear();
  batch.remarks.clear();
  Record record;
  std::string start;
  std::string moves;
  for (WrittenGame& game : std::span(batch.games).first(batch.count)) {
    Verdict verdict = validate(game, record);
    for (Fault& warning : verdict.warnings) {
      warning.message.insert(0, "warning: ");
      batch.remarks.push_back(
          {{Kind::warning, diagnostic(batch.file, game, warning)}, warning.cause});
    }
    if (const auto& fault = verdict.fault) {
      // Logs with no count need titles, or they would run together in a file of rejects.
      const std::string title =
          game.format == LogFormat::contest && !game.count ? "Refused log\n" : "";
      batch.remarks.push_back(
          {{Kind::refusal, diagnostic(batch.file, game, *fault), title + game.text},
           fault->cause,
           fault->move.has_value()});
    }
    if (!verdict.fault || (options.partial && verdict.has_sound_part)) {
      ReadyGame ready{record.kind(), batch.file, record.tags.key_lines(),
                      StartRow::of(record, start, moves), CatalogEntry::of(record)};
      ready.row.line = static_cast<std::int64_t>(game.line);
      ready.put_in(batch.ready);
    }
    const std::uint64_t line = game.line;
    game.reset(game.format);
    game.line = line;
  }
}

}  // namespace boardlog
