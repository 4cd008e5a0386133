#pragma once

#include "storage/projections/projection.hpp"

namespace boardlog {

/// The plain SQL tables, `move_names` and `numbers`, by which the view `moves` spells move codes.
class MoveNames : public Projection {
 public:
  using Projection::apply;
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {}; }
  void apply(const NewGame& game) override;
  void rebuild() override;
  std::vector<std::string> verify() override;

 private:
  std::vector<GameKind> written_;
};

}  // namespace boardlog
