#include "engine/query/sought.hpp"

#include <algorithm>

#include "engine/model/arrivals.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

Result<Sought> Sought::from_fen(GameKind kind, std::string_view fen) {
  Sought sought;
  kind.visit([&]<Game G>(G) {
    if constexpr (Privileged<G>) {
      for (const auto& state : G::readings(plain_notation(fen)))
        sought.readings_.emplace_back(G{}, state);
    }
  });
  if (!sought.readings_.empty()) return sought;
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
  return std::ranges::any_of(readings_,
                             [&](const Position& reading) { return are_same(reading, position); });
}

std::optional<std::size_t> Sought::first_arrival_in(const Record& record) const {
  if (is_exact()) return first_arrival(record, position());
  if (record.kind() != kind()) return std::nullopt;
  return record.start.visit([&]<Game G>(G game, auto state) -> std::optional<std::size_t> {
    const auto& wanted = position().state<G>();
    // The readings have the same pieces, so those of one letter rule out most positions.
    for (std::size_t move = 0;; ++move) {
      if (G::pieces(state, 0) == G::pieces(wanted, 0) && holds({game, state})) return move;
      if (move == record.moves.size()) return std::nullopt;
      state = G::reduce(state, record.moves[move]);
    }
  });
}

Sought Sought::allowing(Move move) const {
  if (is_exact()) return *this;
  Sought fewer = *this;
  std::erase_if(fewer.readings_, [move](const Position& reading) {
    return std::ranges::count(reading.legal_moves(), move) == 0;
  });
  // No reading lists a null move.
  return fewer.readings_.empty() ? *this : fewer;
}

Sought Sought::after(Move move) const {
  const Sought before = allowing(move);
  Sought next;
  for (const Position& reading : before.readings_) {
    const Position reached = reading.after(move);
    if (!next.holds(reached)) next.readings_.push_back(reached);
  }
  return next;
}

}  // namespace boardlog
