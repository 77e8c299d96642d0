#include "embed/linear.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "support/points.h"

using namespace topiclab;
using namespace topiclab::embed;

namespace {

constexpr int inputs = 32;
constexpr int outputs = 16;

/// The relaxed dot product, which is defined only while its second operand is below 128.
void multiply_bytes(const Word* left, const Word* right, float* product, int rows, int cols,
                    int depth) {
  bool in_range = true;
  multiply_tiles(left, right, product, rows, cols, depth,
                 [&](simd::Ints first, simd::Ints second, simd::Ints sums) {
                   const auto values = std::bit_cast<std::array<std::int8_t, 16>>(first);
                   const auto weights = std::bit_cast<std::array<std::int8_t, 16>>(second);
                   for (int index = 0; index < 16; ++index) {
                     in_range = in_range && weights[index] >= 0;
                     sums[index / 4] += values[index] * weights[index];
                   }
                   return sums;
                 });
  CHECK(in_range);
}

/// The first outputs reach the upper limit, the lower one, and both.
LinearWeights weights_up_to(float limit) {
  Matrix integers = testing::gaussian_points(outputs, inputs, 1);
  for (float& weight : integers.data)
    weight = std::round(std::clamp(weight, -3.0F, 3.0F) * limit / 4);
  integers(0, 0) = integers(2, 0) = limit;
  integers(1, 1) = integers(2, 1) = -limit;
  return {integers, std::vector(outputs, 1 / limit), std::vector(outputs, 0.5F)};
}

Matrix apply_layer(const LinearWeights& weights, Packing packing, const Matrix& input) {
  Matrix output = Matrix::zeros(round_up(input.rows, tile_rows), outputs);
  Linear(weights, packing).apply(input.data.data(), input.rows, output.data.data());
  output.data.resize(input.rows * outputs);
  return output;
}

}  // namespace

TEST_CASE("a linear layer is near the exact product, with the same bits from either packing") {
  Matrix input = testing::gaussian_points(Linear::block_rows - 1, inputs, 2);
  std::ranges::fill(input.row(0), 0.0F);
  for (float& value : input.row(1)) value = std::abs(value) * 1e6F;
  for (float& value : input.row(2)) value = -std::abs(value);
  for (const float limit : {64.0F, 127.0F}) {
    const LinearWeights weights = weights_up_to(limit);
    const Matrix output = apply_layer(weights, pairs(), input);
    CHECK(output == apply_layer(weights, {4, multiply_bytes}, input));
    for (int row = 0; row < input.rows; ++row) {
      for (int col = 0; col < outputs; ++col) {
        const float exact = simd::dot(input.row(row), weights.integers.row(col)) / limit + 0.5F;
        CHECK(std::abs(output(row, col) - exact) <= 0.05 * range_of(input.row(row)).magnitude());
      }
    }
  }
}

TEST_CASE("a kernel that is wrong in one sum is not taken as exact") {
  CHECK(is_exact({4, multiply_bytes}));
  CHECK_FALSE(is_exact(
      {4, [](const Word* left, const Word* right, float* product, int rows, int cols, int depth) {
         multiply_bytes(left, right, product, rows, cols, depth);
         product[cols] += 1;
       }}));
}
