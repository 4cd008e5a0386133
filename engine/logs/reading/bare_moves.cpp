#include "engine/logs/reading/bare_moves.hpp"

#include <fmt/core.h>

#include "engine/logs/pgn/reader.hpp"
#include "engine/logs/reading/as_told.hpp"
#include "engine/text/lines.hpp"

namespace boardlog {

void tell_kind_of_bare_moves(WrittenGame& log) {
  if (log.count || log.fault || log.kind.is_fragmentary()) return;
  WrittenGame usual;
  if (!skip_blanks(std::string_view(log.text).substr(read_pgn_game(log.text, {}, usual))).empty())
    return;
  usual.kind = GameKind::usual();
  usual.number = log.number;
  usual.line = log.line;
  usual.text = log.text;

  Record record;
  const bool is_legal_as_usual = !validate_as_told(usual, record).fault;
  const std::pair as_usual(is_legal_as_usual, record.moves.size());
  if (record.moves.empty()) return;
  const auto fault = validate_as_told(log, record).fault;
  const std::pair as_log(!fault, record.moves.size());
  if (as_usual > as_log) {
    log = std::move(usual);
  } else if (as_usual == as_log) {
    Fault doubt = fault.value_or(Fault{"kind not told", "the moves are legal in two games"});
    doubt.message +=
        fmt::format("; say with ‹game› whether it is {} or {}", usual.kind.name(), log.kind.name());
    doubt.spares_earlier_moves = false;
    log.fail(std::move(doubt));
  }
}

}  // namespace boardlog
