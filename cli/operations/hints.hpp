#pragma once

#include "cli/operations/question.hpp"

namespace boardlog::cli {

/// For a name that no player has exactly: that, and what comes near.
std::string why_nobody_is_named(Store& store, const std::string& name);
/// For a key that none of the chosen games has: that, and the tags whose names come near.
std::string why_nothing_is_known(Store& store, const std::string& key);

/// For a collection that has no game: that, and the names that come near.
std::string why_no_collection(Store& store, const std::string& name);

/// For a filter with a pattern or a position: the kind of game to which that keeps it.
std::string advice_on_kind(const Filter& filter);

}  // namespace boardlog::cli
