#include "cluster/membership.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"

namespace topiclab {
namespace {

/// For each node, the λ at which its branch meets that of a point which leaves `home` at `lambda`.
std::vector<double> meeting_levels(const CondensedTree& tree, int home, double lambda) {
  std::vector<bool> above(tree.size());
  for (int node = tree.parents[home]; node >= 0; node = tree.parents[node]) above[node] = true;
  std::vector<double> levels(tree.size(), lambda);
  for (int node = 1; node < tree.size(); ++node) {
    if (above[node] || node == home) continue;
    const int parent = tree.parents[node];
    levels[node] = above[parent] ? tree.births[node] : levels[parent];
  }
  return levels;
}

}  // namespace

MembershipJob::MembershipJob(Matrix points, Norm norm, HdbscanResult clusters)
    : points_(std::move(points)), norm_(norm), clusters_(std::move(clusters)) {
  const int count = static_cast<int>(clusters_.selected_nodes.size());
  require(static_cast<double>(points_.rows) * count <= 1e8, "Memberships of ", points_.rows,
          " points in ", count, " clusters pass the limit of 100 million. Raise minClusterSize.");
  result_ = Matrix::zeros(points_.rows, count);
  find_exemplars();
  double work = clusters_.condensed_tree.size();
  for (const auto& rows : exemplars_) work += static_cast<double>(rows.size()) * (points_.cols + 8);
  batch_ = static_cast<int>(std::clamp(2e7 / work, 8.0, 8192.0));
}

void MembershipJob::find_exemplars() {
  const CondensedTree& tree = clusters_.condensed_tree;
  std::vector<double> peaks(tree.size());
  for (int row = 0; row < points_.rows; ++row) {
    double& peak = peaks[tree.point_nodes[row]];
    peak = std::max(peak, tree.point_lambdas[row]);
  }
  // No point matches this, which leaves out the nodes that split.
  for (int node = 1; node < tree.size(); ++node) peaks[tree.parents[node]] = -1;
  exemplars_.resize(result_.cols);
  for (int row = 0; row < points_.rows; ++row) {
    const int label = clusters_.labels[row];
    if (label >= 0 && tree.point_lambdas[row] == peaks[tree.point_nodes[row]]) {
      exemplars_[label].push_back(row);
    }
  }
}

void MembershipJob::step(int index) {
  if (result_.cols == 0) return;
  const int first = index * batch_;
  parallel_for(std::min(batch_, points_.rows - first), batch_ / 32 + 1, [&](int begin, int end) {
    for (int row = first + begin; row < first + end; ++row) fill_row(row);
  });
}

double MembershipJob::distance_to_exemplars(int row, int label) const {
  const auto point = points_.row(row);
  const auto absolute = [](auto a, auto b) { return a < b ? b - a : a - b; };
  float nearest = std::numeric_limits<float>::max();
  for (const int exemplar : exemplars_[label]) {
    const auto other = points_.row(exemplar);
    nearest = std::min(nearest, norm_ == Norm::euclidean ? simd::squared_distance(point, other)
                                                         : simd::sum_pairs(point, other, absolute));
  }
  return distance_of_gap(norm_, nearest);
}

void MembershipJob::fill_row(int row) {
  const CondensedTree& tree = clusters_.condensed_tree;
  const int home = tree.point_nodes[row];
  // Only a root whose points are all equal dies at 0.
  const double death = std::max(tree.deaths[home], std::numeric_limits<double>::min());
  const double lambda = std::min(tree.point_lambdas[row], death);
  const std::vector<double> levels = meeting_levels(tree, home, lambda);

  std::vector<double> weights(result_.cols);
  double total = 0;
  int closest = clusters_.selected_nodes[std::max(0, clusters_.labels[row])];
  for (int label = 0; label < result_.cols; ++label) {
    const int node = clusters_.selected_nodes[label];
    if (levels[node] > levels[closest]) closest = node;
    const double distance = std::max(distance_to_exemplars(row, label), 1e-100);
    total += weights[label] = std::exp(std::exp(-death / levels[node])) / distance;
  }
  const double in_any = levels[closest] / std::max(tree.deaths[closest], lambda);
  for (int label = 0; label < result_.cols; ++label) {
    result_(row, label) = static_cast<float>(in_any * weights[label] / total);
  }
}

}  // namespace topiclab
