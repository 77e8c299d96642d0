#include "topics/affinity.h"

#include "base/errors.h"
#include "base/groups.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace topiclab {

Matrix topic_embeddings(const Matrix& embeddings, const Assignment& assignment) {
  require(embeddings.rows == assignment.topics.size(), "There are ", embeddings.rows,
          " embeddings for ", assignment.topics.size(), " texts.");
  return group_means(embeddings, assignment.members());
}

Matrix embedding_affinity(const Matrix& embeddings, const Assignment& assignment,
                          std::span<const int> documents) {
  Matrix centres = topic_embeddings(embeddings, assignment);
  normalize_rows(centres);
  Matrix points = select_rows(embeddings, documents);
  normalize_rows(points);
  Matrix cosines = Matrix::zeros(points.rows, assignment.count);
  parallel_for(points.rows, 64, [&](int begin, int end) {
    for (int row = begin; row < end; ++row) {
      for (int topic = 0; topic < cosines.cols; ++topic)
        cosines(row, topic) = simd::dot(points.row(row), centres.row(topic + 1));
    }
  });
  return cosines;
}

SparseMatrix topic_directions(const Ctfidf& topics) {
  const SparseMatrix& scores = topics.scores;
  SparseMatrix real = SparseMatrix::with_columns(scores.cols);
  for (int row = 1; row < scores.rows; ++row) {
    for (const int entry : scores.entries(row))
      real.append(scores.columns[entry], scores.values[entry]);
    real.end_row();
  }
  normalize_rows(real);
  return transposed(real);
}

Matrix ctfidf_affinity(const SparseMatrix& document_counts, const Ctfidf& topics,
                       std::span<const int> documents) {
  SparseMatrix weights = topics.weigh(document_counts);
  normalize_rows(weights);
  const SparseMatrix directions = topic_directions(topics);
  Matrix cosines = Matrix::zeros(static_cast<int>(documents.size()), directions.cols);
  parallel_for(cosines.rows, 64, [&](int begin, int end) {
    for (int row = begin; row < end; ++row)
      multiply_row(weights, documents[row], directions, cosines.row(row));
  });
  return cosines;
}

Matrix cluster_affinity(const Matrix& memberships, std::span<const int> topic_of_cluster,
                        int topic_count, std::span<const int> documents) {
  require(memberships.cols == topic_of_cluster.size(), "Each cluster needs a topic.");
  Matrix sums = Matrix::zeros(static_cast<int>(documents.size()), topic_count);
  for (int row = 0; row < sums.rows; ++row) {
    for (int cluster = 0; cluster < memberships.cols; ++cluster)
      sums(row, topic_of_cluster[cluster]) += memberships(documents[row], cluster);
  }
  return sums;
}

std::vector<int> best_topics(const Matrix& affinity, double threshold) {
  std::vector<int> topics = argmax_rows(affinity);
  for (int row = 0; row < affinity.rows; ++row) {
    const float best = affinity.cols > 0 ? affinity(row, topics[row]) : 0;
    if (best <= 0 || best < threshold) topics[row] = -1;
  }
  return topics;
}

}  // namespace topiclab
