#include "engine/logs/log_reader.hpp"

#include <cstring>

#include "engine/core/limits.hpp"
#include "engine/logs/contest/reader.hpp"
#include "engine/logs/formats.hpp"
#include "engine/logs/json_lines.hpp"
#include "engine/logs/jsonl/objects.hpp"
#include "engine/logs/pgn/reader.hpp"
#include "engine/logs/pgn/skimming.hpp"
#include "engine/logs/pgn/words.hpp"
#include "engine/logs/reading/bare_moves.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/logs/written/transcripts.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// A line that opens brackets and never closes them is a fault of its own, and no title.
std::optional<Fault> bracket_fault(std::string_view line) {
  if (line.starts_with('[') && !contains(line, ']')) {
    return Fault{"malformed tag", "a tag is cut off or malformed: a ] is missing"};
  }
  if (take_while(line, [](char c) { return c == '('; }).size() > limits::variation_depth) {
    return over_limit(limits::variation_depth, "variations within one another", 0);
  }
  return std::nullopt;
}

/// Whether a line can begin a game, when all that is known is that the last one ran too long.
bool can_resume_at(std::string_view line, bool after_tag, bool after_gap) {
  line = skip_blanks(line);
  for (const ArchiveFormat& format : archive_formats()) {
    if (format.find_start != nullptr && after_gap && format.find_start(line, line.size()) == 0)
      return true;
  }
  if (line.starts_with("[Event ") || opens_json(line)) return true;
  if (line.starts_with('[')) return !after_tag && contains(line, '"');
  constexpr std::size_t longest_count = 16;
  if (line.size() <= longest_count && !line.empty() && is_digit(line.back())) {
    const std::string_view before_digits =
        trim(line.substr(0, line.find_last_not_of("0123456789") + 1));
    if (before_digits.size() <= 1 && classify(line, std::nullopt).kind == Line::Kind::count)
      return true;
  }
  return after_gap && !after_tag && line.starts_with("1.");
}

/// Of a game whose moves are unread, which begin with "1.".
std::string_view first_move_of(const WrittenGame& game) {
  std::string_view moves = std::string_view(game.text).substr(game.unread_moves.value() + 2);
  return take_word(moves);
}

}  // namespace

std::optional<GameKind> game_by_extension(std::string_view file_name) {
  const std::string name = fold_case(file_name.substr(file_name.rfind('/') + 1));
  for (const GameKind kind : GameKind::all()) {
    const std::string_view format = kind.info().archive_format;
    if (!format.empty() && contains(name, "." + std::string(format))) return kind;
  }
  return std::nullopt;
}

void finish_reading(WrittenGame& game) {
  if (const auto offset = std::exchange(game.unread_moves, std::nullopt)) {
    read_pgn_moves(*offset, game);
    split_transcripts(game);
  }
}

Refusal no_game_found() { return {"no game was found in it", Code::no_game_found}; }

bool LogReader::next(WrittenGame& game) {
  if (std::exchange(in_oversized_game_, false)) skip_oversized_game();
  while (!window_.text().empty() || !window_.is_last()) {
    const std::string_view text = window_.text();
    if (!window_.is_last() && text.size() < lookahead && window_.extend()) continue;
    const Step step = take_step(text, game);
    const bool saw_enough = window_.is_last() || step.looked_to + lookahead <= text.size();

    const bool may_go_on = step.is_game || text.size() <= limits::game_bytes + lookahead;
    if (!saw_enough && may_go_on && window_.extend()) continue;

    if (!saw_enough || step.length > (step.is_game ? limits::written_bytes : limits::game_bytes)) {
      game.reset(LogFormat::archive);
      game.fail(step.is_game ? over_limit(limits::written_mebibytes, "MB of text for one game", 0)
                             : over_limit(limits::game_mebibytes, "MB for one line", 0));
      in_oversized_game_ = true;
    } else if (step.is_game) {
      if (window_.failure() && skip_blanks(text.substr(step.looked_to)).empty()) return false;
      game.text = text.substr(0, step.length);
    } else {
      after_title_ = after_title_ || step.is_title;
      pass_over(step.length);
      continue;
    }
    game.number = ++games_read_;
    game.line = window_.line();
    window_.advance(game.text.size());
    after_title_ = false;
    last_format_ = game.format;
    settle(game);
    check_encoding(game);
    return true;
  }
  return false;
}

LogReader::Step LogReader::take_step(std::string_view text, WrittenGame& game) const {
  // No more than can be passed over safely: a blank of several bytes may be cut by the window.
  const std::string_view near = text.substr(0, lookahead / 2);
  if (const std::size_t blanks = near.size() - skip_blanks(near).size(); blanks > 0)
    return {blanks};
  if (const std::size_t length =
          json_punctuation_length(text, last_format_ == LogFormat::json_lines))
    return {length, length};
  if (opens_tag(text) || is_mangled_tag(text)) return read_pgn(text, game);
  if (opens_json(text)) return read_json(text, game);
  if (text.starts_with("/FEN")) return read_pgn(text, game);
  if (text.starts_with('{')) return read_after_comment(text, game);

  // First without the line's end, since one line may hold thousands of games.
  if (const auto step = read_self_contained(text, 1, game)) return *step;
  std::string_view rest = text;
  const std::string_view line = take_line(rest);
  const std::size_t length = text.size() - rest.size();
  if (const auto step = read_self_contained(text, line.size(), game)) return *step;
  if (auto fault = bracket_fault(line)) return refuse_line(text, std::move(*fault), game);
  switch (classify(line, options_.game).kind) {
    case Line::Kind::json:
      return read_json(text, game);
    case Line::Kind::tag:
    case Line::Kind::movetext:
      // A transcript with no tags is a game to a line.
      return read_pgn(kind_of_transcript(line, options_.game) ? text.substr(0, length) : text,
                      game);
    case Line::Kind::nothing:
      return {length, length};
    case Line::Kind::prose:
      break;
    default:
      if (!options_.game || options_.game->info().has_contest_log) {
        if (const Step step = read_contest(text, game); step.is_game || step.length > length)
          return step;
      }
  }
  // Files that are joined without a line end can put a game's first tag after other text.
  const std::size_t before_tag = std::min(line.find("[Event \"", 1), length);
  return {before_tag, length, false, true};
}

LogReader::Step LogReader::refuse_line(std::string_view text, Fault fault, WrittenGame& game) {
  game.reset(LogFormat::archive);
  game.fail(std::move(fault));
  std::string_view rest = text;
  take_line(rest);
  return {text.size() - rest.size(), text.size() - rest.size(), true};
}

LogReader::Step LogReader::read_pgn(std::string_view text, WrittenGame& game) const {
  const std::size_t length =
      read_pgn_game(text,
                    {.marks_gaps = options_.marks_gaps,
                     .wants = &options_.wants,
                     .leaves_moves = options_.leaves_moves && !options_.marks_gaps &&
                                     options_.piece_letters.empty()},
                    game);
  return {length, length, true};
}

/// If the first line begins such a game, or has other text before one.
std::optional<LogReader::Step> LogReader::read_self_contained(std::string_view text,
                                                              std::size_t line_length,
                                                              WrittenGame& game) const {
  for (const ArchiveFormat& format : archive_formats()) {
    if (format.read == nullptr) continue;
    const std::size_t start = format.find_start(text, line_length);
    if (start == std::string_view::npos) continue;
    const std::size_t length = start > 0 ? start : format.read(text, options_.encoding, game);
    return Step{length, length, start == 0};
  }
  return std::nullopt;
}

LogReader::Step LogReader::read_json(std::string_view text, WrittenGame& game) const {
  const std::size_t length = json_object_length(text);
  // One that the window cuts off is read again when more has been fetched.
  if (length < text.size() || window_.is_last()) read_json_game(text.substr(0, length), game);
  return {length, length, true};
}

/// A comment outside a game begins one only if moves follow it.
LogReader::Step LogReader::read_after_comment(std::string_view text, WrittenGame& game) const {
  const CommentEnd end = find_comment_end(text);
  // The closing brace may lie beyond what has been fetched.
  if (!end.is_closed && end.length == text.size() && !window_.is_last())
    return {end.length, end.length};
  if (!end.is_closed) {
    return refuse_line(text, {"unclosed comment", "a comment is never closed: a } is missing"},
                       game);
  }
  std::string_view after = skip_blanks(text.substr(end.length, lookahead));
  if (classify(take_line(after), options_.game).kind == Line::Kind::movetext)
    return read_pgn(text, game);
  return {end.length, end.length};
}

LogReader::Step LogReader::read_contest(std::string_view text, WrittenGame& game) const {
  const ContestReading log = read_contest_log(text, options_.game, after_title_, game);
  // A lone number among PGN games is a page or a year, not a count.
  const bool among_pgn = last_format_ == LogFormat::archive || log.before_pgn;
  const bool is_game = log.has_moves || (game.count && (!among_pgn || game.count->number == 0));
  return {log.length, log.looked_to, is_game, !is_game};
}

void LogReader::settle(WrittenGame& game) {
  if (game.format == LogFormat::contest && !options_.game) tell_kind_of_bare_moves(game);
  if (!game.unread_moves) game.is_passed_over = is_unwanted(game, options_.wants);
  // Also for a game that is passed over, since its kind helps to tell the next one's.
  if (game.format != LogFormat::archive) return;
  if (options_.game) {
    game.kind = *options_.game;
  } else if (!game.unread_moves || !guesser_.tell_at_once(game, first_move_of(game))) {
    if (const auto offset = std::exchange(game.unread_moves, std::nullopt))
      read_pgn_moves(*offset, game);
    guesser_.tell(game, options_.likely_game);
  }
  split_transcripts(game);
  translate_moves(game, options_.piece_letters);
}

void LogReader::check_encoding(WrittenGame& game) {
  // Titles and comments of a contest log are not kept.
  if (game.format == LogFormat::contest || !game.decoded_text.empty() ||
      !encoder_.has_garbled(game.text))
    return;
  game.fault = Fault{.cause = "UTF-8 in another encoding",
                     .message = "it is UTF-8 text, which ‹encoding› " + options_.encoding.name +
                                " would garble; read it without that",
                     .code = Code::bad_encoding};
  // A filter would have judged it by its garbled tags.
  game.is_passed_over = false;
}

void LogReader::skip_oversized_game() {
  bool at_line_start = false;
  bool after_tag = window_.text().starts_with('[');
  bool after_gap = false;
  while (!window_.text().empty() || !window_.is_last()) {
    if (window_.text().size() < lookahead && window_.extend()) continue;
    const std::string_view near = window_.text().substr(0, lookahead);
    std::string_view rest = near;
    // A long line is passed by the block, without looking at each byte.
    if (!contains(near.substr(0, 256), '\r') && !contains(near, '\n') && !contains(near, '\r'))
      rest = {};
    const std::string_view line = rest.empty() ? near : take_line(rest);
    if (at_line_start) {
      if (can_resume_at(line, after_tag, after_gap)) return;
      after_gap = trim(line).empty();
      if (!after_gap) after_tag = skip_blanks(line).starts_with('[');
    }
    at_line_start = line.size() < near.size();
    pass_over(near.size() - rest.size());
  }
}

void LogReader::pass_over(std::size_t length) {
  if (options_.on_other_text) options_.on_other_text(window_.text().substr(0, length));
  window_.advance(length);
}

}  // namespace boardlog
