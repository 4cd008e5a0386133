#include "engine/model/record.hpp"

#include <fmt/core.h>

#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

char initial_of(const Record& record, Side side) {
  return to_lower(record.kind().info().sides[index_of(side)][0]);
}

Result<std::size_t> find_numbered_move(const Record& record, std::int64_t pair, char initial) {
  const auto first = record.start.numbered_turn();
  if (!first)
    return refuse(Code::out_of_range,
                  fmt::format("{} has no pairs of moves; give a number", record.kind().name()));
  const auto name = [&](Turn turn) {
    return fmt::format("{}{}", turn.pair, initial_of(record, turn.side));
  };
  const std::int64_t side = initial == initial_of(record, Side::first) ? 0 : 1;
  const std::int64_t move = (pair - first->pair) * 2 + side - index_of(first->side) + 1;
  if (move >= 1 && move <= std::ssize(record.moves)) return static_cast<std::size_t>(move);
  const std::size_t length = record.moves.size();
  const std::string pairs =
      length == 0 ? "" : fmt::format("{} to {}, or ", name(*first), name(first->after(length - 1)));
  return tl::unexpected(Refusal{fmt::format("move {}{} is out of range: the game has {}0 to {}",
                                            pair, initial, pairs, length),
                                Code::out_of_range,
                                {.least = 0, .most = length}});
}

}  // namespace

Result<std::size_t> find_move(const Record& record, std::string_view text) {
  const std::int64_t length = std::ssize(record.moves);
  if (text.empty()) return record.moves.size();
  if (const auto number = parse_number<std::int64_t>(text)) {
    if (*number >= -length && *number <= length) {
      return static_cast<std::size_t>(*number < 0 ? length + *number : *number);
    }
    return tl::unexpected(move_out_of_range(*number, record.moves.size()));
  }
  const char initial = to_lower(text.back());
  const auto pair = parse_number<std::uint32_t>(text.substr(0, text.size() - 1));
  const bool names_a_side = !record.start.turn() || initial == initial_of(record, Side::first) ||
                            initial == initial_of(record, Side::second);
  if (pair && names_a_side) return find_numbered_move(record, *pair, initial);
  return refuse(Code::out_of_range,
                fmt::format("\"{}\" names no move: give 0 to {}, or one such as -1 or 20w",
                            excerpt(text), length));
}

std::string move_label(const Position& start, std::size_t index) {
  return move_label(start.numbered_turn(), index);
}

std::string move_label(std::optional<Turn> first, std::size_t index) {
  if (!first) return fmt::format("{}.", index + 1);
  const Turn turn = first->after(index);
  std::string label = std::to_string(turn.pair);
  label += '.';
  if (turn.side == Side::second) label += "..";
  return label;
}

Side side_of_white_tag(GameKind kind) {
  // Sides that have no colour take their players from the same two tags as those that do.
  return kind.info().sides[0] == "Black" ? Side::second : Side::first;
}

std::string_view player_of(const Record& record, Side side) {
  return record.tags[side == side_of_white_tag(record.kind()) ? "White" : "Black"];
}

std::string_view spelling_of(Outcome outcome, GameKind kind) {
  const auto place = static_cast<std::size_t>(outcome);
  return place < kind.info().results.size() ? kind.info().results[place] : spelling_of(outcome);
}

std::optional<Points> points_of(std::string_view result, GameKind kind) {
  const auto read = kind.info().read_result;
  const auto own = read == nullptr ? std::nullopt : read(result);
  return own ? own : points_of(result);
}

bool is_result_of_some_kind(std::string_view result) {
  for (const GameKind kind : GameKind::all()) {
    if (const auto read = kind.info().read_result; read != nullptr && read(result)) return true;
  }
  return false;
}

std::optional<Points> points_of(const Record& record) {
  const auto tag = record.tags.find("Result");
  return tag ? points_of(*tag, record.kind()) : points_of(record.final_position().outcome());
}

Outcome outcome_of(const Record& record) {
  const auto points = points_of(record);
  return points ? points->outcome() : Outcome::unknown;
}

std::string_view result_of(const Record& record) {
  if (const auto tag = record.tags.find("Result")) return *tag;
  const Position last = record.final_position();
  if (const std::string_view score = last.score(); !score.empty()) return score;
  const Outcome shown = last.outcome();
  return shown == Outcome::unknown ? "" : spelling_of(shown, record.kind());
}

std::string title_of(const Record& record) {
  if (const std::string_view chapter = record.tags["ChapterName"]; !chapter.empty())
    return fmt::format("{}: {}", record.kind().info().title, chapter);
  const std::string_view first = player_of(record, Side::first);
  const std::string_view second = player_of(record, Side::second);
  if (first.empty() && second.empty()) return std::string(record.kind().info().title);
  return fmt::format("{}: {} - {}", record.kind().info().title, first.empty() ? "?" : first,
                     second.empty() ? "?" : second);
}

}  // namespace boardlog
