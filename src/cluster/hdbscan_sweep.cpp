#include "cluster/hdbscan_sweep.h"

#include <algorithm>
#include <span>

#include "base/errors.h"

namespace topiclab {
namespace {

std::vector<int> samples_for(const std::vector<int>& sizes, int min_samples) {
  require(!sizes.empty() && sizes.size() <= 1000, "A sweep takes from 1 to 1000 sizes.");
  require(std::ranges::min(sizes) >= 2, "Each size of a sweep must be at least 2.");
  return min_samples == 0 ? sizes : std::vector{min_samples};
}

}  // namespace

HdbscanSweepJob::HdbscanSweepJob(const Matrix& points, Norm norm, int min_samples,
                                 const std::vector<int>& sizes, const HdbscanOptions& options)
    : SpanningJob(points, norm, samples_for(sizes, min_samples)),
      sizes_(sizes),
      options_(options),
      one_tree_(min_samples != 0) {}

void HdbscanSweepJob::receive(int index, SpanningTree tree) {
  const Dendrogram dendrogram(tree);
  for (const int size : std::span(sizes_).subspan(index, one_tree_ ? sizes_.size() : 1)) {
    options_.min_cluster_size = size;
    const HdbscanResult clusters = extract_clusters(dendrogram, options_);
    const auto outliers = static_cast<double>(std::ranges::count(clusters.labels, -1));
    result_.sizes.push_back(size);
    result_.cluster_counts.push_back(static_cast<int>(clusters.selected_nodes.size()));
    result_.outlier_shares.push_back(outliers / std::max(1, clusters.condensed_tree.sizes[0]));
  }
}

}  // namespace topiclab
