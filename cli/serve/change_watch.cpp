#include "cli/serve/change_watch.hpp"

#include <cerrno>
#include <system_error>
#include <thread>

#include <sys/eventfd.h>
#include <unistd.h>

namespace boardlog::cli {

ChangeWatch::Bell::Bell() : descriptor_(::eventfd(0, EFD_CLOEXEC)) {
  if (descriptor_ < 0)
    throw std::system_error(errno, std::generic_category(), "events cannot be followed");
}

ChangeWatch::Bell::~Bell() { ::close(descriptor_); }

ChangeWatch::ChangeWatch(const std::string& database) : files_({database, database + "-wal"}) {}

std::shared_ptr<ChangeWatch> ChangeWatch::start(const std::string& database) {
  auto watch = std::make_shared<ChangeWatch>(database);
  std::thread([watch] {
    while (true) {
      // The writer may still hold its lock, but then those who wake wait for it.
      watch->files_.wait();
      const std::scoped_lock lock(watch->mutex_);
      if (const auto bell = std::exchange(watch->bell_, nullptr))
        ::eventfd_write(bell->descriptor(), 1);
    }
  }).detach();
  return watch;
}

std::shared_ptr<const ChangeWatch::Bell> ChangeWatch::next_change() {
  const std::scoped_lock lock(mutex_);
  if (!bell_) bell_ = std::make_shared<const Bell>();
  return bell_;
}

}  // namespace boardlog::cli
