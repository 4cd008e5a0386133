#include "cli/app/json.hpp"
#include "engine/logs/jsonl/json.hpp"

namespace boardlog::app {
namespace {

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

void add_figures(const Figures& figures, const std::string& score_of, Json& object) {
  object["games"] = figures.games();
  for (std::size_t n = 0; n < outcome_count; ++n) {
    const auto outcome = static_cast<Outcome>(n);
    if (outcome <= Outcome::unknown || figures.outcomes[n] > 0)
      object["results"][std::string(spelling_of(outcome))] = figures.outcomes[n];
  }
  object["score"] = or_null(figures.score());
  object["score_of"] = score_of;
  object["elo"] = or_null(figures.elo());
  // What those two are made of, so that the figures of several databases can be added up.
  object["points"] = in_wins(figures.points);
  object["rated"] = figures.rated;
  object["elo_sum"] = figures.rating_sum;
}

void add_tree(const std::vector<NextMove>& moves, const std::string& score_of,
              std::vector<std::string>& line, std::string& text) {
  for (const NextMove& next : moves) {
    line.push_back(next.played);
    Json object{{"move", next.played}};
    add_figures(next.figures, score_of, object);
    object["last"] =
        next.figures.last == 0 ? Json() : Json(day_text(static_cast<int>(next.figures.last)));
    object["eco"] = or_null(next.opening.eco);
    object["opening"] = or_null(next.opening.name);
    object["depth"] = line.size();
    object["line"] = line;
    text += json_line(object);
    add_tree(next.replies, score_of, line, text);
    line.pop_back();
  }
}

}  // namespace

std::string to_json(const ExploreView& view) {
  std::string text;
  std::vector<std::string> line;
  add_tree(view.moves, whose_score(view.asked.selection.filter), line, text);
  return text;
}

std::string to_json(const Group& group) {
  Json object{{"key", group.key}};
  add_figures(group.figures, group.score_of, object);
  return json_line(object);
}

std::string to_json(const std::vector<Standing>& standings) {
  std::string text;
  std::size_t rank = 0;
  for (const Standing& player : standings) {
    Json results = Json::array();
    for (const Standing::Meeting& meeting : player.meetings) {
      results.push_back(
          {{"opponent", meeting.opponent ? Json(standings[*meeting.opponent].name) : Json()},
           {"id", meeting.id},
           {"round", or_null(meeting.round)},
           {"colour", meeting.has_white ? "white" : "black"},
           {"points", meeting.points ? Json(in_wins(*meeting.points)) : Json()},
           {"played", meeting.was_played}});
    }
    text += json_line(
        {{"rank", ++rank},
         {"name", player.name},
         {"elo", player.rating == 0 ? Json() : Json(player.rating)},
         {"games", player.meetings.size()},
         {"points", in_wins(player.points)},
         {"score", player.finished == 0 ? Json() : Json(in_wins(player.points) / player.finished)},
         {"sonneborn_berger", in_wins(player.sonneborn_berger, 2)},
         {"against", results}});
  }
  return text;
}

std::string to_json(std::span<const std::string> names, std::span<const Cell> cells) {
  Json object = Json::object();
  for (std::size_t n = 0; n < names.size(); ++n) {
    Json& value = object[names[n]];
    std::visit(
        [&]<class T>(const T& cell) {
          if constexpr (!std::is_same_v<T, std::monostate>) value = cell;
        },
        cells[n]);
  }
  return json_line(object);
}

}  // namespace boardlog::app
