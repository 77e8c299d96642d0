#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace topiclab {

/// Dense and row-major. Plain data, so that only the files that need Eigen pay to compile it.
struct Matrix {
  int rows = 0;
  int cols = 0;
  std::vector<float> data;

  static Matrix zeros(int rows, int cols) {
    return {rows, cols, std::vector<float>(static_cast<std::size_t>(rows) * cols)};
  }

  std::span<float> row(int index) { return {data.data() + start(index), width()}; }
  std::span<const float> row(int index) const { return {data.data() + start(index), width()}; }
  float& operator()(int row, int col) { return data[start(row) + col]; }
  float operator()(int row, int col) const { return data[start(row) + col]; }
  bool operator==(const Matrix&) const = default;

 private:
  std::size_t width() const { return static_cast<std::size_t>(cols); }
  std::size_t start(int row) const { return static_cast<std::size_t>(row) * cols; }
};

/// Rejects a matrix whose size disagrees with its data, or whose values are not finite or are so
/// large that their squares would not be.
void require_valid(const Matrix& matrix);

/// Rejects a zero row, which has no direction and so no cosine.
void require_nonzero_row(const Matrix& matrix, int row);
void require_nonzero_rows(const Matrix& matrix);

Matrix select_rows(const Matrix& matrix, std::span<const int> rows);

/// Scales each row to length 1. Zero rows stay zero.
void normalize_rows(Matrix& matrix);

/// The column of each row's largest value; the first wins a tie.
std::vector<int> argmax_rows(const Matrix& matrix);

}  // namespace topiclab
