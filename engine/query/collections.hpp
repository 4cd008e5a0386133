#pragma once

// The collections that a game is in are the value of one tag, so that events, versions, facts and
// JSON Lines hold them as they hold any tag. The tag tells how a game is filed and not what it is:
// games are compared, and written for other programs, without it.

#include <set>
#include <string>

#include "engine/model/record.hpp"

namespace boardlog {

/// Its value is such as "Endings; Pupils", with %3B for ";" in a name, and %25 for "%".
inline constexpr std::string_view collections_key = "BoardlogCollections";

using CollectionNames = std::set<std::string, std::less<>>;

CollectionNames read_collections(std::string_view value);
inline CollectionNames collections_of(const Record& record) {
  return read_collections(record.tags[collections_key]);
}

/// The game in just these collections.
Record in_collections(Record record, const CollectionNames& names);

/// Why no collection can be called so.
std::optional<std::string> collection_name_fault(std::string_view name);

}  // namespace boardlog
