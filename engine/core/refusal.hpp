#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

namespace boardlog {

/// The kinds of refusal. `all_codes` gives their names, on which scripts depend.
enum class Code : std::uint8_t {
  bad_request,
  usage,
  no_database,
  no_such_game,
  removed,
  version_conflict,
  illegal_move,
  out_of_range,
  bad_fen,
  bad_tag,
  bad_log,
  bad_encoding,
  other_variant,
  past_limit,
  no_game_found,
  unreadable_file,
  wrong_format,
  would_overwrite,
  damaged,
  storage_failed,
  bad_pattern,
  engine_failed,
  no_such_route,
  unauthorized,
  forbidden,
  not_installed,
};

struct CodeEntry {
  Code code;
  std::string_view name;
  std::string_view meaning;
};

/// In the order of `Code`. The manual's list is made from this one.
std::span<const CodeEntry> all_codes();
std::string_view name_of(Code code);

/// What a refusal is about. Whatever does not apply is empty.
struct Circumstances {
  std::optional<std::int64_t> id = {};
  std::optional<std::int64_t> version = {};   ///< At which the game stands.
  std::optional<std::int64_t> expected = {};  ///< The version that the request expected.
  std::string file = {};
  std::optional<std::uint64_t> line = {};
  std::optional<std::uint64_t> game = {};  ///< Its number within the file.
  std::optional<std::uint64_t> move = {};  ///< Counted from 1.
  std::string text = {};                   ///< The move or pattern as it was written.
  std::string rule = {};                   ///< The name of the rule that it breaks.
  std::optional<std::int64_t> least = {};  ///< With `most`, the range that is allowed.
  std::optional<std::int64_t> most = {};
  std::optional<std::uint64_t> column = {};  ///< Of a pattern, from 1.
  std::string parameter = {};                ///< The one at fault, unless the message names it.
};

/// Why a request cannot be met: in words for people, and as a code and facts for programs. The
/// message names a parameter as ‹encoding›, which each front end words in its own way.
struct Refusal {
  std::string message;
  Code code = Code::bad_request;
  Circumstances facts = {};
};

/// Nothing was refused, but something looks wrong.
struct Warning {
  std::string message;
  std::string place = {};  ///< Such as "club.pgn:12: game 3: ".
  Circumstances facts = {};

  [[nodiscard]] std::string text() const { return place + "warning: " + message; }
};

/// The message, with each ‹name› that is not inside quotes replaced by what `word` gives for it.
std::string with_parameters_worded(std::string_view message,
                                   const std::function<std::string(std::string_view)>& word);
/// Empty if it names none.
std::string first_parameter_in(std::string_view message);

template <class T>
using Result = tl::expected<T, Refusal>;

tl::unexpected<Refusal> refuse(std::string message);
tl::unexpected<Refusal> refuse(Code code, std::string message);

/// "club.pgn: " and then the refusal.
Refusal in_file(std::string_view file, Refusal refusal);

/// "move 40 is out of range: the game has 0 to 33"
Refusal move_out_of_range(std::int64_t move, std::size_t length);

}  // namespace boardlog
