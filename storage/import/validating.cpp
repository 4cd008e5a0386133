#include "storage/import/validating.hpp"

#include "engine/logs/log_reader.hpp"
#include "engine/logs/validate.hpp"

namespace boardlog {
namespace {

void add_refusal(ImportBatch& batch, const BatchFile& file, const WrittenGame& game,
                 const Fault& fault) {
  // Logs with no count need titles, or they would run together in a file of rejects.
  const std::string title = game.format == LogFormat::contest && !game.count ? "Refused log\n" : "";
  batch.notices.push_back(
      {RefusedText{refusal_of(file.name, game, fault), title + game.text, file.encoding},
       fault.cause, fault.move && game.kind.info().can_be_repaired});
}

}  // namespace

void validate_batch(ImportBatch& batch, const ImportOptions& options, const Matcher& matcher,
                    const KeepGame& keep) {
  const bool keeps_all = !options.filter.game && options.filter.asks_only_for_kind();
  batch.notices.clear();
  batch.kept.clear();
  batch.kept_texts.clear();
  StoredGame played;
  auto file = batch.files.begin();
  for (std::size_t index = 0; index < batch.count; ++index) {
    while (file->end == index) ++file;
    WrittenGame& game = batch.games[index];
    finish_reading(game);
    Verdict verdict = validate(game, played.record);
    const bool is_kept = (!verdict.fault || (options.partial && verdict.has_sound_part)) &&
                         (keeps_all || matcher.matches(played.record));
    if (!is_kept && !verdict.fault) verdict.warnings.clear();
    for (const Fault& doubt : verdict.warnings)
      batch.notices.push_back({warning_of(file->name, game, doubt)});
    if (verdict.fault) add_refusal(batch, *file, game, *verdict.fault);
    if (is_kept) {
      const std::uint64_t place = file->games_before + game.number;
      batch.kept.push_back({place, game.line, batch.notices.size(), verdict.fault.has_value()});
      played.id = static_cast<GameId>(place);
      played.file = file->name;
      played.line = game.line;
      keep(played, verdict.last);
      if (options.update) batch.kept_texts.push_back(game.text);
    }
    game.reset(game.format);
  }
}

}  // namespace boardlog
