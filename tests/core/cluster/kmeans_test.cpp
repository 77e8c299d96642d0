#include "cluster/kmeans.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/simd.h"
#include "support/points.h"
#include "support/threads.h"

using namespace topiclab;

TEST_CASE("k-means' bounds never keep a point from its nearest centre") {
  for (Seed seed = 0; seed < 30; ++seed) {
    const auto size = static_cast<int>(seed);
    const Matrix points = testing::blobs(40 + 9 * size, 1 + size % 11, 5, 2, seed).points;
    const KMeansOptions options{.n_clusters = 2 + size, .max_iter = 1 + size, .seed = seed};
    const KMeansResult result = complete<KMeans>(points, std::vector<double>{}, options);
    int misplaced = 0;
    for (int row = 0; row < points.rows; ++row) {
      std::vector<float> distances(options.n_clusters);
      for (int cluster = 0; cluster < options.n_clusters; ++cluster) {
        distances[cluster] = simd::squared_distance(points.row(row), result.centers.row(cluster));
      }
      misplaced += distances[result.labels[row]] > std::ranges::min(distances) ? 1 : 0;
    }
    CAPTURE(seed);
    CHECK(misplaced == 0);
  }
}

TEST_CASE("k-means with fewer distinct points than clusters gives each its own") {
  const Matrix points{6, 1, {1, 5, 1, 9, 5, 1}};
  const auto result =
      complete<KMeans>(points, std::vector<double>{}, KMeansOptions{.n_clusters = 5});
  CHECK(std::set(result.labels.begin(), result.labels.end()).size() == 3);
  CHECK(result.inertia == 0);
}

TEST_CASE("k-means does not depend on the thread count") {
  const Matrix points = testing::blobs(700, 10, 6, 1, 2).points;
  testing::check_same_at_any_thread_count(
      [&] { return complete<KMeans>(points, std::vector<double>{}, KMeansOptions{.n_init = 2}); });
}
