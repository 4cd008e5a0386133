#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "engine/logs/stream/text_window.hpp"
#include "engine/model/record.hpp"

namespace boardlog {

/// Either part may be empty.
struct Opening {
  std::string eco;
  std::string name;  ///< "Sicilian: Najdorf".

  /// "B90 Sicilian: Najdorf".
  [[nodiscard]] std::string text() const;
  bool operator==(const Opening&) const = default;
};

/// What a game's `ECO`, `Opening`, `Variation` and `SubVariation` tags say.
Opening opening_in(const Tags& tags);
/// The last three of those as one name; empty if the first says nothing.
std::string opening_name(std::string_view opening, std::string_view variation,
                         std::string_view subvariation);

/// Named positions.
class OpeningBook {
 public:
  /// Adds the games of a PGN or PDN file, each of which names its last position by its tags; or
  /// the rows of a table with the columns `eco`, `name` and `pgn`. Of two names for one
  /// position, the first stays.
  Result<void> add(const std::string& file, TextSource text);

  /// Nothing if the position has no name.
  [[nodiscard]] std::optional<Opening> at(const Position& position) const;
  /// That of the last named position on the way, within the first 1,000 moves.
  [[nodiscard]] std::optional<Opening> of(const Position& start, std::span<const Move> moves) const;
  /// How many moves lead to that position.
  [[nodiscard]] std::optional<std::size_t> moves_known(const Position& start,
                                                       std::span<const Move> moves) const;
  /// Each part from the game's own tags, or else from the book.
  [[nodiscard]] Opening of(const Record& record) const;

  /// The book is held flat, so that these take no time to speak of. Only what `save` gave in this
  /// release can be loaded.
  [[nodiscard]] std::string save() const;
  static OpeningBook load(std::string_view saved);

 private:
  void add(const Position& position, const Opening& opening);
  Result<void> add_table(const std::string& file, std::string_view text);
  Result<void> add_games(const std::string& file, std::string_view text);
  void note_keys();

  std::string entries_;              ///< Each an identity, and then a line each for code and name.
  std::vector<std::uint64_t> keys_;  ///< A position's hash, above where its entry begins; sorted.
  std::bitset<0x10000> may_have_;    ///< By the low bits of the hash. It spares most lookups.
};

}  // namespace boardlog
