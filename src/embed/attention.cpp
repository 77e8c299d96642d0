#include "embed/attention.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "embed/product.h"

namespace topiclab::embed {
namespace {

using simd::Floats;

constexpr int block_rows = 16;
constexpr float weight_limit = 8191;
constexpr float value_limit = 511;
static_assert(longest_text * weight_limit * value_limit < 0x1p31);

/// 2^x for x <= 0, within 1e-4 of it in proportion. What lies below 2^-20 rounds to no weight.
struct PowerOfTwo {
  Floats lowest = held(-20);
  Floats shift = held(rounder);
  std::array<Floats, 4> terms{held(0.05517167F), held(0.24261112F), held(0.69326099F),
                              held(0.99992807F)};

  Floats operator()(Floats exponent) const {
    exponent = simd::max(exponent, lowest);
    const Floats whole = exponent + shift;
    const Floats rest = exponent - (whole - shift);
    const Floats power = ((terms[0] * rest + terms[1]) * rest + terms[2]) * rest + terms[3];
    return std::bit_cast<Floats>(std::bit_cast<Bits>(power) + (std::bit_cast<Bits>(whole) << 23U));
  }
};

/// Turns the first `count` scores into 2^(scale * (score - highest)), and the others into zeros.
void exponentiate(std::span<float> scores, int count, float scale) {
  std::fill(scores.begin() + count, scores.end(), scores[0]);
  Floats even = simd::splat(scores[0]);
  Floats odd = even;
  for (std::size_t index = 0; index < scores.size(); index += tile_cols) {
    even = simd::max(even, simd::load(&scores[index]));
    odd = simd::max(odd, simd::load(&scores[index + simd::lanes]));
  }
  even = simd::max(even, odd);
  const PowerOfTwo power_of_two;
  const float highest = std::max({even[0], even[1], even[2], even[3]});
  for (std::size_t index = 0; index < scores.size(); index += simd::lanes) {
    simd::store(&scores[index], power_of_two((simd::load(&scores[index]) - highest) * scale));
  }
  std::fill(scores.begin() + count, scores.end(), 0.0F);
}

float scale_to(float limit, float magnitude) { return limit / std::max(magnitude, 1e-10F); }

/// One thread's buffers, kept from head to head.
class Attention {
 public:
  void run(const Matrix& projections, const Head& head, Matrix& context) {
    head_ = head;
    padded_rows_ = round_up(head.rows, tile_cols);
    const std::size_t widest = std::max(padded_rows_, head.cols);
    floats_.resize(block_rows * widest);
    words_.resize(block_rows * widest / 2);

    const float query_scale = scale_of(projections, 0);
    const float key_scale = scale_of(projections, context.cols);
    const float score_scale = std::numbers::log2e_v<float> /
                              std::sqrt(static_cast<float>(head.cols)) / query_scale / key_scale;
    pack_keys(projections, context.cols, key_scale);
    pack_values(projections, 2 * context.cols);

    for (int first = 0; first < head.rows; first += block_rows) {
      const int rows = std::min(block_rows, head.rows - first);
      for (int row = 0; row < rows; ++row) {
        quantize(part(projections, first + row, 0), query_scale, 0, 2,
                 &words_[row * head.cols / 2]);
      }
      keys_.multiply(pairs(), words_.data(), rows, floats_.data());
      mix_values(first, rows, score_scale, context);
    }
  }

 private:
  std::span<const float> part(const Matrix& projections, int row, int offset) const {
    return projections.row(head_.first_row + row).subspan(offset + head_.first_col, head_.cols);
  }

  /// The largest scale at which a dot product of two such parts fits in 32 bits.
  float scale_of(const Matrix& projections, int offset) const {
    Floats largest{};
    for (int row = 0; row < head_.rows; ++row) {
      const std::span<const float> values = part(projections, row, offset);
      for (int col = 0; col < head_.cols; col += simd::lanes) {
        largest = simd::max(largest, simd::abs(simd::load(&values[col])));
      }
    }
    const float limit = std::floor(std::sqrt(0x1p31F / static_cast<float>(head_.cols))) - 1;
    return scale_to(limit, std::max({largest[0], largest[1], largest[2], largest[3]}));
  }

  void pack_keys(const Matrix& projections, int offset, float scale) {
    keys_.resize(head_.rows, head_.cols / 2);
    for (int row = 0; row < head_.rows; ++row) {
      quantize(part(projections, row, offset), scale, 0, 2, words_.data());
      keys_.set_column(row, words_.data());
    }
  }

  void pack_values(const Matrix& projections, int offset) {
    values_.resize(head_.cols, padded_rows_ / 2);
    value_steps_.resize(head_.cols);
    const std::span<float> column(floats_.data(), padded_rows_);
    std::ranges::fill(column, 0.0F);
    const std::size_t rows = head_.rows;
    const std::size_t stride = projections.cols;
    for (int col = 0; col < head_.cols; ++col) {
      const float* source = &part(projections, 0, offset)[col];
      for (std::size_t row = 0; row < rows; ++row) column[row] = source[row * stride];
      const float scale = scale_to(value_limit, range_of(column).magnitude());
      quantize(column, scale, 0, 2, words_.data());
      values_.set_column(col, words_.data());
      value_steps_[col] = 1 / scale;
    }
  }

  /// From a block's scores, in `floats_`, to its rows of the context.
  void mix_values(int first, int rows, float score_scale, Matrix& context) {
    std::array<int, block_rows> totals{};
    for (int row = 0; row < rows; ++row) {
      const int start = row * padded_rows_;
      const std::span<float> scores(&floats_[start], padded_rows_);
      exponentiate(scores, head_.rows, score_scale);
      totals[row] = quantize(scores, weight_limit, 0, 2, &words_[start / 2]);
    }
    values_.multiply(pairs(), words_.data(), rows, floats_.data());
    for (int row = 0; row < rows; ++row) {
      const float share = 1 / static_cast<float>(totals[row]);
      float* target = &context(head_.first_row + first + row, head_.first_col);
      for (int col = 0; col < head_.cols; col += simd::lanes) {
        const Floats sums = simd::load(&floats_[row * head_.cols + col]);
        simd::store(target + col, sums * simd::load(&value_steps_[col]) * share);
      }
    }
  }

  Head head_{};
  int padded_rows_ = 0;
  Panels keys_;
  Panels values_;
  std::vector<float> value_steps_;
  std::vector<float> floats_;
  std::vector<Word> words_;
};

}  // namespace

void attend(const Matrix& projections, const Head& head, Matrix& context) {
  thread_local Attention attention;
  attention.run(projections, head, context);
}

}  // namespace topiclab::embed
