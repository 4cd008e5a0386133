// Reads a move in the forms that people and programs write: Nf3, Ng1-f3, g1f3, ♘f3, 0-0, e8Q, ed.

#include <algorithm>

#include "engine/games/chess/chess.hpp"
#include "engine/games/chess/usual_shapes.hpp"
#include "engine/text/ascii.hpp"
#include "engine/text/unicode.hpp"

namespace boardlog::chess {

using namespace chessboard;
using Written = Chess::Written;

namespace {

constexpr bool is_file(char c) { return c >= 'a' && c <= 'h'; }
constexpr bool is_rank(char c) { return c >= '1' && c <= '8'; }
constexpr bool is_joiner(char c) {
  return c == 'x' || c == '-' || c == ':' || c == 'X' || c == ' ';
}
constexpr bool is_mark(char c) { return c == '+' || c == '#' || c == '!' || c == '?' || c == ' '; }

Piece piece_of(char letter) { return piece_by_letter[static_cast<unsigned char>(letter)]; }

/// Reads [piece][file][rank][x]square.
bool read_squares(std::string_view text, Written& written) {
  if (text.size() < 2 || !is_rank(text.back()) || !is_file(text[text.size() - 2])) return false;
  const Square to = square_at(text[text.size() - 2] - 'a', text.back() - '1');
  const Piece named = piece_of(text[0]);
  written.to = bit(to);
  written.piece = named == Piece::none ? Piece::pawn : named;
  written.from = written.piece == Piece::pawn ? file_squares(file_of(to)) : ~Bitboard{0};

  std::string_view origin = text.substr(0, text.size() - 2);
  origin.remove_prefix(named == Piece::none ? 0 : 1);
  if (origin.empty()) return true;

  const bool has_file = is_file(origin[0]);
  if (has_file) written.from = file_squares(origin[0] - 'a');
  origin.remove_prefix(has_file ? 1 : 0);
  const bool has_rank = !origin.empty() && is_rank(origin[0]);
  if (has_rank) written.from &= rank_squares(origin[0] - '1');
  origin.remove_prefix(has_rank ? 1 : 0);
  if (named == Piece::none && has_file && has_rank) written.piece = Piece::none;
  // "Pxc4" is a capture, from either side.
  if (named == Piece::pawn && !has_file && !has_rank && origin != "-") written.from = ~written.from;
  const bool origin_is_clear = named != Piece::none || has_file;
  return origin_is_clear && (origin.empty() || (origin.size() == 1 && is_joiner(origin[0])));
}

bool read_castling(std::string_view text, Written& written) {
  int letters = 0;
  for (const char c : text) {
    if (c != 'O' && c != 'o' && c != '0' && c != '-') return false;
    letters += c != '-' ? 1 : 0;
  }
  if ((letters != 2 && letters != 3) || text.front() == '-' || text.back() == '-') return false;
  written = {.piece = Piece::king, .castling = letters == 2 ? Wing::kingside : Wing::queenside};
  return true;
}

/// "ed" and "exd".
bool read_files(std::string_view text, Written& written) {
  const bool well_formed = text.size() == 2 || (text.size() == 3 && is_joiner(text[1]));
  if (!well_formed || !is_file(text.front()) || !is_file(text.back())) return false;
  if (std::abs(text.front() - text.back()) != 1) return false;
  written.piece = Piece::pawn;
  written.from = file_squares(text.front() - 'a');
  written.to = file_squares(text.back() - 'a');
  return true;
}

/// "E2-E4". Only whole squares may be in capitals, since a capital B is otherwise a bishop.
bool read_capital_squares(std::string_view text, Written& written) {
  if (text.size() < 4 || !is_rank(text[1]) || !is_upper(text[text.size() - 2])) return false;
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return is_file(lower[0]) && read_squares(lower, written);
}

std::string_view without_marks(std::string_view text) {
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_en_passant(std::string_view text) {
  for (const std::string_view suffix : {"e.p.", "e.p", "ep"}) {
    if (text.ends_with(suffix)) return without_marks(text.substr(0, text.size() - suffix.size()));
  }
  return text;
}

/// Takes "=Q", "Q", "/Q" or "(Q)" from the end.
Piece take_promotion(std::string_view& text) {
  std::string_view rest = text;
  if (rest.ends_with(')')) rest.remove_suffix(1);
  if (rest.size() < 3) return Piece::none;
  const Piece piece = piece_of(to_upper(rest.back()));
  if (piece == Piece::none || piece == Piece::pawn || piece == Piece::king) return Piece::none;
  const bool could_be_a_file = rest.back() == 'b';
  rest.remove_suffix(1);
  if (contains("=/(", rest.back())) {
    rest.remove_suffix(1);
  } else if (could_be_a_file && !is_rank(rest.back())) {
    return Piece::none;
  }
  text = rest;
  return piece;
}

std::string with_letters_for_figurines(std::string text) {
  constexpr std::string_view figurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
  constexpr std::size_t figurine_size = 3;
  for (std::size_t n = 0; n < 12; ++n) {
    const std::size_t at = text.find(figurines.substr(n * figurine_size, figurine_size));
    if (at != std::string::npos)
      text.replace(at, figurine_size, n % 6 == 5 ? 0 : 1, "KQRBNP"[n % 6]);
  }
  return text;
}

/// A move but for its piece letter, as "Sf3", "Кf3" or "e8=D".
bool has_foreign_letter(std::string_view text) {
  Written ignored;
  std::string_view rest = text;
  const auto letter = take_while(rest, [](char c) { return is_upper(c) || !is_ascii(c); });
  const bool is_one_letter =
      (letter.size() == 1 && letter != "P") || (!all_ascii(letter) && is_text(letter));
  if (is_one_letter && read_squares("N" + std::string(rest), ignored)) return true;
  if (text.size() < 3 || !contains("ACDFGHJLSTVW", text.back())) return false;
  text.remove_suffix(text[text.size() - 2] == '=' ? 2 : 1);
  return read_squares(text, ignored) && (text.back() == '1' || text.back() == '8');
}

OrRejection<Written> read_unusual(std::string_view text) {
  text = without_en_passant(without_marks(trim(text)));
  if (is_one_of(text, std::array{"--", "Z0", "0000", "@@@@"})) return Written{.passes = true};
  Written written;
  if (read_castling(text, written)) return written;
  std::string_view body = text;
  written.promotion = take_promotion(body);
  if (read_squares(body, written) || read_files(body, written) ||
      read_capital_squares(body, written)) {
    return written;
  }
  if (has_foreign_letter(text)) return reject(rules::foreign_letter);
  return reject(unreadable_move, "Nf3, exd5 or O-O");
}

[[gnu::noinline]] OrRejection<Written> read_any(std::string_view text) {
  if (Written written; read_castling(text, written) || read_squares(text, written)) return written;
  if (all_ascii(text)) return read_unusual(text);
  return read_unusual(with_letters_for_figurines(plain_notation(text)));
}

}  // namespace

OrRejection<Written> Chess::read(std::string_view text) {
  OrRejection<Written> written;
  if (!read_usual(text, *written)) written = read_any(text);
  return written;
}

bool Chess::signals_result(std::string_view move) {
  constexpr Bitboard centre =
      (file_squares(3) | file_squares(4)) & (rank_squares(3) | rank_squares(4));
  const auto written = read(move);
  return written && written->piece == Piece::king && (written->to & centre) != 0;
}

}  // namespace boardlog::chess
