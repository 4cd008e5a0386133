#include "engine/core/refusal.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

// Never rename a code.
constexpr auto codes = std::to_array<CodeEntry>({
    {Code::bad_request, "bad_request", "The request cannot be met, and no other code says why"},
    {Code::usage, "usage", "The command or its options are wrong"},
    {Code::no_database, "no_database", "The database does not exist yet"},
    {Code::no_such_game, "no_such_game", "No game has this ID"},
    {Code::removed, "removed", "The game has been removed"},
    {Code::version_conflict, "version_conflict", "The game is not at the expected version"},
    {Code::illegal_move, "illegal_move", "A move breaks a rule, or cannot be read as a move"},
    {Code::out_of_range, "out_of_range", "The game has no such move or version"},
    {Code::bad_fen, "bad_fen", "The FEN is no position of the game, or is missing"},
    {Code::bad_tag, "bad_tag", "A tag cannot be stored, or contradicts the game"},
    {Code::bad_log, "bad_log", "A log is malformed apart from its moves"},
    {Code::bad_encoding, "bad_encoding", "The input is not text in the expected encoding"},
    {Code::other_variant, "other_variant", "The log is of a game that boardlog does not play"},
    {Code::past_limit, "past_limit", "The input is past a stated limit"},
    {Code::no_game_found, "no_game_found", "The file holds no game"},
    {Code::unreadable_file, "unreadable_file", "A file is missing, cut off or damaged"},
    {Code::wrong_format, "wrong_format", "The chosen format cannot hold the game"},
    {Code::would_overwrite, "would_overwrite", "The output would replace a file that must be kept"},
    {Code::damaged, "damaged", "The database is damaged"},
    {Code::storage_failed, "storage_failed",
     "The disk failed, or the database is not ours or is from a newer release"},
    {Code::bad_pattern, "bad_pattern", "The pattern cannot be read, or is too large"},
    {Code::engine_failed, "engine_failed",
     "The UCI engine is missing, or crashed, hung or talked nonsense"},
    {Code::no_such_route, "no_such_route",
     "The server has nothing at that address, by that method"},
    {Code::unauthorized, "unauthorized", "The request lacks the server's token"},
    {Code::forbidden, "forbidden",
     "The request comes by another site's name, or would write to a read-only server"},
    {Code::not_installed, "not_installed",
     "An optional part is needed, and is missing or out of date"},
});
static_assert(codes.size() == static_cast<std::size_t>(Code::not_installed) + 1 &&
              std::ranges::is_sorted(codes, {}, &CodeEntry::code));

}  // namespace

std::span<const CodeEntry> all_codes() { return codes; }

std::string_view name_of(Code code) { return codes[static_cast<std::size_t>(code)].name; }

std::string with_parameters_worded(std::string_view message,
                                   const std::function<std::string(std::string_view)>& word) {
  std::string text;
  for (bool is_quoted = false; !message.empty();) {
    std::string_view rest = message;
    const bool opens = !is_quoted && skip(rest, "‹");
    const std::string_view name =
        take_while(rest, [&](char c) { return opens && (is_lower(c) || c == '-'); });
    if (!name.empty() && skip(rest, "›")) {
      text += word(name);
      message = rest;
      continue;
    }
    if (message.front() == '"') is_quoted = !is_quoted;
    text += message.front();
    message.remove_prefix(1);
  }
  return text;
}

std::string first_parameter_in(std::string_view message) {
  std::string first;
  with_parameters_worded(
      message, [&](std::string_view name) { return first.empty() ? first = name : first; });
  return first;
}

tl::unexpected<Refusal> refuse(std::string message) {
  return refuse(Code::bad_request, std::move(message));
}

tl::unexpected<Refusal> refuse(Code code, std::string message) {
  return tl::unexpected(Refusal{std::move(message), code});
}

Refusal in_file(std::string_view file, Refusal refusal) {
  refusal.message.insert(0, printable(file) + ": ");
  refusal.facts.file = file;
  return refusal;
}

Refusal move_out_of_range(std::int64_t move, std::size_t length) {
  return {fmt::format("move {} is out of range: the game has 0 to {}", move, length),
          Code::out_of_range,
          {.least = 0, .most = length}};
}

}  // namespace boardlog
