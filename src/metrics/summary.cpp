#include "metrics/summary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/errors.h"

namespace topiclab {

Summary summarize(std::vector<double> values) {
  const auto count = static_cast<int>(values.size());
  require(count >= 1, "A summary needs at least 1 value.");
  double mean = 0;
  for (int index = 0; index < count; ++index) {
    require(std::isfinite(values[index]), "Value ", index, " is not a finite number.");
    mean += values[index] / count;
  }
  std::ranges::sort(values);
  const double median = std::midpoint(values[(count - 1) / 2], values[count / 2]);
  return {count, values.front(), median, mean, values.back()};
}

}  // namespace topiclab
