#pragma once

// Telling what a line of a log is. This is how a file's format and game are found from its content.

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/logs/stream/text_window.hpp"
#include "engine/model/position.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {

/// Whether the text only divides the page, as "-----" does.
bool is_rule(std::string_view text);

/// Whether the text begins with a tag, well formed or not, rather than with words in brackets.
bool opens_tag(std::string_view text);

/// Whether the text's first line ends as a tag does, but does not begin as one.
bool is_mangled_tag(std::string_view text);

/// Whether the text begins with an object of JSON rather than a PGN comment.
bool opens_json(std::string_view text);

/// Whether the text begins with a line of JSON, or with a count and then a contest move.
bool opens_other_log(std::string_view text);

struct Line {
  enum class Kind : std::uint8_t {
    nothing,  ///< Empty, a comment, or a rule such as "-----".
    count,    ///< "12" or "B 12", above a contest log.
    move,     ///< One move of a contest log.
    garbled,  ///< Could be a move gone wrong, so it must not be passed over as a title.
    prose,
    movetext,  ///< Moves as PGN and PDN write them.
    tag,
    json,
  };

  Kind kind = Kind::nothing;
  std::string_view text;                        ///< Without blanks and comment.
  std::optional<GameKind> game = std::nullopt;  ///< Where the line tells it.
  std::optional<Side> opener = std::nullopt;    ///< Of a count.
  std::optional<std::uint32_t> count = std::nullopt;
};

/// `only` is the game that the user has named, if any.
Line classify(std::string_view line, std::optional<GameKind> only);

}  // namespace boardlog
