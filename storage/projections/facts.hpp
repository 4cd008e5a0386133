#pragma once

// The facts of all games, in whole blocks, and a head row that says which blocks stand and which
// of their games have changed since. Those, and the games after the last block, are read instead.

#include <map>

#include "engine/query/filter.hpp"
#include "storage/events/id_set.hpp"
#include "storage/projections/fact_block.hpp"
#include "storage/projections/projection.hpp"

namespace boardlog {

class FactTable : public Projection {
 public:
  using Projection::apply;
  using Projection::Projection;

  [[nodiscard]] std::vector<std::string_view> tables() const override { return {"facts"}; }
  [[nodiscard]] std::size_t first_format() const override { return 2; }
  void apply(const NewGame& game) override;

  void finish(Extent extent) override;
  void rebuild() override;
  std::vector<std::string> verify() override;

 private:
  /// The games that this writer has stored, and so need not read back; by block.
  std::map<std::size_t, FactBlockBuilder> held_;
};

/// Is given a game's facts, and says whether they were enough.
using FactsVisitor = std::function<bool(GameId id, FactBlock& block, std::size_t row)>;

/// Judges the games by their facts, on every core, and visits those that are sure to match, in
/// order. Returns the games that must still be read. With one thread, `visit` may use the database.
IdSet visit_facts(Edition& edition, const IdSet& games, const Filter& filter, unsigned threads,
                  const FactsVisitor& visit);

}  // namespace boardlog
