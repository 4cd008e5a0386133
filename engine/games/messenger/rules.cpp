#include "engine/games/messenger/messenger.hpp"

namespace boardlog::messenger {

using namespace chessboard;

namespace {

/// The enemy messengers that freeze the piece on `square`.
Bitboard freezers_of(const Board& board, Square square) {
  return reach.king[index_of(square)] & board.of(opponent(board.side_on(square)), messenger_piece);
}

Bitboard free_destinations(const Board& board, Square from) {
  const bool may_capture = board.piece_on(from) != messenger_piece;
  return destinations(board, from) & (may_capture ? ~Bitboard{0} : ~board.occupied());
}

/// Why a piece that is free to move cannot go to `to`.
Decision reject_destination(const Board& board, Square from, Square to) {
  const Piece piece = board.piece_on(from);
  const Side side = board.side_on(from);
  if (has(board.of(side), to)) {
    return reject(rules::own_piece, name_of(to), piece_set.name(board.piece_on(to)));
  }
  const bool is_pawn = piece == Piece::pawn;
  if (!has(is_pawn ? pawn_pushes(side, from, 0) : attacks(piece, from, 0), to)) {
    return reject(rules::wrong_way, piece_set.name(piece), name_of(from), name_of(to));
  }
  const Bitboard in_the_way = (between(from, to) | (is_pawn ? bit(to) : 0)) & board.occupied();
  if (in_the_way == 0) return reject(rules::messenger_captures, name_of(to));
  return reject(rules::blocked, piece_set.name(piece), name_of(from),
                name_of(first_of(in_the_way)));
}

}  // namespace

Bitboard frozen_pieces(const Board& board) {
  Bitboard frozen = 0;
  for (const Square messenger : Each{board.of(messenger_piece)}) {
    frozen |= reach.king[index_of(messenger)] & board.of(opponent(board.side_on(messenger)));
  }
  return frozen;
}

std::optional<Side> loser(const Board& board) {
  if (board.of(white, Piece::king) == 0) return white;
  if (board.of(black, Piece::king) == 0) return black;
  return std::nullopt;
}

Decision Messenger::decide(const State& state, const Written& written) {
  const Board& board = state.board;
  if (const auto side = loser(board)) return reject(rules::game_over, name_of(*side));
  if (!written.from || !written.to) return reject(rules::off_board);

  const Square from = *written.from;
  const Square to = *written.to;
  if (!has(board.occupied(), from)) return reject(rules::empty_square, name_of(from));

  const char* piece = piece_set.name(board.piece_on(from));
  if (board.side_on(from) != state.to_move) {
    return reject(rules::wrong_side, name_of(state.to_move), piece, name_of(from));
  }
  if (from == to) return reject(rules::same_square, piece, name_of(from));
  if (const Bitboard freezers = freezers_of(board, from); freezers != 0) {
    return reject(rules::frozen, piece, name_of(from), name_of(first_of(freezers)));
  }
  if (!has(free_destinations(board, from), to)) return reject_destination(board, from, to);
  return make_move(from, to);
}

std::vector<Move> Messenger::legal_moves(const State& state) {
  std::vector<Move> moves;
  if (loser(state.board)) return moves;
  for (const Square from : Each{state.board.of(state.to_move) & ~frozen_pieces(state.board)}) {
    for (const Square to : Each{free_destinations(state.board, from)}) {
      moves.push_back(make_move(from, to));
    }
  }
  return moves;
}

}  // namespace boardlog::messenger
