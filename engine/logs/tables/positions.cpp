#include "engine/logs/tables/positions.hpp"

#include "engine/text/csv.hpp"

namespace boardlog {

void write_csv_game(std::int64_t id, const Record& record, std::string& out) {
  const std::string game = std::to_string(id);
  Position position = record.start;
  write_csv_row({game, "0", "", position.fen()}, out);
  std::size_t number = 0;
  for (const Move move : record.moves) {
    const std::string played = position.notate(move);
    position = position.after(move);
    write_csv_row({game, std::to_string(++number), played, position.fen()}, out);
  }
}

}  // namespace boardlog
