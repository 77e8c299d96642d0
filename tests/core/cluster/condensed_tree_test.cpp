#include "cluster/condensed_tree.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "support/density.h"

using namespace topiclab;
using namespace topiclab::testing;

namespace {

/// The definition, from the top down: remove the heaviest edges together and see what is left.
struct Oracle {
  const SpanningTree& tree;
  int min_cluster_size;
  std::vector<double> exits = std::vector<double>(tree.core_distances.size());

  std::pair<double, double> weight(int edge) const {
    return {tree.reachabilities[edge], tree.lengths[edge]};
  }

  /// The pieces that `rows` fall into without their heaviest edges, and the λ of those edges.
  std::pair<std::vector<std::vector<int>>, double> cut(const std::vector<int>& rows) const {
    std::vector<int> edges;
    for (int edge = 0; edge < tree.from.size(); ++edge) {
      if (std::ranges::binary_search(rows, tree.from[edge]) &&
          std::ranges::binary_search(rows, tree.to[edge])) {
        edges.push_back(edge);
      }
    }
    DisjointSets sets(static_cast<int>(exits.size()));
    for (const int edge : edges) {
      if (weight(edge) < weight(edges.back())) sets.join(tree.from[edge], tree.to[edge]);
    }
    std::map<int, std::vector<int>> by_root;
    for (const int row : rows) by_root[sets.find(row)].push_back(row);
    std::vector<std::vector<int>> pieces;
    pieces.reserve(by_root.size());
    for (const auto& [root, piece] : by_root) pieces.push_back(piece);
    const double reach = tree.reachabilities[edges.back()];
    return {pieces, reach > 0 ? 1 / reach : INFINITY};
  }

  /// The largest total mass within a cluster, and the clusters that give it.
  std::pair<double, std::set<std::vector<int>>> best(const std::vector<int>& rows, double birth) {
    double mass = 0;
    std::vector<std::vector<int>> large{rows};
    double lambda = 0;
    while (large.size() == 1) {
      const std::vector<int> alive = large.front();
      std::tie(large, lambda) = cut(alive);
      std::erase_if(large, [&](const auto& piece) { return piece.size() < min_cluster_size; });
      for (const int row : alive) exits[row] = lambda;
      const std::size_t staying = large.size() == 1 ? large.front().size() : 0;
      mass += static_cast<double>(alive.size() - staying) * (lambda - birth);
    }
    double below = 0;
    std::set<std::vector<int>> chosen;
    for (const auto& child : large) {
      auto [child_mass, child_clusters] = best(child, lambda);
      below += child_mass;
      chosen.merge(child_clusters);
    }
    if (birth == 0 || below > mass) return {below, chosen};
    return {mass, {rows}};
  }
};

}  // namespace

TEST_CASE("the condensed tree and its selection follow the definition") {
  int with_clusters = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const float step = 1.0F / static_cast<float>(1 << random.below(6));
    const Matrix points = gridded_blobs(20 + random.below(100), 2, step, seed);
    const auto tree = complete<SpanningTreeJob>(points, Norm::euclidean, 1 + random.below(5));
    Oracle oracle{tree, 2 + random.below(8)};
    std::vector<int> rows(points.rows);
    std::iota(rows.begin(), rows.end(), 0);
    const auto expected = oracle.best(rows, 0).second;

    const HdbscanResult result =
        extract_clusters(Dendrogram(tree), {.min_cluster_size = oracle.min_cluster_size});
    std::vector<std::vector<int>> found(result.selected_nodes.size());
    for (const int row : rows) {
      if (result.labels[row] >= 0) found[result.labels[row]].push_back(row);
    }
    CHECK(std::set(found.begin(), found.end()) == expected);
    CHECK(result.condensed_tree.point_lambdas == oracle.exits);
    with_clusters += static_cast<int>(!found.empty());
  }
  CHECK(with_clusters > 30);
}
