#pragma once

// What the operations that change one game share.

#include "cli/operations/operation.hpp"

namespace boardlog::cli {

/// A game after it was started or changed.
struct Written {
  GameId id{};
  Version version{1};
};

/// The same, for a reader who does not know the ID.
struct Started : Written {};

void describe(Fields& fields, const Written& written);
void describe(Fields& fields, const Started& started);
/// Only the version.
std::string text_of(const Written& written);
/// Only the ID.
std::string text_of(const Started& started);

Tags tags_from(const TagPairs& pairs);
/// Of tags that are allowed, but look like slips. `given` are those that the request set.
void warn_of_slips(Context& context, const Written& written, const Tags& given = {});

/// A change to one game, which may have to be at some version.
class GameChange : public Operation<Written> {
 public:
  Parameters parameters() final;

 protected:
  virtual Parameters own_parameters() = 0;

  /// Makes what `reviser` gives the game's next version.
  Written revise_by(Context& context, std::string command, const Reviser& reviser);

  GameId id{};
  std::optional<Version> expected;
  std::string deed;  ///< What a reviser did, for the history, where the event does not show it.
};

}  // namespace boardlog::cli
