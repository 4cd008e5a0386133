#include "engine/model/evaluation.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/model/commands.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog {
namespace {

/// A score as it is written, before its unit is known.
struct WrittenScore {
  int sign = 1;
  double size = 0;
  bool is_mate = false;
  bool is_whole = false;
};

int take_score_sign(std::string_view& text) {
  if (skip(text, "-") || skip(text, "−")) return -1;
  skip(text, "+");
  return 1;
}

/// "-0.31", "31", "#-3" or "-M3".
std::optional<WrittenScore> read_score(std::string_view text) {
  constexpr double greatest = 1e7;
  WrittenScore score{take_score_sign(text)};
  score.is_mate = skip(text, "#") || skip(text, "M");
  if (score.is_mate && score.sign > 0) score.sign = take_score_sign(text);
  score.is_whole = std::ranges::all_of(text, is_digit);
  const auto size = text.starts_with('-') ? std::nullopt : parse_number<double>(text);
  if (!size || std::isnan(*size) || *size > greatest || (score.is_mate && !score.is_whole))
    return std::nullopt;
  score.size = *size;
  return score;
}

std::optional<int> read_depth(std::string_view text) {
  return parse_number<std::uint16_t>(trim(text));
}

Evaluation in_pawns_or_moves(const WrittenScore& score, int depth) {
  const auto number =
      score.sign * static_cast<int>(std::lround(score.size * (score.is_mate ? 1 : 100)));
  return score.is_mate ? Evaluation{.mate = number, .depth = depth}
                       : Evaluation{.centipawns = number, .depth = depth};
}

Evaluation in_pawns_or_single_moves(WrittenScore score, int depth) {
  if (score.is_mate) score.size = std::ceil(score.size / 2);
  return in_pawns_or_moves(score, depth);
}

/// ChessBase counts the single moves to a mate down from the greatest number that it can store.
Evaluation in_hundredths(const WrittenScore& score, int depth) {
  constexpr double mated = 32767;
  constexpr double longest_mate = 767;
  if (const double distance = mated - score.size; distance >= 0 && distance <= longest_mate)
    return in_pawns_or_single_moves({score.sign, distance, true}, depth);
  return {.centipawns = score.sign * static_cast<int>(score.size), .depth = depth};
}

/// "+0.31/14 1.2s", from the mover's side. Programs that leave out the "s" do not agree on the
/// side.
std::optional<Evaluation> match_evaluation(std::string_view word, std::string_view rest) {
  if (!contains(word, '/')) return std::nullopt;
  const auto score = read_score(take_until(word, '/'));
  const auto depth = read_depth(take_until(word, ','));
  take_while(rest, is_space);
  const auto time = take_while(rest, [](char c) { return is_digit(c) || c == '.'; });
  if (!score || !depth || (score->is_whole && !score->is_mate) || time.empty() ||
      !skip(rest, "s") || (!rest.empty() && is_letter(rest[0])))
    return std::nullopt;
  return in_pawns_or_single_moves(*score, *depth);
}

/// "14:+0.31" or "14:M-3".
std::optional<Evaluation> scid_evaluation(std::string_view word) {
  const auto depth = read_depth(take_while(word, is_digit));
  if (!depth || !skip(word, ":") || word.empty() || is_digit(word[0])) return std::nullopt;
  const auto score = read_score(word);
  if (!score || score->is_whole != score->is_mate) return std::nullopt;
  return in_pawns_or_moves(*score, *depth);
}

}  // namespace

Evaluation Evaluation::seen_by(Side side) const {
  Evaluation seen = *this;
  if (side == Side::first) return seen;
  seen.centipawns = -centipawns;
  if (mate) seen.mate = -*mate;
  return seen;
}

std::optional<Evaluation> read_evaluation(std::string_view argument) {
  const auto is_separator = [](char c) { return c == ',' || c == '/' || is_space(c); };
  const auto score = read_score(take_while(argument, [&](char c) { return !is_separator(c); }));
  if (!score) return std::nullopt;
  take_while(argument, is_separator);
  const auto depth = read_depth(take_while(argument, is_digit));
  return depth && score->is_whole && !score->is_mate ? in_hundredths(*score, *depth)
                                                     : in_pawns_or_moves(*score, depth.value_or(0));
}

std::optional<Evaluation> evaluation_among_words(std::string_view comment, Side mover) {
  if (trim(comment).empty()) return std::nullopt;
  if (const auto score = read_score(field_in(comment, "wv=")))
    return in_pawns_or_single_moves(*score, read_depth(field_in(comment, "d=")).value_or(0));
  for (auto word = take_word(comment); !word.empty(); word = take_word(comment)) {
    if (const auto own = match_evaluation(word, comment)) return own->seen_by(mover);
    if (auto found = scid_evaluation(word)) return found;
  }
  return std::nullopt;
}

std::string command_of(const Evaluation& evaluation) {
  const std::string depth = evaluation.depth > 0 ? fmt::format(",{}", evaluation.depth) : "";
  return evaluation.mate ? fmt::format("[%eval #{}{}]", *evaluation.mate, depth)
                         : fmt::format("[%eval {:.2f}{}]", evaluation.centipawns / 100.0, depth);
}

}  // namespace boardlog
