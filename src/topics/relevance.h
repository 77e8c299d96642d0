#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"

namespace topiclab {

struct RelevanceOptions {
  int top_n = 10;
  /// LDAvis's λ. At 1 words rank by their probability in the topic; at 0, by their lift.
  double relevance = 1;
};

/// Topic t owns the entries from offsets[t] up to offsets[t + 1], best first.
struct RelevantWords {
  std::vector<int> offsets{0};
  std::vector<int> columns;
  std::vector<float> weights;
  /// P(word | topic) and P(word).
  std::vector<double> probabilities;
  std::vector<double> overall;
  std::vector<double> scores;
};

/// Ranks each row's positive entries by λ·log P(w|t) + (1 − λ)·log(P(w|t) / P(w)) (Sievert and
/// Shirley, 2014). P(w) mixes the topics by `topic_shares`, or by the rows' sums if it is empty.
/// The earlier column wins a tie.
RelevantWords relevant_words(const Matrix& components, std::span<const double> topic_shares,
                             const RelevanceOptions& options);

}  // namespace topiclab
