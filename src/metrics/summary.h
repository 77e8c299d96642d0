#pragma once

#include <vector>

namespace topiclab {

struct Summary {
  int count = 0;
  double min = 0;
  double median = 0;
  double mean = 0;
  double max = 0;
};

/// Rejects an empty list, and values that are not finite.
Summary summarize(std::vector<double> values);

}  // namespace topiclab
