#include "cluster/hdbscan.h"

#include <algorithm>
#include <cmath>

namespace topiclab {
namespace {

/// Marks the nodes that would be selected if no ancestor were.
std::vector<bool> find_candidates(const CondensedTree& tree, const HdbscanOptions& options) {
  const bool by_mass = options.selection == ClusterSelection::eom;
  std::vector<bool> candidates(tree.size());
  std::vector<bool> splits(tree.size());
  std::vector<double> best_below(tree.size());
  for (int node = tree.size() - 1; node >= 0; --node) {
    candidates[node] = !splits[node] || (by_mass && tree.stabilities[node] >= best_below[node]);
    const int parent = tree.parents[node];
    if (parent < 0) break;
    splits[parent] = true;
    best_below[parent] += std::max(tree.stabilities[node], best_below[node]);
  }
  for (int node = 1; node < tree.size(); ++node) {
    if (tree.births[node] * options.selection_epsilon > 1) candidates[tree.parents[node]] = true;
  }
  if (!options.allow_single_cluster || tree.sizes[0] < options.min_cluster_size) {
    candidates[0] = false;
  }
  return candidates;
}

/// λ as a share of `peak`. Copies, whose λ is infinite, get 1.
float share_of(double lambda, double peak) {
  return lambda >= peak ? 1 : static_cast<float>(lambda / peak);
}

std::vector<float> score_outliers(const CondensedTree& tree) {
  std::vector<double> peaks = tree.deaths;
  for (int node = tree.size() - 1; node > 0; --node) {
    peaks[tree.parents[node]] = std::max(peaks[tree.parents[node]], peaks[node]);
  }
  std::vector<float> scores(tree.point_nodes.size());
  for (std::size_t row = 0; row < scores.size(); ++row) {
    scores[row] = 1 - share_of(tree.point_lambdas[row], peaks[tree.point_nodes[row]]);
  }
  return scores;
}

std::string explain_all_noise(const CondensedTree& tree, const HdbscanOptions& options) {
  const int points = tree.sizes[0];
  const std::string size = std::to_string(options.min_cluster_size);
  const std::string lead = "Every point is noise, because ";
  if (points == 0) return "There are no points to cluster.";
  if (points < options.min_cluster_size) {
    return lead + "a cluster needs " + size + " points and the data has " + std::to_string(points) +
           ". Add points or lower minClusterSize.";
  }
  if (std::ranges::all_of(tree.point_lambdas, [](double lambda) { return std::isinf(lambda); })) {
    return lead + "all " + std::to_string(points) +
           " points are the same. Check the input, or set allowSingleCluster.";
  }
  if (tree.size() > 1) {
    return lead + "no point is within clusterSelectionEpsilon of the others. Raise it.";
  }
  return lead + "the points never split into two groups of at least " + size +
         ". Lower minClusterSize or minSamples" +
         (options.allow_single_cluster ? ", or raise clusterSelectionEpsilon."
                                       : ", or set allowSingleCluster if they are one group.");
}

}  // namespace

HdbscanResult extract_clusters(const Dendrogram& dendrogram, const HdbscanOptions& options) {
  HdbscanResult result;
  result.condensed_tree = dendrogram.condense(options.min_cluster_size);
  const CondensedTree& tree = result.condensed_tree;

  const std::vector<bool> candidates = find_candidates(tree, options);
  std::vector<int> node_labels(tree.size(), -1);
  for (int node = 0; node < tree.size(); ++node) {
    if (node > 0) node_labels[node] = node_labels[tree.parents[node]];
    if (node_labels[node] >= 0 || !candidates[node]) continue;
    node_labels[node] = static_cast<int>(result.selected_nodes.size());
    result.selected_nodes.push_back(node);
  }

  // The root holds every point, so as a cluster it keeps only those that last.
  const double epsilon = options.selection_epsilon;
  const double needed = !candidates[0] ? 0 : epsilon > 0 ? 1 / epsilon : tree.deaths[0];
  result.labels.assign(tree.sizes[0], -1);
  result.probabilities.resize(tree.sizes[0]);
  for (int row = 0; row < tree.sizes[0]; ++row) {
    const int label = node_labels[tree.point_nodes[row]];
    const double lambda = tree.point_lambdas[row];
    if (label < 0 || lambda < needed) continue;
    result.labels[row] = label;
    result.probabilities[row] = share_of(lambda, tree.deaths[result.selected_nodes[label]]);
  }
  result.outlier_scores = score_outliers(tree);
  if (std::ranges::all_of(result.labels, [](int label) { return label < 0; })) {
    result.selected_nodes.clear();
    result.notice = explain_all_noise(tree, options);
  }
  return result;
}

}  // namespace topiclab
