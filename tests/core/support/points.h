#pragma once

#include <vector>

#include "base/matrix.h"
#include "base/random.h"

namespace topiclab::testing {

inline Matrix gaussian_points(int rows, int cols, Seed seed) {
  Random random(seed);
  Matrix points = Matrix::zeros(rows, cols);
  for (float& value : points.data) value = static_cast<float>(random.normal());
  return points;
}

struct Blobs {
  Matrix points;
  std::vector<int> labels;
};

/// Unit Gaussians whose centres are drawn with standard deviation `spread`.
inline Blobs blobs(int rows, int cols, int count, float spread, Seed seed) {
  const Matrix centres = gaussian_points(count, cols, ~seed);
  Blobs result{gaussian_points(rows, cols, seed), std::vector<int>(rows)};
  for (int row = 0; row < rows; ++row) {
    result.labels[row] = row % count;
    for (int col = 0; col < cols; ++col)
      result.points(row, col) += spread * centres(row % count, col);
  }
  return result;
}

}  // namespace topiclab::testing
