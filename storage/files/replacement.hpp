#pragma once

// The one way in which an export, a backup or any other output reaches the disk.

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "engine/core/refusal.hpp"

namespace boardlog {

/// What SQLite adds to a database's name for the files that it keeps beside it.
inline constexpr std::array<std::string_view, 3> sidecar_suffixes{"-journal", "-wal", "-shm"};

bool is_a_database(const std::filesystem::path& file);

/// The database whose journal or log has this name, if it is `own` or another that exists.
std::optional<std::filesystem::path> database_beside(const std::filesystem::path& file,
                                                     const std::filesystem::path& own);

/// New contents for a file, written under a hidden name. The file keeps its old contents until
/// `commit`, and for good if this is dropped before. A link is followed, and stays a link.
class Replacement {
 public:
  /// Refuses the database, a file that SQLite keeps beside one, and any of the `inputs`, which are
  /// paths as an import takes them.
  static Result<Replacement> of(const std::filesystem::path& target,
                                const std::filesystem::path& database,
                                std::span<const std::string> inputs = {});

  Replacement(Replacement&& other) noexcept;
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  Replacement& operator=(Replacement&&) = delete;
  ~Replacement();

  [[nodiscard]] const std::filesystem::path& target() const { return target_; }
  /// Makes the draft, empty, with the target's permissions and group; or for a new file, with these
  /// permissions or the usual ones. Refuses a target that is write-protected, or whose group
  /// matters and cannot be kept. Throws `StorageError`.
  Result<void> make_draft(std::optional<std::filesystem::perms> if_new = {});
  /// Where to write.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_; }
  /// When this returns, the new contents are on the disk. Throws `StorageError`.
  void commit();

 private:
  explicit Replacement(std::filesystem::path target);
  void throw_if(std::error_code error) const;

  std::filesystem::path target_;
  std::filesystem::path draft_;
};

/// For a program that is about to end. A signal handler may call it.
void remove_all_drafts();

}  // namespace boardlog
