#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

#include "engine/logs/log_reader.hpp"
#include "engine/logs/reading/cut_finder.hpp"
#include "storage/files/inputs.hpp"
#include "storage/import/batch.hpp"
#include "storage/input_file.hpp"
#include "storage/parallel/pipeline.hpp"

namespace boardlog {

std::string without_prefix(std::string_view text, std::string_view prefix);

/// The first stage of an import: walks the folders, opens the files, and splits them into games.
class ImportReader {
 public:
  /// `database` is never read as a log, even if it lies in one of the folders.
  ImportReader(std::span<const std::string> paths, const std::string& database,
               const ImportOptions& options, InputFile::Testing testing);

  /// With a second thread, a packed file is unpacked on that. With more, the moves of plain games
  /// are left to the next stage, which costs a tenth more in all but spares this one most of its
  /// work.
  void share_work(unsigned threads) { threads_ = threads; }
  /// The games whose tags fail this are passed over.
  void want_only(std::function<bool(const Tags&)> wants) { wants_ = std::move(wants); }
  /// Before the first batch, drops the files that fail this.
  void keep_only(const std::function<bool(const Input&)>& is_wanted);
  Pipeline::Produced fill(ImportBatch& batch);
  /// 0 if some input is a pipe.
  [[nodiscard]] std::uint64_t total_bytes() const { return size_is_known_ ? total_bytes_ : 0; }
  [[nodiscard]] bool was_stopped() const { return was_stopped_; }

 private:
  [[nodiscard]] Notice about_file(std::string_view name, Refusal refusal) const;
  static bool has_room(const ImportBatch& batch, std::size_t bytes);
  void read_part(ImportBatch& batch, std::size_t& bytes);
  bool open_next_part(ImportBatch& batch);
  void close_cut_part(ImportBatch& batch, CutFinder::Ending ending);
  void close_part(ImportBatch& batch);
  void close_file();
  bool should_stop();

  const ImportOptions& options_;
  InputFile::Testing testing_;
  std::function<bool(const Tags&)> wants_;
  std::deque<Input> inputs_;  ///< The first is the one being read.
  std::uint64_t total_bytes_ = 0;
  std::uint64_t finished_bytes_ = 0;
  std::uint64_t games_read_ = 0;
  bool size_is_known_ = true;
  bool was_stopped_ = false;
  unsigned threads_ = 1;

  std::optional<InputFile> file_;
  std::string part_name_;
  Encoding part_encoding_;
  std::optional<LogReader> reader_;
  CutFinder cuts_;
  bool file_has_shown_something_ = false;
};

}  // namespace boardlog
