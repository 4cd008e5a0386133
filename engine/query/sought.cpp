#include "engine/query/sought.hpp"

#include <algorithm>

#include "engine/model/arrivals.hpp"
#include "engine/model/images.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

namespace {

/// One row of each side's stones, which tells most positions apart.
template <Gridded G>
std::uint64_t telling_row(const typename G::State& state) {
  const unsigned y = std::min(3U, G::width(state) - 1);
  return std::uint64_t{G::row(state, 0, y)} << 32U | G::row(state, 1, y);
}

template <Gridded G>
std::optional<std::size_t> first_image_in(typename G::State state, std::span<const Move> moves,
                                          std::span<const Position> images) {
  std::vector<std::uint64_t> rows;
  for (const Position& image : images) rows.push_back(telling_row<G>(image.state<G>()));
  for (std::size_t move = 0;; ++move) {
    const std::uint64_t row = telling_row<G>(state);
    for (std::size_t place = 0; place < rows.size(); ++place) {
      if (rows[place] == row && G::identity(state) == G::identity(images[place].state<G>()))
        return move;
    }
    if (move == moves.size()) return std::nullopt;
    play_on<G>(state, moves[move]);
  }
}

std::size_t place_among(std::span<const Position> positions, const Position& position) {
  const auto found = std::ranges::find_if(
      positions, [&](const Position& other) { return are_same(other, position); });
  return static_cast<std::size_t>(found - positions.begin());
}

}  // namespace

Sought::Sought(std::vector<Position> readings) : readings_(std::move(readings)) {
  const std::span<const Symmetry> symmetries = symmetries_of(kind());
  if (symmetries.size() == 1) return;
  for (unsigned number = 0; number < symmetries.size(); ++number) {
    for (const Position& reading : readings_) {
      const Position image = image_of(reading, symmetries[number]);
      const std::size_t place = place_among(images_, image);
      if (place == images_.size()) images_.push_back(image);
      symmetries_.resize(images_.size());
      symmetries_[place] |= static_cast<std::uint8_t>(1U << number);
    }
  }
}

Result<Sought> Sought::from_fen(GameKind kind, std::string_view fen) {
  std::vector<Position> readings;
  kind.visit([&]<Game G>(G) {
    if constexpr (Privileged<G>) {
      for (const auto& state : G::readings(plain_notation(fen))) readings.emplace_back(G{}, state);
    }
  });
  if (!readings.empty()) return Sought(std::move(readings));
  return kind.from_fen(fen).map([](const Position& position) { return Sought(position); });
}

Sought Sought::with_any_rights(const Position& position) {
  const std::string fen = position.fen();
  for (std::size_t end = fen.find(' '); end != std::string::npos; end = fen.find(' ', end + 1)) {
    const auto shorter = from_fen(position.kind(), fen.substr(0, end));
    if (shorter && shorter->holds(position)) return *shorter;
  }
  return position;
}

std::string Sought::fen() const {
  std::string shared = position().fen();
  for (const Position& reading : readings_) {
    const std::string own = reading.fen() + ' ';
    while (!own.starts_with(shared + ' ')) shared.resize(shared.rfind(' '));
  }
  return shared;
}

std::string Sought::identity() const {
  std::string bytes;
  for (const Position& reading : readings_) bytes += identity_of(reading);
  return bytes;
}

bool Sought::holds(const Position& position) const {
  return place_among(forms(), position) < forms().size();
}

std::optional<std::size_t> Sought::first_arrival_in(const Record& record) const {
  if (is_exact() && images_.empty()) return first_arrival(record, position());
  if (record.kind() != kind()) return std::nullopt;
  return record.start.visit([&]<Game G>(G, auto state) -> std::optional<std::size_t> {
    if constexpr (Gridded<G>) {
      return first_image_in<G>(state, record.moves, images_);
    } else {
      const auto& wanted = position().state<G>();
      // The readings have the same pieces, so those of one letter rule out most positions.
      for (std::size_t move = 0;; ++move) {
        if (G::pieces(state, 0) == G::pieces(wanted, 0) && holds({G{}, state})) return move;
        if (move == record.moves.size()) return std::nullopt;
        state = G::reduce(state, record.moves[move]);
      }
    }
  });
}

Move Sought::as_played_here(const Record& line, std::size_t moves, Move move) const {
  if (images_.empty()) return move;
  const unsigned symmetries = symmetries_.at(place_among(images_, line.position_at(moves)));
  return position().visit([&]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Gridded<G>) {
      const std::optional<Spot> spot = G::spot_of(state, move);
      std::optional<Spot> best;
      for (unsigned number = 0; spot && number < all_symmetries.size(); ++number) {
        if ((symmetries >> number & 1U) == 0) continue;
        const Spot own = all_symmetries[number].inverse()(*spot, G::width(state));
        if (!best || own.x > best->x || (own.x == best->x && own.y < best->y)) best = own;
      }
      if (best) return G::move_at(state, *best);
    }
    return move;
  });
}

Sought Sought::allowing(Move move) const {
  if (is_exact()) return *this;
  std::vector<Position> fewer = readings_;
  std::erase_if(fewer, [move](const Position& reading) {
    return std::ranges::count(reading.legal_moves(), move) == 0;
  });
  // No reading lists a null move.
  return fewer.empty() ? *this : Sought(std::move(fewer));
}

Sought Sought::after(Move move) const {
  const Sought before = allowing(move);
  std::vector<Position> next;
  for (const Position& reading : before.readings_) {
    const Position reached = reading.after(move);
    if (place_among(next, reached) == next.size()) next.push_back(reached);
  }
  return Sought(std::move(next));
}

}  // namespace boardlog
