#pragma once

// Games in each format of `export` and `convert`.

#include <map>

#include "cli/formats/page_writer.hpp"
#include "cli/formats/parquet_writer.hpp"
#include "engine/stripping.hpp"

namespace boardlog::cli {

std::vector<std::string> export_formats();

struct OutputFormat {
  std::string name;  ///< One of `export_formats`.
  std::string table = {};
  std::vector<std::string> columns = {};
  Strip strip = {};

  /// Refuses parts that do not go together.
  [[nodiscard]] std::optional<Table> typed_table() const;
  /// Why it can hold no game of that kind; empty if it can.
  [[nodiscard]] std::string obstacle_to(GameKind kind) const;
};

class GameWriter {
 public:
  /// One game in the format, or why the format cannot hold it.
  struct Prepared {
    std::string text = {};
    std::string obstacle = {};
    bool loses_start = false;
  };

  /// The book may be null, and must outlive the writer.
  GameWriter(const OutputFormat& format, const OpeningBook* book, TextSink write);

  /// Any number of threads may call this.
  [[nodiscard]] Prepared prepare(const StoredGame& game, std::int64_t id) const;

  /// Call these in order. Only a table can be begun again after its end.
  void begin_file();
  void add(const StoredGame& game, const Prepared& prepared);
  void end_file();

  [[nodiscard]] std::uint64_t games() const { return games_; }
  /// The games that the format could not hold, and what it lost of others.
  [[nodiscard]] Omissions omissions() const;

 private:
  /// The game without what is stripped or is not for this format; nothing if it loses nothing.
  [[nodiscard]] std::optional<StoredGame> trimmed(const StoredGame& game) const;

  std::string format_;
  Strip strip_;
  const OpeningBook* book_;
  TextSink write_;
  std::optional<Table> table_;
  std::optional<ParquetWriter> parquet_;
  PageWriter page_;
  std::uint64_t games_ = 0;
  std::uint64_t starts_lost_ = 0;
  std::map<std::string, std::uint64_t> left_out_;  ///< By obstacle.
};

}  // namespace boardlog::cli
