#include "engine/logs/contest_writer.hpp"

namespace boardlog {

void write_contest_log(const Record& record, std::string& out) {
  if (const auto turn = record.start.turn(); turn && record.kind().is_fragmentary()) {
    out += {record.kind().info().sides[index_of(turn->side)][0], ' '};
  }
  out.append(std::to_string(record.moves.size())) += '\n';
  Position position = record.start;
  for (const Move move : record.moves) {
    out.append(position.notate(move)) += '\n';
    position = position.after(move);
  }
}

}  // namespace boardlog
