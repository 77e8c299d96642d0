#include "base/parallel.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/errors.h"
#include "support/points.h"
#include "support/threads.h"

using namespace topiclab;

TEST_CASE("parallel_for visits each item once, also when nested") {
  set_thread_count(5);
  for (int count = 0; count < 200; ++count) {
    std::vector<int> visits(count);
    parallel_for(count, 7, [&](int begin, int end) {
      parallel_tasks(end - begin, [&](int offset) { ++visits[begin + offset]; });
    });
    CHECK(std::ranges::count(visits, 1) == count);
  }
  set_thread_count(1);
}

TEST_CASE("parallel_sum does not depend on the thread count") {
  const Matrix values = testing::gaussian_points(10'000, 1, 1);
  testing::check_same_at_any_thread_count([&] {
    return parallel_sum(values.rows, 13, [&](int begin, int end) {
      double total = 0;
      for (int row = begin; row < end; ++row) total += values(row, 0) / 3.0;
      return total;
    });
  });
}

TEST_CASE("a task's exception reaches the caller and leaves the pool usable") {
  set_thread_count(3);
  CHECK_THROWS_WITH_AS(parallel_tasks(50, [](int task) { require(task != 31, "task ", task); }),
                       "task 31", InputError);
  CHECK(parallel_sum(100, 1, [](int, int) { return 1.0; }) == 100);
  set_thread_count(1);
}
