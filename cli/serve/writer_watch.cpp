#include "cli/serve/writer_watch.hpp"

#include <chrono>
#include <thread>

#include <fcntl.h>

namespace boardlog::cli {

WriterWatch::WriterWatch(const std::string& database)
    : descriptor_(::open(database.c_str(), O_RDONLY | O_CLOEXEC)) {}

void WriterWatch::give_way(std::chrono::milliseconds at_most) const {
  // The first of the lock bytes in SQLite's file format.
  constexpr off_t pending_byte = 0x4000'0000;
  const auto end = std::chrono::steady_clock::now() + at_most;
  while (std::chrono::steady_clock::now() < end) {
    struct flock lock {};
    lock.l_type = F_RDLCK;
    lock.l_start = pending_byte;
    lock.l_len = 1;
    if (::fcntl(descriptor_, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace boardlog::cli
