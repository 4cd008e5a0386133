// Finds the lost start of a fragment. The moves are played on a board of unknowns, which turns
// every rule into a condition on what the squares held at the start.

#include <algorithm>
#include <set>

#include "engine/games/checkers/checkers.hpp"
#include "engine/games/checkers/start_puzzle.hpp"

namespace boardlog::checkers {
namespace {

using Written = Checkers::Written;

class UnknownBoard {
 public:
  explicit UnknownBoard(Side opener) : to_move_(opener) {
    for (const Square square : all_squares) {
      occupants_[index_of(square)] = {square};
      Contents& options = options_[index_of(square)];
      options = contents::anything;
      for (const Side side : {black, white}) {
        if (has(crowning_row(side), square)) options ^= contents::man_of(side);
      }
    }
  }

  /// Adds what the move demands. Gives the reason if it plainly contradicts the earlier ones.
  std::optional<Rejection> play(const Written& written) {
    const auto move = move_along(written.stops());
    if (!move) return reject_squares(written.stops());
    const Path& path = path_of(*move);
    if (path.jumped == 0) {
      for (const Square square : all_squares) forbid_jumps_from(square);
    }
    if (!demand(holds_piece(path.from(), to_move_))) {
      return because(path.from(), "cannot hold a piece of the side to move");
    }
    for (std::size_t n = 1; n < path.length; ++n) {
      if (const auto rejection = hop(path.squares[n - 1], path.squares[n])) return rejection;
    }
    // Before the crowning, so that a man which reaches the far row need not jump on.
    if (path.jumped != 0) forbid_jumps_from(path.to());
    if (has(crowning_row(to_move_), path.to())) occupants_[index_of(path.to())].crowned = true;
    to_move_ = opponent(to_move_);
    return std::nullopt;
  }

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] std::vector<Forbidden> forbidden() const {
    return {forbidden_.begin(), forbidden_.end()};
  }

 private:
  /// Whatever stood on `origin` at the start, which may be nothing; or known to be nothing.
  struct Occupant {
    Square origin = Square::none;
    bool crowned = false;
  };
  static constexpr Claim always{Square{}, contents::anything};
  static constexpr Claim never{Square{}, 0};

  static Rejection because(Square square, const char* reason) {
    return reject(rules::no_start_because, name_of(square), reason).value();
  }

  static Rejection reject_squares(std::span<const Square> stops) {
    if (std::ranges::count(stops, Square::none) > 0) return reject(rules::off_board).value();
    const bool could_be_short = std::ranges::any_of(all_paths(), [&](const Path& path) {
      return path.jumped != 0 && path.from() == stops.front() && path.to() == stops.back();
    });
    const Rule& rule = could_be_short && stops.size() == 2 ? rules::stops_unknown : rules::no_path;
    return reject(rule, name_of(stops.front()), name_of(stops.back())).value();
  }

  [[nodiscard]] Claim is_empty(Square square) const {
    const Square origin = occupants_[index_of(square)].origin;
    return origin == Square::none ? always : Claim{origin, contents::empty};
  }

  [[nodiscard]] Claim holds_piece(Square square, Side side, bool must_be_king = false) const {
    const auto [origin, crowned] = occupants_[index_of(square)];
    if (origin == Square::none) return never;
    const Contents rank = must_be_king && !crowned ? contents::any_king : contents::anything;
    return {origin, static_cast<Contents>(contents::piece_of(side) & rank)};
  }

  bool demand(Claim claim) { return (options_[index_of(claim.square)] &= claim.contents) != 0; }

  std::optional<Rejection> hop(Square from, Square to) {
    const bool is_backward = (row_of(to) > row_of(from)) != (to_move_ == black);
    if (!demand(holds_piece(from, to_move_, is_backward)))
      return because(from, "cannot hold a king");
    if (!demand(is_empty(to))) return because(to, "is occupied");
    if (std::abs(row_of(to) - row_of(from)) == 2) {
      const Square over =
          square_at((row_of(from) + row_of(to)) / 2, (column_of(from) + column_of(to)) / 2);
      if (!demand(holds_piece(over, opponent(to_move_))))
        return because(over, "cannot hold an enemy to jump");
      occupants_[index_of(over)] = {};
    }
    occupants_[index_of(to)] = std::exchange(occupants_[index_of(from)], {});
    return std::nullopt;
  }

  void forbid_jumps_from(Square from) {
    for (const unsigned code : path_of(standing_on(from)).jump) {
      if (code == 0) continue;
      const Path& jump = path_of(move_from_code(code));
      const bool is_backward = (jump.to() > from) != (to_move_ == black);
      // The landing square comes first: a blocker there is the remedy to try first.
      Forbidden claims{is_empty(jump.to()), holds_piece(first_of(jump.jumped), opponent(to_move_)),
                       holds_piece(from, to_move_, is_backward)};
      if (simplify(claims)) forbidden_.insert(claims);
    }
  }

  /// Blanks the claims known to be true, so that a long log repeats few combinations.
  /// False if one of them is known to be false.
  bool simplify(Forbidden& claims) const {
    for (Claim& claim : claims) {
      const Contents options = options_[index_of(claim.square)];
      if ((options & claim.contents) == 0) return false;
      if ((options & claim.contents) == options) claim = always;
    }
    return true;
  }

  Side to_move_;
  std::array<Occupant, 32> occupants_{};
  Options options_{};
  std::set<Forbidden> forbidden_;
};

State state_of(const Options& solution, Side opener) {
  State state{.to_move = opener};
  for (const Square square : all_squares) {
    const Contents held = solution[index_of(square)];
    for (const Side side : {black, white}) {
      if ((held & contents::piece_of(side)) != 0)
        state.put(square, side, (held & contents::any_king) != 0);
    }
  }
  return state;
}

tl::expected<State, Rejection> find_start(std::span<const Written> moves, Side opener) {
  UnknownBoard board(opener);
  for (const Written& move : moves) {
    if (const auto rejection = board.play(move)) return tl::unexpected(*rejection);
  }
  const auto solution = solve(board.options(), board.forbidden());
  if (!solution) return reject(rules::no_start);
  return state_of(*solution, opener);
}

tl::expected<State, BadMove> find_start_or_bad_move(std::span<const Written> moves, Side opener) {
  const auto start = find_start(moves, opener);
  if (start) return *start;
  // A start for some moves is a start for fewer, so the first hopeless length can be bisected.
  std::size_t solvable = 0;
  BadMove bad{moves.size() - 1, start.error()};
  while (solvable < bad.index) {
    const std::size_t length = (solvable + bad.index + 1) / 2;
    if (const auto shorter = find_start(moves.first(length), opener)) {
      solvable = length;
    } else {
      bad = {length - 1, shorter.error()};
    }
  }
  return tl::unexpected(bad);
}

std::optional<BadMove> bad_move_from_normal_start(std::span<const Written> moves) {
  State state = Checkers::start();
  for (std::size_t n = 0; n < moves.size(); ++n) {
    const Decision move = Checkers::decide(state, moves[n]);
    if (!move) return BadMove{n, move.error()};
    state = Checkers::reduce(state, *move);
  }
  return std::nullopt;
}

}  // namespace

tl::expected<State, BadMove> Checkers::infer_start(std::span<const Written> moves,
                                                   std::optional<Side> opener) {
  if (opener == white) return find_start_or_bad_move(moves, white);
  const auto normal_fault = bad_move_from_normal_start(moves);
  if (!normal_fault) return start();

  auto found = find_start_or_bad_move(moves, black);
  // Only the normal start can explain jumps that leave out their stops.
  if (!found && found.error().index < normal_fault->index) found = tl::unexpected(*normal_fault);
  if (found || opener) return found;
  const auto with_white = find_start_or_bad_move(moves, white);
  return with_white || with_white.error().index > found.error().index ? with_white : found;
}

std::optional<State> Checkers::any_start(std::span<const Written> moves, Side opener) {
  const auto start = find_start(moves, opener);
  return start ? std::optional(*start) : std::nullopt;
}

std::vector<Possibilities> Checkers::possible_starts(std::span<const Written> moves, Side opener) {
  UnknownBoard board(opener);
  for (const Written& move : moves) {
    if (board.play(move)) return {};
  }
  const Options possible = all_solutions(board.options(), board.forbidden());
  if (possible[0] == 0) return {};
  std::vector<Possibilities> squares;
  for (const Square square : all_squares) {
    std::string letters;
    unsigned held = possible[index_of(square)];
    for (const char letter : std::string_view(".bwBW")) {
      if ((held & 1U) != 0) letters += letter;
      held >>= 1U;
    }
    squares.push_back({name_of(square), possible[index_of(square)] == contents::anything, letters});
  }
  return squares;
}

}  // namespace boardlog::checkers
