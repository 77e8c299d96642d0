#include "cluster/hdbscan.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "cluster/hdbscan_sweep.h"
#include "cluster/membership.h"
#include "support/density.h"
#include "support/threads.h"

using namespace topiclab;
using namespace topiclab::testing;

namespace {

Matrix with_copies(Matrix points, std::vector<float> point, int copies) {
  for (int copy = 0; copy < copies; ++copy) {
    points.data.insert(points.data.end(), point.begin(), point.end());
  }
  points.rows += copies;
  return points;
}

bool all_shares(const std::vector<float>& values) {
  return std::ranges::all_of(values, [](float value) { return value >= 0 && value <= 1; });
}

}  // namespace

TEST_CASE("hdbscan gives each point the same label and scores in any row order") {
  for (Seed seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Matrix points = gridded_blobs(400, 2, seed % 2 == 0 ? 0.5F : 0.001F, seed);
    std::vector<int> order(points.rows);
    std::iota(order.begin(), order.end(), 0);
    for (int row = 1; row < points.rows; ++row) std::swap(order[row], order[random.below(row + 1)]);
    const HdbscanOptions options{
        .min_cluster_size = 3 + random.below(10),
        .selection = seed % 3 == 0 ? ClusterSelection::leaf : ClusterSelection::eom};
    const auto plain = run_hdbscan(points, 4, options);
    const auto shuffled = run_hdbscan(select_rows(points, order), 4, options);
    for (int row = 0; row < points.rows; ++row) {
      REQUIRE(shuffled.labels[row] == plain.labels[order[row]]);
      REQUIRE(shuffled.probabilities[row] == plain.probabilities[order[row]]);
      REQUIRE(shuffled.outlier_scores[row] == plain.outlier_scores[order[row]]);
    }
  }
}

TEST_CASE("hdbscan gives copies one label, and finite scores throughout") {
  const Matrix base = blobs(84, 2, 2, 20, 3).points;
  for (const int copies : {3, 12, 500}) {
    CAPTURE(copies);
    const Matrix points = with_copies(base, {base(0, 0), base(0, 1)}, copies);
    const auto result = run_hdbscan(points, 5, {});
    CHECK(result.labels[0] >= 0);
    CHECK(std::count(result.labels.begin() + 84, result.labels.end(), result.labels[0]) == copies);
    CHECK(all_shares(result.outlier_scores));
    CHECK(all_shares(complete<MembershipJob>(points, Norm::euclidean, result).data));
    for (int row = 0; row < points.rows; ++row) {
      CHECK((result.probabilities[row] > 0) == (result.labels[row] >= 0));
    }
  }
}

TEST_CASE("hdbscan keeps groups of copies apart") {
  Matrix points{0, 1, {}};
  for (const float place : {0.0F, 1.0F, 50.0F}) points = with_copies(points, {place}, 20);
  const auto result = run_hdbscan(points, 5, {});
  CHECK(result.selected_nodes.size() == 3);
  CHECK(result.probabilities == std::vector<float>(60, 1));
  CHECK(complete<MembershipJob>(points, Norm::euclidean, result)(0, result.labels[0]) == 1);
}

TEST_CASE("hdbscan says why everything is noise") {
  const auto notice = [](const Matrix& points, const HdbscanOptions& options) {
    const auto result = run_hdbscan(points, 5, options);
    CHECK(result.labels == std::vector(points.rows, -1));
    CHECK(all_shares(result.outlier_scores));
    return doctest::String(result.notice.c_str());
  };
  using doctest::Contains;
  CHECK(notice(Matrix::zeros(0, 2), {}) == Contains("no points"));
  CHECK(notice(gaussian_points(1, 2, 0), {}) == Contains("needs 5 points and the data has 1"));
  CHECK(notice(gaussian_points(4, 2, 0), {.allow_single_cluster = true}) == Contains("has 4"));
  CHECK(notice(Matrix::zeros(500, 2), {}) == Contains("all 500 points are the same"));
  CHECK(notice(gaussian_points(60, 2, 0), {.min_cluster_size = 40}) ==
        Contains("two groups of at least 40"));
}

TEST_CASE("hdbscan makes equal points one cluster if a single one is allowed") {
  const Matrix points = Matrix::zeros(500, 2);
  const auto result = run_hdbscan(points, 5, {.allow_single_cluster = true});
  CHECK(result.labels == std::vector(500, 0));
  CHECK(complete<MembershipJob>(points, Norm::euclidean, result).data == std::vector(500, 1.0F));
}

TEST_CASE("an hdbscan sweep equals separate runs") {
  const Matrix points = blobs(500, 2, 9, 5, 2).points;
  const std::vector sizes{30, 2, 7, 7, 18, 600};
  for (const int min_samples : {0, 4}) {
    const auto sweep =
        complete<HdbscanSweepJob>(points, Norm::manhattan, min_samples, sizes, HdbscanOptions{});
    REQUIRE(sweep.sizes == sizes);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
      const auto alone = run_hdbscan(points, min_samples == 0 ? sizes[index] : min_samples,
                                     {.min_cluster_size = sizes[index]}, Norm::manhattan);
      CHECK(sweep.cluster_counts[index] == alone.selected_nodes.size());
      CHECK(sweep.outlier_shares[index] == std::ranges::count(alone.labels, -1) / 500.0);
    }
  }
}

TEST_CASE("hdbscan memberships are the same at any thread count") {
  const Matrix points = blobs(1500, 3, 9, 5, 2).points;
  const auto clusters = run_hdbscan(points, 5, {});
  check_same_at_any_thread_count(
      [&] { return complete<MembershipJob>(points, Norm::euclidean, clusters); });
}
