#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/sparse.h"

namespace topiclab {

/// Sets `target` to the sum of weights[i] × matrix.row(rows[i]). Fastest on whole SIMD vectors.
void sum_rows(const Matrix& matrix, std::span<const int> rows, std::span<const float> weights,
              std::span<float> target);

/// Sets `target` to one row of the product below.
void multiply_row(const SparseMatrix& left, int row, const Matrix& right, std::span<float> target);

Matrix multiply(const SparseMatrix& left, const Matrix& right);

Matrix transposed(const Matrix& matrix);

/// The same rows, cut or filled with zeros to `cols` columns.
Matrix with_columns(const Matrix& matrix, int cols);

SparseMatrix to_sparse(const Matrix& matrix);

/// Rejects an invalid matrix, and one whose factors of `width` columns would overflow a float or
/// outgrow a browser's memory.
void require_factorable(const SparseMatrix& matrix, int width);

}  // namespace topiclab
