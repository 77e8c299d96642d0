#include "topics/responsibilities.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/products.h"

namespace topiclab {
namespace {

using simd::Floats;

/// scikit-learn's guard against dividing by zero.
constexpr float epsilon = 0x1p-52F;

/// Lane i is the sum of the lanes of vectors[i].
Floats lane_sums(const std::array<Floats, simd::lanes>& vectors) {
  const auto pair_sums = [](Floats left, Floats right) {
    return __builtin_shufflevector(left, right, 0, 2, 4, 6) +
           __builtin_shufflevector(left, right, 1, 3, 5, 7);
  };
  return pair_sums(pair_sums(vectors[0], vectors[1]), pair_sums(vectors[2], vectors[3]));
}

}  // namespace

Responsibilities::Responsibilities(const SparseMatrix& counts, const Matrix& others)
    : counts_(&counts), others_(&others), expected_(others.cols) {}

std::span<const float> Responsibilities::expected_counts(int row, std::span<const float> own) {
  const int size = counts_->offsets[row + 1] - counts_->offsets[row];
  const auto columns = std::span(counts_->columns).subspan(counts_->offsets[row], size);
  row_counts_ = std::span(counts_->values).subspan(counts_->offsets[row], size);
  totals_.resize(simd::padded(size));
  ratios_.resize(simd::padded(size));

  const std::size_t width = own.size();
  const float* const others = others_->data.data();
  float* const totals = totals_.data();
  float* const ratios = ratios_.data();
  for (int first = 0; first < size; first += simd::lanes) {
    std::array<const float*, simd::lanes> rows{};
    Floats counts{};
    for (int lane = 0; lane < simd::lanes; ++lane) {
      const int entry = std::min(first + lane, size - 1);
      rows[lane] = others + columns[entry] * width;
      counts[lane] = row_counts_[entry];
    }
    std::array<Floats, simd::lanes> products{};
    for (std::size_t topic = 0; topic < width; topic += simd::lanes) {
      const Floats weights = simd::load(&own[topic]);
      for (int lane = 0; lane < simd::lanes; ++lane) {
        products[lane] += weights * simd::load(rows[lane] + topic);
      }
    }
    const Floats total = lane_sums(products) + epsilon;
    simd::store(totals + first, total);
    simd::store(ratios + first, counts / total);
  }

  sum_rows(*others_, columns, ratios_, expected_);
  for (std::size_t topic = 0; topic < width; topic += simd::lanes) {
    simd::store(&expected_[topic], simd::load(&expected_[topic]) * simd::load(&own[topic]));
  }
  return expected_;
}

double Responsibilities::log_likelihood() const {
  double total = 0;
  for (std::size_t entry = 0; entry < row_counts_.size(); ++entry) {
    total += static_cast<double>(row_counts_[entry]) * std::log(totals_[entry]);
  }
  return total;
}

}  // namespace topiclab
