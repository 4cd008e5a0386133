#pragma once

#include <unordered_set>

#include "storage/events/witnesses.hpp"
#include "storage/files/inputs.hpp"
#include "storage/import.hpp"

namespace boardlog {

/// Updates games from some files and folders, again and again. It passes over the records that are
/// as they were the time before, so the work follows the change rather than the file's size.
class Updater {
 public:
  /// Both must outlive it.
  Updater(std::span<const std::string> paths, const ImportOptions& options)
      : paths_(paths), options_(options) {}

  /// Reads the files that are wanted; by default all.
  ImportReport run(Store& store, const std::function<bool(const Input&)>& is_wanted = nullptr);

 private:
  /// Hashes of records' texts, by file.
  using Settled = std::map<std::string, std::unordered_set<std::uint64_t>>;

  std::span<const std::string> paths_;
  const ImportOptions& options_;
  Settled settled_;
  /// How far the history goes if nobody else has written. Only then does `settled_` hold.
  Extent expected_;
};

}  // namespace boardlog
