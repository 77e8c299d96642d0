#include "cluster/kmeans.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "base/columns.h"
#include "base/errors.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace topiclab {
namespace {

constexpr int grain = 128;

float distance(std::span<const float> left, std::span<const float> right) {
  return std::sqrt(simd::squared_distance(left, right));
}

/// Draws `count` indices, each with a chance in proportion to its weight.
std::vector<int> draw_weighted(std::vector<double> weights, int count, Random& random) {
  std::partial_sum(weights.begin(), weights.end(), weights.begin());
  std::vector<int> drawn(count);
  for (int& index : drawn) {
    const auto found = std::ranges::lower_bound(weights, random.uniform() * weights.back());
    index = static_cast<int>(found - weights.begin());
  }
  return drawn;
}

}  // namespace

KMeans::KMeans(Matrix points, std::vector<double> weights, const KMeansOptions& options)
    : options_(options),
      points_(std::move(points)),
      weights_(std::move(weights)),
      random_(options.seed) {
  require_valid(points_);
  const int clusters = options.n_clusters;
  require(points_.rows >= clusters, clusters, " clusters need at least ", clusters,
          " points, and there are ", points_.rows, ".");
  require(static_cast<double>(points_.rows) * clusters <= 1e8, clusters, " clusters of ",
          points_.rows, " points pass the limit of 100 million pairs. Ask for fewer clusters.");
  if (weights_.empty()) weights_.assign(points_.rows, 1);
  const auto is_weight = [](double weight) { return weight > 0 && weight <= 1e15; };
  require(weights_.size() == points_.rows && std::ranges::all_of(weights_, is_weight),
          "sampleWeight needs a positive number, up to 1e15, for each of the ", points_.rows,
          " points.");
  for (const double variance : column_variances(points_)) {
    settled_shift_ += options.tol * variance / points_.cols;
  }
  lower_ = Matrix::zeros(points_.rows, clusters);
}

void KMeans::step(int /*index*/) {
  if (seeded_ < options_.n_clusters) {
    seed_center();
  } else {
    iterate();
  }
}

/// Draws a few candidates by squared distance, and keeps the one that lowers the inertia most.
void KMeans::seed_center() {
  const int rows = points_.rows;
  const int clusters = options_.n_clusters;
  std::vector<double> chances = weights_;
  if (seeded_ == 0) {
    current_ = {std::vector<int>(rows), Matrix::zeros(clusters, points_.cols)};
    upper_.assign(rows, std::numeric_limits<float>::infinity());
    sums_.assign(current_.centers.data.size(), 0);
    masses_.assign(clusters, 0);
    sizes_.assign(clusters, 0);
    summed_as_.assign(rows, -1);
  } else {
    for (int row = 0; row < rows; ++row) chances[row] *= upper_[row] * upper_[row];
  }
  const int trials = seeded_ == 0 ? 1 : 2 + static_cast<int>(std::log(clusters));
  const std::vector<int> candidates = draw_weighted(std::move(chances), trials, random_);

  Matrix distances = Matrix::zeros(rows, trials);
  parallel_for(rows, grain, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      for (int trial = 0; trial < trials; ++trial) {
        distances(row, trial) = distance(points_.row(row), points_.row(candidates[trial]));
      }
    }
  });
  std::vector<double> inertias(trials);
  for (int row = 0; row < rows; ++row) {
    for (int trial = 0; trial < trials; ++trial) {
      const double nearest = std::min(upper_[row], distances(row, trial));
      inertias[trial] += weights_[row] * nearest * nearest;
    }
  }

  const auto best = static_cast<int>(std::ranges::min_element(inertias) - inertias.begin());
  std::ranges::copy(points_.row(candidates[best]), current_.centers.row(seeded_).begin());
  for (int row = 0; row < rows; ++row) {
    lower_(row, seeded_) = distances(row, best);
    if (distances(row, best) >= upper_[row]) continue;
    upper_[row] = distances(row, best);
    current_.labels[row] = seeded_;
  }
  ++seeded_;
}

void KMeans::iterate() {
  update_sums();
  fill_empty_clusters();
  const double shift = move_centers();
  const bool changed = assign();
  const bool stopped = ++current_.n_iter == options_.max_iter || shift <= settled_shift_;
  // scikit-learn also counts the round in which it finds that no label changed.
  if (!stopped && !changed) ++current_.n_iter;
  if (stopped || !changed) finish_start();
}

void KMeans::finish_start() {
  current_.inertia = parallel_sum(points_.rows, grain, [&](int begin, int end) {
    double part = 0;
    for (int row = begin; row < end; ++row) {
      const auto center = current_.centers.row(current_.labels[row]);
      part += weights_[row] * simd::squared_distance(points_.row(row), center);
    }
    return part;
  });
  if (starts_ == 0 || current_.inertia < best_.inertia) best_ = current_;
  seeded_ = 0;
  if (++starts_ == options_.n_init) converge();
}

void KMeans::add_to_cluster(int row, int cluster, int sign) {
  const double weight = sign * weights_[row];
  const auto point = points_.row(row);
  double* sums = &sums_[cluster * point.size()];
  for (std::size_t col = 0; col < point.size(); ++col) sums[col] += weight * point[col];
  masses_[cluster] += weight;
  sizes_[cluster] += sign;
}

/// Only the points that changed cluster are touched.
void KMeans::update_sums() {
  for (int row = 0; row < points_.rows; ++row) {
    const int label = current_.labels[row];
    const int before = std::exchange(summed_as_[row], label);
    if (before == label) continue;
    if (before >= 0) add_to_cluster(row, before, -1);
    add_to_cluster(row, label, 1);
  }
}

/// An empty cluster takes the point that is farthest from its centre. It stays empty only when
/// there are fewer distinct points than clusters.
void KMeans::fill_empty_clusters() {
  for (int cluster = 0; cluster < options_.n_clusters; ++cluster) {
    if (sizes_[cluster] > 0) continue;
    int farthest = -1;
    float longest = 0;
    for (int row = 0; row < points_.rows; ++row) {
      const int label = current_.labels[row];
      const float length = distance(points_.row(row), current_.centers.row(label));
      if (length <= longest || sizes_[label] == 1) continue;
      longest = length;
      farthest = row;
    }
    if (farthest < 0) return;
    current_.labels[farthest] = cluster;
    upper_[farthest] = std::numeric_limits<float>::infinity();
    update_sums();
  }
}

/// Returns the sum of the squared moves.
double KMeans::move_centers() {
  std::vector<float> mean(points_.cols);
  shifts_.assign(options_.n_clusters, 0);
  double total = 0;
  for (int cluster = 0; cluster < options_.n_clusters; ++cluster) {
    if (sizes_[cluster] == 0) continue;
    for (std::size_t col = 0; col < mean.size(); ++col) {
      mean[col] = static_cast<float>(sums_[cluster * mean.size() + col] / masses_[cluster]);
    }
    shifts_[cluster] = distance(mean, current_.centers.row(cluster));
    std::ranges::copy(mean, current_.centers.row(cluster).begin());
    total += shifts_[cluster] * shifts_[cluster];
  }
  return total;
}

/// Moves each point to its nearest centre. Returns whether any point moved.
bool KMeans::assign() {
  parallel_for(points_.rows, grain, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      const auto lower = lower_.row(row);
      const auto measure = [&](int cluster) {
        return lower[cluster] = distance(points_.row(row), current_.centers.row(cluster));
      };
      std::ranges::transform(lower, shifts_, lower.begin(), std::minus{});
      int label = current_.labels[row];
      float upper = upper_[row] + shifts_[label];
      bool exact = false;
      for (int cluster = 0; cluster < lower_.cols; ++cluster) {
        if (upper <= lower[cluster] || cluster == label) continue;
        if (!std::exchange(exact, true)) upper = measure(label);
        if (upper <= lower[cluster] || upper <= measure(cluster)) continue;
        upper = lower[cluster];
        label = cluster;
      }
      upper_[row] = upper;
      current_.labels[row] = label;
    }
  });
  return current_.labels != summed_as_;
}

}  // namespace topiclab
