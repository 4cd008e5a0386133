#include "engine/logs/validate.hpp"

#include <fmt/core.h>

#include "engine/core/outcome.hpp"
#include "engine/logs/reading/as_told.hpp"
#include "engine/logs/reading/habits.hpp"
#include "engine/logs/reading/passes.hpp"
#include "engine/logs/written/kind_guesser.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/model/doubts.hpp"
#include "engine/model/move_tree.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

Fault not_text(std::size_t offset = 0) {
  return {
      .cause = "not UTF-8",
      .message = "it is not UTF-8 text; name the file's encoding, as in ‹encoding› windows-1252",
      .offset = offset,
      .code = Code::bad_encoding};
}

std::size_t offset_of_tag(const WrittenGame& game, std::string_view value) {
  const std::size_t offset = game.text.find(value.substr(0, 100));
  return offset == std::string::npos ? 0 : offset;
}

bool holds_only_text(const WrittenGame& game) {
  // Titles and comments of a contest log are not kept, so their encoding does not matter.
  if (game.format == LogFormat::contest || is_text(game.text)) {
    return game.format != LogFormat::json_lines || is_text(game.notes.lines());
  }
  return game.format != LogFormat::json_lines && is_text(game.tags.key_lines()) &&
         is_text(game.tags.value_lines()) && is_text(game.notes.lines());
}

template <Game G>
  requires(!Hurried<G>)
[[gnu::flatten]] std::optional<BadMove> play(typename G::State& last, const WrittenGame& game,
                                             std::size_t count, std::vector<Move>& moves) {
  moves.reserve(count);
  auto state = last;  // A copy can stay in registers.
  for (std::size_t index = 0; index < count; ++index) {
    const Decision move = decide_text<G>(state, game.move_text(index));
    if (!move) return BadMove{index, move.error()};
    play_on<G>(state, *move);
    moves.push_back(*move);
  }
  last = state;
  return std::nullopt;
}

/// The same by the game's short cut. The rules decide each move at which that stops.
template <Hurried G>
std::optional<BadMove> play(typename G::State& last, const WrittenGame& game, std::size_t count,
                            std::vector<Move>& moves) {
  std::vector<std::string_view> texts(count);
  for (std::size_t index = 0; index < count; ++index) texts[index] = game.move_text(index);
  moves.resize(count);
  auto state = last;
  typename G::Placement placement(state);
  for (std::size_t index = 0; index < count; ++index) {
    index += G::play_obvious(state, placement, std::span(texts).subspan(index), &moves[index]);
    if (index == count) break;
    const Decision move = decide_text<G>(state, texts[index]);
    if (!move) {
      moves.resize(index);
      return BadMove{index, move.error()};
    }
    state = G::reduce(state, *move);
    placement.play(*move);
    moves[index] = *move;
  }
  last = state;
  return std::nullopt;
}

/// Finds a start for as many of the moves as have one.
template <Fragmentary G>
std::optional<BadMove> infer_start(const WrittenGame& game, Record& record) {
  std::optional<BadMove> bad;
  std::vector<typename G::Written> moves;
  while (moves.size() < game.moves.size() && !bad) {
    if (const auto move = G::read(game.move_text(moves.size()))) {
      moves.push_back(*move);
    } else {
      bad = BadMove{moves.size(), move.error()};
    }
  }
  auto start = G::infer_start(moves, game.opener);
  if (!start) {
    bad = start.error();
    start = G::infer_start(std::span(moves).first(bad->index), game.opener);
  }
  record.start = Position(G{}, start.value_or(G::start()));
  record.start_is_inferred = true;
  return bad;
}

/// Plays the first `count` moves, or as many of them as are legal. If all are, they end at `last`.
std::optional<BadMove> play_moves(const WrittenGame& game, bool is_fragment, std::size_t count,
                                  Record& record, Position& last, UnwrittenPasses& passes) {
  return game.kind.visit([&]<Game G>(G) {
    std::optional<BadMove> bad;
    if constexpr (Fragmentary<G>) {
      if (is_fragment) bad = infer_start<G>(game, record);
    }
    auto state = record.start.state<G>();
    std::optional<BadMove> earlier;
    if constexpr (Stalling<G>) {
      earlier = play_with_passes<G>(state, game, count, record.moves, passes);
    } else {
      earlier = play<G>(state, game, bad ? bad->index : count, record.moves);
    }
    last = Position(G{}, state);
    return earlier ? earlier : bad;
  });
}

std::size_t moves_before(const WrittenGame& game, const Fault& fault) {
  if (game.format != LogFormat::archive) return game.moves.size();
  const auto after = std::ranges::lower_bound(game.moves, fault.offset, {}, &WrittenMove::offset);
  return static_cast<std::size_t>(after - game.moves.begin());
}

/// The first move whose written number does not follow from the moves before it.
std::optional<std::size_t> first_misnumbered(const WrittenGame& game, const Position& start) {
  const auto turn = start.numbered_turn();
  if (!turn || game.moves.empty() || game.moves[0].number == 0) return std::nullopt;
  // Where the second side begins, some number its move as the first half of a pair.
  const auto first_wrong = [&](Side opener) {
    const Turn first{game.moves[0].number, opener};
    std::size_t index = 0;
    for (const WrittenMove& move : game.moves) {
      if (move.number != 0 && move.number != first.after(index).pair) break;
      ++index;
    }
    return index;
  };
  std::size_t index = first_wrong(turn->side);
  if (turn->side == Side::second) index = std::max(index, first_wrong(Side::first));
  return index < game.moves.size() ? std::optional(index) : std::nullopt;
}

/// Moves that were lost can leave a legal game, and then only the move numbers show it.
void check_numbering(const WrittenGame& game, const Position& start, const UnwrittenPasses& passes,
                     Verdict& verdict) {
  auto index = first_misnumbered(game, start);
  // Some writers count a pass that they leave out, and some do not.
  if (index && !passes.empty() && *index >= passes.front()) index.reset();
  if (game.brace_in_comment && (verdict.fault || index) &&
      *game.brace_in_comment < (verdict.fault ? verdict.fault->offset : game.move_offset(*index))) {
    verdict.fault = Fault{"unclosed comment",
                          "a comment holds a {, and the moves do not go on after it: is a } "
                          "missing, or are comments nested?",
                          *game.brace_in_comment};
    verdict.has_sound_part = verdict.breaks_a_rule = false;
  } else if (game.brace_in_comment) {
    verdict.warnings.push_back(
        {"brace in a comment", "a comment holds a {; is a } missing?", *game.brace_in_comment});
  } else if (index && !verdict.fault) {
    verdict.warnings.push_back({"move numbers jump",
                                fmt::format("its number, {}, does not follow; are moves missing?",
                                            game.moves[*index].number),
                                game.move_offset(*index), index});
  }
}

/// The result after the moves becomes the tag if there is none, and a comment if they disagree.
void keep_result(const WrittenGame& game, Record& record, Verdict& verdict) {
  const auto tag = record.tags.find("Result");
  const auto points = tag == game.result || game.result.empty() || game.result == "*"
                          ? std::nullopt
                          : points_of(game.result, game.kind);
  if (!points) return;
  if (!tag) {
    const Outcome usual = outcome_of(game.result);
    return record.tags.add("Result",
                           usual == Outcome::unknown ? game.result : spelling_of(usual, game.kind));
  }
  if (const auto tagged = points_of(*tag, game.kind);
      tagged && tagged->outcome() == points->outcome())
    return;
  verdict.warnings.push_back(
      {"results disagree",
       fmt::format("the Result tag says \"{}\", but the moves end with {}; the tag is kept",
                   excerpt(*tag), game.result),
       game.text.rfind(game.result)});
  record.notes.add({record.moves.size(), Note::Kind::comment, "The moves end with " + game.result});
}

/// Leaves only variations that can be played, in standard notation.
void settle_variations(Record& record, Verdict& verdict) {
  const MoveTree tree(record);
  record.notes = tree.notes();
  if (tree.unplayable() == 0 || verdict.fault) return;
  verdict.warnings.push_back(
      {"unplayable variation", "a variation cannot be played, and is kept as a comment"});
}

/// PDN allows "?" for the side to move, which the first move then tells.
Result<Position> start_from_fen(const WrittenGame& game, std::string_view fen) {
  if (!trim(fen).starts_with("?:")) return game.kind.from_fen(fen);
  const auto with = [&](Side side) {
    return game.kind.from_fen(game.kind.info().sides[index_of(side)][0] +
                              std::string(trim(fen).substr(1)));
  };
  const auto second = with(Side::second);
  return second && !game.moves.empty() && second->decide(game.move_text(0)) ? second
                                                                            : with(Side::first);
}

Fault fault_of(const WrittenGame& game, const BadMove& bad) {
  if (!is_text(game.move_text(bad.index))) return not_text(game.move_offset(bad.index));
  return {bad.rejection.rule->name,
          bad.rejection.message(),
          game.move_offset(bad.index),
          bad.index,
          true,
          Code::illegal_move};
}

std::string text_from_move(const WrittenGame& game, std::size_t index, const Fault& fault) {
  const bool is_json = game.format == LogFormat::json_lines;
  const std::string_view source = is_json ? game.decoded_moves : game.readable_text();
  std::size_t offset = source.size();
  if (index < game.moves.size())
    offset = is_json ? game.moves[index].offset : game.move_offset(index);
  if (!is_json && game.format != LogFormat::contest) offset = std::min(offset, fault.offset);
  const std::string_view rest = trim(source.substr(offset));
  return is_text(rest) ? std::string(rest) : printable(rest);
}

}  // namespace

tl::expected<std::optional<Position>, Fault> written_start(const WrittenGame& game) {
  const auto refuse_game = [](Fault fault) { return tl::unexpected(std::move(fault)); };
  if (game.fault && !game.fault->spares_earlier_moves) return refuse_game(*game.fault);
  if (!holds_only_text(game)) return refuse_game(not_text());
  if (const auto tag = game.kind.foreign_tag(game.tags)) {
    const std::string name = fmt::format("{} \"{}\"", tag->key, excerpt(tag->value));
    Fault fault = other_variant(name, offset_of_tag(game, tag->value));
    if (const auto kinds = kinds_allowed_by(game.tags); !kinds.empty())
      fault.message = fmt::format("{} says that it is {}, not {}", name, kinds.front().name(),
                                  game.kind.name());
    return refuse_game(std::move(fault));
  }
  // Its moves may be spelt as another game's are, but those are not of its board.
  if (const GameInfo& info = game.kind.info(); game.format == LogFormat::archive &&
                                               !game.tags.empty() && !info.archive_format.empty() &&
                                               !info.is_kept_as_pgn()) {
    return refuse_game({"another format", fmt::format("it is PGN or PDN, but {} is kept in {}",
                                                      info.name, info.archive_format)});
  }
  if (game.start) {
    const auto start = start_from_fen(game, *game.start);
    if (start) return *start;
    return refuse_game(bad_start(start.error().message, offset_of_tag(game, *game.start)));
  }
  if (game.format == LogFormat::contest && game.kind.is_fragmentary()) return std::nullopt;
  if (game.format == LogFormat::archive && game.tags.empty() && !game.moves.empty() &&
      game.moves[0].number > 1) {
    return refuse_game(bad_start(fmt::format(
        "the moves begin at number {}, with no FEN tag for that position", game.moves[0].number)));
  }
  return game.kind.start();
}

Verdict validate_as_told(const WrittenGame& game, Record& record) {
  const auto start = written_start(game);
  if (!start) return {.fault = start.error(), .warnings = {}};
  record.start = start->value_or(game.kind.start());
  record.start_is_inferred = game.start_is_inferred;
  record.moves.clear();
  record.tags = game.tags;
  record.notes = game.notes;
  record.flaw = game.flaw;

  const std::size_t count = game.fault ? moves_before(game, *game.fault) : game.moves.size();
  Position last = record.start;
  UnwrittenPasses passes;
  const auto bad = play_moves(game, !start->has_value(), count, record, last, passes);
  Verdict verdict{.fault = game.fault, .warnings = game.warnings};
  auto habit = bad && !game.fault ? take_fen_as_the_end(game, record) : std::nullopt;
  if (bad && !game.fault && !habit) habit = take_rest_as_a_signal(game, record);
  if (bad && !game.fault && !habit) habit = take_last_move_as_a_foul(game, bad->rejection, record);
  if (habit) {
    verdict.warnings.push_back(std::move(*habit));
    passes.clear();
  } else if (bad && !verdict.fault) {
    verdict.fault = fault_of(game, *bad);
    verdict.fault->unwritten_passes = passes.size();
    verdict.breaks_a_rule = verdict.fault->move && !bad->rejection.breaks(unreadable_move);
  }
  if (!bad) verdict.last = last;
  if (verdict.fault) {
    verdict.has_sound_part = verdict.fault->spares_earlier_moves;
    record.flaw = Flaw{reason_of(game, *verdict.fault),
                       text_from_move(game, record.moves.size(), *verdict.fault)};
    record.notes.keep_through(record.moves.size());
  }
  put_in_passes(passes, record);
  if (game.has_variations) settle_variations(record, verdict);
  check_numbering(game, record.start, passes, verdict);
  if (!verdict.fault) keep_result(game, record, verdict);
  if (const auto doubt =
          bad || verdict.fault ? std::nullopt : doubt_about_result(record.tags, last))
    verdict.warnings.push_back({"result against the board", *doubt});
  if (const auto fault = size_fault(record))
    return {.fault = verdict.fault.value_or(*fault), .warnings = {}};
  return verdict;
}

}  // namespace boardlog
