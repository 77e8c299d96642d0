#include "base/sparse.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/errors.h"

namespace topiclab {

void SparseMatrix::add_tally_row(std::span<const int> sorted_columns) {
  int previous = -1;
  for (const int column : sorted_columns) {
    if (column != previous) append(column, 0);
    ++values.back();
    previous = column;
  }
  end_row();
}

void require_valid(const SparseMatrix& matrix) {
  require(matrix.rows >= 0 && matrix.cols >= 0 && matrix.offsets.size() == matrix.rows + 1U &&
              matrix.offsets.front() == 0 && std::ranges::is_sorted(matrix.offsets) &&
              matrix.offsets.back() == matrix.columns.size() &&
              matrix.columns.size() == matrix.values.size(),
          "The sparse matrix's offsets, columns and values disagree with its ", matrix.rows,
          " rows.");
  for (int row = 0; row < matrix.rows; ++row) {
    int previous = -1;
    for (const int entry : matrix.entries(row)) {
      require(matrix.columns[entry] > previous && matrix.columns[entry] < matrix.cols, "Row ", row,
              " of the sparse matrix needs ascending columns below ", matrix.cols, ".");
      require(std::isfinite(matrix.values[entry]), "Row ", row,
              " of the sparse matrix holds NaN or infinity.");
      previous = matrix.columns[entry];
    }
  }
}

SparseMatrix transposed(const SparseMatrix& matrix) {
  SparseMatrix result{matrix.cols, matrix.rows, std::vector<int>(matrix.cols + 1),
                      std::vector<int>(matrix.columns.size()),
                      std::vector<float>(matrix.values.size())};
  for (const int column : matrix.columns) ++result.offsets[column + 1];
  std::partial_sum(result.offsets.begin(), result.offsets.end(), result.offsets.begin());
  std::vector<int> next_free = result.offsets;
  for (int row = 0; row < matrix.rows; ++row) {
    for (const int entry : matrix.entries(row)) {
      const int target = next_free[matrix.columns[entry]]++;
      result.columns[target] = row;
      result.values[target] = matrix.values[entry];
    }
  }
  return result;
}

void multiply_row(const SparseMatrix& left, int row, const SparseMatrix& right,
                  std::span<float> product) {
  std::ranges::fill(product, 0.0F);
  for (const int entry : left.entries(row)) {
    const float weight = left.values[entry];
    for (const int other : right.entries(left.columns[entry])) {
      product[right.columns[other]] += weight * right.values[other];
    }
  }
}

void normalize_rows(SparseMatrix& matrix) {
  for (int row = 0; row < matrix.rows; ++row) {
    double squares = 0;
    for (const int entry : matrix.entries(row)) {
      squares += static_cast<double>(matrix.values[entry]) * matrix.values[entry];
    }
    if (squares == 0) continue;
    const double scale = 1 / std::sqrt(squares);
    for (const int entry : matrix.entries(row)) {
      matrix.values[entry] = static_cast<float>(matrix.values[entry] * scale);
    }
  }
}

}  // namespace topiclab
