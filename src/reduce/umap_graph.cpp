#include "reduce/umap_graph.h"

#include <algorithm>

#include "base/errors.h"
#include "base/groups.h"
#include "reduce/fuzzy_graph.h"

namespace topiclab {
namespace {

std::vector<int> connected_components(const SparseMatrix& graph) {
  std::vector<int> component(graph.rows, -1);
  int count = 0;
  std::vector<int> frontier;
  for (int origin = 0; origin < graph.rows; ++origin) {
    if (component[origin] >= 0) continue;
    component[origin] = count++;
    frontier.push_back(origin);
    while (!frontier.empty()) {
      const int point = frontier.back();
      frontier.pop_back();
      for (const int entry : graph.entries(point)) {
        const int other = graph.columns[entry];
        if (component[other] >= 0) continue;
        component[other] = component[origin];
        frontier.push_back(other);
      }
    }
  }
  return component;
}

}  // namespace

UmapGraphBuilder::UmapGraphBuilder(const Matrix& rows, const UmapGraphOptions& options)
    : options_(options) {
  require_valid(rows);
  require(rows.rows >= 1, "UMAP needs some rows, and there are none.");
  require(options.n_neighbors >= 2, "nNeighbors must be at least 2.");
  if (options.metric == NeighborMetric::cosine) require_nonzero_rows(rows);
  distinct_ = distinct_rows(rows);
  const int others = std::min(options.n_neighbors, distinct_.points.rows) - 1;
  if (others > 0) search_.emplace(distinct_.points, NeighborOptions{others, options.metric});
}

void UmapGraphBuilder::step(int index) {
  if (search_) search_->run(index + 1);
}

UmapGraph UmapGraphBuilder::result() const {
  UmapGraph graph;
  graph.metric = options_.metric;
  graph.epochs = distinct_.points.rows <= 10'000 ? 500 : 200;
  // A run of a few epochs would otherwise lose nearly every edge, and its spectral start with them.
  const int pruning_epochs = options_.n_epochs > 10 ? options_.n_epochs : graph.epochs;
  if (options_.n_epochs > 0) graph.epochs = options_.n_epochs;
  if (search_) {
    graph.edges = fuzzy_graph(search_->result(), 1 / static_cast<float>(pruning_epochs));
  } else {
    graph.edges = SparseMatrix::with_columns(1);
    graph.edges.end_row();
  }
  graph.point_of_row = distinct_.point_of_row;
  graph.component_of_point = connected_components(graph.edges);
  const int components = std::ranges::max(graph.component_of_point) + 1;
  graph.component_means =
      group_means(distinct_.points, group_members(graph.component_of_point, components));
  return graph;
}

}  // namespace topiclab
