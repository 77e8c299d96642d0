#include "base/columns.h"

namespace topiclab {
namespace {

std::vector<double> column_means(const Matrix& matrix) {
  std::vector<double> means = column_sums(matrix);
  for (double& mean : means) mean /= matrix.rows;
  return means;
}

}  // namespace

std::vector<double> column_sums(const Matrix& matrix) {
  std::vector<double> sums(matrix.cols);
  for (int row = 0; row < matrix.rows; ++row) {
    const auto values = matrix.row(row);
    for (std::size_t col = 0; col < values.size(); ++col) sums[col] += values[col];
  }
  return sums;
}

std::vector<double> column_variances(const Matrix& matrix) {
  const std::vector<double> means = column_means(matrix);
  std::vector<double> variances(matrix.cols);
  for (int row = 0; row < matrix.rows; ++row) {
    const auto values = matrix.row(row);
    for (std::size_t col = 0; col < values.size(); ++col) {
      const double deviation = values[col] - means[col];
      variances[col] += deviation * deviation;
    }
  }
  for (double& variance : variances) variance /= matrix.rows;
  return variances;
}

void center_columns(Matrix& matrix) {
  const std::vector<double> means = column_means(matrix);
  for (int row = 0; row < matrix.rows; ++row) {
    const auto values = matrix.row(row);
    for (std::size_t col = 0; col < values.size(); ++col) {
      values[col] = static_cast<float>(values[col] - means[col]);
    }
  }
}

}  // namespace topiclab
