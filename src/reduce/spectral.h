#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "base/sparse.h"

namespace topiclab {

/// The eigenvectors of a connected graph's normalised Laplacian with the smallest eigenvalues,
/// without the first, trivial one.
///
/// A block of vectors is multiplied by a Chebyshev polynomial of the adjacency matrix, which damps
/// all but the wanted end of the spectrum. Unlike Lanczos, a block finds repeated eigenvalues too.
class SpectralLayout : public Job {
 public:
  static constexpr int most_rounds = 60;

  /// The graph needs more than `dimensions` points.
  SpectralLayout(SparseMatrix graph, int dimensions);

  int steps() const override { return most_rounds; }
  /// One row for each point; the columns have length 1.
  Matrix result() const;

 private:
  void step(int index) override;
  void filter();
  /// Turns the block into the best eigenvectors within its span, and returns their worst residual.
  double rotate();

  int dimensions_;
  SparseMatrix adjacency_;
  Matrix block_;
  /// The adjacency matrix's, descending.
  std::vector<double> eigenvalues_;
};

}  // namespace topiclab
