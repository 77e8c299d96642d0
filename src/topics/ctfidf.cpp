#include "topics/ctfidf.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/errors.h"
#include "base/groups.h"
#include "text/tfidf.h"

namespace topiclab {
namespace {

SparseMatrix add_rows(const SparseMatrix& counts, const std::vector<std::vector<int>>& members) {
  SparseMatrix sums = SparseMatrix::with_columns(counts.cols);
  std::vector<double> totals(counts.cols);
  for (const std::vector<int>& documents : members) {
    for (const int document : documents) {
      for (const int entry : counts.entries(document))
        totals[counts.columns[entry]] += counts.values[entry];
    }
    for (int column = 0; column < counts.cols; ++column) {
      if (totals[column] == 0) continue;
      sums.append(column, static_cast<float>(totals[column]));
      totals[column] = 0;
    }
    sums.end_row();
  }
  return sums;
}

}  // namespace

std::vector<std::vector<int>> Assignment::members() const {
  std::vector<int> rows = topics;
  for (int& row : rows) ++row;
  return group_members(rows, count + 1);
}

SparseMatrix Ctfidf::weigh(SparseMatrix other_counts) const {
  make_rows_shares(other_counts);
  for (int entry = 0; entry < other_counts.values.size(); ++entry) {
    float& value = other_counts.values[entry];
    const float share = options.reduce_frequent_words ? std::sqrt(value) : value;
    value = static_cast<float>(share * idf[other_counts.columns[entry]]);
  }
  return other_counts;
}

Ctfidf ctfidf(const SparseMatrix& document_counts, const Assignment& assignment,
              const CtfidfOptions& options) {
  require(assignment.topics.size() == document_counts.rows, "There are ", assignment.topics.size(),
          " labels for ", document_counts.rows, " texts.");
  const auto members = assignment.members();
  Ctfidf result;
  result.options = options;
  result.counts = add_rows(document_counts, members);
  result.totals.resize(result.counts.rows);
  result.frequencies.resize(result.counts.cols);
  for (int row = 0; row < result.counts.rows; ++row) {
    for (const int entry : result.counts.entries(row)) {
      result.totals[row] += result.counts.values[entry];
      result.frequencies[result.counts.columns[entry]] += result.counts.values[entry];
    }
  }

  const auto in_use =
      std::ranges::count_if(members, [](const auto& rows) { return !rows.empty(); });
  const double all_terms = std::accumulate(result.totals.begin(), result.totals.end(), 0.0);
  // At least 1, or every score would be 0 where most topics have no words.
  const double mean =
      std::max(1.0, std::floor(all_terms / std::max(1.0, static_cast<double>(in_use))));
  result.mean_total = mean;
  for (const double frequency : result.frequencies) {
    result.idf.push_back(std::log1p(
        options.bm25_weighting ? (mean - frequency + 0.5) / (frequency + 0.5) : mean / frequency));
  }
  result.scores = result.weigh(result.counts);
  return result;
}

}  // namespace topiclab
