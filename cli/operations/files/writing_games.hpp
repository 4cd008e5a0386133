#pragma once

#include "cli/formats/game_writer.hpp"
#include "cli/operations/question.hpp"

namespace boardlog::cli {

/// How and where `export` and `convert` write games.
struct Destination {
  OutputFormat format;
  std::string name;

  Parameters parameters();
  /// Refuses parts that do not go together, and says what they need of a book of openings.
  BookUse check(Context& context) const;
};

/// Reports the games that the writer left out. False if there were any.
bool report_on(Context& context, const GameWriter& writer);

}  // namespace boardlog::cli
