#include "cli/views/change.hpp"

#include "cli/views/values.hpp"

namespace boardlog::cli {

void describe(Fields& fields, const ListedChange& listed) {
  constexpr std::size_t most_named = 3;
  const auto& [command, store] = listed;
  fields.title("Change");
  fields.add("change", command.cause.change);
  fields.add("command", command.cause.command);
  fields.add("games", command.events);
  fields.add("time", time_text(command.time));
  fields.add("details", command.cause.details);
  fields.add_if(command.is_inferred, "inferred", true);
  fields.add_known("undone_by", or_null(command.undone_by));
  if (!fields.is_for_api()) return;
  fields.add("ids", store == nullptr ? std::vector<GameId>()
                                     : games_changed_by(*store, command, most_named));
  fields.meaning("The first three of its games");
}

}  // namespace boardlog::cli
