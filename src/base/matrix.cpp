#include "base/matrix.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/errors.h"

namespace topiclab {

void require_valid(const Matrix& matrix) {
  constexpr float largest = 1e15F;
  require(matrix.rows >= 0 && matrix.cols >= 1, "A matrix needs at least one column.");
  const std::int64_t expected = static_cast<std::int64_t>(matrix.rows) * matrix.cols;
  require(expected == static_cast<std::int64_t>(matrix.data.size()), "A matrix of ", matrix.rows,
          " rows and ", matrix.cols, " columns needs ", expected, " values, but its data has ",
          matrix.data.size(), ", enough for ", matrix.data.size() / matrix.cols, " whole rows.");
  for (int row = 0; row < matrix.rows; ++row) {
    for (const float value : matrix.row(row)) {
      if (std::abs(value) <= largest) continue;
      reject("Row ", row, " of the matrix holds ",
             std::isfinite(value) ? "a value beyond ±1e15. Scale the data down."
                                  : "NaN or infinity. Remove the row or replace the value.");
    }
  }
}

void require_nonzero_row(const Matrix& matrix, int row) {
  require(std::ranges::any_of(matrix.row(row), [](float value) { return value != 0; }), "Row ", row,
          " of the matrix is all zeros, so it has no cosine with any other row. Remove it.");
}

void require_nonzero_rows(const Matrix& matrix) {
  for (int row = 0; row < matrix.rows; ++row) require_nonzero_row(matrix, row);
}

Matrix select_rows(const Matrix& matrix, std::span<const int> rows) {
  Matrix selected = Matrix::zeros(static_cast<int>(rows.size()), matrix.cols);
  for (int row = 0; row < selected.rows; ++row) {
    require(rows[row] >= 0 && rows[row] < matrix.rows, "The matrix has no row ", rows[row], ".");
    std::ranges::copy(matrix.row(rows[row]), selected.row(row).begin());
  }
  return selected;
}

void normalize_rows(Matrix& matrix) {
  for (int row = 0; row < matrix.rows; ++row) {
    double squares = 0;
    for (const double value : matrix.row(row)) squares += value * value;
    if (squares == 0) continue;
    const double scale = 1 / std::sqrt(squares);
    for (float& value : matrix.row(row)) value = static_cast<float>(value * scale);
  }
}

std::vector<int> argmax_rows(const Matrix& matrix) {
  std::vector<int> columns(matrix.rows);
  for (int row = 0; row < matrix.rows; ++row) {
    const auto values = matrix.row(row);
    columns[row] = static_cast<int>(std::ranges::max_element(values) - values.begin());
  }
  return columns;
}

}  // namespace topiclab
