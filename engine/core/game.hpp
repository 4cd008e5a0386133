#pragma once

// What a game must provide. Replay, storage, search, repair and drawing are written once against
// these concepts; docs/adding-a-game.md walks through them.

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/cells.hpp"
#include "engine/core/move.hpp"
#include "engine/core/outcome.hpp"
#include "engine/core/picture.hpp"
#include "engine/core/rejection.hpp"
#include "engine/core/symmetry.hpp"
#include "engine/core/tags.hpp"

namespace boardlog {

struct GameInfo {
  std::string_view name;                  ///< On the command line and in the database.
  std::string_view title;                 ///< In headings.
  std::array<std::string_view, 2> sides;  ///< In the order of `Side`.
  bool has_contest_log = false;           ///< Its logs have a count, then a move to a line.
  std::string_view archive_format = {};   ///< Of engine/logs/formats.hpp, if it has one.
  Tag archive_tag = {};                   ///< The tag, if any, that names the game there.
  std::string_view illegal_answer = {};   ///< What its contest prints for an illegal log, if any.
  /// How its archives write the results, in the order of `Outcome`.
  std::array<std::string_view, 3> results = {"1-0", "1/2-1/2", "0-1"};
  bool must_be_named = false;  ///< Its records look like another game's, so it is never guessed.
  bool has_piece_letters =
      false;  ///< Its moves name pieces by K, Q, R, B and N, or as `--pieces` says.
  /// If UCI engines play it: the lines that set one up, which may be none.
  std::optional<std::string_view> uci_setup = {};
  std::string_view key = {};  ///< What a reader must know to follow a game, a sentence to a line.
  /// Reads the results that only this game's records have, such as "B+2.5".
  std::optional<Points> (*read_result)(std::string_view result) = nullptr;
  bool numbers_moves_singly = false;  ///< Its players count each move, and not each pair.
  bool can_be_repaired = true;        ///< Its records are written by hand, so slips can be mended.
  /// Its PGN has the moves in capitals. Those, or its own results, tell it from the usual game.
  bool archives_capitals = false;
  std::array<std::string_view, 2> rank_tags = {};  ///< If its players have ranks, and no ratings.
  /// Tags with the terms on which a game was played, each with the word for it.
  std::span<const Tag> terms = {};

  /// Its archives are tags and numbered moves, as in PGN, so only their content tells the game.
  [[nodiscard]] constexpr bool is_kept_as_pgn() const {
    return archive_format == "pgn" || archive_format == "pdn";
  }
};

template <class G>
concept Game = std::is_trivially_copyable_v<typename G::State> &&
               std::equality_comparable<typename G::State> &&
               requires(const typename G::State& state, const typename G::Written& written,
                        Move move, std::string_view text, std::optional<Move> last_move) {
                 { G::info } -> std::convertible_to<GameInfo>;

                 // Rules. `reduce` is pure, and trusts that `decide` or `legal_moves` gave it the
                 // move.
                 { G::start() } -> std::same_as<typename G::State>;
                 { G::decide(state, written) } -> std::same_as<Decision>;
                 { G::reduce(state, move) } -> std::same_as<typename G::State>;
                 { G::legal_moves(state) } -> std::same_as<std::vector<Move>>;
                 /// Nothing if the sides need not alternate.
                 { G::turn(state) } -> std::same_as<std::optional<Turn>>;
                 /// An array of integers, equal exactly when two positions count as the same.
                 { G::identity(state).data() };

                 // Notation. `read` and `spell` need no position; `notate` writes as players do.
                 { G::read(text) } -> std::same_as<OrRejection<typename G::Written>>;
                 { G::spell(move) } -> std::same_as<std::string>;
                 { G::all_moves() } -> std::same_as<std::vector<Move>>;
                 { G::notate(state, move) } -> std::same_as<std::string>;
                 { G::describe(state, move) } -> std::same_as<std::string>;
                 { G::to_fen(state) } -> std::same_as<std::string>;
                 { G::from_fen(text) } -> std::same_as<Result<typename G::State>>;

                 // Patterns. The second half of the letters are the first half's, for the other
                 // side.
                 { G::piece_letters } -> std::convertible_to<std::string_view>;
                 /// The places of one letter's pieces, and the bit there of a picture's cell.
                 { G::pieces(state, 0U) } -> CellSet;
                 { G::bit_of_cell(0U) } -> std::same_as<unsigned>;
                 /// Whether the text could mean this legal move, even if it could mean others too.
                 { G::fits(state, written, move) } -> std::same_as<bool>;

                 // Pictures. `judge` takes the start and the present position.
                 { G::draw(state, last_move) } -> std::same_as<Picture>;
                 { G::judge(state, state) } -> std::same_as<std::string>;
                 /// The cells that a hand touches for a legal move, in order; none for a pass.
                 { G::touches(state, move) } -> std::same_as<std::vector<std::size_t>>;
                 /// The FEN of some pieces, whether or not they make a position.
                 { G::arrange(Arrangement{}) } -> std::same_as<std::string>;

                 // Snapshots call `state.serialize(archive, version)`; raise this when its fields
                 // change.
                 { G::State::snapshot_version } -> std::convertible_to<int>;
               };

template <Game G>
using CellsOf = decltype(G::pieces(G::start(), 0U));

/// Optional: a game of stones that are put on a square board, whose rules stay the same when that
/// is turned or mirrored. Searches count such images as one, and can look for shapes.
template <class G>
concept Gridded = Game<G> && requires(const typename G::State& state, Move move) {
  { G::width(state) } -> std::same_as<unsigned>;
  /// The stones of one letter in one row from the top. The lowest bit is the leftmost.
  { G::row(state, 0U, 0U) } -> std::same_as<std::uint32_t>;
  /// Nothing for a pass.
  { G::spot_of(state, move) } -> std::same_as<std::optional<Spot>>;
  { G::move_at(state, Spot{}) } -> std::same_as<Move>;
  { G::image(state, Symmetry{}) } -> std::same_as<typename G::State>;
  /// Whether a side can get a stone on a point where it has not played.
  { G::turns_stones } -> std::convertible_to<bool>;
};

/// Optional: a game whose boards differ in size. `bit_of_cell` is for the widest, on which each
/// cell has the name and the bit that it has on any.
template <class G>
concept Sized = Game<G> && requires {
  { G::widest() } -> std::same_as<typename G::State>;
};

/// Optional: a game kept in PGN or PDN, whose tags may announce a variant that it is not.
template <class G>
concept Archived = Game<G> && requires(const Tags& tags) {
  { G::foreign_tag(tags) } -> std::same_as<std::optional<Tag>>;
};

/// Optional: a game whose positions can show the result. It counts where no tag gives one.
template <class G>
concept Scored = Game<G> && requires(const typename G::State& state) {
  { G::outcome(state) } -> std::same_as<Outcome>;
};

/// Optional: a game whose records may pass the turn. `decide` takes that move, but `legal_moves`
/// never lists it. A pass that the rules allow or demand is an ordinary move, and needs none of
/// this.
template <class G>
concept Passable = Game<G> && std::same_as<decltype(G::null_move), const Move>;

/// Optional: a game in which a side with no move must pass. That is a move like any other, but
/// records leave it out.
template <class G>
concept Stalling = Game<G> && std::same_as<decltype(G::forced_pass), const Move> &&
                   requires(const typename G::State& state) {
                     { G::must_pass(state) } -> std::same_as<bool>;
                   };

/// Optional: a game whose result is a count of the last position, such as "33-31". That is static
/// text, and is empty while play goes on.
template <class G>
concept Reckoned = Scored<G> && requires(const typename G::State& state) {
  { G::score(state) } -> std::same_as<std::string_view>;
};

/// Optional: a game whose records may run the moves together. The parts make up the whole word;
/// there are none if it is no such run.
template <class G>
concept Transcribed = Game<G> && requires(std::string_view word) {
  { G::moves_in(word) } -> std::same_as<std::vector<std::string_view>>;
};

/// Optional: a game whose positions have rights that the pieces do not show, as castling is. The
/// readings of a FEN are the positions that it could mean if it stops short of them. The first has
/// the fewest rights, and the last the most.
template <class G>
concept Privileged = Game<G> && requires(std::string_view fen) {
  { G::readings(fen) } -> std::same_as<std::vector<typename G::State>>;
};

/// Optional: a game played on electronic boards, which record the signal for a result as moves.
template <class G>
concept Signalled = Game<G> && requires(std::string_view move) {
  { G::signals_result(move) } -> std::same_as<bool>;
};

/// Optional: a game that knows which moves a player would make, by which repair ranks its readings.
/// Scores are logarithms of relative likelihood; so is the cost of a result that seems unearned.
template <class G>
concept Ranked = Game<G> && requires(const typename G::State& state, std::span<const Move> moves,
                                     std::optional<Move> last_move, Outcome outcome) {
  { G::score_moves(state, moves, last_move) } -> std::same_as<std::vector<double>>;
  { G::result_cost(state, outcome) } -> std::same_as<double>;
};

enum class Phase : std::uint8_t { opening, middlegame, endgame };

/// Optional: a game whose positions show its phase. A game never goes back to an earlier one.
template <class G>
concept Phased = Game<G> && requires(const typename G::State& state) {
  { G::phase(state) } -> std::same_as<Phase>;
};

struct NamedPattern {
  std::string_view name;
  std::string_view text;
  std::string_view meaning;
};

/// Optional: a game that ships patterns which its players know.
template <class G>
concept Patterned = Game<G> && requires {
  { G::patterns() } -> std::same_as<std::vector<NamedPattern>>;
};

/// Optional: a game in which a count of pieces rises only by promotion, and which has up to 16
/// anchors: facts about the pieces that, once lost, never return. Searches then skip most games.
template <class G>
concept Traced = Game<G> && requires(const typename G::State& state, Move move) {
  { G::anchors(state) } -> std::same_as<std::uint16_t>;
  /// Those that the move ends, if they still hold.
  { G::anchors_lifted(move) } -> std::same_as<std::uint16_t>;
  { G::promotes(move) } -> std::same_as<bool>;
};

/// A position has it if no piece of the letter stands on `empty`, and some piece on `held`, if that
/// has any places.
struct Landmark {
  unsigned letter = 0;
  std::uint64_t empty = 0;
  std::uint64_t held = 0;
};

/// Optional: a traced game with up to 32 landmarks that its players often ask for. A search for a
/// pattern that implies one skips the games that never had it.
template <class G>
concept Landmarked =
    Traced<G> && requires(const typename G::State& start, std::span<const Move> moves) {
      { G::landmarks() } -> std::same_as<std::vector<Landmark>>;
      /// A bit for each that some position has.
      { G::landmarks_met(start, moves) } -> std::same_as<std::uint32_t>;
    };

/// Optional: a game that can follow just its pieces through legal moves, and much faster than
/// `reduce` makes whole states. Searches use it.
template <class G>
concept Placed = Game<G> && std::constructible_from<typename G::Placement, typename G::State> &&
                 requires(typename G::Placement& placement, Move move) {
                   { placement.pieces(0U) } -> std::same_as<std::uint64_t>;
                   /// Returns a number of cells, no more than which have changed.
                   { placement.play(move) } -> std::same_as<unsigned>;
                 };

/// Optional: a game whose state is too large to copy at each move of a replay.
template <class G>
concept PlayedInPlace = Game<G> && requires(typename G::State& state, Move move) {
  /// Does what `reduce` does, and returns a number of cells, no more than which have changed.
  { G::play(state, move) } -> std::same_as<unsigned>;
};

/// Optional: a game with a short cut for import. It plays as many of the first texts as are plainly
/// legal, on the state and on its placement, writes their moves, and says how many.
template <class G>
concept Hurried = Placed<G> && requires(typename G::State& state, typename G::Placement& placement,
                                        std::span<const std::string_view> texts, Move* moves) {
  { G::play_obvious(state, placement, texts, moves) } -> std::same_as<std::size_t>;
};

/// The first move of a line that cannot be played, counted from 0.
struct BadMove {
  std::size_t index = 0;
  Rejection rejection;
};

/// What one square can hold, over all the starts that a fragment allows.
struct Possibilities {
  std::string_view square;  ///< The name of its cell in the game's picture.
  bool is_free = false;     ///< It can hold anything at all.
  std::string contents;     ///< Letters of pieces, and '.' for empty.
};

/// Optional: a game whose contest logs leave the start out, so that it must be found. The side
/// that moves first may be unknown too.
template <class G>
concept Fragmentary = Game<G> && requires(std::span<const typename G::Written> moves,
                                          std::optional<Side> opener, Side side) {
  { G::infer_start(moves, opener) } -> std::same_as<tl::expected<typename G::State, BadMove>>;
  { G::any_start(moves, side) } -> std::same_as<std::optional<typename G::State>>;
  { G::possible_starts(moves, side) } -> std::same_as<std::vector<Possibilities>>;
};

/// Plays a legal move on a state, in the quickest way that the game has.
template <Game G>
void play_on(typename G::State& state, Move move) {
  if constexpr (PlayedInPlace<G>) {
    G::play(state, move);
  } else {
    state = G::reduce(state, move);
  }
}

/// Reads a move and decides it in one step.
template <Game G>
Decision decide_text(const typename G::State& state, std::string_view text) {
  const auto written = G::read(text);
  if (!written) return tl::unexpected(written.error());
  return G::decide(state, *written);
}

}  // namespace boardlog
