#include "base/noise.h"

#include "base/parallel.h"

namespace topiclab {

Matrix with_noise(Matrix matrix, double scale, Seed seed) {
  require_valid(matrix);
  parallel_for(matrix.rows, 64, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      Random random = Random(seed).fork(row);
      for (float& value : matrix.row(row)) {
        value = static_cast<float>(value + scale * random.normal());
      }
    }
  });
  return matrix;
}

}  // namespace topiclab
