#include "engine/query/typed_line.hpp"

#include "engine/logs/pgn/reader.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {
namespace {

Result<void> cut_into_moves(GameKind kind, std::string_view text, std::vector<std::string>& moves) {
  if (kind.reads(text)) {
    moves.emplace_back(text);
    return {};
  }
  WrittenGame game;
  for (std::string_view rest = text; !(rest = skip_blanks(rest)).empty();) {
    const std::size_t length = std::max<std::size_t>(read_pgn_game(rest, {}, game), 1);
    if (game.fault) return refuse(Code::bad_log, game.fault->message);
    game.text = rest.substr(0, length);
    rest.remove_prefix(length);
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
      std::string& move = moves.emplace_back(game.move_text(index));
      // Some games write a move as two words.
      if (index + 1 == game.moves.size() || kind.reads(move)) continue;
      if (const std::string both = move + ' ' + std::string(game.move_text(index + 1));
          kind.reads(both)) {
        move = both;
        ++index;
      }
    }
  }
  return {};
}

}  // namespace

Result<std::vector<Move>> read_line(Position start, std::span<const std::string> texts,
                                    std::size_t played_before) {
  std::vector<std::string> written;
  for (const std::string& text : texts) {
    if (const auto cut = cut_into_moves(start.kind(), text, written); !cut)
      return tl::unexpected(cut.error());
  }
  std::vector<Move> moves;
  for (const std::string& text : written) {
    const Decision move = start.decide(text);
    if (!move)
      return tl::unexpected(illegal_move(played_before + moves.size() + 1, text, move.error()));
    start = start.after(moves.emplace_back(*move));
  }
  return moves;
}

}  // namespace boardlog
