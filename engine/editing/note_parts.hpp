#pragma once

// A comment may hold a file's clock beside a user's arrow, so an update deals in parts of notes.

#include <functional>
#include <set>
#include <string>

#include "engine/editing/items.hpp"

namespace boardlog {

/// A glyph, a whole variation, one command of a comment, or its words.
struct NotePart {
  std::size_t after = 0;
  Note::Kind kind = Note::Kind::comment;
  /// A newer part with the same topic takes its place: a command's name, a glyph's class, or a
  /// variation's first move.
  std::string topic = {};
  std::string text = {};

  auto operator<=>(const NotePart&) const = default;
};

using NoteParts = std::set<NotePart>;

NoteParts parts_of(std::span<const Item> items);
NoteParts parts_of(const Notes& notes);

/// The items, with only the parts that are wanted. One that keeps them all is copied as it is.
Notes with_only(std::span<const Item> items, const std::function<bool(const NotePart&)>& is_wanted);

}  // namespace boardlog
