#include "storage/parallel/pipeline.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/core/supervisor.hpp"

namespace boardlog {
namespace {

constexpr std::size_t most_bytes = std::size_t{8} << 20U;
constexpr std::size_t slots_per_thread = 6;

class Run {
 public:
  Run(const Pipeline& stages, Pipeline::Produced first, unsigned threads) : stages_(stages) {
    // Enough to keep each thread busy. More would only leave the cache before their turn came.
    const std::size_t slots = std::min(pipeline_slots, slots_per_thread * threads);
    for (std::size_t slot = slots - 1; slot > 0; --slot) free_.push_back(slot);
    enqueue(0, first);
  }

  void on(unsigned threads) {
    {
      std::vector<std::jthread> helpers;
      guarded([&] {
        helpers.emplace_back([this] { guarded([this] { consume_all(); }); });
        while (helpers.size() <= std::min<std::size_t>(threads, pipeline_slots)) {
          helpers.emplace_back([this] { guarded([this] { work_on_all(); }); });
        }
        produce_all();
      });
    }
    if (error_) std::rethrow_exception(error_);
  }

 private:
  struct Batch {
    std::size_t slot = 0;
    Pipeline::Produced produced;
    bool is_done = false;
  };

  void enqueue(std::size_t slot, Pipeline::Produced produced) {
    under_way_.push_back({slot, produced});
    waiting_.push_back(&under_way_.back());
    bytes_ += produced.bytes;
  }

  void produce_all() {
    std::unique_lock lock(mutex_);
    for (bool is_last = false; !is_last;) {
      has_room_.wait(lock, [&] { return stopped_ || (!free_.empty() && bytes_ < most_bytes); });
      if (stopped_) return;
      // The slot freed last is the likeliest to be in the cache.
      const std::size_t slot = free_.back();
      free_.pop_back();
      lock.unlock();
      check_in();
      const Pipeline::Produced produced = stages_.produce(slot);
      lock.lock();
      enqueue(slot, produced);
      is_last = produced.is_last;
      has_work_.notify_one();
    }
  }

  void work_on_all() {
    std::unique_lock lock(mutex_);
    while (true) {
      has_work_.wait(lock, [&] { return stopped_ || !waiting_.empty(); });
      if (stopped_) return;
      Batch& batch = *waiting_.front();
      waiting_.pop_front();
      lock.unlock();
      check_in();
      stages_.work(batch.slot);
      lock.lock();
      batch.is_done = true;
      has_result_.notify_one();
    }
  }

  void consume_all() {
    std::unique_lock lock(mutex_);
    while (true) {
      has_result_.wait(
          lock, [&] { return stopped_ || (!under_way_.empty() && under_way_.front().is_done); });
      if (stopped_) return;
      const Batch batch = under_way_.front();
      lock.unlock();
      const bool goes_on = stages_.consume(batch.slot) && !batch.produced.is_last;
      lock.lock();
      under_way_.pop_front();
      free_.push_back(batch.slot);
      bytes_ -= batch.produced.bytes;
      has_room_.notify_one();
      if (!goes_on) stop();
    }
  }

  template <class Stage>
  void guarded(Stage stage) {
    const Supervision supervision(supervisor_);
    try {
      stage();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!error_) error_ = std::current_exception();
      stop();
    }
  }

  void stop() {
    stopped_ = true;
    has_room_.notify_all();
    has_work_.notify_all();
    has_result_.notify_all();
  }

  const Pipeline& stages_;
  Supervisor* supervisor_ = Supervisor::current();
  std::mutex mutex_;
  std::condition_variable has_room_;
  std::condition_variable has_work_;
  std::condition_variable has_result_;
  std::vector<std::size_t> free_;
  std::deque<Batch> under_way_;  ///< In the order of making.
  std::deque<Batch*> waiting_;   ///< For a worker.
  std::size_t bytes_ = 0;
  bool stopped_ = false;
  std::exception_ptr error_;
};

}  // namespace

void Pipeline::run(unsigned threads) const {
  while (true) {
    check_in();
    const Produced first = produce(0);
    if (threads > 1 && !first.is_last) return Run(*this, first, threads).on(threads);
    work(0);
    if (!consume(0) || first.is_last) return;
  }
}

}  // namespace boardlog
