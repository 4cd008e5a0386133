#include <algorithm>

#include "cli/operations/operation.hpp"
#include "engine/core/supervisor.hpp"
#include "engine/query/names.hpp"

namespace boardlog::cli {

struct PlayerList {
  std::vector<Spelling> players;
};

void describe(Fields& fields, const PlayerList& list) {
  fields.title("Players");
  fields.add_rows("players", list.players);
}

struct Players : Operation<PlayerList> {
  std::string prefix;
  std::optional<std::size_t> limit;

  Parameters parameters() override {
    return {parameter("prefix", "TEXT", "How words of the name begin", prefix),
            parameter("limit", "N", "At most this many", limit)};
  }

  PlayerList run(Context& context) override {
    const std::vector<std::string> starts = words_of(prefix);
    std::vector<Spelling> players;
    for (const auto& [name, games] : tag_values(context.store(), {}, {"White", "Black"}).counts) {
      check_in();
      const std::vector<std::string> words = words_of(name);
      const auto begins_a_word = [&](const std::string& start) {
        return std::ranges::any_of(
            words, [&](const std::string& word) { return word.starts_with(start); });
      };
      if (!words.empty() && std::ranges::all_of(starts, begins_a_word))
        players.push_back({name, games});
    }
    std::ranges::stable_sort(players, std::greater{}, &Spelling::games);
    return {Paging().page_of<Spelling>(players, context.page_size(limit))};
  }
};

template <>
Declaration declaration_of<Players>() {
  return {.route = "GET /api/players",
          .summary = "Players by the start of a name, the busiest first",
          .make = make<Players>};
}

}  // namespace boardlog::cli
