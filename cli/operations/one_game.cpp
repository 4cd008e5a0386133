#include "cli/operations/one_game.hpp"

#include <fmt/core.h>

#include "engine/model/doubts.hpp"
#include "storage/model/refusals.hpp"

namespace boardlog::cli {

void describe(Fields& fields, const Written& written) {
  fields.title("Written");
  fields.add("version", written.version);
}

std::string text_of(const Written& written) {
  return fmt::format("{}\n", number_of(written.version));
}

void describe(Fields& fields, const Started& started) {
  fields.title("Started");
  fields.add("id", started.id);
  fields.add("version", started.version);
}

std::string text_of(const Started& started) { return fmt::format("{}\n", number_of(started.id)); }

Tags tags_from(const TagPairs& pairs) {
  Tags tags;
  for (const auto& [key, value] : pairs) {
    if (const auto fault = tag_fault({key, value})) throw Refused({*fault, Code::bad_tag});
    tags.set(key, value);
  }
  return tags;
}

void warn_of_slips(Context& context, const Written& written, const Tags& given) {
  const StoredGame game = context.store().load(written.id, written.version).value();
  const auto warn = [&](const std::optional<std::string>& doubt) {
    if (doubt) context.warn(warning_about(game, *doubt));
  };
  for (const Tag tag : given) warn(doubt_about(tag, game.record.kind()));
  if (game.record.tags.find("Result") && (given.empty() || given.find("Result"))) {
    const Position last = context.store().position(game, game.record.moves.size());
    warn(doubt_about_result(game.record.tags, last));
    warn(doubt_about_open_result(game.record.tags, last));
  }
}

Parameters GameChange::parameters() {
  return Parameters{id_parameter(id)} + own_parameters() +
         Parameters{expected_version_parameter(expected)};
}

Written GameChange::revise_by(Context& context, std::string command, const Reviser& reviser) {
  Cause cause{std::move(command), fmt::format("game {}", number_of(id))};
  Version old{};
  const Version version =
      or_refuse(revise(context.store(), cause, id, expected, [&](const StoredGame& game) {
        old = game.version;
        auto record = reviser(game);
        if (!deed.empty()) cause.details += ": " + deed;
        return record;
      }));
  if (version == old)
    context.warn(warning_about({.id = id}, "nothing was changed, so there is no new version"));
  return {id, version};
}

}  // namespace boardlog::cli
