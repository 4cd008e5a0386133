#include "engine/query/collections.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {

CollectionNames read_collections(std::string_view value) {
  CollectionNames names;
  while (!value.empty()) {
    std::string name;
    for (std::string_view rest = trim(take_until(value, ';')); !rest.empty();) {
      if (skip(rest, "%3B")) {
        name += ';';
      } else {
        name += rest.front();
        if (!skip(rest, "%25")) rest.remove_prefix(1);
      }
    }
    if (!name.empty()) names.insert(std::move(name));
  }
  return names;
}

Record in_collections(Record record, const CollectionNames& names) {
  if (names == collections_of(record)) return record;
  std::string value;
  for (const std::string& name : names) {
    if (!value.empty()) value += "; ";
    for (const char c : name)
      contains(";%", c) ? value += fmt::format("%{:X}", int{c}) : value += c;
  }
  names.empty() ? record.tags.erase(collections_key) : record.tags.set(collections_key, value);
  return record;
}

std::optional<std::string> collection_name_fault(std::string_view name) {
  constexpr std::size_t most_bytes = 200;
  if (name.empty() || trim(name) != name)
    return "a collection's name cannot be empty, or begin or end with a space";
  if (name.size() > most_bytes || printable(name) != name)
    return fmt::format("a collection's name must be one line of text, of at most {} bytes",
                       most_bytes);
  return std::nullopt;
}

}  // namespace boardlog
