#pragma once

// Games in each format of `export` and `convert`.

#include <map>

#include "cli/app/page_writer.hpp"
#include "cli/app/parquet_writer.hpp"
#include "cli/app/question.hpp"

namespace boardlog::app {

/// The formats that need no table.
std::vector<std::string> export_formats();

struct Output {
  std::string format;  ///< One of `export_formats`, or "parquet".
  std::string table = {};
  std::vector<std::string> columns = {};
};

/// Refuses an output whose parts do not go together.
Result<BookUse> book_use_of(const Output& output);

/// Why the format can hold no game of that kind; empty if it can.
std::string obstacle_to(std::string_view format, GameKind kind);

struct ExportView {
  std::uint64_t games = 0;
  /// The games that are missing or damaged, or that the format cannot hold; and warnings.
  std::vector<Refusal> refusals = {};
};

class GameWriter {
 public:
  /// One game in the format, or why the format cannot hold it.
  struct Written {
    std::string text = {};
    std::string obstacle = {};
    bool loses_start = false;
  };

  /// The book may be null, and must outlive the writer.
  static Result<GameWriter> of(const Output& output, const OpeningBook* book,
                               const TextSink& write);

  /// Any number of threads may call this.
  [[nodiscard]] Written prepare(const StoredGame& game, std::int64_t id) const;
  /// Call these in order. Only a table can be begun again after its end.
  void begin_file();
  void add(const StoredGame& game, const Written& written);
  void end_file();

  [[nodiscard]] ExportView view() const;

 private:
  GameWriter(std::string format, const OpeningBook* book, TextSink write)
      : format_(std::move(format)), book_(book), write_(std::move(write)) {}

  std::string format_;
  const OpeningBook* book_;
  TextSink write_;
  std::optional<Table> table_;
  std::optional<ParquetWriter> parquet_;
  PageWriter page_;

  std::uint64_t games_ = 0;
  std::uint64_t starts_lost_ = 0;
  std::map<std::string, std::uint64_t> left_out_;  ///< By obstacle.
};

}  // namespace boardlog::app
