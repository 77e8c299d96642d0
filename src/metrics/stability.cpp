#include "metrics/stability.h"

#include <algorithm>
#include <map>

#include "base/errors.h"
#include "base/parallel.h"
#include "metrics/agreement.h"
#include "metrics/summary.h"

namespace topiclab {
namespace {

using Labels = std::vector<int>;
using Sizes = std::map<int, int>;

Sizes topic_sizes(const Labels& labels) {
  Sizes sizes;
  for (const int label : labels) {
    if (label >= 0) ++sizes[label];
  }
  return sizes;
}

struct Match {
  int topic = -1;
  int shared = 0;
  double jaccard = 0;
};

/// The lower id wins a tie.
Match best_match(int topic, int size, const Labels& reference, const Labels& run,
                 const Sizes& run_sizes) {
  Sizes overlaps;
  for (std::size_t row = 0; row < run.size(); ++row) {
    if (reference[row] == topic && run[row] >= 0) ++overlaps[run[row]];
  }
  Match best;
  for (const auto& [other, shared] : overlaps) {
    const double jaccard = static_cast<double>(shared) / (size + run_sizes.at(other) - shared);
    if (jaccard > best.jaccard) best = {other, shared, jaccard};
  }
  return best;
}

void compare_pairs(const std::vector<Labels>& runs, Stability& result) {
  const auto count = static_cast<int>(runs.size());
  result.ari.assign(runs.size() * runs.size(), 1);
  parallel_tasks(count, [&](int first) {
    for (int second = first + 1; second < count; ++second) {
      result.ari[first * count + second] = result.ari[second * count + first] =
          agreement(runs[first], runs[second]).ari;
    }
  });
  std::vector<double> pairs;
  for (int first = 0; first < count; ++first) {
    for (int second = 0; second < first; ++second) {
      pairs.push_back(result.ari[first * count + second]);
    }
  }
  if (!pairs.empty()) result.median_ari = summarize(pairs).median;
}

}  // namespace

Stability stability(const std::vector<Labels>& runs, const StabilityOptions& options) {
  const auto count = static_cast<int>(runs.size());
  require(options.reference >= 0 && options.reference < count, "There is no run ",
          options.reference, " to take as the reference: there are ", count, ".");
  const Labels& reference = runs[options.reference];
  require(!reference.empty(), "A run needs at least 1 document.");

  Stability result;
  std::vector<Sizes> sizes;
  for (int run = 0; run < count; ++run) {
    require(runs[run].size() == reference.size(), "Run ", run, " labels ", runs[run].size(),
            " documents, but the reference labels ", reference.size(), ".");
    sizes.push_back(topic_sizes(runs[run]));
    const auto outliers = std::ranges::count_if(runs[run], [](int label) { return label < 0; });
    result.topic_counts.push_back(static_cast<int>(sizes.back().size()));
    result.outlier_shares.push_back(static_cast<double>(outliers) /
                                    static_cast<double>(reference.size()));
  }
  compare_pairs(runs, result);

  for (const auto& [topic, size] : sizes[options.reference]) {
    int survived = 0;
    for (int run = 0; run < count; ++run) {
      const Match match = best_match(topic, size, reference, runs[run], sizes[run]);
      result.matches.push_back(match.topic);
      result.shared.push_back(match.shared);
      result.jaccard.push_back(match.jaccard);
      survived += run != options.reference && match.jaccard >= options.threshold ? 1 : 0;
    }
    result.topics.push_back(topic);
    result.sizes.push_back(size);
    result.survival.push_back(count == 1 ? 1 : static_cast<double>(survived) / (count - 1));
  }
  return result;
}

}  // namespace topiclab
