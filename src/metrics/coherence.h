#pragma once

#include <span>
#include <vector>

#include "base/sparse.h"

namespace topiclab {

/// How often two words share a document, against how often chance would have them do so.
struct WordPair {
  int documents = 0;
  /// Documents that hold the first word, the second, and both.
  int first = 0;
  int second = 0;
  int both = 0;
  /// The `both` that independent words would have.
  double expected = 0;
  /// −1 if they never meet, 0 if they are independent, 1 if neither is seen without the other.
  double npmi = 0;
};

/// Topic t owns the words from offsets[t] up to offsets[t + 1].
struct WordLists {
  std::vector<int> offsets{0};
  std::vector<int> words;
};

struct Coherence {
  /// The mean over topics of two words or more; 0 if there is none.
  double mean = 0;
  /// Each topic's mean NPMI; 0 for one that has no pair.
  std::vector<double> per_topic;
  /// Topic by topic, the NPMI of each word with each later word.
  std::vector<double> pairs;
};

struct Diversity {
  int distinct = 0;
  int total = 0;
  double share = 0;
};

WordPair word_pair(const SparseMatrix& counts, int first, int second);
Coherence coherence(const SparseMatrix& counts, const WordLists& topics);
Diversity diversity(std::span<const int> words);

}  // namespace topiclab
