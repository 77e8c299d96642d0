#include "sim/hdbscan/scene.h"

#include <algorithm>
#include <utility>

#include "cluster/spanning_job.h"
#include "topics/summaries.h"

namespace topiclab::sim {
namespace {

void renumber(HdbscanResult& clusters) {
  const std::vector<int> nodes = clusters.selected_nodes;
  const std::vector<int> old = std::exchange(clusters.labels, number_by_size(clusters.labels));
  for (std::size_t row = 0; row < old.size(); ++row) {
    if (old[row] >= 0) clusters.selected_nodes[clusters.labels[row]] = nodes[old[row]];
  }
}

/// Siblings stand from left to right as they lie in the cloud.
void place_centres(const Scene& scene, std::vector<Mountain>& mountains) {
  const CondensedTree& tree = scene.clusters.condensed_tree;
  std::vector<double> x_sums(tree.size());
  for (int row = 0; row < scene.points.rows; ++row) {
    x_sums[tree.point_nodes[row]] += scene.points(row, 0);
  }
  std::vector<std::vector<int>> children(tree.size());
  for (int node = tree.size() - 1; node > 0; --node) {
    x_sums[tree.parents[node]] += x_sums[node];
    children[tree.parents[node]].push_back(node);
  }
  for (int node = 0; node < tree.size(); ++node) {
    std::ranges::stable_sort(children[node], {},
                             [&](int child) { return x_sums[child] / tree.sizes[child]; });
    double left = mountains[node].centre;
    for (const int child : children[node]) left -= tree.sizes[child] / 2.0;
    for (const int child : children[node]) {
      mountains[child].centre = left + tree.sizes[child] / 2.0;
      left += tree.sizes[child];
    }
  }
}

}  // namespace

Scene compute_scene(Matrix points, Norm norm, int min_samples, const HdbscanOptions& options) {
  Scene scene{std::move(points), norm, {}, {}};
  scene.spanning_tree = complete<SpanningTreeJob>(scene.points, norm, min_samples);
  scene.clusters = extract_clusters(Dendrogram(scene.spanning_tree), options);
  renumber(scene.clusters);
  return scene;
}

Landscape lay_out(const Scene& scene) {
  const CondensedTree& tree = scene.clusters.condensed_tree;
  Landscape landscape{std::vector<Mountain>(tree.size())};
  auto& mountains = landscape.mountains;
  place_centres(scene, mountains);

  std::vector<double> levels;
  for (int row = 0; row < scene.points.rows; ++row) {
    const int node = tree.point_nodes[row];
    levels.push_back(std::min(tree.point_lambdas[row], tree.deaths[node]));
    mountains[node].exits.push_back(levels.back());
  }
  const auto& selected = scene.clusters.selected_nodes;
  for (int label = 0; label < selected.size(); ++label) mountains[selected[label]].label = label;
  for (int node = 0; node < tree.size(); ++node) {
    std::ranges::sort(mountains[node].exits);
    mountains[node].exits.push_back(tree.deaths[node]);
    if (node > 0 && mountains[node].label < 0) {
      mountains[node].label = mountains[tree.parents[node]].label;
    }
  }
  std::ranges::sort(levels);
  if (!levels.empty()) landscape.ceiling = std::max(1.0, 1.2 * levels[levels.size() * 97 / 100]);
  return landscape;
}

int width_at(const Scene& scene, const Landscape& landscape, int node, double level) {
  const auto& exits = landscape.mountains[node].exits;
  const auto gone = std::ranges::lower_bound(exits, level) - exits.begin();
  return scene.clusters.condensed_tree.sizes[node] - static_cast<int>(gone);
}

int node_at(const CondensedTree& tree, int row, double level) {
  int node = tree.point_nodes[row];
  while (node > 0 && tree.births[node] >= level) node = tree.parents[node];
  return node;
}

}  // namespace topiclab::sim
