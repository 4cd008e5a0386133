#include "cli/app/tidying.hpp"

#include "engine/model/doubts.hpp"
#include "engine/query/spellings.hpp"
#include "storage/statistics.hpp"

namespace boardlog::app {

Result<BulkChange> retag_games(Store& store, const RetagRequest& request) {
  const auto tags = tags_from(request.tags);
  if (!tags) return tl::unexpected(tags.error());
  return retag(store, request.selection, *tags, request.unset, request.dry_run)
      .map([&](BulkChange done) {
        for (const Tag tag : *tags) {
          if (const auto doubt = doubt_about(tag))
            done.warnings.push_back({"warning: " + *doubt, Code::warning});
        }
        return done;
      });
}

NamesView find_like_names(Store& store, const Selection& selection) {
  TagValues players = tag_values(store, selection, {"White", "Black"});
  NamesView view{.omissions = std::move(players.omissions)};
  for (const std::vector<std::string>& names : like_names(players.counts)) {
    auto& group = view.groups.emplace_back();
    for (const std::string& name : names) group.emplace_back(name, players.counts.at(name));
  }
  return view;
}

}  // namespace boardlog::app
