#pragma once

// Yut Nori. Two teams race four pieces each over 29 stations. A move names a piece and the four
// sticks as they fell. Turn order is not checked, and play may go on after one team is home.

#include <cstdint>

#include "engine/core/game.hpp"

namespace boardlog::yut {

namespace rules {
inline constexpr Rule piece_is_home{"piece is home", "piece {} is home, and may not be moved"};
}  // namespace rules

/// The ring in order, then the two diagonals. `do_` is do, which C++ keeps for itself.
// clang-format off
enum class Place : std::uint8_t {
  waiting,
  do_, gae, geol, yut, mo,
  duet_do, duet_gae, duet_geol, duet_yut, duet_mo,
  chi_do, chi_gae, chi_geol, chi_yut, chi_mo,
  nal_do, nal_gae, nal_geol, nal_yut, cham_meoki,
  home,
  mo_do, mo_gae, bang, sok_yut, sok_mo,
  duet_modo, duet_mogae, saryeo, anchi,
};
// clang-format on
inline constexpr unsigned place_count = 31;

constexpr unsigned index_of(Place place) { return static_cast<unsigned>(place); }
constexpr bool is_station(Place place) { return place != Place::waiting && place != Place::home; }
std::string_view name_of(Place place);

/// The place after `place` on the route of a piece that began its move on `origin`.
Place next_on_route(Place origin, Place place);

/// Pieces are numbered in this order.
inline constexpr std::string_view piece_letters = "ABCDabcd";
constexpr Side team_of(unsigned piece) { return piece < 4 ? Side::first : Side::second; }

// A move's code:  bits 0-3 the sticks, first stick lowest and set for F,  bits 4-6 the piece.
constexpr Move make_move(unsigned piece, unsigned sticks) {
  return move_from_code(piece << 4U | sticks);
}
constexpr unsigned piece_of(Move move) { return (code_of(move) >> 4U) & 7U; }
constexpr unsigned sticks_of(Move move) { return code_of(move) & 15U; }
unsigned steps_of(Move move);

struct State {
  std::array<Place, 8> places{};

  bool operator==(const State&) const = default;

  static constexpr int snapshot_version = 1;
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    for (Place& place : places) archive& place;
  }
};

struct Yut {
  using State = yut::State;
  using Written = Move;

  static constexpr GameInfo info{
      .name = "yut",
      .title = "Yut Nori",
      .sides = {"ABCD", "abcd"},
      .has_contest_log = true,
      .key =
          "A move names a piece and four sticks, each F or B. Each F is a step, and BBBB is five.\n"
          "The throws are do (1 step), gae (2), geol (3), yut (4) and mo (5).\n"
          "Pieces run round the ring from do to cham-meoki, and then go home.\n"
          "A piece that begins its move on mo, duet-mo or bang takes the short cut from there.\n"
          "Friends on one station move together. Landing on enemies sends them back to wait."};

  static constexpr State start() { return {}; }
  static Decision decide(const State& state, Written written);
  static State reduce(State state, Move move);
  static std::vector<Move> legal_moves(const State& state);
  static std::optional<Turn> turn(const State& /*state*/) { return std::nullopt; }
  static std::array<Place, 8> identity(const State& state) { return state.places; }

  static OrRejection<Written> read(std::string_view text);
  static std::string spell(Move move);
  static std::vector<Move> all_moves() { return legal_moves(start()); }
  static std::string notate(const State& /*state*/, Move move) { return spell(move); }
  static std::string describe(const State& state, Move move);
  static std::string to_fen(const State& state);
  static Result<State> from_fen(std::string_view text);

  static constexpr std::string_view piece_letters = yut::piece_letters;
  static std::uint64_t pieces(const State& state, unsigned letter) {
    return std::uint64_t{1} << index_of(state.places[letter % state.places.size()]);
  }
  static unsigned bit_of_cell(unsigned cell) { return cell; }
  /// Any throw of the same worth.
  static bool fits(const State& /*state*/, Written written, Move move) {
    return piece_of(written) == piece_of(move) && steps_of(written) == steps_of(move);
  }

  static Picture draw(const State& state, std::optional<Move> last_move);
  static std::vector<std::size_t> touches(const State& state, Move move);
  static std::string arrange(const Arrangement& pieces);
  static std::string judge(const State& start, const State& state);
};

}  // namespace boardlog::yut
