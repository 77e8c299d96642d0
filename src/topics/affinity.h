#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "topics/ctfidf.h"

// Ways to score documents against topics. Each gives a row for each chosen document and a column
// for each real topic; the outliers have no column.

namespace topiclab {

/// The mean embedding of each topic's documents, the outliers first.
Matrix topic_embeddings(const Matrix& embeddings, const Assignment& assignment);

/// Cosines between documents' embeddings and the topics' mean embeddings.
Matrix embedding_affinity(const Matrix& embeddings, const Assignment& assignment,
                          std::span<const int> documents);

/// Terms by real topics, each topic scaled to length 1: multiplying by it gives cosines.
SparseMatrix topic_directions(const Ctfidf& topics);

/// Cosines between documents' own c-TF-IDF and the topics'.
Matrix ctfidf_affinity(const SparseMatrix& document_counts, const Ctfidf& topics,
                       std::span<const int> documents);

/// Adds up the columns of clusters that belong to the same topic.
Matrix cluster_affinity(const Matrix& memberships, std::span<const int> topic_of_cluster,
                        int topic_count, std::span<const int> documents);

/// Each row's best topic, or -1 where even that scores 0 or less than `threshold`.
std::vector<int> best_topics(const Matrix& affinity, double threshold);

}  // namespace topiclab
