#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace boardlog::cli {

/// What a JSON value can hold. The OpenAPI document is made of these.
struct Shape {
  enum class Type : std::uint8_t {
    anything,
    boolean,
    integer,
    number,
    text,
    list,    ///< Of its one part.
    map,     ///< Any keys, each with its one part.
    tuple,   ///< A list with each part in its place.
    one_of,  ///< Any of its parts.
    object,  ///< Its parts are its fields.
    again,   ///< The object of this title, inside which it stands.
  };

  Type type = Type::anything;
  std::vector<Shape> parts = {};
  std::string_view title = {};
  bool may_be_null = false;

  // Where it is a field.
  std::string_view name = {};
  bool is_always_there = true;
  std::string_view meaning = {};
};

}  // namespace boardlog::cli
