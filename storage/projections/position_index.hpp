#pragma once

#include "storage/model/index_report.hpp"
#include "storage/projections/projection.hpp"

namespace boardlog {

/// The segments of the position index. It takes in no events: each segment names the last that it
/// reflects, and `update` brings it up to date when the user asks.
class PositionIndex : public Projection {
 public:
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override {
    return {"index_segments", "index_buckets", "index_tallies"};
  }
  /// Only if there was an index.
  void rebuild() override;
  std::vector<std::string> verify() override;

  IndexReport update();
};

}  // namespace boardlog
