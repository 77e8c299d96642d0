#include "embed/linear.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"
#include "base/random.h"

namespace topiclab::embed {
namespace {

/// Weights are stored plus this, in 0...127: outside that range the relaxed dot product differs
/// between x86 and Arm.
constexpr int weight_shift = 64;

/// Brings one output's weights into -64...63, and returns what its scale must be multiplied by.
/// Files reach 64 or 127. At 64 a change of sign makes room, unless both ends are reached.
float fit_seven_bits(std::span<float> weights) {
  constexpr float limit = weight_shift;
  const Range range = range_of(weights);
  const float factor =
      std::max(range.magnitude() / limit, 1.0F) * (range.high > -range.low ? -1.0F : 1.0F);
  for (float& weight : weights) {
    weight = std::clamp(std::nearbyint(weight / factor), -limit, limit - 1);
  }
  return factor;
}

/// An input is `step` times the sum of its 8-bit integer and `zero`.
struct RowScale {
  float step;
  float zero;
  float shift_sum;
};

RowScale quantize_row(std::span<const float> row, int per_word, Word* words) {
  const Range range = range_of(row);
  // One level is spare, since both ends round. Zero stays exact: most of a GELU's outputs lie
  // there.
  const float scale = 254 / std::max(range.high - range.low, 1e-20F);
  const float zero = std::nearbyint(range.low * scale - 0.25F) + 128;
  const int sum = quantize(row, scale, -static_cast<int>(zero), per_word, words);
  return {1 / scale, zero, static_cast<float>(sum * weight_shift)};
}

}  // namespace

Linear::Linear(LinearWeights weights, Packing packing)
    : packing_(packing),
      scales_(std::move(weights.scales)),
      biases_(std::move(weights.biases)),
      weight_sums_(scales_.size()) {
  Matrix& integers = weights.integers;
  require(integers.cols % 16 == 0 && integers.rows % tile_cols == 0,
          "The model's layers must have widths that are multiples of 16.");
  panels_.resize(integers.rows, integers.cols / packing.per_word);
  parallel_for(integers.rows, 8 * tile_cols, [&](int begin, int end) {
    std::vector<Word> words(panels_.depth());
    for (int output = begin; output < end; ++output) {
      scales_[output] *= fit_seven_bits(integers.row(output));
      const int sum =
          quantize(integers.row(output), 1, weight_shift, packing.per_word, words.data());
      weight_sums_[output] = static_cast<float>(sum - weight_shift * integers.cols);
      panels_.set_column(output, words.data());
    }
  });
}

void Linear::apply(const float* input, int rows, float* output) const {
  const std::size_t width = inputs();
  const std::size_t depth = panels_.depth();
  thread_local std::vector<Word> words;
  words.resize(std::max(words.size(), block_rows * depth));
  std::array<RowScale, block_rows> row_scales{};
  for (int row = 0; row < rows; ++row) {
    row_scales[row] =
        quantize_row({input + row * width, width}, packing_.per_word, &words[row * depth]);
  }

  panels_.multiply(packing_, words.data(), rows, output);

  const int cols = outputs();
  const float* scales = scales_.data();
  const float* biases = biases_.data();
  const float* weight_sums = weight_sums_.data();
  for (int row = 0; row < rows; ++row, output += cols) {
    const auto [step, zero, shift_sum] = row_scales[row];
    for (int col = 0; col < cols; col += simd::lanes) {
      const simd::Floats sums =
          simd::load(output + col) - shift_sum + simd::load(weight_sums + col) * zero;
      simd::store(output + col, sums * step * simd::load(scales + col) + simd::load(biases + col));
    }
  }
}

bool is_exact(const Packing& packing) {
  constexpr int size = 32;
  Random random(0);
  Matrix values = Matrix::zeros(size, size);
  for (float& value : values.data) value = static_cast<float>(random.below(128) - weight_shift);
  const LinearWeights weights{values, std::vector(size, 1.0F), std::vector(size, 0.0F)};
  const auto product_by = [&](const Packing& chosen) {
    Matrix product = Matrix::zeros(size, size);
    Linear(weights, chosen).apply(values.data.data(), size, product.data.data());
    return product;
  };
  return product_by(packing) == product_by(pairs());
}

}  // namespace topiclab::embed
