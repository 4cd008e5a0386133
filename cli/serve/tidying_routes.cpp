// Changes to many games, and taking any change back.
#include <algorithm>

#include "cli/app/json.hpp"
#include "cli/app/past.hpp"
#include "cli/app/tidying.hpp"
#include "cli/args/options.hpp"
#include "cli/serve/game_rows.hpp"
#include "cli/serve/route.hpp"
#include "cli/terminal/refused.hpp"

namespace boardlog::serve {
namespace {

using Groups = std::vector<std::vector<GameId>>;

Json change_json(Call& call, const Result<BulkChange>& result) {
  const BulkChange done = cli::or_refuse(result);
  call.note(done.warnings);
  return call.with_warnings(Json::parse(app::to_json(done)));
}

/// A long list, a page at a time.
struct Paged : Route {
  std::size_t offset = 0;
  std::optional<std::size_t> limit;

  Options options() override {
    return {cli::number_option<std::size_t>("--offset", "N", "Without the first so many", offset),
            cli::number_option<std::size_t>("--limit", "N", "At most this many", limit)};
  }

  template <class T>
  [[nodiscard]] std::span<const T> page_of(const std::vector<T>& all) const {
    const auto rest = std::span(all).subspan(std::min(offset, all.size()));
    return rest.first(std::min(page_size(limit), rest.size()));
  }
};

struct Duplicates : Paged {
  Json answer(Call& call) override {
    const Lookalikes found = app::find_lookalikes(call.store(), {});
    call.note(found.omissions.refusals);
    Json groups = Json::array();
    for (const std::vector<GameId>& group : page_of(found.groups)) {
      Json object = Json::parse(app::to_json(group));
      object["games"] = game_rows(call, group);
      groups.push_back(std::move(object));
    }
    return call.with_warnings({{"total", found.groups.size()}, {"groups", std::move(groups)}});
  }
};

struct Merge : Route {
  Groups groups;
  bool takes_all = false;

  Options options() override {
    const auto take = [this](const std::string& text) -> cli::Complaint {
      const Json ids = Json::parse(text, nullptr, false);
      if (!ids.is_array() || ids.size() < 2 || !std::ranges::all_of(ids, &Json::is_number_unsigned))
        return "each must be a list of two or more IDs";
      groups.push_back(ids.get<std::vector<GameId>>());
      return std::nullopt;
    };
    return {cli::Option{"--groups", "IDS", "As GET /api/duplicates gives them", take}.repeatable(),
            cli::flag_option("--all", "Every group", takes_all)};
  }

  Json answer(Call& call) override {
    if (takes_all == !groups.empty())
      throw cli::Refused({"give either groups or all", Code::usage});
    // Only what still seems one game is joined, whatever has happened since the client looked.
    Selection selection;
    for (const std::vector<GameId>& group : groups)
      selection.ids.insert(selection.ids.end(), group.begin(), group.end());
    const Groups found = app::find_lookalikes(call.store(), selection).groups;
    for (const std::vector<GameId>& group : groups) {
      if (std::ranges::none_of(
              found, [&](const auto& other) { return std::ranges::is_permutation(group, other); }))
        throw cli::Refused({"these records do not seem to be one game; they may have changed",
                            Code::version_conflict});
    }
    return change_json(call, app::merge(call.store(), found));
  }
};

struct Names : Route {
  app::Question question;

  Options options() override { return with_filter(question, {}); }

  Json answer(Call& call) override {
    const app::NamesView view = app::find_like_names(call.store(), call.selection_of(question));
    call.note(view.omissions.refusals);
    return call.with_warnings({{"groups", objects_in(app::to_json(view))}});
  }
};

struct Rename : Route {
  std::string old_name;
  std::string new_name;

  Options options() override {
    return {cli::text_option("--old", "NAME", "The name, exactly as it is", old_name).required(),
            cli::text_option("--new", "NAME", "As it should be", new_name).required()};
  }

  Json answer(Call& call) override {
    return change_json(call, app::rename_player(call.store(), old_name, new_name));
  }
};

struct Changes : Paged {
  Json answer(Call& call) override {
    std::vector<PastCommand> commands = app::past_commands(call.store());
    std::ranges::reverse(commands);
    std::string lines;
    for (const PastCommand& command : page_of(commands)) lines += app::to_json(command);
    return {{"total", commands.size()}, {"changes", objects_in(lines)}};
  }
};

struct Revert : Route {
  Json answer(Call& call) override {
    return change_json(call, app::revert(call.store(), call.number()));
  }
};

}  // namespace

Routes tidying_routes() {
  return {
      {"GET", "/api/duplicates", "Records that seem to be one game", "Duplicates",
       make<Duplicates>},
      {"POST", "/api/duplicates/merge",
       "Keep the longest of each group, with the tags and notes of all", "Changed", make<Merge>},
      {"GET", "/api/names", "Spellings that seem to be one player's", "Names", make<Names>},
      {"POST", "/api/rename", "Change a player's name in every game", "Changed", make<Rename>},
      {"GET", "/api/history", "The commands that wrote, the newest first", "History",
       make<Changes>},
      {"POST", "/api/history/{id}/revert", "Undo a whole command", "Changed", make<Revert>}};
}

}  // namespace boardlog::serve
