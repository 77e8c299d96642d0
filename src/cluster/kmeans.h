#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "base/random.h"

namespace topiclab {

struct KMeansOptions {
  int n_clusters = 8;
  /// Independent starts. The one with the lowest inertia wins.
  int n_init = 1;
  int max_iter = 300;
  /// Stops when the centres' squared moves sum to this share of the mean variance of a column.
  double tol = 1e-4;
  Seed seed = 0;
};

struct KMeansResult {
  std::vector<int> labels;
  Matrix centers;
  /// The weighted sum of squared distances from each point to its centre.
  double inertia = 0;
  int n_iter = 0;

  bool operator==(const KMeansResult&) const = default;
};

/// Lloyd's algorithm from greedy k-means++ starts. Elkan's bounds skip most of the distances.
class KMeans : public Job {
 public:
  /// `weights` has one positive entry for each point, or none.
  KMeans(Matrix points, std::vector<double> weights, const KMeansOptions& options);

  int steps() const override { return options_.n_init * (options_.n_clusters + options_.max_iter); }
  KMeansResult result() const { return best_; }

 private:
  void step(int index) override;
  void seed_center();
  void iterate();
  void finish_start();
  void add_to_cluster(int row, int cluster, int sign);
  void update_sums();
  void fill_empty_clusters();
  double move_centers();
  bool assign();

  KMeansOptions options_;
  Matrix points_;
  std::vector<double> weights_;
  double settled_shift_ = 0;
  Random random_;
  KMeansResult best_;
  int starts_ = 0;

  // The start under way.
  KMeansResult current_;
  int seeded_ = 0;
  /// Each point is at most `upper_` from its own centre and at least `lower_` from each centre.
  std::vector<float> upper_;
  Matrix lower_;
  std::vector<float> shifts_;
  /// The clusters' totals, and the label under which each point was last added to them.
  std::vector<double> sums_;
  std::vector<double> masses_;
  std::vector<int> sizes_;
  std::vector<int> summed_as_;
};

}  // namespace topiclab
