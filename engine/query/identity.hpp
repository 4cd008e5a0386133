#pragma once

// How a game is known again in a later record of it.

#include <array>
#include <span>

#include "engine/model/record.hpp"
#include "engine/text/dates.hpp"

namespace boardlog {

/// How many moves two lines have in common at their beginning.
std::size_t shared_moves(std::span<const Move> one, std::span<const Move> other);
bool begins_with(std::span<const Move> line, std::span<const Move> beginning);
/// Whether one game is the other, or its beginning.
bool are_in_line(const Record& one, const Record& other);
/// Whether its Result tag gives a result.
bool has_result(const Record& record);

/// The tags that may hold a game's address or ID.
inline constexpr std::array<std::string_view, 5> address_tags{"GameURL", "GameId", "ChapterURL",
                                                              "Link", "Site"};

/// A value of one of those, in the form in which it is compared; empty if it is no address.
std::string_view address_in(std::string_view key, std::string_view value);
/// The same for a name, event, round or board; empty if it is not known.
std::string_view known_part(std::string_view value);

struct Identity {
  struct Address {
    std::string_view key;  ///< One of `address_tags`.
    std::string text;
    bool is_own = false;  ///< If not, it may well be that of the whole event.
  };

  explicit Identity(const Tags& tags);

  /// The event, round and players, as one text.
  [[nodiscard]] std::string pairing() const;
  [[nodiscard]] bool is_nameless() const { return white.empty() && black.empty(); }
  /// Whether two players could not have had another game under these tags.
  [[nodiscard]] bool is_numbered() const { return !round.empty() || !board.empty(); }

  std::string event;
  std::string round;
  std::string board;
  std::string white;
  std::string black;
  std::optional<DateRange> date;
  std::string time;
  std::vector<Address> addresses;
};

/// How surely a record is of a stored game, from the least.
enum class Kinship : std::uint8_t {
  none,
  rematch,  ///< The same pairing, with other moves than its finished game.
  on_another_day,
  by_pairing,
  by_address,
};

Kinship kinship_of(const Identity& identity, const Record& record, const Identity& stored_identity,
                   const Record& stored);

/// Whether most of the stored game's moves are in the record too, at the same numbers.
bool is_much_like(const Record& record, const Record& stored);

}  // namespace boardlog
