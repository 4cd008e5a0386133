// The JSON of `crosstable`.

#include "cli/views/crosstable.hpp"

namespace boardlog {
namespace {

struct NamedMeeting {
  Standing::Meeting meeting = {};
  std::optional<std::string_view> opponent = {};
};

void describe(cli::Fields& fields, const NamedMeeting& named) {
  const Standing::Meeting& meeting = named.meeting;
  fields.add("opponent", named.opponent);
  fields.meaning("Null for a bye");
  fields.add("id", meeting.id);
  fields.add("round", cli::or_null(meeting.round));
  fields.add("colour", std::string_view(meeting.has_white ? "white" : "black"));
  fields.add("points", meeting.points ? std::optional(in_wins(*meeting.points)) : std::nullopt);
  fields.add("played", meeting.was_played);
}

struct RankedPlayer {
  std::size_t rank = 0;
  Standing player = {};
  std::vector<NamedMeeting> against = {};
};

void describe(cli::Fields& fields, const RankedPlayer& row) {
  const Standing& player = row.player;
  const double points = in_wins(player.points);
  fields.title("Standing");
  fields.add("rank", row.rank);
  fields.add("name", player.name);
  fields.add("elo", cli::or_null(player.rating));
  fields.add("games", player.meetings.size());
  fields.add("points", points);
  fields.add("score",
             player.finished == 0 ? std::nullopt : std::optional(points / player.finished));
  fields.add("sonneborn_berger", in_wins(player.sonneborn_berger, 2));
  fields.add("buchholz", in_wins(player.buchholz));
  fields.add("buchholz_cut1", in_wins(player.buchholz_cut1));
  fields.add("wins", player.wins);
  fields.add("performance", player.performance);
  fields.add_known("direct_encounter", cli::or_null(player.direct_encounter));
  fields.meaning("The place that this tie-break gave among players who were level");
  fields.add("against", row.against);
}

}  // namespace

void describe(cli::Fields& fields, const Crosstable& table) {
  fields.title("Crosstable");
  fields.add("is_swiss", table.is_swiss);
  fields.add_rows<RankedPlayer>("standings", [&](const cli::Rows<RankedPlayer>& rows) {
    for (std::size_t place = 0; place < table.standings.size(); ++place) {
      RankedPlayer row{place + 1, table.standings[place]};
      for (const Standing::Meeting& meeting : row.player.meetings) {
        row.against.push_back({meeting});
        if (meeting.opponent) row.against.back().opponent = table.standings[*meeting.opponent].name;
      }
      rows.add(row);
    }
  });
}

}  // namespace boardlog
