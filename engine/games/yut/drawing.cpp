#include <algorithm>

#include "engine/games/yut/yut.hpp"

namespace boardlog::yut {
namespace {

/// Where the contest's picture has a station's top left corner.
struct Spot {
  int row = 0;
  int column = 0;
};
constexpr int last_line = 30;

// clang-format off
constexpr std::array<Spot, place_count> spots{{
    {},  // waiting
    {24, 30}, {18, 30}, {12, 30}, {6, 30}, {0, 30},
    {0, 24}, {0, 18}, {0, 12}, {0, 6}, {0, 0},
    {6, 0}, {12, 0}, {18, 0}, {24, 0}, {30, 0},
    {30, 6}, {30, 12}, {30, 18}, {30, 24}, {30, 30},
    {},  // home
    {5, 25}, {10, 20}, {15, 15}, {20, 10}, {25, 5},
    {5, 5}, {10, 10}, {20, 20}, {25, 25}}};
// clang-format on

/// Each piece is a disc with its letter, drawn in strokes.
constexpr std::string_view disc = "M50 8a42 42 0 1 0 0 84a42 42 0 1 0 0-84z";
constexpr std::array<Silhouette, 8> tokens{{
    {"piece", disc, "M33 70l17-42 17 42M39 57h22", 7},
    {"piece", disc, "M37 49h15a10 10 0 0 0 0-20H37v42h17a11 11 0 0 0 0-22", 7},
    {"piece", disc, "M65 36a21 21 0 1 0 0 28", 7},
    {"piece", disc, "M36 29v42h11a21 21 0 0 0 0-42z", 7},
    {"piece", disc, "M64 35v31M64 50a15 15 0 1 0 0 1", 7},
    {"piece", disc, "M37 26v46M37 57a14 14 0 1 1 0 1", 7},
    {"piece", disc, "M62 40a16 16 0 1 0 0 21", 7},
    {"piece", disc, "M63 26v46M63 57a14 14 0 1 0 0 1", 7},
}};

Picture::Cell cell_of(Place place) {
  using enum Place;
  if (!is_station(place)) {
    return {.name = place == home ? "home" : "waiting",
            .ground = Picture::Ground::tray,
            .labelled = true};
  }
  const bool is_junction =
      place == mo || place == duet_mo || place == chi_mo || place == cham_meoki || place == bang;
  return {.name = name_of(place),
          .x = spots[index_of(place)].column,
          .y = spots[index_of(place)].row,
          .ground = is_junction ? Picture::Ground::junction : Picture::Ground::station,
          .labelled = true};
}

void add_routes(Picture& picture, Place place) {
  if (!is_station(place)) return;
  const Place turning = next_on_route(place, place);
  const Place passing = next_on_route(place == Place::bang ? Place::mo : Place::waiting, place);
  // The ring is drawn closed: the way home leaves the board, and the way in begins there.
  picture.routes.push_back(
      {index_of(place), index_of(turning == Place::home ? Place::do_ : turning)});
  if (passing != turning) picture.routes.push_back({index_of(place), index_of(passing)});
}

std::string status_of(const State& state) {
  const std::span<const Place> places = state.places;
  const auto first_home = std::ranges::count(places.first(4), Place::home);
  const auto second_home = std::ranges::count(places.last(4), Place::home);
  if (first_home == 4 && second_home == 4) return "Both teams are home";
  if (first_home == 4) return "Team ABCD is home";
  return second_home == 4 ? "Team abcd is home" : "Either team may move";
}

/// The contest's picture without its stations.
char line_at(int row, int column) {
  constexpr int edge = last_line + 1;
  if (row == 0 || row == edge) return '-';
  if (column == 0 || column == edge) return '|';
  if (row == column) return '\\';
  return row + column == edge ? '/' : ' ';
}

}  // namespace

Picture Yut::draw(const State& state, std::optional<Move> last_move) {
  Picture picture;
  picture.layout = Picture::Layout::network;
  picture.width = picture.height = last_line;
  picture.legend = "Team ABCD plays team abcd";
  for (unsigned place = 0; place < place_count; ++place) {
    picture.cells.push_back(cell_of(static_cast<Place>(place)));
    add_routes(picture, static_cast<Place>(place));
  }
  for (unsigned piece = 0; piece < state.places.size(); ++piece) {
    picture.pieces.push_back({.cell = index_of(state.places[piece]),
                              .silhouette = &tokens[piece],
                              .letter = piece_letters[piece],
                              .dark = team_of(piece) == Side::second});
  }
  if (last_move) picture.cells[index_of(state.places[piece_of(*last_move)])].marked = true;
  picture.status = status_of(state);
  return picture;
}

std::vector<std::size_t> Yut::touches(const State& state, Move move) {
  const unsigned piece = piece_of(move);
  return {index_of(state.places[piece]), index_of(reduce(state, move).places[piece])};
}

std::string Yut::arrange(const Arrangement& pieces) {
  State state;
  for (unsigned place = 0; place < place_count; ++place) {
    for (const char letter : pieces.letters[place])
      state.places.at(piece_letters.find(letter)) = static_cast<Place>(place);
  }
  return to_fen(state);
}

std::string Yut::judge(const State& /*start*/, const State& state) {
  constexpr int size = last_line + 2;
  std::string text;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) text += line_at(row, column);
    text += '\n';
  }
  const auto put = [&](Place place, unsigned corner, char c) {
    if (!is_station(place)) return;
    const Spot spot = spots[index_of(place)];
    const std::size_t row = static_cast<std::size_t>(spot.row) + corner / 2;
    text[row * (size + 1) + static_cast<std::size_t>(spot.column) + corner % 2] = c;
  };
  for (unsigned place = 0; place < place_count; ++place) {
    for (unsigned corner = 0; corner < 4; ++corner) put(static_cast<Place>(place), corner, '.');
  }
  for (unsigned piece = 0; piece < state.places.size(); ++piece) {
    put(state.places[piece], piece % 4, piece_letters[piece]);
  }
  return text;
}

}  // namespace boardlog::yut
