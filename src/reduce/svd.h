#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "base/random.h"
#include "base/sparse.h"

namespace topiclab {

struct SvdOptions {
  int n_components = 2;
  /// Power iterations. More of them separate singular values that lie close together.
  int n_iter = 5;
  /// Spare directions, which make the last components converge sooner.
  int n_oversamples = 10;
  Seed seed = 0;
};

/// matrix ≈ leftᵀ · diag(singular_values) · right. Vectors beyond the matrix's rank are zero.
struct Svd {
  Matrix left;
  std::vector<double> singular_values;
  Matrix right;
};

/// The truncated SVD by random projection (Halko, Martinsson and Tropp, 2011).
class RandomizedSvd : public Job {
 public:
  RandomizedSvd(SparseMatrix matrix, const SvdOptions& options);

  int steps() const override { return 2 * options_.n_iter + 2; }
  const Svd& result() const { return result_; }
  const SparseMatrix& matrix() const { return matrix_; }
  const SparseMatrix& transpose() const { return transpose_; }

 private:
  void step(int index) override;
  void decompose(const Matrix& projection);
  bool wide() const { return matrix_.rows < matrix_.cols; }

  SvdOptions options_;
  SparseMatrix matrix_;
  SparseMatrix transpose_;
  /// Orthonormal columns, in the row space and the column space by turns.
  Matrix basis_;
  Svd result_;
};

/// The power iterations that scikit-learn's `n_iter="auto"` takes.
int automatic_iterations(int rows, int cols, int n_components);

}  // namespace topiclab
