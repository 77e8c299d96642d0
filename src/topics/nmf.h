#pragma once

#include <vector>

#include "base/job.h"
#include "base/random.h"
#include "reduce/svd.h"
#include "topics/factors.h"

namespace topiclab {

struct NmfOptions {
  int n_components = 10;
  int max_iter = 200;
  /// Stops when the projected gradient has shrunk to this share of the first iteration's.
  double tol = 1e-4;
  /// Seeds the randomised SVD that gives the start.
  Seed seed = 0;
};

struct NmfResult : TopicFactors {
  /// The Frobenius norm of X − WH.
  double reconstruction_err = 0;
};

/// Non-negative matrix factorisation by coordinate descent, from an NNDSVDa start.
class Nmf : public Job {
 public:
  Nmf(SparseMatrix weights, const NmfOptions& options);

  int steps() const override { return svd_.steps() + 1 + options_.max_iter; }
  NmfResult result() const;

 private:
  void step(int index) override;
  void start_from_svd();

  NmfOptions options_;
  RandomizedSvd svd_;
  /// W, and H transposed, both padded to whole vectors.
  Matrix documents_;
  Matrix words_;
  double first_violation_ = 0;
  int iterations_ = 0;
};

}  // namespace topiclab
