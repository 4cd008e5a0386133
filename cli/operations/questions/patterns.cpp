#include "cli/operations/operation.hpp"
#include "cli/views/cells.hpp"
#include "cli/views/kind.hpp"
#include "engine/query/pattern.hpp"

namespace boardlog::cli {

struct PatternList {
  std::vector<NamedPattern> patterns;
};

void describe(Fields& fields, const PatternList& list) {
  fields.title("Patterns");
  fields.add_rows("patterns", list.patterns);
}

std::string text_of(const PatternList& list) {
  if (list.patterns.empty()) return "This game has no named patterns.\n";
  Grid rows{{"Name", "Finds, for White", "Is written"}};
  for (const auto& [name, text, meaning] : list.patterns)
    rows.push_back({std::string(name), std::string(meaning), std::string(text)});
  return aligned_table(rows);
}

struct Patterns : Operation<PatternList> {
  std::optional<GameKind> game;

  Parameters parameters() override {
    return {parameter("game", "GAME", "Those of this game", game)};
  }

  PatternList run(Context& /*context*/) override {
    return {named_patterns(game.value_or(GameKind::usual()))};
  }
};

template <>
Declaration declaration_of<Patterns>() {
  return {.command = "patterns",
          .route = "GET /api/patterns",
          .summary = "List the named patterns that a filter knows",
          .example = "patterns",
          .formats = "text json",
          .make = make<Patterns>};
}

}  // namespace boardlog::cli
