// The only place that lists the formats of archives.

#include "engine/logs/formats.hpp"

#include <algorithm>

#include "engine/logs/archive_writer.hpp"
#include "engine/logs/pgn/writer.hpp"
#include "engine/logs/sgf/sgf.hpp"

namespace boardlog {

std::span<const ArchiveFormat> archive_formats() {
  static constexpr auto formats =
      std::to_array<ArchiveFormat>({{"pgn", write_pgn_game},
                                    {"pdn", write_pgn_game},
                                    {"sgf", sgf::write_game, sgf::find_start, sgf::read_game}});
  return formats;
}

void write_archive_game(const Record& record, std::string& out, std::string_view piece_letters) {
  const auto formats = archive_formats();
  const auto own =
      std::ranges::find(formats, record.kind().info().archive_format, &ArchiveFormat::name);
  (own == formats.end() ? formats.front() : *own).write(record, out, piece_letters);
}

}  // namespace boardlog
