#include "topics/distribution.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/parallel.h"
#include "topics/affinity.h"

namespace topiclab {
namespace {
constexpr int documents_per_step = 256;
}

TopicDistribution::TopicDistribution(Tokens tokens, const std::vector<int>& terms, Ctfidf topics,
                                     std::vector<int> documents, const DistributionOptions& options)
    : tokens_(std::move(tokens)),
      keys_(pack_terms(terms)),
      topics_(std::move(topics)),
      directions_(topic_directions(topics_)),
      documents_(std::move(documents)),
      options_(options),
      shares_(Matrix::zeros(static_cast<int>(documents_.size()), directions_.cols)) {}

int TopicDistribution::steps() const {
  return (shares_.rows + documents_per_step - 1) / documents_per_step;
}

void TopicDistribution::step(int index) {
  const int first = index * documents_per_step;
  parallel_for(std::min(documents_per_step, shares_.rows - first), 8, [&](int begin, int end) {
    TermScanner scanner(tokens_, options_.min_n, options_.max_n);
    for (int row = first + begin; row < first + end; ++row) distribute(row, scanner);
  });
}

SparseMatrix TopicDistribution::count_windows(int document, TermScanner& scanner) const {
  const auto words = tokens_.document(document);
  const int width = std::min(options_.window, static_cast<int>(words.size()));
  SparseMatrix windows = SparseMatrix::with_columns(static_cast<int>(keys_.size()));
  std::vector<int> columns;
  for (int start = 0; start + width <= words.size(); start += options_.stride) {
    columns.clear();
    for (const TermKey key : scanner.scan(words.subspan(start, width))) {
      const auto found = std::ranges::lower_bound(keys_, key);
      if (found != keys_.end() && *found == key)
        columns.push_back(static_cast<int>(found - keys_.begin()));
    }
    std::ranges::sort(columns);
    windows.add_tally_row(columns);
  }
  return windows;
}

void TopicDistribution::distribute(int row, TermScanner& scanner) {
  SparseMatrix windows = topics_.weigh(count_windows(documents_[row], scanner));
  normalize_rows(windows);
  std::vector<float> cosines(shares_.cols);
  std::vector<double> sums(shares_.cols);
  for (int window = 0; window < windows.rows; ++window) {
    multiply_row(windows, window, directions_, cosines);
    for (int topic = 0; topic < shares_.cols; ++topic) {
      if (cosines[topic] >= options_.min_similarity) sums[topic] += cosines[topic];
    }
  }
  const double total = std::accumulate(sums.begin(), sums.end(), 0.0);
  if (total == 0) return;
  for (int topic = 0; topic < shares_.cols; ++topic)
    shares_(row, topic) = static_cast<float>(sums[topic] / total);
}

}  // namespace topiclab
