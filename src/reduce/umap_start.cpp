#include "reduce/umap_start.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/groups.h"
#include "base/simd.h"

namespace topiclab {
namespace {

Matrix scattered(int rows, int cols, Seed seed) {
  Random random(seed);
  Matrix points = Matrix::zeros(rows, cols);
  for (float& value : points.data) value = static_cast<float>(random.uniform(-1, 1));
  return points;
}

/// A complete graph that ties components by how near their means lie.
SparseMatrix affinities(Matrix means, NeighborMetric metric) {
  if (metric == NeighborMetric::cosine) normalize_rows(means);
  SparseMatrix graph = SparseMatrix::with_columns(means.rows);
  for (int row = 0; row < means.rows; ++row) {
    for (int other = 0; other < means.rows; ++other) {
      if (other == row) continue;
      float squared = simd::squared_distance(means.row(row), means.row(other));
      if (metric == NeighborMetric::cosine) squared = squared * squared / 4;
      // The floor keeps the graph connected when the means lie far apart.
      graph.append(other, std::max(std::exp(-squared), 1e-12F));
    }
    graph.end_row();
  }
  return graph;
}

Matrix component_centres(const UmapGraph& graph, int dimensions) {
  constexpr int most_for_a_complete_graph = 500;
  const int count = graph.component_means.rows;
  if (count > most_for_a_complete_graph) return scattered(count, dimensions, 0);
  if (count > 2 * dimensions) {
    return complete<SpectralLayout>(affinities(graph.component_means, graph.metric), dimensions);
  }
  Matrix centres = Matrix::zeros(count, dimensions);
  const int axes = (count + 1) / 2;
  for (int component = 0; component < count; ++component) {
    centres(component, component % axes) = component < axes ? 1 : -1;
  }
  return centres;
}

/// Half the distance to the nearest other centre, so that no two components overlap.
float room_around(const Matrix& centres, int component) {
  float nearest = std::numeric_limits<float>::infinity();
  for (int other = 0; other < centres.rows; ++other) {
    const float squared = simd::squared_distance(centres.row(component), centres.row(other));
    if (squared > 0) nearest = std::min(nearest, squared);
  }
  return std::isinf(nearest) ? 1 : std::sqrt(nearest) / 2;
}

SparseMatrix subgraph(const SparseMatrix& graph, const std::vector<int>& members) {
  if (members.size() == graph.rows) return graph;
  SparseMatrix part = SparseMatrix::with_columns(static_cast<int>(members.size()));
  for (const int point : members) {
    for (const int entry : graph.entries(point)) {
      const auto place = std::ranges::lower_bound(members, graph.columns[entry]);
      part.append(static_cast<int>(place - members.begin()), graph.values[entry]);
    }
    part.end_row();
  }
  return part;
}

}  // namespace

UmapStart::UmapStart(UmapGraph graph, int dimensions)
    : graph_(std::move(graph)),
      members_(group_members(graph_.component_of_point, graph_.component_means.rows)),
      positions_(Matrix::zeros(graph_.edges.rows, dimensions)) {
  require(graph_.point_of_row.size() >= dimensions + 2, "UMAP needs at least ", dimensions + 2,
          " rows for ", dimensions, " dimensions, and there are ", graph_.point_of_row.size(), ".");
  centres_ = component_centres(graph_, dimensions);
}

int UmapStart::steps() const { return centres_.rows * SpectralLayout::most_rounds; }

void UmapStart::step(int /*index*/) {
  const std::vector<int>& members = members_[component_];
  const int size = static_cast<int>(members.size());
  const int dimensions = positions_.cols;
  if (size < 2 * dimensions || size <= dimensions + 1) {
    place(scattered(size, dimensions, component_));
    return;
  }
  SpectralLayout& spectral =
      spectral_ ? *spectral_ : spectral_.emplace(subgraph(graph_.edges, members), dimensions);
  spectral.run(spectral.completed() + 1);
  if (!spectral.done()) return;
  place(spectral.result());
  spectral_.reset();
}

void UmapStart::place(const Matrix& layout) {
  float extent = std::numeric_limits<float>::min();
  for (const float value : layout.data) extent = std::max(extent, std::abs(value));
  const float room = room_around(centres_, component_);
  for (int row = 0; row < layout.rows; ++row) {
    for (int col = 0; col < layout.cols; ++col) {
      positions_(members_[component_][row], col) =
          centres_(component_, col) + layout(row, col) / extent * room;
    }
  }
  if (++component_ == centres_.rows) converge();
}

}  // namespace topiclab
