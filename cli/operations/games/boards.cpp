// Boards that need not be in any game, for a page that has no rules of its own.

#include <algorithm>

#include "cli/operations/operation.hpp"
#include "cli/operations/positions.hpp"
#include "cli/views/kind.hpp"
#include "cli/views/placement.hpp"
#include "engine/text/ascii.hpp"

namespace boardlog::cli {

/// The letters that `one` has more often than `other`.
std::string surplus(std::string one, std::string other) {
  std::ranges::sort(one);
  std::ranges::sort(other);
  std::string letters;
  std::ranges::set_difference(one, other, std::back_inserter(letters));
  return letters;
}

std::string all_letters(const Picture& picture) {
  std::string letters;
  for (const Picture::Piece& piece : picture.pieces) letters += piece.letter;
  return letters;
}

/// A legal move as a hand makes it.
struct HandMove {
  std::string move;
  std::string did;
  std::vector<std::size_t> cells;
  std::string letter;
  std::string becomes;

  static HandMove of(const Position& position, const Picture& before, Move move) {
    const std::vector<std::size_t> cells = position.touches(move);
    // A pass touches no cell, and a stone only the one that it is put on.
    if (cells.size() < 2) return {position.notate(move), position.describe(move), cells, "", ""};
    const Picture after = position.after(move).draw();
    const std::string there = letters_on(before, cells.front());
    // A piece may end where it began.
    const std::string lifted = surplus(there, letters_on(after, cells.front())) + there;
    return {position.notate(move), position.describe(move), cells, lifted.substr(0, 1),
            surplus(all_letters(after), all_letters(before))};
  }
};

void describe(Fields& fields, const HandMove& hand) {
  fields.add("move", hand.move);
  fields.add("did", hand.did);
  fields.add("cells", hand.cells);
  fields.add("letter", hand.letter);
  fields.add("becomes", hand.becomes);
}

void describe(Fields& fields, const SoughtLine& end) {
  const Record& line = end.line;
  const Position position = line.final_position();
  const Picture picture = position.draw(line.move_before(line.moves.size()));
  std::vector<std::size_t> marked;
  for (std::size_t cell = 0; cell < picture.cells.size(); ++cell) {
    if (picture.cells[cell].marked) marked.push_back(cell);
  }
  std::vector<HandMove> hand;
  for (const Move move : position.legal_moves())
    hand.push_back(HandMove::of(position, picture, move));
  fields.title("Position");
  fields.add("game", line.kind().name());
  fields.add("fen", position.fen());
  fields.add("sought", end.end.fen());
  fields.meaning("The FEN to search for, which stops short of any rights that were not given");
  add_own_board(fields, position);
  fields.add("pieces", pieces_text(picture));
  fields.meaning(meaning_of_cells);
  fields.add("status", picture.status);
  fields.add("frozen", frozen_cells(picture));
  fields.add("marked", marked);
  fields.add("played", moves_as_played(line));
  fields.add("first_half", first_half_of(line.start));
  fields.meaning(meaning_of_first_half);
  fields.add("hand", hand);
}

struct AllKinds {};

void describe(Fields& fields, const AllKinds& /*all*/) {
  std::vector<KindView> kinds;
  for (const GameKind kind : GameKind::all()) kinds.push_back({kind});
  fields.title("Kinds");
  fields.add("kinds", kinds);
}

struct Kinds : Operation<AllKinds> {
  AllKinds run(Context& /*context*/) override { return {}; }
};

template <>
Declaration declaration_of<Kinds>() {
  return {.route = "GET /api/kinds",
          .summary = "Each game's board, pieces and patterns",
          .make = make<Kinds>};
}

struct Reach : Operation<SoughtLine> {
  TypedLine typed;

  Parameters parameters() override { return typed.parameters(); }
  SoughtLine run(Context& /*context*/) override { return typed.sought(); }
};

template <>
Declaration declaration_of<Reach>() {
  return {.route = "GET /api/position",
          .summary = "A position, with its legal moves as a hand makes them",
          .make = make<Reach>};
}

struct SetUp : Operation<SoughtLine> {
  std::optional<GameKind> kind;
  std::string cells;
  std::string fen;
  Side to_move = Side::first;

  Parameters parameters() override {
    return {parameter("game", "GAME", "The game", kind).required(),
            parameter("pieces", "CELLS", std::string(meaning_of_cells), cells),
            parameter("fen", "FEN", "Any position on the board, if that is not the usual one", fen),
            parameter("turn", "N", "0 if the first side is to move, or 1", to_move).between(0, 1)};
  }

  SoughtLine run(Context& /*context*/) override {
    const Position board = fen.empty() ? kind->start() : or_refuse(kind->from_fen(fen));
    Arrangement pieces{std::vector<std::string>(board.draw().cells.size()), to_move};
    std::string_view rest = cells;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
      const auto cell = parse_number<std::size_t>(take_while(word, is_digit));
      if (!cell || *cell >= pieces.letters.size())
        throw Refused({"each word of ‹pieces› must begin with a cell of the board", Code::bad_fen});
      pieces.letters[*cell] = word;
    }
    const Position position = or_refuse(board.with_pieces(pieces));
    return {{position}, Sought::with_any_rights(position)};
  }
};

template <>
Declaration declaration_of<SetUp>() {
  return {.route = "GET /api/setup",
          .summary = "The position that some pieces make",
          .make = make<SetUp>};
}

}  // namespace boardlog::cli
