#include "topics/factors.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/errors.h"
#include "base/products.h"

namespace topiclab {
namespace {

bool has_words(const SparseMatrix& counts, int row) {
  return std::ranges::any_of(counts.entries(row),
                             [&](int entry) { return counts.values[entry] > 0; });
}

}  // namespace

SparseMatrix checked_counts(SparseMatrix counts, int n_components) {
  require_factorable(counts, n_components);
  bool any_words = false;
  for (int row = 0; row < counts.rows; ++row) {
    for (const int entry : counts.entries(row)) {
      require(counts.values[entry] >= 0, "Row ", row,
              " of the matrix holds a negative value. This model needs counts or TF-IDF weights.");
    }
    any_words = any_words || has_words(counts, row);
  }
  require(any_words, "The matrix counts no words. At least 1 document with words is needed.");
  return counts;
}

TopicFactors collect_factors(const SparseMatrix& counts, const Matrix& documents,
                             const Matrix& words, std::vector<double> masses, int n_iter) {
  const int topics = static_cast<int>(masses.size());
  const double total = std::accumulate(masses.begin(), masses.end(), 0.0);
  for (double& mass : masses) mass = total > 0 ? mass / total : 0;

  TopicFactors factors{with_columns(documents, topics),
                       transposed(with_columns(words, topics)),
                       {},
                       std::move(masses),
                       n_iter};
  factors.labels = argmax_rows(factors.document_topics);
  for (int row = 0; row < counts.rows; ++row) {
    if (!has_words(counts, row)) factors.labels[row] = -1;
  }
  return factors;
}

}  // namespace topiclab
