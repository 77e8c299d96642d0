#include "reduce/gram.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

#include "base/parallel.h"

namespace topiclab {

Gram::Gram(int size) : size_(size), lower_triangle_(static_cast<std::size_t>(size) * size) {}

void Gram::add(const Matrix& matrix, int begin_row, int end_row) {
  parallel_for(size_, 8, [&](int begin, int end) {
    std::vector<double> values(size_);
    for (int row = begin_row; row < end_row; ++row) {
      std::copy(matrix.row(row).begin() + begin, matrix.row(row).end(), values.begin() + begin);
      for (int first = begin; first < end; ++first) {
        double* sums = &lower_triangle_[static_cast<std::size_t>(first) * size_];
        const double weight = values[first];
        for (int second = first; second < size_; ++second) sums[second] += weight * values[second];
      }
    }
  });
}

PrincipalAxes Gram::principal_axes(int count) const {
  const Eigen::MatrixXd gram = Eigen::MatrixXd::Map(lower_triangle_.data(), size_, size_);
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(gram);
  PrincipalAxes result{Matrix::zeros(count, size_), std::vector<double>(count)};
  for (int axis = 0; axis < count; ++axis) {
    const int ascending = size_ - 1 - axis;
    result.singular_values[axis] = std::sqrt(std::max(0.0, solver.eigenvalues()[ascending]));
    for (int col = 0; col < size_; ++col) {
      result.axes(axis, col) = static_cast<float>(solver.eigenvectors()(col, ascending));
    }
  }
  return result;
}

void orient_rows(Matrix& axes) {
  for (int row = 0; row < axes.rows; ++row) {
    const auto axis = axes.row(row);
    if (std::ranges::max(axis, {}, [](float value) { return std::abs(value); }) >= 0) continue;
    for (float& value : axis) value = -value;
  }
}

}  // namespace topiclab
