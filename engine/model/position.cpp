#include "engine/model/position.hpp"

#include <fmt/core.h>

#include "engine/text/unicode.hpp"

namespace boardlog {
namespace {

template <class... Games>
struct Kinds {
  static constexpr std::array all{GameKind(Games{})...};
};

}  // namespace

std::span<const GameKind> GameKind::all() { return AllGames<Kinds>::all; }

std::optional<GameKind> GameKind::named(std::string_view name) {
  for (const GameKind kind : all()) {
    if (kind.name() == name) return kind;
  }
  return std::nullopt;
}

const GameInfo& GameKind::info() const {
  return visit([]<Game G>(G) -> const GameInfo& { return G::info; });
}

Position GameKind::start() const {
  return visit([]<Game G>(G game) {
    constexpr typename G::State state = G::start();
    return Position(game, state);
  });
}

Result<Position> GameKind::from_fen(std::string_view fen) const {
  return visit([&]<Game G>(G game) -> Result<Position> {
    const auto state = G::from_fen(plain_notation(fen));
    if (state) return Position(game, *state);
    return refuse(Code::bad_fen, fmt::format("the FEN is no position of {}: {}", G::info.name,
                                             state.error().message));
  });
}

Result<Position> GameKind::from_pieces(const Arrangement& pieces) const {
  return start().with_pieces(pieces);
}

Result<Position> Position::with_pieces(const Arrangement& pieces) const {
  const Picture board = draw();
  if (pieces.letters.size() != board.cells.size())
    return refuse(Code::bad_fen, fmt::format("the board has {} cells", board.cells.size()));
  for (std::size_t cell = 0; cell < board.cells.size(); ++cell) {
    const std::string& letters = pieces.letters[cell];
    const std::size_t room = board.cells[cell].name.empty()          ? 0
                             : board.layout == Picture::Layout::grid ? 1
                                                                     : letters.size();
    if (letters.size() > room ||
        letters.find_first_not_of(kind().piece_letters()) != std::string::npos)
      return refuse(Code::bad_fen,
                    fmt::format("cell {} cannot hold \"{}\"", cell, excerpt(letters)));
  }
  return kind().from_fen(kind().visit([&]<Game G>(G) { return G::arrange(pieces); }));
}

std::string_view GameKind::piece_letters() const {
  return visit([]<Game G>(G) { return G::piece_letters; });
}

bool GameKind::reads(std::string_view move) const {
  return visit([&]<Game G>(G) { return G::read(move).has_value(); });
}

std::string GameKind::spell(Move move) const {
  return visit([&]<Game G>(G) { return G::spell(move); });
}

std::vector<Move> GameKind::all_moves() const {
  return visit([]<Game G>(G) { return G::all_moves(); });
}

std::optional<Tag> GameKind::foreign_tag(const Tags& tags) const {
  return visit([&]<Game G>(G) -> std::optional<Tag> {
    if constexpr (Archived<G>) return G::foreign_tag(tags);
    return std::nullopt;
  });
}

bool GameKind::is_fragmentary() const {
  return visit([]<Game G>(G) { return Fragmentary<G>; });
}

GameKind Position::kind() const {
  return visit([](auto game, const auto&) { return GameKind(game); });
}

std::string Position::fen() const {
  return visit([]<Game G>(G, const auto& state) { return G::to_fen(state); });
}

std::optional<Turn> Position::turn() const {
  return visit([]<Game G>(G, const auto& state) { return G::turn(state); });
}

std::optional<Turn> Position::numbered_turn() const {
  return kind().info().numbers_moves_singly ? std::nullopt : turn();
}

std::vector<Move> Position::legal_moves() const {
  return visit([]<Game G>(G, const auto& state) { return G::legal_moves(state); });
}

Decision Position::decide(std::string_view move) const {
  return visit([&]<Game G>(G, const auto& state) { return decide_text<G>(state, move); });
}

[[gnu::flatten]] Position Position::after(std::span<const Move> moves) const {
  return visit([&]<Game G>(G game, auto state) {
    for (const Move move : moves) play_on<G>(state, move);
    return Position(game, state);
  });
}

std::string Position::notate(Move move) const {
  return visit([&]<Game G>(G, const auto& state) { return G::notate(state, move); });
}

std::string Position::describe(Move move) const {
  return visit([&]<Game G>(G, const auto& state) { return G::describe(state, move); });
}

std::vector<std::size_t> Position::touches(Move move) const {
  return visit([&]<Game G>(G, const auto& state) { return G::touches(state, move); });
}

std::optional<Position> Position::after_pass() const {
  return visit([]<Game G>(G, [[maybe_unused]] const auto& state) -> std::optional<Position> {
    if constexpr (Passable<G>) {
      if (decide_text<G>(state, G::spell(G::null_move)))
        return Position(G{}, G::reduce(state, G::null_move));
    }
    return std::nullopt;
  });
}

Outcome Position::outcome() const {
  return visit([]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Scored<G>) return G::outcome(state);
    return Outcome::unknown;
  });
}

std::string_view Position::score() const {
  return visit([]<Game G>(G, [[maybe_unused]] const auto& state) {
    if constexpr (Reckoned<G>) return G::score(state);
    return std::string_view();
  });
}

std::optional<Move> Position::pass_before(std::string_view move) const {
  return visit([&]<Game G>(G, [[maybe_unused]] const auto& state) -> std::optional<Move> {
    if constexpr (Stalling<G>) {
      if (G::must_pass(state) && !decide_text<G>(state, move)) return G::forced_pass;
    }
    return std::nullopt;
  });
}

Picture Position::draw(std::optional<Move> last_move) const {
  return visit([&]<Game G>(G, const auto& state) { return G::draw(state, last_move); });
}

std::string Position::judge(const Position& start) const {
  return visit([&]<Game G>(G, const auto& state) { return G::judge(start.state<G>(), state); });
}

}  // namespace boardlog
