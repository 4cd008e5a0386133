#pragma once

// Patterns: one language for pieces, places and moves in any game. docs/asking.md has the grammar.

#include <any>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/query/stone_shape.hpp"
#include "engine/query/trace.hpp"

namespace boardlog {

class Pattern {
 public:
  static constexpr std::size_t most_bytes = 2000;
  static constexpr std::size_t most_terms = 256;  ///< With named patterns written out.

  /// With `either_side`, it also occurs with the colours swapped and the board turned over. A
  /// refusal has the code `bad_pattern`, the pattern as its `text`, and the `column` at fault.
  static Result<Pattern> read(GameKind kind, std::string_view text, bool either_side = false);
  /// Just these pieces on these squares, whoever is to move.
  static Pattern of_pieces(const Position& position);

  [[nodiscard]] GameKind kind() const { return kind_; }
  /// The earliest position at which the last step begins.
  [[nodiscard]] std::optional<std::size_t> find_in(const Record& record) const;
  /// False only if it cannot occur in a game with this trace.
  [[nodiscard]] bool may_occur(Trace trace) const;
  [[nodiscard]] bool asks_for_glyphs() const { return asks_for_glyphs_; }
  /// Whether one is a copy of the other.
  bool operator==(const Pattern& other) const { return forms_ == other.forms_; }

  /// Some of the pieces, on some of the places: a bit for each letter, and for each place.
  struct Count {
    unsigned letters = 0;
    WideCells places = ~WideCells{};
  };

  struct Term {
    enum class Kind : std::uint8_t { count, turn, next, shape };
    Kind kind = Kind::count;

    /// `left` less `right` is compared with `number`.
    Count left = {};
    Count right = {};
    int number = 0;
    bool may_be_less = false;
    bool may_be_equal = false;
    bool may_be_more = false;

    Side side = Side::first;

    std::any move = {};  ///< The game's `Written`.
    bool captures = false;
    std::string_view marks = {};  ///< The move's standard notation must end in one of these.
    std::optional<std::uint8_t> glyph = {};  ///< The record must give the move this one.

    std::shared_ptr<const StoneShape> shape = {};

    /// As "Qq=0" does.
    [[nodiscard]] bool forbids_pieces() const {
      return kind == Kind::count && right.letters == 0 && number == 0 && !may_be_more;
    }
  };

  /// Holds where all the terms of any one choice do.
  struct Step {
    std::vector<std::vector<Term>> choices;
    std::size_t length = 1;
    std::vector<std::uint32_t> landmarks =
        {};  ///< For each choice, a bit for each that it implies.
  };
  using Steps = std::vector<Step>;

 private:
  Pattern(GameKind kind, std::vector<Steps> forms);

  GameKind kind_;
  std::shared_ptr<std::vector<Steps>> forms_;  ///< As written, and perhaps for the other side.
  std::optional<Footprint> footprint_;
  bool asks_for_glyphs_ = false;
  /// If any one of these is all that it asks for. They belong to its terms.
  std::vector<const StoneShape*> lone_shapes_;
};

/// Whether the text of a pattern has a term `shape:`.
bool asks_for_a_shape(std::string_view text);

/// The patterns that ship for a game.
std::vector<NamedPattern> named_patterns(GameKind kind);

}  // namespace boardlog
