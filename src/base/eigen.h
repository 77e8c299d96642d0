#pragma once

#include <Eigen/Core>

#include "base/matrix.h"

#if defined(__EMSCRIPTEN__) && !defined(EIGEN_VECTORIZE_SSE4_2)
#error "Eigen is not vectorised: compile with -msimd128 -msse4.2"
#endif

namespace topiclab {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// Eigen's sums over a map start at the first aligned address, so their last bit can depend on where
// the data lies. Matrix products do not; for a dot product or a distance use base/simd.h.
inline Eigen::Map<RowMajor> view(Matrix& matrix) {
  return {matrix.data.data(), matrix.rows, matrix.cols};
}
inline Eigen::Map<const RowMajor> view(const Matrix& matrix) {
  return {matrix.data.data(), matrix.rows, matrix.cols};
}

}  // namespace topiclab
