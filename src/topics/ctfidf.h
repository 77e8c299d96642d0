#pragma once

#include <span>
#include <vector>

#include "base/sparse.h"

namespace topiclab {

/// Documents' topics, from -1 (outliers) up to `count` − 1. In every table with a row for each
/// topic, topic t has row t + 1, so the outliers have row 0 even when there are none.
struct Assignment {
  std::vector<int> topics;
  int count = 0;

  /// The documents of each row.
  std::vector<std::vector<int>> members() const;
};

struct CtfidfOptions {
  /// BM25's idf, which turns negative for a word more frequent than the mean topic is long.
  bool bm25_weighting = false;
  /// Takes the square root of a word's share, which damps the words that every topic is full of.
  bool reduce_frequent_words = false;
};

/// Class-based TF-IDF: score = count / total × ln(1 + mean_total / frequency).
struct Ctfidf {
  /// Topics by terms.
  SparseMatrix counts;
  SparseMatrix scores;
  /// Each topic's number of counted terms.
  std::vector<double> totals;
  /// BERTopic's A: the mean of those over the topics that have documents, rounded down.
  double mean_total = 0;
  /// BERTopic's f: each term's count over all topics.
  std::vector<double> frequencies;
  std::vector<double> idf;
  CtfidfOptions options;

  /// Scores other counts, such as single documents', with the topics' idf.
  SparseMatrix weigh(SparseMatrix other_counts) const;
};

Ctfidf ctfidf(const SparseMatrix& document_counts, const Assignment& assignment,
              const CtfidfOptions& options);

}  // namespace topiclab
