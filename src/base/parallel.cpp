#include "base/parallel.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#include "base/errors.h"

namespace topiclab {
namespace {

thread_local int current_thread = 0;
thread_local bool inside_task = false;

/// Wakes threads that wait for a condition. They spin first, since UMAP starts thousands of loops a
/// second and a sleeping thread takes longer to wake than one of those loops lasts.
class Signal {
 public:
  template <typename Condition>
  void wait(Condition holds) {
    constexpr int spins = 100'000;
    for (int spin = 0; spin < spins; ++spin) {
      if (holds()) return;
    }
    std::unique_lock lock(mutex_);
    ++sleepers_;
    wake_.wait(lock, holds);
    --sleepers_;
  }

  void notify() {
    if (sleepers_ == 0) return;
    const std::scoped_lock lock(mutex_);
    wake_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable wake_;
  std::atomic<int> sleepers_ = 0;
};

/// The caller works too and waits only for tasks that were claimed, so a helper that gets no core
/// delays nothing.
class Pool {
 public:
  int size() const { return size_; }

  void resize(int size) {
    // Helpers are never ended: in a browser a thread cannot start again until its creator yields.
    for (; started_ < size; ++started_) std::thread(&Pool::help, this, started_).detach();
    size_ = size;
    work_posted_.notify();
  }

  void run(int count, const std::function<void(int)>& task) {
    task_ = &task;
    count_ = count;
    unfinished_ = count;
    unclaimed_ = count;
    work_posted_.notify();
    work();
    work_done_.wait([this] { return unfinished_ == 0; });
    if (failed_.exchange(false)) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  void help(int index) {
    current_thread = index;
    while (true) {
      work_posted_.wait([&] { return unclaimed_ > 0 && index < size_; });
      work();
    }
  }

  void work() {
    inside_task = true;
    for (int left = unclaimed_; left > 0 && current_thread < size_; left = unclaimed_) {
      if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
      try {
        (*task_)(count_ - left);
      } catch (...) {
        if (!failed_.exchange(true)) failure_ = std::current_exception();
      }
      if (--unfinished_ == 0) work_done_.notify();
    }
    inside_task = false;
  }

  std::atomic<int> size_ = 1;
  int started_ = 1;
  const std::function<void(int)>* task_ = nullptr;
  int count_ = 0;
  std::atomic<int> unclaimed_ = 0;
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
  Signal work_posted_;
  Signal work_done_;
};

Pool& pool() {
  // Never destroyed, as its helpers outlive main().
  static auto* const instance = new Pool;
  return *instance;
}

}  // namespace

void set_thread_count(int count) {
  require(count >= 1, "The thread count must be at least 1.");
  if constexpr (TOPICLAB_THREADS != 0) pool().resize(count);
}

int thread_count() { return pool().size(); }
int thread_index() { return current_thread; }

void parallel_tasks(int count, const std::function<void(int)>& task) {
  if (count > 1 && thread_count() > 1 && !inside_task) {
    pool().run(count, task);
  } else {
    for (int index = 0; index < count; ++index) task(index);
  }
}

}  // namespace topiclab
