#include "cluster/spanning_job.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/density.h"
#include "support/threads.h"

using namespace topiclab;
using namespace topiclab::testing;

namespace {

using Weight = std::pair<double, double>;

/// Every distance, and Prim's algorithm on them.
struct Oracle {
  Matrix points;
  Norm norm;
  std::vector<double> cores;

  Oracle(Matrix given, Norm norm, int min_samples) : points(std::move(given)), norm(norm) {
    for (int row = 0; row < points.rows; ++row) {
      std::vector<double> distances(points.rows);
      for (int other = 0; other < points.rows; ++other) distances[other] = distance(row, other);
      std::ranges::sort(distances);
      cores.push_back(distances[std::min(min_samples, points.rows - 1)]);
    }
  }

  double distance(int from, int to) const {
    double total = 0;
    for (int col = 0; col < points.cols; ++col) {
      const double difference = std::abs(points(from, col) - points(to, col));
      total += norm == Norm::euclidean ? difference * difference : difference;
    }
    return norm == Norm::euclidean ? std::sqrt(total) : total;
  }

  Weight weight(int from, int to) const {
    return {std::max({cores[from], cores[to], distance(from, to)}), distance(from, to)};
  }

  std::vector<Weight> tree_weights() const {
    std::vector<std::pair<Weight, int>> outside;
    for (int row = 1; row < points.rows; ++row) outside.emplace_back(weight(0, row), row);
    std::vector<Weight> weights;
    while (!outside.empty()) {
      const auto nearest = std::ranges::min_element(outside);
      const int joined = nearest->second;
      weights.push_back(nearest->first);
      outside.erase(nearest);
      for (auto& [best, row] : outside) best = std::min(best, weight(joined, row));
    }
    std::ranges::sort(weights);
    return weights;
  }
};

}  // namespace

TEST_CASE("the spanning tree is minimal, among ties and copies too") {
  for (Seed seed = 0; seed < 120; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const int rows = 1 + random.below(seed % 3 == 0 ? 20 : 320);
    const int cols = seed % 15 == 1 ? 70 : 1 + random.below(5);
    const int min_samples = 1 + random.below(seed % 4 == 0 ? 40 : 8);
    const Norm norm = random.below(2) == 0 ? Norm::euclidean : Norm::manhattan;
    const float step = 1.0F / static_cast<float>(1 << random.below(6));
    const Oracle oracle(gridded_blobs(rows, cols, step, seed), norm, min_samples);

    const SpanningTree tree = complete<SpanningTreeJob>(oracle.points, norm, min_samples);
    REQUIRE(tree.core_distances == oracle.cores);
    DisjointSets sets(rows);
    std::vector<Weight> weights;
    for (std::size_t edge = 0; edge < tree.from.size(); ++edge) {
      weights.emplace_back(tree.reachabilities[edge], tree.lengths[edge]);
      REQUIRE(weights.back() == oracle.weight(tree.from[edge], tree.to[edge]));
      REQUIRE(sets.join(tree.from[edge], tree.to[edge]));
    }
    CHECK(weights == oracle.tree_weights());
  }
}

TEST_CASE("the spanning tree is the same at any thread count, across several batches") {
  const Matrix points = gridded_blobs(9000, 3, 0.125F, 1);
  check_same_at_any_thread_count([&] {
    const SpanningTree tree = complete<SpanningTreeJob>(points, Norm::euclidean, 6);
    CHECK(tree.from.size() == 8999);
    return tree;
  });
}
