#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "text/terms.h"
#include "topics/ctfidf.h"

namespace topiclab {

struct DistributionOptions {
  /// Words in a window, stop words included. Wider windows see more context and blur the topics.
  int window = 4;
  int stride = 1;
  /// A window counts for a topic only from this cosine up, which keeps faint matches from adding
  /// up.
  double min_similarity = 0.1;
  /// The n-gram lengths that the topics were counted with.
  int min_n = 1;
  int max_n = 1;
};

/// BERTopic's approximate_distribution: slides a window over each document and adds up its cosines
/// with the topics' c-TF-IDF. A row sums to 1, or is all zeros where nothing matched.
class TopicDistribution : public Job {
 public:
  /// `terms` are the topics' columns, as `count_terms` gave them for these tokens.
  TopicDistribution(Tokens tokens, const std::vector<int>& terms, Ctfidf topics,
                    std::vector<int> documents, const DistributionOptions& options);

  int steps() const override;
  Matrix result() const { return shares_; }

 private:
  void step(int index) override;
  SparseMatrix count_windows(int document, TermScanner& scanner) const;
  void distribute(int row, TermScanner& scanner);

  Tokens tokens_;
  std::vector<TermKey> keys_;
  Ctfidf topics_;
  SparseMatrix directions_;
  std::vector<int> documents_;
  DistributionOptions options_;
  Matrix shares_;
};

}  // namespace topiclab
