#pragma once

#include <optional>
#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "reduce/gram.h"
#include "reduce/svd.h"

namespace topiclab {

struct Projection {
  /// Rows × components.
  Matrix coordinates;
  /// Components × columns: unit vectors whose largest entry is positive.
  Matrix components;
  std::vector<double> singular_values;
  std::vector<double> explained_variance_ratio;
};

/// Latent semantic analysis: the truncated SVD of a matrix that is not centred.
class Lsa : public RandomizedSvd {
 public:
  using RandomizedSvd::RandomizedSvd;
  Projection projection() const;
};

struct PcaOptions {
  int n_components = 2;
  /// Only matters above `Pca::widest_exact` columns.
  Seed seed = 0;
};

/// Principal components: exact from the covariance, or randomised where that is too large.
class Pca : public Job {
 public:
  static constexpr int widest_exact = 512;

  Pca(Matrix points, const PcaOptions& options);

  int steps() const override;
  Projection result() const;

 private:
  void step(int index) override;

  PcaOptions options_;
  Matrix centred_;
  std::optional<Gram> scatter_;
  std::optional<RandomizedSvd> randomized_;
};

}  // namespace topiclab
