#include "cluster/excess_of_mass.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/errors.h"
#include "cluster/hdbscan.h"

namespace topiclab {
namespace {

constexpr int samples = 1000;
constexpr double spacing = 1.0 / samples;

double density_at(const Matrix& bumps, double x) {
  // Never 0, so that it has a reciprocal.
  double total = 1e-300;
  for (int row = 0; row < bumps.rows; ++row) {
    const double deviation = bumps(row, 1);
    const double z = (x - bumps(row, 0)) / deviation;
    total += bumps(row, 2) * std::exp(-z * z / 2) / (deviation * std::sqrt(2 * std::numbers::pi));
  }
  return total;
}

/// Joins each sample to the next, with 1 / density in the place of a core distance.
SpanningTree chain(const std::vector<double>& densities) {
  SpanningTree tree;
  for (const double density : densities) tree.core_distances.push_back(1 / density);
  const auto reach = [&](int from) {
    return std::max(tree.core_distances[from], tree.core_distances[from + 1]);
  };
  tree.from.resize(samples - 1);
  std::iota(tree.from.begin(), tree.from.end(), 0);
  std::ranges::stable_sort(tree.from, {}, reach);
  for (const int from : tree.from) {
    tree.to.push_back(from + 1);
    tree.reachabilities.push_back(reach(from));
    tree.lengths.push_back(spacing);
  }
  return tree;
}

Stretches find_islands(const ExcessOfMass& curve, double level) {
  Stretches islands;
  for (int sample = 0; sample < samples; ++sample) {
    if (curve.densities[sample] < level) continue;
    if (sample == 0 || curve.densities[sample - 1] < level) {
      islands.lefts.push_back(curve.xs[sample]);
      islands.rights.push_back(0);
      islands.masses.push_back(0);
    }
    islands.rights.back() = curve.xs[sample];
    islands.masses.back() += (curve.densities[sample] - level) * spacing;
  }
  return islands;
}

}  // namespace

ExcessOfMass excess_of_mass(const Matrix& bumps, double level) {
  require_valid(bumps);
  require(bumps.cols == 3, "Each bump is a row of three: mean, standard deviation and weight.");
  for (int row = 0; row < bumps.rows; ++row) {
    require(bumps(row, 1) >= 0.005F && bumps(row, 2) > 0, "Bump ", row,
            " needs a standard deviation of at least 0.005 and a weight above 0.");
  }
  ExcessOfMass result;
  for (int sample = 0; sample < samples; ++sample) {
    result.xs.push_back((sample + 0.5) * spacing);
    result.densities.push_back(density_at(bumps, result.xs.back()));
  }
  result.islands = find_islands(result, level);

  const HdbscanResult clusters =
      extract_clusters(Dendrogram(chain(result.densities)), {.min_cluster_size = 2});
  const CondensedTree& tree = clusters.condensed_tree;
  result.nodes = {std::vector(tree.size(), 1.0), std::vector(tree.size(), 0.0), tree.stabilities};
  for (double& mass : result.nodes.masses) mass *= spacing;
  for (int sample = 0; sample < samples; ++sample) {
    for (int node = tree.point_nodes[sample]; node >= 0; node = tree.parents[node]) {
      result.nodes.lefts[node] = std::min(result.nodes.lefts[node], result.xs[sample]);
      result.nodes.rights[node] = result.xs[sample];
    }
  }
  result.parents = tree.parents;
  result.births = tree.births;
  result.deaths = tree.deaths;
  result.selected_nodes = clusters.selected_nodes;
  return result;
}

}  // namespace topiclab
