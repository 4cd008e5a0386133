#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "cli/system/file_watch.hpp"

namespace boardlog::cli {

/// Wakes all the streams of events when the database is written, so that none need look for itself.
class ChangeWatch {
 public:
  /// A descriptor that turns readable at the next change, and stays so.
  class Bell {
   public:
    Bell();
    Bell(const Bell&) = delete;
    Bell& operator=(const Bell&) = delete;
    ~Bell();

    [[nodiscard]] int descriptor() const { return descriptor_; }

   private:
    int descriptor_;
  };

  /// Its thread runs until the program ends.
  static std::shared_ptr<ChangeWatch> start(const std::string& database);
  explicit ChangeWatch(const std::string& database);

  /// Take it before reading the database, and no change can slip between.
  [[nodiscard]] std::shared_ptr<const Bell> next_change();

 private:
  FileWatch files_;
  std::mutex mutex_;
  std::shared_ptr<const Bell> bell_;  ///< None while no one waits.
};

}  // namespace boardlog::cli
