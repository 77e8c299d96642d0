#include "cluster/linkage.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "base/simd.h"
#include "support/points.h"

using namespace topiclab;

namespace {

/// Merges the two groups whose members are nearest on average, and returns that distance.
double merge_nearest(const Matrix& distances, std::vector<std::vector<int>>& groups) {
  std::tuple best{std::numeric_limits<double>::infinity(), 0, 0};
  for (int left = 0; left < groups.size(); ++left) {
    for (int right = left + 1; right < groups.size(); ++right) {
      double total = 0;
      for (const int a : groups[left]) {
        for (const int b : groups[right]) total += distances(a, b);
      }
      best = std::min(
          best,
          {total / static_cast<double>(groups[left].size() * groups[right].size()), left, right});
    }
  }
  const auto [distance, left, right] = best;
  groups[left].insert(groups[left].end(), groups[right].begin(), groups[right].end());
  groups.erase(groups.begin() + right);
  return distance;
}

}  // namespace

TEST_CASE("average linkage equals its definition at every cut") {
  for (Seed seed = 0; seed < 12; ++seed) {
    const Matrix points = testing::gaussian_points(1 + 2 * static_cast<int>(seed), 3, seed);
    Matrix distances = Matrix::zeros(points.rows, points.rows);
    std::vector<std::vector<int>> groups;
    for (int row = 0; row < points.rows; ++row) {
      groups.push_back({row});
      for (int col = 0; col < points.rows; ++col)
        distances(row, col) = std::sqrt(simd::squared_distance(points.row(row), points.row(col)));
    }
    const std::vector<Merge> merges = average_linkage(distances);
    REQUIRE(merges.size() == points.rows - 1);
    for (const Merge& merge : merges) {
      CHECK(merge.distance == doctest::Approx(merge_nearest(distances, groups)));
      std::vector<int> expected(points.rows);
      for (int group = 0; group < groups.size(); ++group) {
        for (const int point : groups[group]) expected[point] = group;
      }
      CHECK(cut_linkage(merges, static_cast<int>(groups.size())) == expected);
    }
  }
}
