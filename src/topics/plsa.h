#pragma once

#include <vector>

#include "base/job.h"
#include "base/random.h"
#include "topics/factors.h"

namespace topiclab {

struct PlsaOptions {
  int n_components = 10;
  int max_iter = 200;
  /// Stops when an iteration raises the log-likelihood by less than this share of its size.
  double tol = 1e-5;
  Seed seed = 0;
};

struct PlsaResult : TopicFactors {
  /// Σ count × log P(word | document), at the start of each iteration.
  std::vector<double> log_likelihood;
};

/// Probabilistic latent semantic analysis by expectation–maximisation (Hofmann, 1999).
class Plsa : public Job {
 public:
  Plsa(SparseMatrix counts, const PlsaOptions& options);

  int steps() const override { return options_.max_iter; }
  PlsaResult result() const;

 private:
  void step(int index) override;
  void normalize();

  PlsaOptions options_;
  SparseMatrix counts_;
  SparseMatrix transpose_;
  /// P(topic | document) and P(word | topic), with topics in columns padded to whole vectors.
  Matrix documents_;
  Matrix words_;
  std::vector<double> masses_;
  std::vector<double> log_likelihood_;
};

}  // namespace topiclab
