#include "engine/editing/redrawing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/editing/items.hpp"
#include "engine/model/commands.hpp"
#include "engine/model/drawings.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// The entries of [%cal], or of [%csl]. Those that we cannot read stay as they are written.
class DrawingList {
 public:
  DrawingList(std::string_view command, const Picture& picture)
      : command_(command), picture_(picture) {}

  /// False if the command is another's.
  bool take(const CommentCommand& command) {
    for (std::string_view rest = command.name == command_ ? command.argument : ""; !rest.empty();)
      entries_.emplace_back(trim(take_until(rest, ',')));
    return command.name == command_;
  }

  /// One drawing takes the place of another on the same cells.
  Result<void> change(std::span<const std::string> lists, bool adds) {
    for (std::string_view list : lists) {
      do {
        const std::string_view entry = take_until(list, ',');
        const auto drawing = read_drawing(command_, entry, picture_);
        if (!drawing) return tl::unexpected(no_drawing(entry));
        put(*drawing, adds);
      } while (!list.empty());
    }
    return {};
  }

  [[nodiscard]] bool has_changed() const { return has_changed_; }
  [[nodiscard]] std::string text() const {
    return entries_.empty() ? "" : fmt::format("[%{} {}]", command_, fmt::join(entries_, ","));
  }

 private:
  void put(const Picture::Drawing& drawing, bool adds) {
    const auto read = [&](const std::string& entry) {
      return read_drawing(command_, entry, picture_);
    };
    if (adds && std::ranges::count(entries_, drawing, read) > 0) return;
    const std::size_t dropped = std::erase_if(entries_, [&](const std::string& entry) {
      const auto old = read(entry);
      return old && old->from == drawing.from && old->to == drawing.to;
    });
    if (adds) entries_.push_back(entry_of(drawing, picture_));
    has_changed_ = has_changed_ || adds || dropped > 0;
  }

  [[nodiscard]] Refusal no_drawing(std::string_view entry) const {
    const bool is_arrow = command_ == arrows_command;
    const auto& pieces = picture_.pieces;
    Picture::Drawing example{'G', 0, is_arrow ? 1U : 0U};
    if (pieces.size() > 1)
      example = {'G', pieces.front().cell, (is_arrow ? pieces.back() : pieces.front()).cell};
    return {fmt::format("\"{}\" is no {}: give G, R, Y or B for the colour, and then {}, as in {}",
                        excerpt(entry), is_arrow ? "arrow" : "mark",
                        is_arrow ? "two cells" : "a cell", entry_of(example, picture_)),
            Code::bad_request,
            {.parameter = is_arrow ? "arrow" : "mark"}};
  }

  std::string_view command_;
  const Picture& picture_;
  std::vector<std::string> entries_;
  bool has_changed_ = false;
};

}  // namespace

Result<Notes> redrawn(const Notes& notes, std::size_t after, const Remarks& remarks,
                      const Picture& picture) {
  DrawingList marks(marks_command, picture);
  DrawingList arrows(arrows_command, picture);
  const std::vector<Note> all = notes.all();
  Notes others;
  for (std::span<const Note> rest = all; !rest.empty();) {
    const Item item = take_item(rest);
    if (item[0].kind != Note::Kind::comment) {
      add_items({&item, 1}, others);
      continue;
    }
    const auto take = [&](const CommentCommand& command) {
      return marks.take(command) || arrows.take(command);
    };
    others.add({after, Note::Kind::comment, without_commands(item[0].text, take)});
  }
  for (const auto& done :
       {marks.change(remarks.dropped_marks, false), marks.change(remarks.marks, true),
        arrows.change(remarks.dropped_arrows, false), arrows.change(remarks.arrows, true)}) {
    if (!done) return tl::unexpected(done.error());
  }
  if (!marks.has_changed() && !arrows.has_changed()) return notes;
  const std::vector<Note> kept = others.all();
  std::span<const Note> rest = kept;
  std::vector<Item> items = take_items(rest, after);
  const std::string text = marks.text() + arrows.text();
  const Note drawn{after, Note::Kind::comment, text};
  insert_item(items, {&drawn, 1});
  Notes changed;
  add_items(items, changed);
  return changed;
}

}  // namespace boardlog
