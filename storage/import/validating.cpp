#include "storage/import/validating.hpp"

#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"

namespace boardlog {
namespace {

void add_refusal(ImportBatch& batch, const WrittenGame& game, const Fault& fault) {
  // Logs with no count need titles, or they would run together in a file of rejects.
  const std::string title = game.format == LogFormat::contest && !game.count ? "Refused log\n" : "";
  batch.remarks.push_back(
      Remark::of(refusal_of(batch.file, game, fault), fault.cause, title + game.text));
  batch.remarks.back().notice.encoding = batch.encoding;
}

}  // namespace

void validate_batch(ImportBatch& batch, const ImportOptions& options, const Matcher& matcher,
                    const KeepGame& keep) {
  const bool keeps_all = !options.filter.game && options.filter.asks_only_for_kind();
  batch.remarks.clear();
  batch.kept.clear();
  StoredGame played{.file = batch.file};
  for (WrittenGame& game : std::span(batch.games).first(batch.count)) {
    finish_reading(game);
    Verdict verdict = validate(game, played.record);
    const bool is_kept = (!verdict.fault || (options.partial && verdict.has_sound_part)) &&
                         (keeps_all || matcher.matches(played.record));
    if (!is_kept && !verdict.fault) verdict.warnings.clear();
    for (Fault& warning : verdict.warnings) {
      warning.message.insert(0, "warning: ");
      warning.code = Code::warning;
      batch.remarks.push_back(Remark::of(refusal_of(batch.file, game, warning), warning.cause));
    }
    if (verdict.fault) add_refusal(batch, game, *verdict.fault);
    if (is_kept) {
      const std::uint64_t place = batch.games_before_file + game.number;
      batch.kept.push_back({place, game.line, batch.remarks.size(), verdict.fault.has_value()});
      played.id = static_cast<GameId>(place);
      played.line = game.line;
      keep(played, verdict.last);
    }
    game.reset(game.format);
  }
}

}  // namespace boardlog
