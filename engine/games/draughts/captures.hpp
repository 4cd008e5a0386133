#pragma once

#include <span>
#include <vector>

#include "engine/games/draughts/codes.hpp"

namespace boardlog::draughts {

/// A capture takes at most the 32 pieces that are not on an edge, but no real one comes near this.
inline constexpr std::size_t most_stops = 33;

/// One way to capture until nothing more can be taken.
struct Route {
  Squares victims = 0;
  std::array<Square, most_stops> squares{};
  std::uint8_t length = 0;
  bool ends_as_king = false;

  [[nodiscard]] Square from() const { return squares[0]; }
  [[nodiscard]] Square to() const { return squares[length - 1U]; }
  [[nodiscard]] std::span<const Square> stops() const { return {squares.data(), length}; }
};

/// The pieces of the side to move that can take something.
Squares capturers(const Choices& kind, const State& state);

/// The legal captures of some pieces, by each of their routes.
class Captures {
 public:
  /// Where the most must be taken, that is the most that any of these pieces can.
  Captures(const Choices& kind, const State& state, Squares pieces);

  /// In the order of their ends, and then of their victims.
  [[nodiscard]] std::span<const Route> routes() const { return routes_; }
  /// The `choice` of the move that one of `routes` makes.
  [[nodiscard]] unsigned choice_of(const Route& route) const;
  /// The first route of a legal capture.
  [[nodiscard]] const Route& route_of(Ends ends) const;

 private:
  std::vector<Route> routes_;
};

}  // namespace boardlog::draughts
