#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/model/record.hpp"

namespace boardlog {

/// A position to look for. Rights that were not given, such as castling and en passant, do not
/// count. So it stands for each of its *readings*: the positions that differ only in those.
/// On a board of stones, their turned and mirrored *images* count too.
class Sought {
 public:
  /// Just that position.
  Sought(const Position& position) : Sought(std::vector{position}) {}
  static Result<Sought> from_fen(GameKind kind, std::string_view fen);
  static Sought with_any_rights(const Position& position);

  /// The first has the fewest rights.
  [[nodiscard]] std::span<const Position> readings() const { return readings_; }
  /// The reading with the most rights.
  [[nodiscard]] const Position& position() const { return readings_.back(); }
  [[nodiscard]] GameKind kind() const { return position().kind(); }
  [[nodiscard]] bool is_exact() const { return readings_.size() == 1; }
  /// The readings and their images, each once.
  [[nodiscard]] std::span<const Position> forms() const {
    return images_.empty() ? readings_ : images_;
  }
  /// The FEN, as far as the readings agree on it.
  [[nodiscard]] std::string fen() const;
  /// Bytes that are equal exactly when the readings are the same.
  [[nodiscard]] std::string identity() const;

  [[nodiscard]] bool holds(const Position& position) const;
  /// After how many moves the game first stands in any of the forms.
  [[nodiscard]] std::optional<std::size_t> first_arrival_in(const Record& record) const;

  /// A move that was played after so many of a line's, as it would be played here. Of moves that
  /// are each other's images here, it gives the one furthest right, and then furthest up.
  [[nodiscard]] Move as_played_here(const Record& line, std::size_t moves, Move move) const;

  /// The move given to these must be legal in some reading. Only those readings are kept.
  [[nodiscard]] Sought allowing(Move move) const;
  [[nodiscard]] Sought after(Move move) const;

  bool operator==(const Sought&) const = default;

 private:
  explicit Sought(std::vector<Position> readings);

  std::vector<Position> readings_;
  std::vector<Position> images_;  ///< Empty in a game that has none.
  /// For each image, a bit for each of `all_symmetries` that turns a reading into it.
  std::vector<std::uint8_t> symmetries_;
};

}  // namespace boardlog
