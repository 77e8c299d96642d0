#include "metrics/coherence.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "base/errors.h"
#include "base/parallel.h"

namespace topiclab {
namespace {

/// For each word, the documents that hold it.
class Postings {
 public:
  explicit Postings(const SparseMatrix& counts) : total_(counts.rows) {
    require_valid(counts);
    require(counts.rows >= 1, "NPMI needs at least 1 document.");
    documents_.resize(counts.cols);
    for (int row = 0; row < counts.rows; ++row) {
      for (const int entry : counts.entries(row)) {
        if (counts.values[entry] != 0) documents_[counts.columns[entry]].push_back(row);
      }
    }
  }

  WordPair pair(int first_word, int second_word) const {
    const std::vector<int>& first = of(first_word);
    const std::vector<int>& second = of(second_word);
    std::vector<int> both;
    std::ranges::set_intersection(first, second, std::back_inserter(both));
    WordPair pair{total_, static_cast<int>(first.size()), static_cast<int>(second.size()),
                  static_cast<int>(both.size())};
    pair.expected = static_cast<double>(pair.first) * pair.second / total_;
    if (pair.both == 0) {
      pair.npmi = -1;
    } else if (pair.both == total_) {
      pair.npmi = 1;
    } else {
      pair.npmi =
          std::log(pair.both / pair.expected) / std::log(static_cast<double>(total_) / pair.both);
    }
    return pair;
  }

 private:
  const std::vector<int>& of(int word) const {
    require(word >= 0 && word < documents_.size(), "The matrix has no column for word ", word, ".");
    return documents_[word];
  }

  int total_;
  std::vector<std::vector<int>> documents_;
};

}  // namespace

WordPair word_pair(const SparseMatrix& counts, int first, int second) {
  return Postings(counts).pair(first, second);
}

Coherence coherence(const SparseMatrix& counts, const WordLists& topics) {
  const Postings postings(counts);
  std::vector<std::vector<double>> scores(topics.offsets.size() - 1);
  parallel_tasks(static_cast<int>(scores.size()), [&](int topic) {
    const int end = topics.offsets[topic + 1];
    for (int first = topics.offsets[topic]; first < end; ++first) {
      for (int second = first + 1; second < end; ++second) {
        scores[topic].push_back(postings.pair(topics.words[first], topics.words[second]).npmi);
      }
    }
  });

  Coherence result;
  int scored = 0;
  for (const std::vector<double>& pairs : scores) {
    const double sum = std::accumulate(pairs.begin(), pairs.end(), 0.0);
    result.per_topic.push_back(pairs.empty() ? 0 : sum / static_cast<double>(pairs.size()));
    result.pairs.insert(result.pairs.end(), pairs.begin(), pairs.end());
    result.mean += result.per_topic.back();
    scored += pairs.empty() ? 0 : 1;
  }
  result.mean /= std::max(scored, 1);
  return result;
}

Diversity diversity(std::span<const int> words) {
  const auto distinct = static_cast<int>(std::set(words.begin(), words.end()).size());
  const auto total = static_cast<int>(words.size());
  return {distinct, total, static_cast<double>(distinct) / std::max(total, 1)};
}

}  // namespace topiclab
