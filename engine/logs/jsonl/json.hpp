#pragma once

// How the engine's values look in JSON, wherever it is written.

#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/tags.hpp"
#include "engine/model/notes.hpp"

namespace boardlog {

using Json = nlohmann::ordered_json;

/// An object of strings. Of a tag that is repeated, it has the first value.
Json json_of(const Tags& tags);
/// The same; but a list of one-tag objects if a key is repeated.
Json all_tags(const Tags& tags);
Json json_of(const Note& note);

/// The value on one line, with its line end. Control characters of every kind are escaped.
std::string json_line(const Json& value);

}  // namespace boardlog
