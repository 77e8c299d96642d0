#include "metrics/similarity.h"

#include <algorithm>

#include "base/errors.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace topiclab {
namespace {

/// Checks and normalises both sides, and returns room for their cosines.
template <typename Rows>
Matrix prepare(Rows& left, Rows& right) {
  require_valid(left);
  require_valid(right);
  require(left.cols == right.cols, "Rows of ", left.cols, " and of ", right.cols,
          " columns have no cosine.");
  require(static_cast<double>(left.rows) * right.rows <= 2.5e7, left.rows, " × ", right.rows,
          " cosines pass the limit of 25 million. Select fewer rows, or ask for neighbours.");
  normalize_rows(left);
  normalize_rows(right);
  return Matrix::zeros(left.rows, right.rows);
}

/// Rounding can carry the product of unit vectors just past 1.
Matrix clamped(Matrix cosines) {
  for (float& cosine : cosines.data) cosine = std::clamp(cosine, -1.0F, 1.0F);
  return cosines;
}

}  // namespace

Matrix cosine_similarity(Matrix left, Matrix right) {
  Matrix cosines = prepare(left, right);
  parallel_tasks(left.rows, [&](int row) {
    for (int other = 0; other < right.rows; ++other) {
      cosines(row, other) = simd::dot(left.row(row), right.row(other));
    }
  });
  return clamped(std::move(cosines));
}

Matrix cosine_similarity(SparseMatrix left, SparseMatrix right) {
  Matrix cosines = prepare(left, right);
  const SparseMatrix by_column = transposed(right);
  parallel_tasks(left.rows, [&](int row) {
    for (const int entry : left.entries(row)) {
      for (const int other : by_column.entries(left.columns[entry])) {
        cosines(row, by_column.columns[other]) += left.values[entry] * by_column.values[other];
      }
    }
  });
  return clamped(std::move(cosines));
}

}  // namespace topiclab
