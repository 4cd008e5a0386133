#pragma once

#include "storage/projections/projection.hpp"

namespace boardlog {

/// Keeps a `Checkpoint` of each game that has had many changes.
class Checkpoints : public Projection {
 public:
  using Projection::apply;
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {"checkpoints"}; }
  void apply(const ChangeRow& change, const StoredGame& game) override;
  void rebuild() override;
  std::vector<std::string> verify() override;
};

}  // namespace boardlog
