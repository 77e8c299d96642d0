#include "base/groups.h"

#include "base/errors.h"
#include "base/parallel.h"

namespace topiclab {

std::vector<std::vector<int>> group_members(std::span<const int> group_of, int groups) {
  std::vector<std::vector<int>> members(groups);
  for (int row = 0; row < group_of.size(); ++row) {
    require(group_of[row] >= 0 && group_of[row] < groups, "Row ", row, " is in no known group.");
    members[group_of[row]].push_back(row);
  }
  return members;
}

Matrix group_means(const Matrix& points, const std::vector<std::vector<int>>& members) {
  Matrix means = Matrix::zeros(static_cast<int>(members.size()), points.cols);
  parallel_tasks(means.rows, [&](int group) {
    if (members[group].empty()) return;
    std::vector<double> sums(points.cols);
    for (const int row : members[group]) {
      for (int col = 0; col < points.cols; ++col) sums[col] += points(row, col);
    }
    const auto size = static_cast<double>(members[group].size());
    for (int col = 0; col < points.cols; ++col)
      means(group, col) = static_cast<float>(sums[col] / size);
  });
  return means;
}

}  // namespace topiclab
