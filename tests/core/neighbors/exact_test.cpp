#include "neighbors/exact.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "base/simd.h"
#include "neighbors/sparse_neighbors.h"
#include "support/points.h"
#include "support/threads.h"

using namespace topiclab;

namespace {

double distance_between(const Matrix& points, int left, int right, NeighborMetric metric) {
  double squares = 0;
  double dot = 0;
  double left_squares = 0;
  double right_squares = 0;
  for (int col = 0; col < points.cols; ++col) {
    const double a = points(left, col);
    const double b = points(right, col);
    squares += (a - b) * (a - b);
    dot += a * b;
    left_squares += a * a;
    right_squares += b * b;
  }
  if (metric == NeighborMetric::euclidean) return std::sqrt(squares);
  return dot == 0 ? 1 : 1 - dot / std::sqrt(left_squares * right_squares);
}

/// The worst gap between a found distance and the true one of that rank or of that neighbour.
double error_against_brute_force(const Matrix& points, const Neighbors& found,
                                 NeighborMetric metric) {
  double worst = 0;
  for (int row = 0; row < points.rows; ++row) {
    std::vector<double> distances;
    for (int other = 0; other < points.rows; ++other) {
      if (other != row) distances.push_back(distance_between(points, row, other, metric));
    }
    std::ranges::partial_sort(distances, distances.begin() + found.k);
    for (int rank = 0; rank < found.k; ++rank) {
      const double named = distance_between(points, row, found.indices_of(row)[rank], metric);
      worst = std::max({worst, std::abs(named - distances[rank]),
                        std::abs(found.distances_of(row)[rank] - distances[rank])});
    }
  }
  return worst;
}

}  // namespace

TEST_CASE("exact neighbours equal brute force on random shapes") {
  Random random(1);
  for (Seed seed = 0; seed < 10; ++seed) {
    const Matrix points =
        testing::blobs(20 + random.below(420), 2 + random.below(30), 3, 2, seed).points;
    const NeighborOptions options{
        1 + random.below(19), seed % 2 == 0 ? NeighborMetric::cosine : NeighborMetric::euclidean};
    CAPTURE(seed);
    CHECK(error_against_brute_force(points, complete<ExactNeighbors>(points, options),
                                    options.metric) < 1e-5);
  }
}

TEST_CASE(
    "tight groups far apart, which the coarse grid cannot resolve, still get exact neighbours") {
  const Matrix points = testing::blobs(300, 8, 3, 1e4F, 5).points;
  const Neighbors found = complete<ExactNeighbors>(points, NeighborOptions{});
  CHECK(error_against_brute_force(points, found, NeighborMetric::euclidean) < 1e-5);
}

TEST_CASE("equally near rows are listed in row order") {
  const Neighbors found = complete<ExactNeighbors>(Matrix::zeros(400, 3), NeighborOptions{3});
  CHECK(std::ranges::equal(found.indices_of(1), std::vector{0, 2, 3}));
  CHECK(std::ranges::equal(found.indices_of(399), std::vector{0, 1, 2}));
}

TEST_CASE("neighbours do not depend on the thread count") {
  const Matrix points = testing::gaussian_points(700, 6, 2);
  testing::check_same_at_any_thread_count(
      [&] { return complete<ExactNeighbors>(points, NeighborOptions{}); });
}

TEST_CASE("sparse neighbours equal brute force, empty rows included") {
  Matrix points = testing::gaussian_points(300, 25, 3);
  SparseMatrix sparse = SparseMatrix::with_columns(points.cols);
  for (int row = 0; row < points.rows; ++row) {
    for (int col = 0; col < points.cols; ++col) {
      if (points(row, col) < 1 || row == 7)
        points(row, col) = 0;
      else
        sparse.append(col, points(row, col));
    }
    sparse.end_row();
  }
  for (const auto metric : {NeighborMetric::cosine, NeighborMetric::euclidean}) {
    const auto search = [&] {
      return complete<SparseNeighbors>(sparse, NeighborOptions{6, metric});
    };
    CHECK(error_against_brute_force(points, search(), metric) < 1e-3);
    testing::check_same_at_any_thread_count(search);
  }
}

TEST_CASE("too few rows and a zero vector are named") {
  Matrix points = testing::gaussian_points(5, 2, 4);
  CHECK_THROWS_WITH(ExactNeighbors(points, {5}), doctest::Contains("at least 6 rows"));
  std::ranges::fill(points.row(3), 0.0F);
  CHECK_THROWS_WITH(ExactNeighbors(points, {2, NeighborMetric::cosine}),
                    doctest::Contains("Row 3"));
}

TEST_CASE("the coarse grid never rules out a pair that is within reach") {
  Random random(2);
  for (Seed seed = 0; seed < 30; ++seed) {
    Matrix points = testing::blobs(16, 1 + random.below(400), 3, 50, seed).points;
    const auto scale = static_cast<float>(std::pow(10, random.uniform(-25, 12)));
    for (float& value : points.data) value *= scale;
    const CoarsePoints coarse(points);
    std::vector<std::int32_t> found(CoarsePoints::block * points.rows);
    coarse.squared_distances(0, 0, points.rows, found);
    for (int pair = 0; pair < found.size(); ++pair) {
      const float squared =
          simd::squared_distance(points.row(pair / points.rows), points.row(pair % points.rows));
      CHECK(found[pair] <= coarse.most_within(squared));
    }
  }
}
