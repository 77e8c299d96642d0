#include "reduce/spectral.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/eigen.h"
#include "base/errors.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"

namespace topiclab {
namespace {

constexpr double tolerance = 1e-4;
/// Spare vectors speed convergence, which depends on the gap to the first eigenvalue left out.
constexpr int spare_vectors = 4;

void normalize_adjacency(SparseMatrix& graph) {
  std::vector<float> scale(graph.rows);
  for (int row = 0; row < graph.rows; ++row) {
    double degree = 0;
    for (const int entry : graph.entries(row)) degree += graph.values[entry];
    scale[row] = static_cast<float>(1 / std::sqrt(degree));
  }
  for (int row = 0; row < graph.rows; ++row) {
    for (const int entry : graph.entries(row)) {
      graph.values[entry] *= scale[row] * scale[graph.columns[entry]];
    }
  }
}

/// target = gain · (matrix − shift) · source − target, for blocks of whole SIMD vectors.
void chebyshev_step(const SparseMatrix& matrix, float shift, float gain, const Matrix& source,
                    Matrix& target) {
  parallel_for(matrix.rows, 256, [&](int begin, int end) {
    const float* const vectors = source.data.data();
    const std::size_t width = source.cols;
    for (int row = begin; row < end; ++row) {
      for (int col = 0; col < width; col += simd::lanes) {
        simd::Floats total = -shift * simd::load(&vectors[row * width + col]);
        for (const int entry : matrix.entries(row)) {
          total += matrix.values[entry] * simd::load(&vectors[matrix.columns[entry] * width + col]);
        }
        simd::store(&target(row, col), gain * total - simd::load(&target(row, col)));
      }
    }
  });
}

}  // namespace

SpectralLayout::SpectralLayout(SparseMatrix graph, int dimensions)
    : dimensions_(dimensions), adjacency_(std::move(graph)) {
  require(adjacency_.rows > dimensions, "A spectral layout needs more points than dimensions.");
  normalize_adjacency(adjacency_);
  const int width = simd::padded(dimensions + 1 + spare_vectors);
  if (adjacency_.rows <= 3 * width) {
    // With the whole space as its block, the first rotation is exact.
    block_ = Matrix::zeros(adjacency_.rows, simd::padded(adjacency_.rows));
    for (int row = 0; row < block_.rows; ++row) block_(row, row) = 1;
  } else {
    block_ = Matrix::zeros(adjacency_.rows, width);
    Random random(0);
    for (float& value : block_.data) value = static_cast<float>(random.uniform(-1, 1));
  }
}

void SpectralLayout::step(int index) {
  if (index > 0) filter();
  if (rotate() < tolerance || block_.cols >= block_.rows) converge();
}

void SpectralLayout::filter() {
  // Damps eigenvalues from -1 to the block's last. The degree stops before the best vector outgrows
  // the worst by more than 32-bit floats can separate again.
  constexpr double most_growth = 300;
  constexpr double highest_degree = 24;
  const double cutoff = std::clamp(eigenvalues_.back(), -0.5, 1 - 1e-6);
  const auto centre = static_cast<float>((cutoff - 1) / 2);
  const double radius = (cutoff + 1) / 2;
  const double growth_rate = std::acosh((1 - centre) / radius);
  const auto degree =
      static_cast<int>(std::min(std::acosh(most_growth) / growth_rate, highest_degree));

  Matrix previous = Matrix::zeros(block_.rows, block_.cols);
  for (int order = 1; order <= degree; ++order) {
    const auto gain = static_cast<float>((order == 1 ? 1 : 2) / radius);
    chebyshev_step(adjacency_, centre, gain, block_, previous);
    std::swap(block_, previous);
  }
}

double SpectralLayout::rotate() {
  Matrix product = Matrix::zeros(block_.rows, block_.cols);
  chebyshev_step(adjacency_, 0, 1, block_, product);
  const int width = std::min(block_.cols, block_.rows);
  const Eigen::MatrixXd vectors = view(block_).leftCols(width).cast<double>();
  const Eigen::MatrixXd images = view(product).leftCols(width).cast<double>();

  const Eigen::MatrixXd flipped = vectors.transpose();
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(Eigen::MatrixXd(flipped * vectors));
  const Eigen::VectorXd lengths = solver.eigenvalues().cwiseMax(1e-30).cwiseSqrt();
  const Eigen::MatrixXd whiten = solver.eigenvectors() * lengths.cwiseInverse().asDiagonal();
  const Eigen::MatrixXd projected = flipped * images;
  solver.compute(Eigen::MatrixXd(Eigen::MatrixXd(whiten.transpose()) * projected * whiten));

  const Eigen::MatrixXd rotation =
      whiten * Eigen::MatrixXd(solver.eigenvectors().rowwise().reverse());
  const Eigen::MatrixXd rotated = vectors * rotation;
  const Eigen::MatrixXd rotated_images = images * rotation;
  view(block_).leftCols(width) = rotated.cast<float>();
  eigenvalues_.assign(solver.eigenvalues().begin(), solver.eigenvalues().end());
  std::ranges::reverse(eigenvalues_);

  double worst = 0;
  for (int col = 0; col <= dimensions_; ++col) {
    double squares = 0;
    for (int row = 0; row < block_.rows; ++row) {
      const double residual = rotated_images(row, col) - eigenvalues_[col] * rotated(row, col);
      squares += residual * residual;
    }
    worst = std::max(worst, std::sqrt(squares));
  }
  return worst;
}

Matrix SpectralLayout::result() const {
  Matrix layout = Matrix::zeros(block_.rows, dimensions_);
  view(layout) = view(block_).middleCols(1, dimensions_);
  return layout;
}

}  // namespace topiclab
