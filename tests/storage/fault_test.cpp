#include <set>

#include <sqlite3.h>

#include "storage/editing.hpp"
#include "storage/upkeep.hpp"
#include "tests/support/scratch.hpp"

namespace boardlog::testing {
namespace {

/// Stands in for SQLite's file system while it lives: fails the Nth write or sync, and knows what
/// a power cut would lose.
class FaultyDisk {
 public:
  FaultyDisk() : real_(sqlite3_vfs_find(nullptr)), vfs_(*real_) {
    current = this;
    vfs_.zName = "faulty";
    vfs_.xOpen = open;
    vfs_.xDelete = remove;
    sqlite3_vfs_register(&vfs_, 1);
  }
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;
  ~FaultyDisk() { sqlite3_vfs_unregister(&vfs_); }

  /// With `for_good`, every later operation fails too, as if the machine had died.
  void fail_at(int operation, bool for_good) {
    countdown_ = operation;
    for_good_ = for_good;
    has_failed_ = false;
  }
  [[nodiscard]] bool has_failed() const { return has_failed_; }
  [[nodiscard]] bool is_all_synced() const { return unsynced_.empty() && !has_unsynced_deletion_; }

 private:
  bool fails() {
    if (has_failed_) return for_good_;
    return has_failed_ = countdown_ > 0 && --countdown_ == 0;
  }

  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags,
                  int* given) {
    const int code = current->real_->xOpen(current->real_, name, file, flags, given);
    if (file->pMethods == nullptr) return code;
    // A database and its journal have different methods, but write and sync alike.
    sqlite3_io_methods& methods = current->methods_[file->pMethods] = *file->pMethods;
    current->real_write_ = std::exchange(methods.xWrite, write);
    current->real_sync_ = std::exchange(methods.xSync, sync);
    file->pMethods = &methods;
    return code;
  }
  static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
    if (current->fails()) {
      current->real_write_(file, bytes, current->for_good_ ? 0 : size / 2, offset);
      return SQLITE_FULL;
    }
    current->unsynced_.insert(file);
    return current->real_write_(file, bytes, size, offset);
  }
  static int sync(sqlite3_file* file, int flags) {
    if (current->fails()) return SQLITE_IOERR_FSYNC;
    current->unsynced_.erase(file);
    return current->real_sync_(file, flags);
  }
  static int remove(sqlite3_vfs* /*vfs*/, const char* name, int syncs_folder) {
    if (current->fails()) return SQLITE_IOERR_DELETE;
    current->has_unsynced_deletion_ = syncs_folder == 0;
    return current->real_->xDelete(current->real_, name, syncs_folder);
  }

  static inline FaultyDisk* current = nullptr;
  sqlite3_vfs* real_;
  sqlite3_vfs vfs_;
  std::map<const sqlite3_io_methods*, sqlite3_io_methods> methods_;
  decltype(sqlite3_io_methods::xWrite) real_write_ = nullptr;
  decltype(sqlite3_io_methods::xSync) real_sync_ = nullptr;
  int countdown_ = 0;
  bool for_good_ = false;
  bool has_failed_ = false;
  std::set<sqlite3_file*> unsynced_;
  bool has_unsynced_deletion_ = false;
};

/// Fails each operation of `work` in turn, on a fresh copy of the database. After each failure the
/// database must be sound and hold what it held before, and the work must then go through.
void fail_each_operation(Scratch& scratch, const std::function<void(Store&)>& work) {
  const std::string bytes = read_file(scratch.database());
  const auto open = [&] { return Store::open_or_create(scratch.database(), {.threads = 1}); };
  const auto contents = [&] {
    Store store = open();
    EXPECT_TRUE(check(store).is_sound());
    return all_records(store);
  };
  const auto do_work = [&] {
    Store store = open();
    work(store);
  };
  const std::vector<Record> before = contents();
  do_work();
  const std::vector<Record> after = contents();
  ASSERT_NE(before, after);

  FaultyDisk disk;
  for (int step = 0; !::testing::Test::HasFailure(); ++step) {
    write_file(scratch.database(), bytes);
    disk.fail_at(1 + step / 2, step % 2 == 1);
    try {
      do_work();
      ASSERT_FALSE(disk.has_failed()) << "failure " << step << " went unreported";
      ASSERT_GT(step, 10);
      return;
    } catch (const StorageError& error) {
      EXPECT_THAT(error.what(), HasSubstr("disk"));
    }
    disk.fail_at(0, false);
    ASSERT_EQ(contents(), before) << step;
    do_work();
    ASSERT_EQ(contents(), after) << step;
  }
}

TEST(Faults, AnImportIntoANewFileSurvivesTheFailureOfAnyWriteOrSync) {
  Scratch scratch;
  fail_each_operation(
      scratch, [&](Store& store) { scratch.import(store, "2\nA BFBB\nb FFBB\n1\nc BBBB\n"); });
}

TEST(Faults, AnAppendSurvivesTheFailureOfAnyWriteOrSync) {
  Scratch scratch;
  ASSERT_TRUE(Store::open_or_create(scratch.database()).start(kind_named("yut").start()));
  fail_each_operation(scratch, [](Store& store) {
    append(store, GameId{1}, {"A BFBB", "b FFBB"});
  });
}

TEST(Faults, ABulkEditSurvivesTheFailureOfAnyWriteOrSync) {
  Scratch scratch;
  {
    Store store = Store::open_or_create(scratch.database());
    scratch.import(store, random_archive(3, 4));
  }
  fail_each_operation(scratch, [](Store& store) {
    ASSERT_TRUE(retag(store, {}, {}, std::array{std::string("Round")}));
  });
}

TEST(Faults, AMigrationSurvivesTheFailureOfAnyWriteOrSync) {
  Scratch scratch;
  write_file(scratch.database(), read_file(source_dir / "tests/fixtures/format-1.db"));
  fail_each_operation(scratch, [](Store& store) {
    ASSERT_TRUE(store.tag(GameId{1}, {{"Site", "new"}}));
  });
}

TEST(Faults, NothingIsLeftUnsyncedWhenAnAppendReturns) {
  const Scratch scratch;
  const FaultyDisk disk;
  Store store = Store::open_or_create(scratch.database());
  append(store, *store.start(kind_named("chess").start()), {"e4"});
  EXPECT_TRUE(disk.is_all_synced());
}

}  // namespace
}  // namespace boardlog::testing
