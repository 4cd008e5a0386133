#include "engine/logs/pgn/results.hpp"

#include "engine/logs/pgn/words.hpp"
#include "engine/logs/written/line_kinds.hpp"
#include "engine/logs/written/transcripts.hpp"
#include "engine/model/glyphs.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

/// Whether only comments lie between here and the next game, or the end.
bool is_end_of_game(std::string_view text) {
  std::string_view ahead = skip_blanks(text);
  while ((ahead.starts_with('{') && !opens_json(ahead)) || ahead.starts_with(';')) {
    text = ahead.substr(ahead[0] == '{' ? find_comment_end(ahead).length
                                        : std::min(ahead.find_first_of("\r\n"), ahead.size()));
    ahead = skip_blanks(text);
  }
  if (ahead.empty() || opens_tag(ahead) || opens_json(ahead)) return true;
  const auto line_ends = count_line_ends(text.substr(0, text.size() - ahead.size()));
  if (ahead.starts_with("1.") && !ahead.starts_with("1..")) return line_ends > 0;
  if (line_ends < 2 || contains("($", ahead[0])) return false;
  const Line::Kind next = classify(take_line(ahead), std::nullopt).kind;
  return next == Line::Kind::prose || next == Line::Kind::nothing;
}

bool is_pair_of_squares(std::string_view word) {
  const std::string plain = plain_notation(word);
  return !plain.empty() && plain.find_first_not_of("0123456789-x: ") == std::string::npos &&
         is_digit(plain.front()) && is_digit(plain.back());
}

bool means_a_result(std::string_view words, const PlaceInMoves& place) {
  const auto points = points_of(words);
  const bool is_the_tag = words == place.result_tag;
  const bool agrees = is_the_tag || (points && points == points_of(place.result_tag));
  if (words == "0-0" && place.may_castle) return agrees && !place.follows_a_number;
  if (glyph_number(words) || words == "--") {
    const bool is_forfeit = points && !points->was_played;
    return is_the_tag || (is_forfeit && (agrees || place.has_only_tags));
  }
  if (words != "0-0" && place.may_be_squares && is_pair_of_squares(words))
    return is_the_tag && !place.follows_a_number;
  return is_the_tag || points || is_own_result(words, place.first_move);
}

}  // namespace

std::size_t odd_result_length(std::string_view text, const PlaceInMoves& place) {
  constexpr std::size_t longest = 40;
  std::string_view near = text.substr(0, longest);
  const std::string_view words =
      trim(take_while(near, [](char c) { return !is_line_end(c) && !contains("{[;\x1a", c); }));
  const bool is_usual = words == "*" || words == "?" || outcome_of(words) != Outcome::unknown;
  if (words.empty() || is_usual || (near.empty() && text.size() > longest)) return 0;
  // The cheaper test comes first, since few words end a game.
  return is_end_of_game(text.substr(words.size(), lookahead)) && means_a_result(words, place)
             ? words.size()
             : 0;
}

bool is_own_result(std::string_view words, std::string_view move) {
  return std::ranges::any_of(GameKind::all(), [&](GameKind kind) {
    const GameInfo& info = kind.info();
    if (info.archive_format != "pgn" || info.read_result == nullptr || !info.read_result(words))
      return false;
    // After another game's first move, such as "e4", it is more likely a move gone wrong.
    return kind.reads(move) ? is_upper(move[0]) || kind.start().decide(move).has_value()
                            : kind_of_transcript(move, kind).has_value();
  });
}

Outcome standard_outcome(std::string_view result) {
  const auto points = points_of(result);
  return points && points->first + points->second == Points::win ? points->outcome()
                                                                 : Outcome::unknown;
}

bool stands_in_for(std::string_view standard, std::string_view result_text) {
  if (result_text.empty() || outcome_of(result_text) != Outcome::unknown) return false;
  const Outcome outcome = standard_outcome(result_text);
  if (outcome != Outcome::unknown) return outcome_of(standard) == outcome;
  const auto points = points_of(result_text);
  return standard == "*" || (standard == "0-0" && points && points->outcome() == Outcome::nil_nil);
}

}  // namespace boardlog
