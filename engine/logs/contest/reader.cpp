#include "engine/logs/contest/reader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/limits.hpp"
#include "engine/core/outcome.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

class ContestParser {
 public:
  ContestParser(std::string_view text, std::optional<GameKind> only, bool has_title,
                WrittenGame& game)
      : text_(text), rest_(text), only_(only), kind_(only), has_title_(has_title), game_(game) {}

  ContestReading read() {
    for (std::string_view after = rest_; !after.empty();) {
      const std::string_view line = take_line(after);
      // An endless line is refused on its own, and must not take this log with it.
      if (reading_.length > 0 && line.size() >= lookahead) break;
      rest_ = after;
      if (!accept(read_line(line))) break;
    }
    keep_mangled_last_move();
    reading_.looked_to = text_.size() - rest_.size();
    const auto has_logs = [](GameKind kind) { return kind.info().has_contest_log; };
    game_.kind = kind_.value_or(*std::ranges::find_if(GameKind::all(), has_logs));
    check_count();
    return reading_;
  }

 private:
  /// With no count to check by, "e4 takes d5" straight under the moves is one of them.
  void keep_mangled_last_move() {
    if (game_.count || after_gap_ || prose_.empty() || game_.moves.empty()) return;
    std::string_view line = text_.substr(prose_.front().offset);
    if (std::string_view words = line; take_word(words).size() > 2) return;
    game_.moves.push_back(prose_.front());
    take_line(line);
    reading_.length = text_.size() - line.size();
  }

  [[nodiscard]] Line read_line(std::string_view line) const {
    // Most lines are moves of the game at hand, and need no other guesses.
    const std::string_view text = trim(line);
    if (kind_ && kind_->reads(text) && outcome_of(text) == Outcome::unknown) {
      return {Line::Kind::move, text, kind_};
    }
    return classify(line, only_);
  }

  /// False if the line belongs to whatever follows this log.
  bool accept(const Line& line) {
    using enum Line::Kind;
    switch (line.kind) {
      case nothing:
        after_gap_ = after_gap_ || prose_.empty();
        return true;
      case count:
        return accept_count(line);
      case prose:
        if (prose_.size() < limits::moves) prose_.push_back(place_of(line.text));
        return true;
      case tag:
      case json:
        reading_.before_pgn = true;
        return false;
      default:
        return accept_move(line);
    }
  }

  bool accept_count(const Line& line) {
    if (reading_.length > 0) return false;
    if (line.game) kind_ = line.game;
    game_.opener = line.opener;
    if (line.count) {
      std::string_view digits = line.text;
      take_while(digits, [](char c) { return !is_digit(c); });
      game_.count = place_of(digits);
      game_.count->number = *line.count;
    }
    take_line_as_read();
    return true;
  }

  bool accept_move(const Line& line) {
    if (begins_something_else(line)) return false;
    // A count shows whether words among the moves were asides. Without one they may be bad moves.
    auto& passed = game_.count ? asides_ : game_.moves;
    if (passed.size() <= limits::moves) passed.insert(passed.end(), prose_.begin(), prose_.end());
    prose_.clear();
    if (!kind_) kind_ = line.game;
    reading_.has_moves = reading_.has_moves || line.kind == Line::Kind::move;
    const WrittenMove place = place_of(line.text);
    if (game_.moves.size() >= limits::moves) {
      game_.fail(over_limit(limits::moves, "moves", place.offset));
    } else {
      game_.moves.push_back(place);
    }
    take_line_as_read();
    return true;
  }

  bool begins_something_else(const Line& line) {
    if (game_.count && game_.moves.size() < game_.count->number) {
      reading_.before_pgn =
          line.kind == Line::Kind::movetext && game_.moves.empty() && contains(line.text, '.');
      const bool follows_a_title = after_gap_ && !prose_.empty() && !game_.moves.empty();
      if (follows_a_title) prose_.clear();
      return reading_.before_pgn || follows_a_title;
    }
    if (reading_.length == 0) return false;
    if (line.kind == Line::Kind::movetext) return game_.count || after_gap_ || !reading_.has_moves;
    if (line.game && kind_ && line.game != kind_)
      return game_.count || after_gap_ || !prose_.empty();
    if (line.kind == Line::Kind::garbled && game_.count) return after_gap_ && count_comes_next();
    return !prose_.empty() && (game_.count || (has_title_ && after_gap_));
  }

  [[nodiscard]] bool count_comes_next() const {
    for (std::string_view ahead = rest_.substr(0, lookahead); !ahead.empty();) {
      const Line::Kind kind = classify(take_line(ahead), only_).kind;
      if (kind != Line::Kind::nothing && kind != Line::Kind::prose)
        return kind == Line::Kind::count;
    }
    return false;
  }

  void check_count() {
    if (!game_.count || game_.count->number == game_.moves.size()) return;
    // Words that make up the count stand where moves should, and are reported as unreadable.
    asides_.insert(asides_.end(), prose_.begin(), prose_.end());
    if (game_.moves.size() + asides_.size() == game_.count->number &&
        asides_.size() <= limits::moves) {
      game_.moves.insert(game_.moves.end(), asides_.begin(), asides_.end());
      std::ranges::sort(game_.moves, {}, &WrittenMove::offset);
      std::string_view after = text_.substr(game_.moves.back().offset);
      take_line(after);
      reading_.length = text_.size() - after.size();
      return;
    }
    const std::size_t found = game_.moves.size();
    game_.fail(
        {.cause = "count disagrees with the moves",
         .message = fmt::format("the count says {}, but {} move{}; {}", game_.count->number, found,
                                found == 1 ? " follows" : "s follow",
                                found < game_.count->number ? "is the file cut off?"
                                                            : "is the next log's count missing?"),
         .spares_earlier_moves = true});
  }

  void take_line_as_read() {
    reading_.length = text_.size() - rest_.size();
    after_gap_ = false;
  }

  [[nodiscard]] WrittenMove place_of(std::string_view part) const {
    return {static_cast<std::uint32_t>(part.data() - text_.data()),
            static_cast<std::uint32_t>(part.size())};
  }

  std::string_view text_;
  std::string_view rest_;
  std::optional<GameKind> only_;
  std::optional<GameKind> kind_;
  bool has_title_;
  WrittenGame& game_;
  ContestReading reading_;
  std::vector<WrittenMove> prose_;   ///< Since the last move.
  std::vector<WrittenMove> asides_;  ///< Prose among the moves of a counted log.
  bool after_gap_ = false;           ///< An empty line came straight after the last move.
};

}  // namespace

ContestReading read_contest_log(std::string_view text, std::optional<GameKind> only, bool has_title,
                                WrittenGame& game) {
  game.reset(LogFormat::contest);
  return ContestParser(text, only, has_title, game).read();
}

}  // namespace boardlog
