#pragma once

#include <doctest/doctest.h>

#include "base/parallel.h"

namespace topiclab::testing {

/// Checks that compute() gives equal results on 1, 2 and 5 threads.
template <typename Compute>
void check_same_at_any_thread_count(const Compute& compute) {
  set_thread_count(1);
  const auto expected = compute();
  for (const int threads : {2, 5}) {
    CAPTURE(threads);
    set_thread_count(threads);
    const bool same = compute() == expected;
    CHECK(same);
  }
  set_thread_count(1);
}

}  // namespace topiclab::testing
