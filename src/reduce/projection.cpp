#include "reduce/projection.h"

#include <algorithm>
#include <utility>

#include "base/columns.h"
#include "base/errors.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"

namespace topiclab {
namespace {

constexpr int rows_per_step = 512;

/// Each projected column's share of the variance of the data.
std::vector<double> variance_ratios(const Matrix& coordinates, double total_variance) {
  std::vector<double> ratios = column_variances(coordinates);
  for (double& ratio : ratios) ratio = total_variance > 0 ? ratio / total_variance : 0;
  return ratios;
}

}  // namespace

Projection Lsa::projection() const {
  const Svd& svd = result();
  Matrix components = svd.right;
  orient_rows(components);
  const Matrix coordinates = multiply(matrix(), transposed(components));

  double variance = 0;
  for (int col = 0; col < transpose().rows; ++col) {
    double mean = 0;
    for (const int entry : transpose().entries(col)) {
      const double value = transpose().values[entry];
      mean += value / matrix().rows;
      variance += value * value / matrix().rows;
    }
    variance -= mean * mean;
  }
  return {coordinates, components, svd.singular_values, variance_ratios(coordinates, variance)};
}

Pca::Pca(Matrix points, const PcaOptions& options)
    : options_(options), centred_(std::move(points)) {
  require_valid(centred_);
  const int count = options.n_components;
  require(centred_.rows >= 2, "PCA needs at least 2 rows, and got ", centred_.rows, ".");
  require(count <= std::min(centred_.rows, centred_.cols), "nComponents is ", count, ", but ",
          centred_.rows, " points in ", centred_.cols, " dimensions have at most ",
          std::min(centred_.rows, centred_.cols), ".");
  center_columns(centred_);
  if (centred_.cols <= widest_exact) {
    scatter_.emplace(centred_.cols);
  } else {
    const int n_iter = automatic_iterations(centred_.rows, centred_.cols, count);
    randomized_.emplace(to_sparse(centred_),
                        SvdOptions{.n_components = count, .n_iter = n_iter, .seed = options.seed});
  }
}

int Pca::steps() const {
  return randomized_ ? randomized_->steps() : (centred_.rows + rows_per_step - 1) / rows_per_step;
}

void Pca::step(int index) {
  if (randomized_) randomized_->run(index + 1);
  if (scatter_) {
    const int begin = index * rows_per_step;
    scatter_->add(centred_, begin, std::min(centred_.rows, begin + rows_per_step));
  }
}

Projection Pca::result() const {
  PrincipalAxes found;
  if (randomized_) found = {randomized_->result().right, randomized_->result().singular_values};
  if (scatter_) found = scatter_->principal_axes(options_.n_components);
  orient_rows(found.axes);

  Matrix coordinates = Matrix::zeros(centred_.rows, found.axes.rows);
  parallel_for(centred_.rows, 128, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      for (int axis = 0; axis < found.axes.rows; ++axis) {
        coordinates(row, axis) = simd::dot(centred_.row(row), found.axes.row(axis));
      }
    }
  });
  double variance = 0;
  for (const double part : column_variances(centred_)) variance += part;
  return {coordinates, found.axes, found.singular_values, variance_ratios(coordinates, variance)};
}

}  // namespace topiclab
