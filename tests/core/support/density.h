#pragma once

#include <cmath>

#include "cluster/hdbscan.h"
#include "cluster/spanning_job.h"
#include "support/points.h"

namespace topiclab::testing {

/// Blobs on a grid of the given step. Their distances are exact in floats, and often tie.
inline Matrix gridded_blobs(int rows, int cols, float step, Seed seed) {
  Matrix points = blobs(rows, cols, 4, 3, seed).points;
  for (float& value : points.data) value = std::round(value / step) * step;
  return points;
}

inline HdbscanResult run_hdbscan(const Matrix& points, int min_samples,
                                 const HdbscanOptions& options, Norm norm = Norm::euclidean) {
  return extract_clusters(Dendrogram(complete<SpanningTreeJob>(points, norm, min_samples)),
                          options);
}

}  // namespace topiclab::testing
