#include "base/distinct_rows.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace topiclab {

DistinctRows distinct_rows(const Matrix& matrix) {
  std::vector<int> order(matrix.rows);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](int left, int right) {
    return std::ranges::lexicographical_compare(matrix.row(left), matrix.row(right));
  });
  std::vector<int> kept;
  std::vector<int> point_of_row(matrix.rows);
  for (const int row : order) {
    if (kept.empty() || !std::ranges::equal(matrix.row(row), matrix.row(kept.back()))) {
      kept.push_back(row);
    }
    point_of_row[row] = static_cast<int>(kept.size()) - 1;
  }
  return {select_rows(matrix, kept), std::move(point_of_row)};
}

}  // namespace topiclab
