#include "cli/serve/writer_watch.hpp"

#include <chrono>
#include <thread>

#include <fcntl.h>

namespace boardlog::cli {

WriterWatch::WriterWatch(const std::string& database)
    : descriptor_(::open(database.c_str(), O_RDONLY | O_CLOEXEC)) {}

void WriterWatch::give_way() const {
  // The first of the lock bytes in SQLite's file format.
  constexpr off_t pending_byte = 0x4000'0000;
  constexpr int most_looks = 2000;
  for (int look = 0; look < most_looks; ++look) {
    struct flock lock {};
    lock.l_type = F_RDLCK;
    lock.l_start = pending_byte;
    lock.l_len = 1;
    if (::fcntl(descriptor_, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace boardlog::cli
