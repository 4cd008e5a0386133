#pragma once

// Games and positions as plain values, for code that learns only at run time which game it has.

#include <cstdint>
#include <memory>
#include <variant>

#include "engine/core/game.hpp"
#include "engine/games/registry.hpp"

namespace boardlog {

class Position;

/// One of the games.
class GameKind {
 public:
  GameKind() = default;
  template <Game G>
  explicit constexpr GameKind(G game) : game_(game) {}

  static std::span<const GameKind> all();
  static std::optional<GameKind> named(std::string_view name);
  /// For a pattern or a line of moves whose game is not named.
  static constexpr GameKind usual() { return GameKind(UsualGame{}); }

  [[nodiscard]] const GameInfo& info() const;
  [[nodiscard]] std::string_view name() const { return info().name; }
  [[nodiscard]] Position start() const;
  [[nodiscard]] Result<Position> from_fen(std::string_view fen) const;
  [[nodiscard]] Result<Position> from_pieces(const Arrangement& pieces) const;
  /// The first half are one side's, and the second half the other's.
  [[nodiscard]] std::string_view piece_letters() const;
  /// Whether the text has the form of a move, legal or not.
  [[nodiscard]] bool reads(std::string_view move) const;
  [[nodiscard]] std::string spell(Move move) const;
  [[nodiscard]] std::vector<Move> all_moves() const;
  /// A tag which says that a record is of some other game or variant.
  [[nodiscard]] std::optional<Tag> foreign_tag(const Tags& tags) const;
  [[nodiscard]] bool is_fragmentary() const;

  /// Calls `visitor(G{})` with the game's own type.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), game_);
  }
  bool operator==(const GameKind& other) const { return game_.index() == other.game_.index(); }

 private:
  AllGames<std::variant> game_;
};

/// A position of any game. Each call looks up the game once, so the calls that take many moves
/// run at the speed of the game's own code.
class Position {
 public:
  Position() : Position(GameKind().start()) {}
  template <Game G>
  Position(G /*game*/, const typename G::State& state)
      : state_(std::in_place_type<StateOf<G>>, state) {}

  [[nodiscard]] GameKind kind() const;
  [[nodiscard]] std::string fen() const;
  [[nodiscard]] std::optional<Turn> turn() const;
  /// The same, but nothing also where moves are not numbered in pairs.
  [[nodiscard]] std::optional<Turn> numbered_turn() const;
  [[nodiscard]] std::vector<Move> legal_moves() const;
  [[nodiscard]] Decision decide(std::string_view move) const;
  /// The result, if the position itself shows one, as a mate does.
  [[nodiscard]] Outcome outcome() const;
  /// The same as a count, such as "33-31", in a game that has one; else empty.
  [[nodiscard]] std::string_view score() const;
  /// The pass that the rules force here, unless this next move of a record is that pass.
  [[nodiscard]] std::optional<Move> pass_before(std::string_view move) const;

  /// The moves given to these must be legal.
  [[nodiscard]] Position after(Move move) const { return after({&move, 1}); }
  [[nodiscard]] Position after(std::span<const Move> moves) const;
  [[nodiscard]] std::string notate(Move move) const;
  [[nodiscard]] std::string describe(Move move) const;
  /// The cells of the picture that a hand touches, in order.
  [[nodiscard]] std::vector<std::size_t> touches(Move move) const;
  /// Other pieces on the same board.
  [[nodiscard]] Result<Position> with_pieces(const Arrangement& pieces) const;
  /// After a null move, if the game and the position allow one.
  [[nodiscard]] std::optional<Position> after_pass() const;
  [[nodiscard]] Picture draw(std::optional<Move> last_move = std::nullopt) const;
  /// The contest's answer for a game that began at `start`.
  [[nodiscard]] std::string judge(const Position& start) const;

  /// Calls `visitor(G{}, state)` with the game's own types.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(
        [&]<class G>(const StateOf<G>& held) -> decltype(auto) { return visitor(G{}, held.get()); },
        state_);
  }
  /// Throws std::bad_variant_access if the position is of another game.
  template <Game G>
  [[nodiscard]] const typename G::State& state() const {
    return std::get<StateOf<G>>(state_).get();
  }
  /// Equal in every respect, move counters too.
  bool operator==(const Position&) const = default;

 private:
  /// A larger state is kept on the heap, so that no game pays for another's size.
  static constexpr std::size_t most_bytes_in_place = 64;

  template <class G, bool = (sizeof(typename G::State) <= most_bytes_in_place)>
  struct StateOf {
    typename G::State state;

    explicit StateOf(const typename G::State& own) : state(own) {}
    [[nodiscard]] const typename G::State& get() const { return state; }
    bool operator==(const StateOf&) const = default;
  };
  template <class G>
  struct StateOf<G, false> {
    std::shared_ptr<const typename G::State> state;

    explicit StateOf(const typename G::State& own)
        : state(std::make_shared<const typename G::State>(own)) {}
    // With no move, a position that was moved from is still a position.
    StateOf(const StateOf&) = default;
    StateOf& operator=(const StateOf&) = default;
    ~StateOf() = default;
    [[nodiscard]] const typename G::State& get() const { return *state; }
    bool operator==(const StateOf& other) const { return *state == *other.state; }
  };
  template <class... Games>
  using AnyState = std::variant<StateOf<Games>...>;

  AllGames<AnyState> state_;
};

}  // namespace boardlog
