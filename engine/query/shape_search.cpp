#include "engine/query/shape_search.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace boardlog {
namespace {

using Placements = std::vector<StoneShape::Placement>;

/// Plays moves, and knows the points on which a stone came, went or turned with the last.
template <Gridded G>
class StoneTracker {
 public:
  explicit StoneTracker(const typename G::State& start) : state_(start), board_(G::width(start)) {
    for (unsigned y = 0; y < board_.width(); ++y) read_row(y);
  }

  [[nodiscard]] const StoneBoard& board() const { return board_; }

  void play(Move move) {
    const std::optional<Spot> spot = G::spot_of(state_, move);
    bool changes_one_point = false;
    if constexpr (PlayedInPlace<G>) {
      changes_one_point = G::play(state_, move) == 1;
    } else {
      state_ = G::reduce(state_, move);
    }
    is_at_start_ = false;
    changed_count_ = 0;
    if (!spot) return;
    if (changes_one_point) {
      for (const unsigned colour : {0U, 1U})
        board_.set_row(colour, spot->y, G::row(state_, colour, spot->y));
      changed_[changed_count_++] = packed_spot(spot->x, spot->y);
    } else {
      for (unsigned y = 0; y < board_.width(); ++y) read_row(y);
    }
  }

  /// Adds the placements that have appeared with this position.
  void add_new_placements(const StoneShape& shape, Placements& found) const {
    if (is_at_start_) return shape.add_all_placements(board_, found);
    for (const unsigned spot : std::span(changed_).first(changed_count_))
      shape.add_placements_over(board_, {spot % row_bits, spot / row_bits}, found);
  }

 private:
  static constexpr unsigned row_bits = 32;

  static std::uint16_t packed_spot(unsigned x, unsigned y) {
    return static_cast<std::uint16_t>(y * row_bits + x);
  }

  void read_row(unsigned y) {
    std::uint32_t changed = 0;
    for (const unsigned colour : {0U, 1U}) {
      const std::uint32_t stones = G::row(state_, colour, y);
      changed |= stones ^ board_.row(colour, y);
      board_.set_row(colour, y, stones);
    }
    for (; changed != 0; changed &= changed - 1)
      changed_[changed_count_++] = packed_spot(static_cast<unsigned>(std::countr_zero(changed)), y);
  }

  typename G::State state_;
  StoneBoard board_;
  std::array<std::uint16_t, std::size_t{StoneBoard::most_width} * StoneBoard::most_width>
      changed_{};
  std::size_t changed_count_ = 0;
  bool is_at_start_ = true;
};

using Shapes = std::span<const StoneShape* const>;

/// A number of positions from the start in which none of the shapes can stand, because too few of
/// their stones have been put down. It needs no replay.
template <Gridded G>
std::size_t positions_without(Shapes shapes, const typename G::State& start,
                              std::span<const Move> moves) {
  if (G::turns_stones) return 0;
  constexpr std::size_t stride = 24;
  StoneRows ever_held{};
  for (unsigned y = 0; y < G::width(start); ++y) {
    for (const unsigned colour : {0U, 1U}) ever_held[colour][y] = G::row(start, colour, y);
  }
  const auto could_stand = [&](const StoneShape* one) { return one->has_stones_among(ever_held); };
  const Turn first = G::turn(start).value();
  std::size_t ruled_out = 0;
  for (std::size_t played = 0; ruled_out <= moves.size(); ruled_out = played + 1) {
    for (const std::size_t end = std::min(played + stride, moves.size()); played < end; ++played) {
      if (const auto spot = G::spot_of(start, moves[played]))
        ever_held[index_of(first.after(played).side)][spot->y] |= 1U << spot->x;
    }
    if (std::ranges::any_of(shapes, could_stand)) break;
  }
  return ruled_out;
}

/// Calls `stops(tracker, place)` in each position in which one of the shapes could stand, and gives
/// the first in which that is true.
template <class Stops>
std::optional<std::size_t> track_stones(Shapes shapes, const Record& record, Stops stops) {
  return record.start.visit(
      [&]<Game G>(G, [[maybe_unused]] const auto& start) -> std::optional<std::size_t> {
        if constexpr (Gridded<G>) {
          const std::span<const Move> moves = record.moves;
          std::size_t place = positions_without<G>(shapes, start, moves);
          if (place > moves.size()) return std::nullopt;
          typename G::State state = start;
          for (std::size_t move = 0; move + 1 < place; ++move) play_on<G>(state, moves[move]);
          StoneTracker<G> tracker(state);
          if (place > 0) tracker.play(moves[place - 1]);
          for (;; tracker.play(moves[place++])) {
            if (stops(tracker, place)) return place;
            if (place == moves.size()) break;
          }
        }
        return std::nullopt;
      });
}

std::optional<std::size_t> first_placements(Shapes shapes, const Record& record,
                                            Placements& found) {
  return track_stones(shapes, record, [&](const auto& tracker, std::size_t /*place*/) {
    for (const StoneShape* shape : shapes) tracker.add_new_placements(*shape, found);
    return !found.empty();
  });
}

/// For each position from the start, whether the shape stands there.
std::vector<bool> occurrences_of(const StoneShape& shape, const Record& record) {
  std::vector<bool> stands(record.moves.size() + 1);
  Placements standing;
  track_stones(std::array{&shape}, record, [&](const auto& tracker, std::size_t place) {
    std::erase_if(standing, [&](const auto& old) { return !shape.stands(tracker.board(), old); });
    tracker.add_new_placements(shape, standing);
    stands[place] = !standing.empty();
    return false;
  });
  return stands;
}

std::optional<Spot> spot_played(const Position& start, Move move) {
  return start.visit([&]<Game G>(G, [[maybe_unused]] const auto& state) -> std::optional<Spot> {
    if constexpr (Gridded<G>) return G::spot_of(state, move);
    return std::nullopt;
  });
}

}  // namespace

bool has_shapes(GameKind kind) {
  return kind.visit([]<Game G>(G) { return Gridded<G>; });
}

std::string no_shapes_in(GameKind kind) {
  std::vector<std::string_view> names;
  for (const GameKind other : GameKind::all()) {
    if (has_shapes(other)) names.push_back(other.name());
  }
  return fmt::format("{} has no shapes; they are for {}", kind.name(), fmt::join(names, " and "));
}

std::optional<std::size_t> first_occurrence(std::span<const StoneShape* const> shapes,
                                            const Record& record) {
  Placements found;
  return first_placements(shapes, record, found);
}

bool ShapeTimes::stands_before(const Move* next, const StoneShape& shape) {
  const std::size_t moves = next == nullptr
                                ? record_->moves.size()
                                : static_cast<std::size_t>(next - record_->moves.data());
  for (const auto& [known, times] : known_) {
    if (known == &shape) return times[moves];
  }
  return known_.emplace_back(&shape, occurrences_of(shape, *record_)).second[moves];
}

std::optional<ShapeMove> next_move_inside(const StoneShape& shape, const Record& record) {
  Placements placements;
  const auto first = first_placements(std::array{&shape}, record, placements);
  for (std::size_t index = first.value_or(record.moves.size()); index < record.moves.size();
       ++index) {
    const auto spot = spot_played(record.start, record.moves[index]);
    if (!spot) continue;
    std::optional<ShapeMove> least;
    for (const StoneShape::Placement& placement : placements) {
      const auto cell = shape.cell_on(placement, *spot);
      if (!cell) continue;
      const ShapeMove move{cell->y, cell->x, record.start.turn().value().after(index).side};
      least = std::min(least.value_or(move), move);
    }
    if (least) return least;
  }
  return std::nullopt;
}

}  // namespace boardlog
