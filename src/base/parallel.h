#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace topiclab {

/// Sets how many threads share the loops below, the caller included. A build without threads
/// always uses one.
void set_thread_count(int count);
int thread_count();

/// The running thread's number, below `thread_count()`. For scratch space, never for results.
int thread_index();

/// Calls task(index) for each index below `count`, in any order. A nested call runs on its
/// caller's thread. The first exception is thrown again to the caller.
void parallel_tasks(int count, const std::function<void(int)>& task);

/// Calls body(begin, end) on ranges of `grain` items. The ranges do not depend on the thread count.
template <typename Body>
void parallel_for(int count, int grain, const Body& body) {
  parallel_tasks((count + grain - 1) / grain,
                 [&](int task) { body(task * grain, std::min(count, (task + 1) * grain)); });
}

/// Adds up part(begin, end) over such ranges, always in the same order.
template <typename Part>
double parallel_sum(int count, int grain, const Part& part) {
  std::vector<double> parts((count + grain - 1) / grain);
  parallel_for(count, grain, [&](int begin, int end) { parts[begin / grain] = part(begin, end); });
  double total = 0;
  for (const double value : parts) total += value;
  return total;
}

}  // namespace topiclab
