#include "metrics/agreement.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/errors.h"

namespace topiclab {
namespace {

std::vector<int> distinct(std::vector<int> labels) {
  std::ranges::sort(labels);
  labels.erase(std::ranges::unique(labels).begin(), labels.end());
  return labels;
}

ContingencyTable tabulate(const std::vector<int>& classes, const std::vector<int>& clusters) {
  constexpr std::int64_t most_cells = 25'000'000;
  ContingencyTable table{distinct(classes), distinct(clusters), {}};
  const auto cells = static_cast<std::int64_t>(table.classes.size()) *
                     static_cast<std::int64_t>(table.clusters.size());
  require(cells <= most_cells, "A table of ", table.classes.size(), " classes by ",
          table.clusters.size(), " clusters is too large. Check that the labels are not ids.");
  table.counts.resize(cells);
  for (int point = 0; point < classes.size(); ++point) {
    const auto row = std::ranges::lower_bound(table.classes, classes[point]);
    const auto col = std::ranges::lower_bound(table.clusters, clusters[point]);
    ++table.counts[(row - table.classes.begin()) * table.clusters.size() +
                   (col - table.clusters.begin())];
  }
  return table;
}

double pairs_within(std::span<const int> sizes) {
  double pairs = 0;
  for (const double size : sizes) pairs += size * (size - 1) / 2;
  return pairs;
}

double entropy(std::span<const int> sizes, double total) {
  double nats = 0;
  for (const double size : sizes) {
    if (size > 0) nats += size / total * std::log(total / size);
  }
  return nats;
}

/// With nothing to explain, scikit-learn calls the explanation perfect.
double share(double part, double whole) { return whole == 0 ? 1 : part / whole; }

}  // namespace

Agreement agreement(std::span<const int> classes, std::span<const int> clusters,
                    const AgreementOptions& options) {
  require(classes.size() == clusters.size(),
          "The two lists of labels differ in length: ", classes.size(), " and ", clusters.size(),
          ".");
  std::vector<int> kept_classes;
  std::vector<int> kept_clusters;
  for (int point = 0; point < classes.size(); ++point) {
    if (options.ignore_outliers && clusters[point] < 0) continue;
    kept_classes.push_back(classes[point]);
    kept_clusters.push_back(clusters[point]);
  }

  Agreement result{tabulate(kept_classes, kept_clusters)};
  const ContingencyTable& table = result.table;
  std::vector<int> class_sizes(table.classes.size());
  std::vector<int> cluster_sizes(table.clusters.size());
  for (int cell = 0; cell < table.counts.size(); ++cell) {
    class_sizes[cell / cluster_sizes.size()] += table.counts[cell];
    cluster_sizes[cell % cluster_sizes.size()] += table.counts[cell];
  }

  const auto total = static_cast<double>(kept_classes.size());
  result.pairs = total * std::max(total - 1, 0.0) / 2;
  result.pairs_in_same_class = pairs_within(class_sizes);
  result.pairs_in_same_cluster = pairs_within(cluster_sizes);
  result.pairs_in_both = pairs_within(table.counts);
  result.pairs_expected =
      result.pairs_in_same_class * (result.pairs_in_same_cluster / std::max(result.pairs, 1.0));
  const double pairs_at_most = (result.pairs_in_same_class + result.pairs_in_same_cluster) / 2;
  result.ari =
      share(result.pairs_in_both - result.pairs_expected, pairs_at_most - result.pairs_expected);

  result.class_entropy = entropy(class_sizes, total);
  result.cluster_entropy = entropy(cluster_sizes, total);
  const double information =
      std::clamp(result.class_entropy + result.cluster_entropy - entropy(table.counts, total), 0.0,
                 std::min(result.class_entropy, result.cluster_entropy));
  result.class_entropy_given_cluster = result.class_entropy - information;
  result.homogeneity = share(information, result.class_entropy);
  result.completeness = share(information, result.cluster_entropy);
  result.nmi = share(information, (result.class_entropy + result.cluster_entropy) / 2);
  return result;
}

}  // namespace topiclab
