#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "reduce/fuzzy_graph.h"
#include "reduce/umap_layout.h"
#include "reduce/umap_start.h"
#include "support/points.h"
#include "support/threads.h"
#include "support/umap_reference.h"

using namespace topiclab;

namespace {

constexpr UmapGraphOptions brief{.n_neighbors = 8, .n_epochs = 40};

Matrix umap(const Matrix& rows, int dimensions, Seed seed = 0,
            const UmapGraphOptions& options = brief) {
  const UmapGraph graph = complete<UmapGraphBuilder>(rows, options);
  return complete<UmapLayout>(graph, complete<UmapStart>(graph, dimensions),
                              UmapLayoutOptions{.seed = seed});
}

bool is_finite(const Matrix& matrix) {
  return std::ranges::all_of(matrix.data, [](float value) { return std::isfinite(value); });
}

}  // namespace

TEST_CASE("the curve's parameters equal umap-learn's") {
  for (int row = 0; row < testing::umap_curves.size(); row += 4) {
    const auto expected = std::span(testing::umap_curves).subspan(row, 4);
    const UmapCurve curve = fit_umap_curve(expected[0], expected[1]);
    CHECK(curve.a == doctest::Approx(expected[2]).epsilon(1e-4));
    CHECK(curve.b == doctest::Approx(expected[3]).epsilon(1e-4));
  }
}

TEST_CASE("the graph's weights equal umap-learn's") {
  const Matrix points{14, 6, {testing::umap_points.begin(), testing::umap_points.end()}};
  const SparseMatrix graph = fuzzy_graph(complete<ExactNeighbors>(points, NeighborOptions{4}), 0);
  Matrix weights = Matrix::zeros(14, 14);
  for (int row = 0; row < graph.rows; ++row) {
    for (const int entry : graph.entries(row))
      weights(row, graph.columns[entry]) = graph.values[entry];
  }
  for (int cell = 0; cell < weights.data.size(); ++cell) {
    CHECK(std::abs(weights.data[cell] - testing::umap_weights[cell]) < 1e-4);
  }
}

TEST_CASE("the rough power is within 0.3% of the true one") {
  for (int step = -1200; step < 600; step += 7) {
    const auto x = static_cast<float>(std::pow(10, step / 100.0));
    const simd::Floats exponents{0.79F, 0.9F, 1, 1.3F};
    const simd::Floats powers = rough_power(simd::splat(x), exponents);
    for (int lane = 0; lane < simd::lanes; ++lane) {
      CHECK(std::abs(powers[lane] / std::pow(x, exponents[lane]) - 1) < 0.003);
    }
  }
}

TEST_CASE("an edge pulls as often as its weight says") {
  TimedEdges graph;
  for (const double weight : {1.0, 0.505, 0.255, 0.015}) graph.add(0, weight);
  std::vector<int> pulls(4);
  for (int edge = 0; edge < 4; ++edge) {
    for (int epoch = 1; epoch <= 100; ++epoch)
      pulls[edge] += graph.edges[edge].pulls_in(epoch) ? 1 : 0;
  }
  CHECK(pulls == std::vector{100, 50, 25, 1});
}

TEST_CASE("separate groups stay apart, in any dimension and with any number of components") {
  for (const int dimensions : {1, 2, 3, 5, 9}) {
    for (const int groups : {2, 12}) {
      CAPTURE(dimensions);
      CAPTURE(groups);
      const auto [points, labels] = testing::blobs(240, 10, groups, 6, groups);
      const Matrix layout = umap(points, dimensions);
      REQUIRE(layout.cols == dimensions);
      // On a line, groups cannot pass each other to get clear.
      const double expected = dimensions == 1 ? 0.8 : 0.98;
      CHECK(neighbor_agreement(complete<ExactNeighbors>(layout, NeighborOptions{5}), labels).mean >
            expected);
    }
  }
}

TEST_CASE("UMAP depends on its seed, and on neither threads, pauses nor row order") {
  const Matrix points = testing::blobs(600, 6, 4, 2, 1).points;
  const Matrix expected = umap(points, 5);
  CHECK_FALSE(umap(points, 5, 1) == expected);
  testing::check_same_at_any_thread_count([&] { return umap(points, 5); });

  const UmapGraph graph = complete<UmapGraphBuilder>(points, brief);
  UmapLayout paused(graph, complete<UmapStart>(graph, 5), {});
  for (int until = 1; !paused.done(); until += 7) {
    paused.run(until);
    CHECK(is_finite(paused.result()));
  }
  CHECK(paused.result() == expected);

  std::vector<int> backwards(points.rows);
  std::iota(backwards.rbegin(), backwards.rend(), 0);
  CHECK(umap(select_rows(points, backwards), 5) == select_rows(expected, backwards));
}

TEST_CASE("copies of a row share one position, however few rows differ") {
  for (const int distinct : {1, 2, 3, 7, 40}) {
    CAPTURE(distinct);
    std::vector<int> rows(500);
    std::iota(rows.begin(), rows.begin() + distinct, 0);
    const Matrix layout = umap(select_rows(testing::gaussian_points(distinct, 4, 1), rows), 5);
    CHECK(is_finite(layout));
    CHECK(select_rows(layout, rows) == layout);
  }
}

TEST_CASE("small and oddly scaled inputs give finite layouts") {
  Random random(9);
  for (Seed seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const int dimensions = 1 + random.below(6);
    Matrix points = testing::blobs(dimensions + 2 + random.below(50), 1 + random.below(5),
                                   1 + random.below(9), 30, seed)
                        .points;
    const auto scale = static_cast<float>(std::pow(10, random.uniform(-25, 12)));
    for (float& value : points.data) value *= scale;
    const auto metric = seed % 2 == 0 ? NeighborMetric::cosine : NeighborMetric::euclidean;
    CHECK(is_finite(umap(points, dimensions, seed, {2 + random.below(12), metric, 20})));
  }
}

TEST_CASE("UMAP says how many rows it needs") {
  CHECK_THROWS_WITH(umap(testing::gaussian_points(6, 8, 1), 5),
                    doctest::Contains("at least 7 rows"));
}
