#include "reduce/svd.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"
#include "reduce/gram.h"

namespace topiclab {
namespace {

/// A direction this much shorter than the longest is rounding error.
constexpr float negligible = 1e-6F;

/// Modified Gram–Schmidt. A row that depends on earlier ones becomes zero.
void orthonormalize_rows(Matrix& vectors) {
  normalize_rows(vectors);
  for (int row = 0; row < vectors.rows; ++row) {
    const auto axis = vectors.row(row);
    const float length = std::sqrt(simd::dot(axis, axis));
    const float scale = length > negligible ? 1 / length : 0;
    for (float& value : axis) value *= scale;
    parallel_for(vectors.rows - row - 1, 4, [&](int begin, int end) {
      for (int later = begin; later < end; ++later) {
        const auto other = vectors.row(row + 1 + later);
        const float overlap = simd::dot(axis, other);
        for (std::size_t col = 0; col < axis.size(); ++col) other[col] -= overlap * axis[col];
      }
    });
  }
}

}  // namespace

int automatic_iterations(int rows, int cols, int n_components) {
  return n_components < 0.1 * std::min(rows, cols) ? 7 : 4;
}

RandomizedSvd::RandomizedSvd(SparseMatrix matrix, const SvdOptions& options)
    : options_(options), matrix_(std::move(matrix)) {
  require_factorable(matrix_, options.n_components + options.n_oversamples);
  const int shorter = std::min(matrix_.rows, matrix_.cols);
  require(options.n_components <= shorter, "nComponents is ", options.n_components,
          ", but a matrix of ", matrix_.rows, " rows and ", matrix_.cols, " columns has at most ",
          shorter, ". Ask for fewer, or add documents.");
  transpose_ = transposed(matrix_);

  Random random(options.seed);
  basis_ = Matrix::zeros(shorter, options.n_components + options.n_oversamples);
  for (float& value : basis_.data) value = static_cast<float>(random.normal());
  basis_ = with_columns(basis_, simd::padded(basis_.cols));
}

void RandomizedSvd::step(int index) {
  const Matrix product = multiply((index % 2 == 0) == wide() ? transpose_ : matrix_, basis_);
  if (index == steps() - 1) {
    decompose(product);
    return;
  }
  Matrix vectors = transposed(product);
  orthonormalize_rows(vectors);
  // One pass is enough to keep the iteration stable; the final basis needs two to be orthogonal.
  if (index == steps() - 2) orthonormalize_rows(vectors);
  basis_ = transposed(vectors);
}

void RandomizedSvd::decompose(const Matrix& projection) {
  Gram gram(projection.cols);
  gram.add(projection, 0, projection.rows);
  auto [rotation, singular_values] = gram.principal_axes(options_.n_components);
  for (int axis = 0; axis < rotation.rows; ++axis) {
    if (singular_values[axis] > negligible * singular_values[0]) continue;
    singular_values[axis] = 0;
    std::ranges::fill(rotation.row(axis), 0.0F);
  }
  const SparseMatrix weights = to_sparse(rotation);
  result_ = {multiply(weights, transposed(basis_)), singular_values,
             multiply(weights, transposed(projection))};
  normalize_rows(result_.right);
  if (wide()) std::swap(result_.left, result_.right);
}

}  // namespace topiclab
