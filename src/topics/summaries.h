#pragma once

#include <span>
#include <vector>

#include "topics/ctfidf.h"

namespace topiclab {

/// A short list for each topic, best first.
struct Ranking {
  std::vector<int> offsets{0};
  std::vector<int> items;
  std::vector<float> scores;
};

/// Each row's highest positive scores, at most `count`. Ties go by column, which is alphabetical.
Ranking best_columns(const SparseMatrix& scores, int count);

/// Each topic's documents whose own c-TF-IDF is most like the topic's, at most `count`. Of several
/// with the same words, only the first is listed.
Ranking representative_documents(const SparseMatrix& document_counts, const Assignment& assignment,
                                 const Ctfidf& topics, int count);

/// Renumbers labels so that the largest group is 0. Of equal groups the lower label comes first,
/// and every negative label becomes -1.
std::vector<int> number_by_size(std::span<const int> labels);

}  // namespace topiclab
