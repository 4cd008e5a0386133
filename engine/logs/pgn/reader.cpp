#include "engine/logs/pgn/reader.hpp"

#include "engine/core/limits.hpp"
#include "engine/core/outcome.hpp"
#include "engine/logs/pgn/plain_moves.hpp"
#include "engine/logs/pgn/results.hpp"
#include "engine/logs/pgn/skimming.hpp"
#include "engine/logs/pgn/tag_section.hpp"
#include "engine/logs/pgn/words.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/logs/written/sizes.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/breaks.hpp"

namespace boardlog {
namespace {

using Kind = Note::Kind;

class PgnParser {
 public:
  PgnParser(std::string_view text, PgnOptions options, WrittenGame& game)
      : text_(text), rest_(text), options_(options), game_(game) {}

  std::size_t read() {
    if (options_.takes_short_cuts) tags_.take_plain_tags(rest_);
    if (const auto length = skim()) return offset() + *length;
    return read_from(offset());
  }

  std::size_t read_from(std::size_t start) {
    rest_ = text_.substr(start);
    while (!ended_) {
      if (depth_ == 0 && options_.takes_short_cuts)
        note_count_ += take_plain_moves(text_, rest_, numbers_, room_for_plain_comments(), game_);
      rest_ = skip_blanks(rest_);
      if (rest_.empty() || (is_after_empty_line() && opens_other_log(rest_))) break;
      read_item();
      if (is_past_a_limit_) skip_paragraph();
    }
    if (depth_ > 0) {
      fail("unclosed variation", "a variation is never closed: a ) is missing", variation_offset_);
    }
    return offset();
  }

 private:
  /// The length of the moves, if they need not be read now, and their end is plain.
  std::optional<std::size_t> skim() {
    if (!rest_.starts_with('1')) return std::nullopt;
    const bool passes = options_.wants != nullptr && is_unwanted(game_, *options_.wants);
    const auto length = passes || options_.leaves_moves ? skim_moves(rest_) : std::nullopt;
    game_.is_passed_over = length && passes;
    if (length) game_.unread_moves = offset();
    return length;
  }

  std::size_t room_for_plain_comments() {
    return game_.fault || odd_tag().starts_with('{') ? 0 : most_written_notes - note_count_;
  }

  [[nodiscard]] std::size_t offset() const { return text_.size() - rest_.size(); }
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text_.data());
  }
  /// The line ends between the last thing written and the present place.
  [[nodiscard]] std::uint64_t line_ends_before() const {
    const std::string_view before = text_.substr(0, offset());
    const std::size_t gap = before.find_last_not_of(" \t\r\n\xEF\xBB\xBF") + 1;
    return gap == 0 ? 1 : count_line_ends(before.substr(gap));
  }

  void fail(std::string_view cause, std::string_view message, std::size_t at) {
    if (game_.fault) return;
    game_.fail({.cause = cause,
                .message = std::string(message),
                .offset = at,
                .spares_earlier_moves = in_moves()});
  }
  void exceed(std::size_t limit, std::string_view what) {
    game_.fail(over_limit(limit, what, offset()));
    is_past_a_limit_ = true;
  }

  /// What is left of a game past a limit is not worth reading word by word.
  void skip_paragraph() {
    take_line(rest_);
    for (std::string_view after = rest_;
         !rest_.starts_with('[') && !trim(take_line(after)).empty();)
      rest_ = after;
    ended_ = true;
  }

  [[nodiscard]] bool is_after_empty_line() const {
    return offset() > 0 && is_line_end(text_[offset() - 1]) && line_ends_before() > 1;
  }
  [[nodiscard]] bool in_moves() const { return !game_.moves.empty() || numbers_.last != 0; }

  void read_item() {
    const char first = rest_[0];
    if (first == '[') return read_bracket();
    if (begins_odd_tag() && read_odd_result()) return;
    if (is_digit(first) && options_.takes_short_cuts && read_plain_squares()) return;
    if (!in_moves() && is_mangled_tag(rest_)) return tags_.take_malformed(rest_, offset());
    if (rest_.starts_with("/FEN")) return read_setup();
    if (first == '{') return read_comment();
    if (first == '(') return open_variation();
    if (first == ')') return close_variation();
    if (first == '$') return read_glyph();
    if (first == ';') return add_note(Kind::comment, take_line(rest_).substr(1));
    if ((first == '%' || first == '#') && line_ends_before() > 0) {
      take_line(rest_);
    } else if (first == '%' && (depth_ == 0 || moves_are_numbers())) {
      add_note(Kind::comment, take_line(rest_).substr(1));
    } else if (!skip(rest_, ",") && take_dots(rest_) == 0 && !read_number()) {
      read_word();
    }
  }

  void read_bracket() {
    if (!opens_tag(rest_)) {
      std::string_view ahead = rest_.substr(0, lookahead);
      const std::string_view inside =
          take_while(ahead, [](char c) { return c != ']' && !is_line_end(c); });
      const std::string_view whole =
          rest_.substr(0, inside.size() + (ahead.starts_with(']') ? 1 : 0));
      if (!in_moves() && !tags_.empty() && !whole.starts_with("[%") && whole != "[#]")
        return read_tag();
      rest_.remove_prefix(whole.size());
      return whole.ends_with(']') ? add_note(Kind::comment, whole) : add_move(trim(whole));
    }
    if (in_moves() || depth_ > 0) {
      ended_ = true;
    } else {
      read_tag();
    }
  }

  void read_tag() {
    odd_tag_.reset();
    ended_ = !tags_.take(rest_, offset(), line_ends_before() > 1);
  }

  /// PDN's `/FEN "…"/`, which sets the board up.
  void read_setup() {
    const std::size_t start = offset();
    rest_.remove_prefix(1);
    std::string_view fen = take_while(rest_, [](char c) { return c != '/' && !is_line_end(c); });
    take_until(fen, '"');
    if (skip(rest_, "/") && game_.moves.empty() && depth_ == 0)
      return tags_.add({"FEN", take_until(fen, '"')}, start);
    fail("setup among the moves", "a /FEN command can set the board up only before the first move",
         start);
  }

  void read_comment() {
    const CommentEnd end = find_comment_end(rest_);
    if (end.is_closed) {
      if (end.has_open_brace && !game_.brace_in_comment) game_.brace_in_comment = offset();
      add_note(Kind::comment, rest_.substr(1, end.length - 2));
    } else {
      fail("unclosed comment", "a comment is never closed: a } is missing", offset());
      ended_ = true;
    }
    rest_.remove_prefix(end.length);
  }

  void open_variation() {
    std::string_view after = rest_.substr(1);
    const std::string_view marks = take_while(after, [](char c) { return c == '!' || c == '?'; });
    if (!marks.empty() && skip(after, ")")) {
      rest_ = after;
      return add_sign(marks);
    }
    if (depth_++ == 0) variation_offset_ = offset();
    if (depth_ == limits::variation_depth + 1) {
      exceed(limits::variation_depth, "variations within one another");
    }
    game_.has_variations = true;
    add_note(Kind::open, "");
    rest_.remove_prefix(1);
  }

  void close_variation() {
    if (depth_ == 0) {
      fail("unopened variation", "a ) closes no variation: a ( is missing", offset());
    } else {
      add_note(Kind::close, "");
      --depth_;
    }
    rest_.remove_prefix(1);
  }

  void read_glyph() {
    const std::string_view whole = rest_;
    rest_.remove_prefix(1);
    const std::string_view digits = take_while(rest_, is_digit);
    if (const auto number = parse_number<std::uint8_t>(digits)) {
      add_note(Kind::glyph, std::to_string(*number));
    } else {
      add_note(Kind::comment, whole.substr(0, digits.size() + 1));
    }
  }

  bool read_number() {
    std::string_view after = rest_;
    const std::string_view digits = take_while(after, is_digit);
    const auto number = parse_number<std::uint32_t>(digits);
    const std::size_t dots = take_dots(after);
    if (!number || (dots == 0 && word_length(rest_) != digits.size())) return false;
    if (*number == 0 && !is_move_zero(dots)) return false;
    if (depth_ > 0) {
      add_note(Kind::number, rest_.substr(0, rest_.size() - after.size()));
    } else if (dots == 0 && !is_due(*number)) {
      return false;
    } else if (*number == 0) {
      counts_from_zero_ = true;
    } else if (*number == 1 && !std::exchange(counts_from_zero_, false) && dots <= 1 &&
               numbering_starts_again(after)) {
      ended_ = true;
      return true;
    } else {
      numbers_.pending = numbers_.last = *number;
    }
    rest_ = after;
    return true;
  }

  /// Some programs number the first move from a position 0. "0.5-0.5" is a result.
  [[nodiscard]] bool is_move_zero(std::size_t dots) const {
    return dots > 0 && numbers_.last <= (depth_ > 0 ? 1 : 0) &&
           !points_of(rest_.substr(0, word_length(rest_)));
  }

  /// A number without its dot must be the one that is due; any other may be a mangled move.
  [[nodiscard]] bool is_due(std::uint32_t number) const {
    if (numbers_.pending != 0) return false;
    return !in_moves() || number == numbers_.last || number == numbers_.last + 1;
  }

  /// Games with neither tags nor results are told apart only by a new "1.".
  [[nodiscard]] bool numbering_starts_again(std::string_view after) const {
    after = skip_blanks(after.substr(0, lookahead));
    if (game_.moves.empty() || take_dots(after) > 0) return false;
    return line_ends_before() > (game_.moves.size() > 1 ? 0 : 1);
  }

  /// PDN's usual move, which needs none of the tests for results, glyphs and spaces.
  bool read_plain_squares() {
    if (!game_.moves.empty() && !moves_are_numbers()) return false;
    std::string_view after = rest_;
    const std::string_view word =
        take_while(after, [](char c) { return is_digit(c) || c == '-' || c == 'x'; });
    const bool is_whole = word.size() > 3 && is_digit(word[0]) && is_digit(word.back()) &&
                          after.size() > 1 && is_space(after[0]) &&
                          (is_digit(after[1]) || is_line_end(after[1]));
    if (!is_whole || (is_digit(word[1]) && is_digit(word[2])) || word.starts_with("0-") ||
        glued_result_length(word) > 0)
      return false;
    add_move(word);
    rest_ = after;
    return true;
  }

  /// An unusual `Result` tag, which may look like anything.
  const std::string& odd_tag() {
    if (!odd_tag_) {
      const std::string_view tag = trim(game_.tags["Result"]);
      odd_tag_ = outcome_of(tag) == Outcome::unknown && tag != "*" ? tag : "";
    }
    return *odd_tag_;
  }
  bool begins_odd_tag() { return !odd_tag().empty() && rest_.starts_with(odd_tag()); }

  bool read_odd_result() {
    if (depth_ > 0) return false;
    const bool are_numbers = moves_are_numbers();
    const bool is_pdn = are_numbers || !game_.tags["GameType"].empty();
    const std::size_t length =
        odd_result_length(rest_, {.result_tag = trim(game_.tags["Result"]),
                                  .has_only_tags = !tags_.empty() && game_.moves.empty() &&
                                                   !game_.start && !game_.tags.find("Result"),
                                  .follows_a_number = numbers_.pending != 0,
                                  .may_be_squares = are_numbers || game_.moves.empty(),
                                  .may_castle = !is_pdn,
                                  .first_move = first_move()});
    if (length > 0) read_result(std::exchange(rest_, rest_.substr(length)).substr(0, length));
    return length > 0;
  }

  /// Spares ordinary moves and results the closer look.
  [[nodiscard]] bool may_be_a_result() const {
    if (is_letter(rest_[0])) return false;
    const std::string_view word = rest_.substr(0, word_length(rest_));
    const bool is_squares = moves_are_numbers() && word.size() > 3 &&
                            word.find_first_not_of("0123456789-x!?") == std::string_view::npos;
    const bool is_usual_end =
        is_result(word) && rest_.size() > word.size() && is_line_end(rest_[word.size()]);
    return !is_squares && !is_usual_end;
  }

  void read_word() {
    if (may_be_a_result() && read_odd_result()) return;
    std::string_view word = rest_.substr(0, word_length(rest_));
    word.remove_suffix(glued_result_length(word));
    rest_.remove_prefix(word.size());
    if (is_result(word) && !moves_go_on()) return read_result(word);
    if (word == "??" && stands_for_a_move()) return add_move(word);
    if ((is_rule(word) && !options_.marks_gaps) ||
        is_one_of(word, std::array{"e.p.", "e.p", "ep", "+", "++", "#"}))
      return;

    std::size_t marks = glyph_suffix_length(word);
    if (glyph_number(word)) marks = word.size();
    const std::string_view move = word.substr(0, word.size() - marks);
    if (ends_with_novelty(move)) {
      add_marked_move(move.substr(0, move.size() - 1));
      add_sign("N");
    } else if (!move.empty()) {
      add_move(move);
    }
    if (marks > 0) add_sign(word.substr(move.size()));
    // PDN marks a forced move with a star.
    if (is_digit(word[0]) && is_digit(word.back()) && word[0] != '0' && skip(rest_, "*"))
      add_note(Kind::glyph, "7");
  }

  [[nodiscard]] std::string_view first_move() const {
    return game_.moves.empty() ? "" : text_.substr(game_.moves[0].offset, game_.moves[0].size);
  }

  [[nodiscard]] bool moves_are_numbers() const {
    const char first = game_.moves.empty() ? ' ' : text_[game_.moves[0].offset];
    return is_digit(first) && first != '0';
  }

  [[nodiscard]] bool is_result(std::string_view word) const {
    return word == "*" || outcome_of(word) != Outcome::unknown ||
           (word == "0-0" && moves_are_numbers());
  }

  /// Whether the next move number comes soon, so that what looks like a result is a mangled move.
  [[nodiscard]] bool moves_go_on() const {
    if (depth_ > 0 || numbers_.last == 0) return false;
    constexpr std::size_t reach = 32;
    std::string_view ahead = skip_blanks(rest_.substr(0, reach));
    for (int words = 0; words < 2 && !ahead.empty() && is_digit(ahead[0]); ++words) {
      std::string_view word = take_word(ahead);
      const auto number = parse_number<std::uint32_t>(take_while(word, is_digit));
      if (word.starts_with('.')) return number == numbers_.last + 1;
      ahead = skip_blanks(ahead);
    }
    return false;
  }

  [[nodiscard]] bool stands_for_a_move() const {
    if (depth_ > 0) return false;
    if (options_.marks_gaps || numbers_.pending != 0) return true;
    if (game_.moves.empty() || game_.moves.back().number == 0) return false;
    const std::string_view before = trim(text_.substr(0, game_.moves.back().offset));
    const bool last_was_second_of_pair = before.ends_with("..") || before.ends_with("…");
    std::string_view ahead = skip_blanks(rest_.substr(0, lookahead));
    return !last_was_second_of_pair &&
           parse_number<std::uint32_t>(take_while(ahead, is_digit)) == numbers_.last + 1;
  }

  void read_result(std::string_view word) {
    if (depth_ > 0) return add_note(Kind::comment, word);
    game_.result = word;
    ended_ = true;
    while (has_closing_comment()) {
      rest_ = skip_blanks(rest_);
      read_item();
    }
  }

  /// Whether a comment follows the result, and belongs to this game rather than the next.
  [[nodiscard]] bool has_closing_comment() const {
    const std::string_view near = rest_.substr(0, lookahead);
    const std::string_view ahead = skip_blanks(near);
    const auto line_ends = count_line_ends(near.substr(0, near.size() - ahead.size()));
    if (ahead.starts_with(';')) return line_ends == 0 && !is_line_end(text_[offset() - 1]);
    if (!ahead.starts_with('{') || opens_json(ahead)) return false;
    const CommentEnd end = find_comment_end(ahead);
    const std::string_view after = skip_blanks(ahead.substr(end.length));
    return end.is_closed && (line_ends == 0 || after.empty() || after[0] == '[' || after[0] == '{');
  }

  void push_move(std::string_view word) {
    game_.moves.push_back({static_cast<std::uint32_t>(offset_of(word)),
                           static_cast<std::uint32_t>(word.size()),
                           std::exchange(numbers_.pending, 0)});
  }

  void add_move(std::string_view word) {
    if (depth_ > 0) return add_note(Kind::move, word);
    if (game_.moves.size() < limits::moves) return push_move(word);
    exceed(limits::moves, "moves");
  }

  void add_marked_move(std::string_view word) {
    const std::size_t length = word.size() - glyph_suffix_length(word);
    add_move(word.substr(0, length));
    if (length < word.size()) add_sign(word.substr(length));
  }

  void add_sign(std::string_view sign) {
    const auto number = glyph_number(sign);
    add_note(number ? Kind::glyph : Kind::comment, number.value_or(sign));
  }

  void add_note(Kind kind, std::string_view text) {
    if (game_.fault) return;
    if (++note_count_ > most_written_notes) return exceed(limits::notes, "annotations");
    if (kind == Kind::comment && std::ranges::any_of(text, is_line_end))
      return game_.notes.add({game_.moves.size(), kind, unwrapped(text)});
    game_.notes.add({game_.moves.size(), kind, text});
  }

  std::string_view text_;
  std::string_view rest_;
  PgnOptions options_;
  WrittenGame& game_;
  TagSection tags_{game_};

  bool ended_ = false;
  bool is_past_a_limit_ = false;
  MoveNumbers numbers_;
  bool counts_from_zero_ = false;       ///< And has not come to 1.
  std::optional<std::string> odd_tag_;  ///< Empty if the `Result` tag is a usual one.
  std::size_t depth_ = 0;
  std::size_t variation_offset_ = 0;  ///< Of the outermost open variation.

  std::size_t note_count_ = 0;
};

}  // namespace

std::size_t read_pgn_game(std::string_view text, PgnOptions options, WrittenGame& game) {
  game.reset(LogFormat::archive);
  return PgnParser(text, options, game).read();
}

void read_pgn_moves(std::size_t offset, WrittenGame& game) {
  // The short cut for moves needs room after the last of them.
  const std::size_t size = game.text.size();
  game.text.append(plain_moves_room, '\n');
  PgnParser(game.text, {}, game).read_from(offset);
  game.text.resize(size);
}

}  // namespace boardlog
