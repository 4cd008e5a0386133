#pragma once

#include <set>

#include "storage/projections/projection.hpp"

namespace boardlog {

/// The plain SQL tables, `move_names` and `numbers`, by which the view `moves` spells move codes.
/// A kind's usual codes are named with its first game. It may have 60,000 rare ones, so each of
/// those is named when it is first played.
class MoveNames : public Projection {
 public:
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {}; }
  void apply(const NewGame& game) override;
  void apply(const ChangeRow& change, const StoredGame& game) override;
  void rebuild() override;
  std::vector<std::string> verify() override;

 private:
  void name_rare(GameKind kind, std::span<const Move> moves);

  std::vector<GameKind> kinds_named_;
  std::set<std::pair<std::string_view, Move>> rare_named_;
};

}  // namespace boardlog
