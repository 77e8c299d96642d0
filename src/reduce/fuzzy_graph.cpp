#include "reduce/fuzzy_graph.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "base/parallel.h"

namespace topiclab {
namespace {

float membership(float distance, float nearest, float scale) {
  return distance <= nearest ? 1 : std::exp((nearest - distance) / scale);
}

/// The scale at which the weights add up to log2 of the neighbour count, the point itself included.
float local_scale(std::span<const float> distances, float nearest) {
  constexpr int most_bisections = 64;
  constexpr float tolerance = 1e-5F;
  const auto count = static_cast<float>(distances.size() + 1);
  const float target = std::log2(count);
  const float mean = std::accumulate(distances.begin(), distances.end(), 0.0F) / count;
  float low = 0;
  float high = std::numeric_limits<float>::infinity();
  float scale = mean;
  for (int round = 0; round < most_bisections; ++round) {
    float total = 0;
    for (const float distance : distances) total += membership(distance, nearest, scale);
    if (std::abs(total - target) < tolerance) break;
    (total > target ? high : low) = scale;
    scale = std::isinf(high) ? 2 * scale : (low + high) / 2;
  }
  return std::max(scale, 1e-3F * mean);
}

SparseMatrix directed_graph(const Neighbors& neighbors) {
  SparseMatrix graph{neighbors.rows, neighbors.rows, {}, neighbors.indices, neighbors.distances};
  for (int row = 0; row <= graph.rows; ++row) graph.offsets.push_back(row * neighbors.k);
  parallel_for(graph.rows, 128, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      const auto distances = neighbors.distances_of(row);
      const auto apart = std::ranges::upper_bound(distances, 0.0F);
      const float nearest = apart == distances.end() ? 0 : *apart;
      const float scale = local_scale(distances, nearest);
      for (const int entry : graph.entries(row)) {
        graph.values[entry] = membership(graph.values[entry], nearest, scale);
      }
    }
  });
  return graph;
}

}  // namespace

SparseMatrix fuzzy_graph(const Neighbors& neighbors, float lightest) {
  // Transposing twice also puts each row's columns in order.
  const SparseMatrix incoming = transposed(directed_graph(neighbors));
  const SparseMatrix outgoing = transposed(incoming);
  SparseMatrix graph = SparseMatrix::with_columns(neighbors.rows);
  for (int row = 0; row < neighbors.rows; ++row) {
    int in = incoming.offsets[row];
    int out = outgoing.offsets[row];
    const auto column_at = [&](const SparseMatrix& side, int entry) {
      return entry < side.offsets[row + 1] ? side.columns[entry] : neighbors.rows;
    };
    while (true) {
      const int column = std::min(column_at(incoming, in), column_at(outgoing, out));
      if (column == neighbors.rows) break;
      const float towards = column_at(incoming, in) == column ? incoming.values[in++] : 0;
      const float away = column_at(outgoing, out) == column ? outgoing.values[out++] : 0;
      const float either = std::min(1.0F, towards + away - towards * away);
      if (either >= lightest) graph.append(column, either);
    }
    graph.end_row();
  }
  return graph;
}

}  // namespace topiclab
