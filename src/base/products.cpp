#include "base/products.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace topiclab {
namespace {

/// Sums a band of columns. Its width is a constant so that the totals stay in registers.
template <int... Vector>
void sum_band(const float* band, std::size_t stride, std::span<const int> rows,
              const float* weights, float* target) {
  std::array<simd::Floats, sizeof...(Vector)> totals{};
  for (std::size_t term = 0; term < rows.size(); ++term) {
    const float* source = band + rows[term] * stride;
    const simd::Floats weight = simd::splat(weights[term]);
    ((totals[Vector] += weight * simd::load(source + std::ptrdiff_t{Vector} * simd::lanes)), ...);
  }
  (simd::store(target + std::ptrdiff_t{Vector} * simd::lanes, totals[Vector]), ...);
}

constexpr std::array band_sums{sum_band<0>,
                               sum_band<0, 1>,
                               sum_band<0, 1, 2>,
                               sum_band<0, 1, 2, 3>,
                               sum_band<0, 1, 2, 3, 4>,
                               sum_band<0, 1, 2, 3, 4, 5>,
                               sum_band<0, 1, 2, 3, 4, 5, 6>,
                               sum_band<0, 1, 2, 3, 4, 5, 6, 7>,
                               sum_band<0, 1, 2, 3, 4, 5, 6, 7, 8>};

}  // namespace

void sum_rows(const Matrix& matrix, std::span<const int> rows, std::span<const float> weights,
              std::span<float> target) {
  int col = 0;
  while (col + simd::lanes <= matrix.cols) {
    const int vectors = std::min<int>(band_sums.size(), (matrix.cols - col) / simd::lanes);
    band_sums[vectors - 1](matrix.data.data() + col, matrix.cols, rows, weights.data(),
                           &target[col]);
    col += vectors * simd::lanes;
  }
  for (; col < matrix.cols; ++col) {
    float total = 0;
    for (std::size_t term = 0; term < rows.size(); ++term) {
      total += weights[term] * matrix(rows[term], col);
    }
    target[col] = total;
  }
}

void multiply_row(const SparseMatrix& left, int row, const Matrix& right, std::span<float> target) {
  const int first = left.offsets[row];
  const int count = left.offsets[row + 1] - first;
  sum_rows(right, std::span(left.columns).subspan(first, count),
           std::span(left.values).subspan(first, count), target);
}

Matrix multiply(const SparseMatrix& left, const Matrix& right) {
  Matrix product = Matrix::zeros(left.rows, right.cols);
  parallel_for(left.rows, 128, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) multiply_row(left, row, right, product.row(row));
  });
  return product;
}

Matrix transposed(const Matrix& matrix) {
  Matrix result = Matrix::zeros(matrix.cols, matrix.rows);
  parallel_for(matrix.cols, 16, [&](int begin, int end) {
    for (int row = 0; row < matrix.rows; ++row) {
      for (int col = begin; col < end; ++col) result.row(col)[row] = matrix(row, col);
    }
  });
  return result;
}

Matrix with_columns(const Matrix& matrix, int cols) {
  Matrix result = Matrix::zeros(matrix.rows, cols);
  for (int row = 0; row < matrix.rows; ++row) {
    std::copy_n(matrix.row(row).begin(), std::min(cols, matrix.cols), result.row(row).begin());
  }
  return result;
}

SparseMatrix to_sparse(const Matrix& matrix) {
  SparseMatrix result = SparseMatrix::with_columns(matrix.cols);
  for (int row = 0; row < matrix.rows; ++row) {
    for (int col = 0; col < matrix.cols; ++col) {
      if (matrix(row, col) != 0) result.append(col, matrix(row, col));
    }
    result.end_row();
  }
  return result;
}

void require_factorable(const SparseMatrix& matrix, int width) {
  require_valid(matrix);
  require((static_cast<double>(matrix.rows) + matrix.cols) * width <= 5e7, "Factors of ", width,
          " columns for a matrix of ", matrix.rows, " × ", matrix.cols,
          " would pass the limit of 50 million values. Ask for fewer components.");
  for (int row = 0; row < matrix.rows; ++row) {
    for (const int entry : matrix.entries(row)) {
      require(std::abs(matrix.values[entry]) <= 1e12F, "Row ", row,
              " of the matrix holds a value beyond ±1e12. Scale the data down.");
    }
  }
}

}  // namespace topiclab
