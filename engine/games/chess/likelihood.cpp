#include "engine/games/chess/likelihood.hpp"

#include <algorithm>
#include <cmath>

#include "engine/games/chess/chess.hpp"

namespace boardlog::chess {

using namespace chessboard;

namespace {

/// Traits come in families. Those by piece are repeated for the middle game and the ending.
enum Family : std::uint8_t {
  takes,  // by victim
  exchange_result,
  left_hanging,
  threatens,
  recaptures,
  checks,  // safely or not
  castles,
  promotes,  // to a queen or not
  gives_up_castling,
  pushes_passed_pawn,
  rook_file,     // open, half open or closed, taken less left
  pawn_support,  // stands guarded, guards a pawn, meets a pawn
  moves,         // by piece and phase, as are all below
  rank_change,
  file_change,
  gains_room,
  nears_enemy_king,
  nears_last_move,
  flees_attack,
  lands_guarded,
  family_count,
};

constexpr std::size_t by_piece = 12;
constexpr std::array<std::size_t, family_count> family_sizes{7,
                                                             7,
                                                             4,
                                                             4,
                                                             1,
                                                             2,
                                                             1,
                                                             2,
                                                             1,
                                                             1,
                                                             3,
                                                             3,
                                                             by_piece,
                                                             8 * by_piece,
                                                             4 * by_piece,
                                                             by_piece,
                                                             by_piece,
                                                             by_piece,
                                                             by_piece,
                                                             by_piece};

constexpr auto family_starts = [] {
  std::array<std::size_t, family_count + 1> starts{};
  for (std::size_t n = 0; n < family_count; ++n) starts[n + 1] = starts[n] + family_sizes[n];
  return starts;
}();

/// In hundredths.
constexpr std::array<std::int16_t, family_starts.back()> weights{
#include "engine/games/chess/likelihood_weights.inc"
};

constexpr int value_of(Piece piece) {
  constexpr std::array values{0, 1, 3, 3, 5, 9, 50};
  return values[index_of(piece)];
}

int material_of(const Board& board, Side side) {
  int sum = 0;
  for (const Square square : Each{board.of(side) & ~board.of(Piece::king)})
    sum += value_of(board.piece_on(square));
  return sum;
}

/// What `side` wins by taking on the square, if each side takes with its cheapest piece while it
/// pays.
int exchange_gain(Board board, Square square, Side side) {
  const Bitboard attackers = attackers_of(board, square, side);
  if (attackers == 0) return 0;
  Square cheapest = first_of(attackers);
  for (const Square other : Each{attackers}) {
    if (board.piece_on(other) < board.piece_on(cheapest)) cheapest = other;
  }
  const int taken = value_of(board.piece_on(square));
  board.move(cheapest, square);
  return std::max(0, taken - exchange_gain(board, square, opponent(side)));
}

int best_gain(const Board& board, Bitboard targets, Side side) {
  int best = 0;
  for (const Square square : Each{targets & ~board.of(Piece::king)}) {
    if (value_of(board.piece_on(square)) > best)
      best = std::max(best, exchange_gain(board, square, side));
  }
  return best;
}

/// Nothing, a pawn, a minor piece, or more.
int size_class(int gain) { return gain <= 1 ? gain : 2 + static_cast<int>(gain > 3); }

int distance(Square one, Square other) {
  return std::max(std::abs(file_of(one) - file_of(other)), std::abs(rank_of(one) - rank_of(other)));
}

bool is_passed(const Board& board, Square pawn, Side side) {
  Bitboard ahead = pawn_captures(side, pawn) | advanced(bit(pawn), side);
  for (int rank = 0; rank < 6; ++rank) ahead |= advanced(ahead, side);
  return (ahead & board.of(opponent(side), Piece::pawn)) == 0;
}

class TraitLister {
 public:
  TraitLister(const State& state, Move move, std::vector<Trait>& traits)
      : state_(state), next_(after_any_move(state, move)), move_(move), traits_(traits) {}

  void list_tactics(std::optional<Move> last_move) {
    const Piece victim = wing_ == Wing::none ? state_.board.piece_on(to_) : Piece::none;
    const int net = value_of(victim) - exchange_gain(next_.board, to_, enemy_);
    add(takes, static_cast<int>(victim));
    add(exchange_result, net < 0 ? 3 - size_class(-net) : 3 + size_class(net));
    add(left_hanging,
        size_class(best_gain(next_.board, next_.board.of(side_) & ~bit(to_), enemy_)));
    if (net >= 0) {
      add(threatens,
          size_class(best_gain(next_.board, destinations(next_.board, to_) & next_.board.of(enemy_),
                               side_)));
    }
    if (last_move && to_of(*last_move) == to_) add(recaptures);
    if (is_in_check(next_)) add(checks, net >= 0 ? 0 : 1);
    if (promotion_of(move_) != Piece::none)
      add(promotes, promotion_of(move_) == Piece::queen ? 0 : 1);
    if (last_move)
      add(nears_last_move, kind_,
          (distance(from_, to_of(*last_move)) - distance(to_, to_of(*last_move))) / 2.0);
    if (attackers_of(state_.board, from_, enemy_) != 0) add(flees_attack, kind_);
    if (attackers_of(next_.board, to_, side_) != 0) add(lands_guarded, kind_);
  }

  void list_placement() {
    if (wing_ != Wing::none) return add(castles);
    if (next_.castling_rooks != state_.castling_rooks) add(gives_up_castling);
    add(moves, kind_);
    for (const auto& [square, amount] : {std::pair(from_, -1.0), std::pair(to_, 1.0)}) {
      add(rank_change, kind_ * 8 + relative_rank(side_, rank_of(square)), amount);
      add(file_change, kind_ * 4 + std::min(file_of(square), 7 - file_of(square)), amount);
      if (piece_ == Piece::rook) add(rook_file, file_closure(square), amount);
    }
    const int room = std::popcount(destinations(next_.board, to_)) -
                     std::popcount(destinations(state_.board, from_));
    add(gains_room, kind_, room / 4.0);
    const Square king = first_of(state_.board.of(enemy_, Piece::king));
    add(nears_enemy_king, kind_, (distance(from_, king) - distance(to_, king)) / 2.0);
    if (piece_ == Piece::pawn) list_pawn_structure();
  }

 private:
  void list_pawn_structure() {
    const Bitboard own = next_.board.of(side_, Piece::pawn);
    if (is_passed(next_.board, to_, side_)) add(pushes_passed_pawn);
    if ((pawn_captures(enemy_, to_) & own) != 0) add(pawn_support, 0);
    if ((pawn_captures(side_, to_) & own) != 0) add(pawn_support, 1);
    if ((pawn_captures(side_, to_) & next_.board.of(enemy_, Piece::pawn)) != 0)
      add(pawn_support, 2);
  }

  [[nodiscard]] int file_closure(Square square) const {
    const Bitboard pawns = state_.board.of(Piece::pawn) & file_squares(file_of(square));
    if ((pawns & state_.board.of(side_)) != 0) return 2;
    return pawns != 0 ? 1 : 0;
  }

  [[nodiscard]] bool is_ending() const {
    constexpr int few_pieces = 8;
    return std::popcount(state_.board.occupied() & ~state_.board.of(Piece::pawn)) <= few_pieces;
  }

  void add(Family family, int member = 0, double amount = 1) {
    traits_.push_back({family_starts[family] + static_cast<std::size_t>(member), amount});
  }

  const State& state_;
  State next_;
  Move move_;
  std::vector<Trait>& traits_;
  Square from_ = from_of(move_);
  Side side_ = state_.to_move;
  Wing wing_ = wing_of(state_, move_);
  Square to_ = wing_ == Wing::none ? to_of(move_) : castled_king(side_, wing_);
  Side enemy_ = opponent(side_);
  Piece piece_ = state_.board.piece_on(from_);
  int kind_ = static_cast<int>(piece_) - 1 + (is_ending() ? 6 : 0);
};

}  // namespace

constinit const std::size_t trait_count = family_starts.back();

void list_traits(const State& state, Move move, std::optional<Move> last_move,
                 std::vector<Trait>& traits) {
  traits.clear();
  TraitLister lister(state, move, traits);
  lister.list_tactics(last_move);
  lister.list_placement();
}

std::vector<double> Chess::score_moves(const State& state, std::span<const Move> moves,
                                       std::optional<Move> last_move) {
  std::vector<double> scores;
  std::vector<Trait> traits;
  for (const Move move : moves) {
    list_traits(state, move, last_move, traits);
    double score = 0;
    for (const Trait& trait : traits) score += weights[trait.index] * trait.amount;
    scores.push_back(score / 100);
  }
  return scores;
}

double Chess::result_cost(const State& state, Outcome outcome) {
  constexpr double contradiction = 8;
  constexpr double per_pawn_behind = 0.2;
  if (outcome == Outcome::unknown) return 0;
  if (const Outcome shown = Chess::outcome(state); shown != Outcome::unknown) {
    return outcome == shown ? 0 : contradiction;
  }
  const int lead = material_of(state.board, white) - material_of(state.board, black);
  if (outcome == Outcome::draw) return per_pawn_behind * std::abs(lead);
  return per_pawn_behind * std::max(0, outcome == Outcome::one_nil ? -lead : lead);
}

}  // namespace boardlog::chess
