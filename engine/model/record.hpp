#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/tags.hpp"
#include "engine/model/notes.hpp"
#include "engine/model/position.hpp"

namespace boardlog {

/// Why a game is kept only up to some move, and the text that could not be played.
struct Flaw {
  std::string reason;
  std::string rest;
  bool operator==(const Flaw&) const = default;
};

/// A whole game. Every move is legal after those before it.
struct Record {
  Position start;
  bool start_is_inferred = false;
  std::vector<Move> moves;
  Tags tags;
  Notes notes;
  std::optional<Flaw> flaw;

  [[nodiscard]] GameKind kind() const { return start.kind(); }
  [[nodiscard]] bool has_normal_start() const { return start == kind().start(); }
  /// The position after that many moves, which must be at most all of them.
  [[nodiscard]] Position position_at(std::size_t move) const {
    return start.after(std::span(moves).first(move));
  }
  [[nodiscard]] Position final_position() const { return start.after(moves); }
  /// The move that led to the position after `move` moves.
  [[nodiscard]] std::optional<Move> move_before(std::size_t move) const {
    return move == 0 ? std::nullopt : std::optional(moves[move - 1]);
  }

  bool operator==(const Record&) const = default;
};

/// The number of moves that "12", "-1" or "20w" stands for in this game; all of them for empty
/// text.
Result<std::size_t> find_move(const Record& record, std::string_view text);

/// "12." or "12..." for the move at `index`; a plain count where the sides need not alternate.
std::string move_label(const Position& start, std::size_t index);
std::string move_label(std::optional<Turn> first, std::size_t index);

/// The result as the kind's archives write it: "2-0" in international draughts.
std::string_view spelling_of(Outcome outcome, GameKind kind);
/// Reads a result in the kind's own spellings, or in those of any game.
std::optional<Points> points_of(std::string_view result, GameKind kind);
/// Whether some kind reads the text in a way of its own.
bool is_result_of_some_kind(std::string_view result);
/// The game's result: that of its Result tag, or with no such tag, what its last position shows.
std::optional<Points> points_of(const Record& record);
Outcome outcome_of(const Record& record);

/// The same as text: the tag as it is written, or what the position shows, or nothing.
std::string_view result_of(const Record& record);

/// "Chess: Morphy, Paul - Anderssen, Adolf", with the names that are known; or with the
/// ChapterName.
std::string title_of(const Record& record);

/// The side whose player the `White` tag names.
Side side_of_white_tag(GameKind kind);
/// The side's player, if the tags name one.
std::string_view player_of(const Record& record, Side side);

}  // namespace boardlog
