#pragma once

// FILTER as people type it. Some of it can be read only once the game and the database are known.

#include <map>

#include "cli/operations/context.hpp"
#include "storage/scan.hpp"

namespace boardlog::cli {

/// What an answer needs of a book of openings, beside what its filter does.
enum class BookUse : std::uint8_t { none, welcome, needed };

struct Question {
  /// A condition as it was typed.
  struct Typed {
    std::string name;
    std::string value;
  };
  /// The values of each parameter.
  using Conditions = std::map<std::string, std::vector<std::string>>;

  Selection selection = {};               ///< What has been read so far.
  std::vector<std::string> reached = {};  ///< FENs.
  std::string line = {};
  std::string pattern = {};
  bool either_side = false;
  std::vector<std::string> books = {};  ///< Files or folders; with none, the usual book.
  std::vector<Typed> typed = {};
  Conditions given = {};  ///< Flags too.

  /// The one list of a filter's fields, without those that an operation has its own use for.
  Parameters parameters(std::initializer_list<std::string_view> without = {});

  /// The games of the archive that it asks for. The end of the line is the last position to reach.
  [[nodiscard]] Selection select(Context& context, BookUse use = BookUse::none) const;
  /// The same for a stream of games, with no archive.
  [[nodiscard]] Selection select_from_files(Context& context, BookUse use = BookUse::none) const;

  /// The parameters that select those of its games that also meet `more`. A `group` there is
  /// added, and any other replaces its namesake. Nothing if it names games, or takes only a page.
  [[nodiscard]] std::optional<Conditions> narrowed(const std::vector<Typed>& more) const;

  /// Hints at which condition matches nothing, and at what comes near.
  void explain_empty(Context& context, const Selection& selected) const;
  /// What an output must not replace: the logs, and the book of openings if the filter has one.
  [[nodiscard]] std::vector<std::string> files_read(const Filter& filter,
                                                    std::vector<std::string> logs = {}) const;
};

}  // namespace boardlog::cli
