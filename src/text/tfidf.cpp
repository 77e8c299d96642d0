#include "text/tfidf.h"

#include <cmath>
#include <utility>

namespace topiclab {

void make_rows_shares(SparseMatrix& matrix) {
  for (int row = 0; row < matrix.rows; ++row) {
    double total = 0;
    for (const int entry : matrix.entries(row)) total += matrix.values[entry];
    if (total == 0) continue;
    for (const int entry : matrix.entries(row)) {
      matrix.values[entry] = static_cast<float>(matrix.values[entry] / total);
    }
  }
}

Tfidf tfidf(SparseMatrix counts, const TfidfOptions& options) {
  std::vector<float> idf(counts.cols, 1);
  if (options.use_idf) {
    const int extra = options.smooth_idf ? 1 : 0;
    std::vector<int> documents(counts.cols, extra);
    for (const int column : counts.columns) ++documents[column];
    for (int column = 0; column < counts.cols; ++column) {
      const double rarity = static_cast<double>(counts.rows + extra) / documents[column];
      idf[column] = static_cast<float>(std::log(rarity) + 1);
    }
  }
  for (int entry = 0; entry < counts.values.size(); ++entry) {
    float& value = counts.values[entry];
    value = (options.sublinear_tf ? 1 + std::log(value) : value) * idf[counts.columns[entry]];
  }
  if (options.norm == RowNorm::l1) make_rows_shares(counts);
  if (options.norm == RowNorm::l2) normalize_rows(counts);
  return {std::move(counts), std::move(idf)};
}

}  // namespace topiclab
