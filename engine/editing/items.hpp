#pragma once

#include <span>
#include <vector>

#include "engine/model/notes.hpp"

namespace boardlog {

/// A comment, a glyph, or a whole variation.
using Item = std::span<const Note>;

/// Takes the item that begins the notes.
inline Item take_item(std::span<const Note>& notes) {
  std::size_t length = 0;
  for (int depth = 0; length == 0 || (depth > 0 && length < notes.size()); ++length) {
    if (notes[length].kind == Note::Kind::open) ++depth;
    if (notes[length].kind == Note::Kind::close) --depth;
  }
  const Item item = notes.first(length);
  notes = notes.subspan(length);
  return item;
}

/// Takes the items of one move of the main line, from notes that begin with it or after it.
inline std::vector<Item> take_items(std::span<const Note>& notes, std::size_t after) {
  std::vector<Item> items;
  while (!notes.empty() && notes.front().after == after) items.push_back(take_item(notes));
  return items;
}

/// Puts an item where PGN has its like: glyphs first, then comments, then variations.
inline void insert_item(std::vector<Item>& items, Item item) {
  const auto rank = [](Item any) {
    return any[0].kind == Note::Kind::glyph ? 0
                                            : 1 + static_cast<int>(any[0].kind == Note::Kind::open);
  };
  auto place = items.begin();
  while (place != items.end() && rank(*place) <= rank(item)) ++place;
  items.insert(rank(item) == 2 ? items.end() : place, item);
}

inline void add_items(std::span<const Item> items, Notes& notes) {
  for (const Item item : items) {
    for (const Note& note : item) notes.add(note);
  }
}

}  // namespace boardlog
