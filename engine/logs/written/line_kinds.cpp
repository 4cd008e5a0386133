#include "engine/logs/written/line_kinds.hpp"

#include <algorithm>

#include "engine/core/outcome.hpp"
#include "engine/logs/written/transcripts.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/dates.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// No move or count is longer, and prose shows itself within this.
constexpr std::size_t telling_length = 200;

template <class Predicate>
std::optional<GameKind> first_game(std::optional<GameKind> only, Predicate wanted) {
  for (const GameKind kind : GameKind::all()) {
    if ((!only || kind == *only) && wanted(kind)) return kind;
  }
  return std::nullopt;
}

std::optional<GameKind> contest_game_reading(std::string_view text, std::optional<GameKind> only) {
  if (outcome_of(text) != Outcome::unknown) return std::nullopt;
  return first_game(only,
                    [&](GameKind kind) { return kind.info().has_contest_log && kind.reads(text); });
}

std::string_view without_comment(std::string_view line) {
  line = skip_blanks(line);
  if (line.starts_with('#') || line.starts_with('%') || line.starts_with(';') ||
      line.starts_with("//"))
    return {};
  for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    if (is_blank(line[at - 1])) line = line.substr(0, at);
  }
  for (bool trimmed = true; trimmed;) {
    trimmed = false;
    for (std::size_t length = 1; length <= std::min<std::size_t>(3, line.size()) && !trimmed;
         ++length) {
      trimmed = blank_length(line.substr(line.size() - length)) == length;
      if (trimmed) line.remove_suffix(length);
    }
  }
  return line;
}

bool read_count(std::string_view text, std::optional<GameKind> only, Line& line) {
  const std::string plain = plain_notation(text);
  std::string_view rest = plain;
  std::string_view word = take_word(rest);
  if (word.size() == 1 && is_letter(word[0])) {
    line.game = first_game(only, [&](GameKind kind) {
      for (const Side side : {Side::first, Side::second}) {
        if (kind.info().sides[index_of(side)][0] == to_upper(word[0])) line.opener = side;
      }
      if (!kind.is_fragmentary()) line.opener.reset();
      return line.opener.has_value();
    });
    word = take_word(rest);
    if (!line.game || word.empty()) return line.game.has_value();
  }
  line.count = parse_number<std::uint32_t>(word);
  return line.count && rest.empty() && (!only || only->info().has_contest_log);
}

bool is_pgn_move(std::string_view word, std::optional<GameKind> only) {
  // Dashes alone are a null move only among other moves; a letter's signature begins with them.
  return word != "--" &&
         std::ranges::any_of(word, [](char c) { return is_digit(c) || c == '-'; }) &&
         outcome_of(word) == Outcome::unknown && first_game(only, [&](GameKind kind) {
           return (only || kind.info().is_kept_as_pgn()) && kind.reads(word);
         });
}

/// Whether what follows a move number is meant as a move, even if it is a bad one.
bool is_move_like(std::string_view word) {
  constexpr std::size_t longest = 8;
  if (word == "??" || word == "--" || word.starts_with('{')) return true;
  const bool is_a_date =
      std::ranges::all_of(word, [](char c) { return is_digit(c) || c == '.' || c == '/'; });
  return word.size() <= longest && (!is_a_date || word.size() <= 2) &&
         std::ranges::any_of(word, [](char c) { return is_digit(c) || c == '_'; });
}

bool is_movetext(std::string_view text, std::optional<GameKind> only) {
  const std::string plain = plain_notation(text.substr(0, telling_length));
  std::string_view rest = plain;
  int words = 0;
  int moves = 0;
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    std::string_view after_number = word;
    const bool has_digits = !take_while(after_number, is_digit).empty();
    const bool has_dots = !take_while(after_number, [](char c) { return c == '.'; }).empty();
    const bool is_numbered = has_digits && has_dots;
    if (is_numbered || (after_number.empty() && word.size() <= 3)) {
      word = after_number.empty() ? take_word(rest) : after_number;
    }
    if (word.starts_with("..")) word = take_word(rest);
    if ((word.starts_with('{') || word.starts_with('(')) && moves > 0) return moves == words;
    word = word.substr(0, word.find_first_of("{(;$", 1));
    const bool is_move = is_pgn_move(word, only);
    if (words == 0 && is_numbered && (is_move || is_move_like(word))) return true;
    if (word == "*" || word == "--" || outcome_of(word) != Outcome::unknown) continue;
    ++words;
    moves += is_move ? 1 : 0;
  }
  return moves > 0 && (moves == words || (moves >= 3 && 2 * moves > words));
}

/// A date, three words, or one word that can be pronounced.
bool reads_as_words(std::string_view text) {
  std::string_view rest = text;
  take_word(rest);
  take_word(rest);
  if (read_date(text) || (std::ranges::any_of(rest, is_letter) && !contains(text, '_')))
    return true;
  while (!text.empty()) {
    const auto is_wordy = [](char c) { return is_letter(c) || !is_ascii(c); };
    const std::string_view word = take_while(text, is_wordy);
    const bool has_vowel = word.find_first_of("aeiouyAEIOUY") != std::string_view::npos;
    if (word.size() >= 3 && (has_vowel || !all_ascii(word))) return true;
    take_while(text, [&](char c) { return !is_wordy(c); });
  }
  return false;
}

/// Whether the text is a contest move with more after it, or with one character wrong.
bool is_nearly_a_move(std::string_view text, std::optional<GameKind> only) {
  std::string_view rest = text;
  for (int words = 0; words < 2; ++words) {
    take_word(rest);
    const std::string_view head = text.substr(0, text.size() - rest.size());
    if (head.size() <= telling_length && contest_game_reading(head, only)) return true;
  }
  constexpr std::size_t longest = 8;
  for (std::size_t at = 0; text.size() <= longest && at < text.size(); ++at) {
    for (const std::string_view other : {"", "1", "a", "F"}) {
      if (contest_game_reading(std::string(text).replace(at, 1, other), only)) return true;
    }
  }
  return false;
}

}  // namespace

bool is_rule(std::string_view text) {
  return text.size() >= 3 && contains("-=*~_+", text[0]) && text[1] == text[0] &&
         text[2] == text[0] && text.find_first_not_of("-=*~_+ ") == std::string_view::npos;
}

bool opens_tag(std::string_view text) {
  if (!skip(text, "[")) return false;
  text = text.substr(0, telling_length);
  take_while(text, is_space);
  const std::string_view key =
      take_while(text, [](char c) { return is_tag_key_byte(c) && is_ascii(c); });
  if (!key.empty() && trim(text).starts_with('"')) return true;
  take_while(text, is_blank);
  const std::string_view rest = take_line(text);
  constexpr std::array usual{"Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN"};
  if (is_one_of(key, usual)) return true;
  const bool is_quoted = contains(rest, '"') || contains(rest, "“");
  const bool is_cut_off = text.empty() && rest.empty();
  return (!key.empty() && is_quoted) || is_cut_off;
}

bool is_mangled_tag(std::string_view text) {
  if (text.empty() || contains("[{;%#", text[0])) return false;
  // Most lines begin a game's moves, and are told by their first word.
  if (is_digit(text[0]) && contains(text.substr(0, 4), '.')) return false;
  text = text.substr(0, telling_length);
  const std::string_view line = trim(take_line(text));
  return line.ends_with("\"]") && line.find('[') > line.find('"');
}

bool opens_json(std::string_view text) {
  if (!skip(text, "{")) return false;
  text = text.substr(0, telling_length);
  take_while(text, is_space);
  if (!skip(text, "\"")) return false;
  take_while(text, is_tag_key_byte);
  if (!skip(text, "\"")) return text.empty();
  take_while(text, is_blank);
  return text.starts_with(':') || text.empty();
}

bool opens_other_log(std::string_view text) {
  if (opens_json(text)) return true;
  if (text.starts_with("1.")) return false;
  text = text.substr(0, telling_length);
  if (classify(take_line(text), std::nullopt).kind != Line::Kind::count) return false;
  text = skip_blanks(text);
  return classify(take_line(text), std::nullopt).kind == Line::Kind::move;
}

Line classify(std::string_view line, std::optional<GameKind> only) {
  using enum Line::Kind;
  const std::string_view text = without_comment(line);
  if (text.empty() || is_rule(text)) return {nothing, text};
  if (opens_tag(text)) return {tag, text};
  if (opens_json(text)) return {json, text};
  if (text.size() <= telling_length) {
    if (const auto game = contest_game_reading(text, only)) return {move, text, game};
    if (Line found{count, text}; read_count(text, only, found)) return found;
  }
  if (is_movetext(text, only) || kind_of_transcript(text, only)) return {movetext, text};
  const bool is_prose = reads_as_words(plain_notation(text.substr(0, telling_length))) &&
                        !is_nearly_a_move(text, only);
  return {is_prose ? prose : garbled, text};
}

}  // namespace boardlog
