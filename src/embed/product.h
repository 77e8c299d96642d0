#pragma once

#include <span>
#include <vector>

#include "embed/product_tiles.h"

/// Matrix products on small integers.
namespace topiclab::embed {

using Bits = std::uint32_t __attribute__((vector_size(16)));

constexpr int round_up(int count, int unit) { return (count + unit - 1) / unit * unit; }

/// Adding this to a float below 2^22 leaves the nearest integer in the low bits of the sum, which
/// is several times faster than wasm's saturating conversion.
inline constexpr float rounder = 0x1.8p23F;

/// A constant for a hot loop. V8 builds a literal vector anew at each use; this stays in a
/// register.
inline simd::Floats held(float value) {
  const volatile float hidden = value;
  return simd::splat(hidden);
}

/// A way of packing integers into words, with the kernel that multiplies such words.
struct Packing {
  int per_word;
  ProductKernel multiply;
};

/// 16-bit integers, which every processor can multiply.
Packing pairs();

struct Range {
  float low = 0;
  float high = 0;
  float magnitude() const { return -low < high ? high : -low; }
};

/// The range of the values and zero. Their count is a multiple of 4.
Range range_of(std::span<const float> values);

/// Packs round(value * scale) + offset for each value, and returns the sum of those integers. The
/// count is a multiple of 4 * per_word. The order changes, but alike for both sides of a product.
int quantize(std::span<const float> values, float scale, int offset, int per_word, Word* words);

/// The right side of a product.
class Panels {
 public:
  /// `cols` is rounded up to whole tiles; a column that is not set gives a meaningless result.
  void resize(int cols, int depth);
  void set_column(int col, const Word* words);

  int cols() const { return cols_; }
  int depth() const { return depth_; }

  /// `left` and `product` must have room for `rows` rounded up to whole tiles.
  void multiply(const Packing& packing, const Word* left, int rows, float* product) const {
    packing.multiply(left, words_.data(), product, round_up(rows, tile_rows), cols_, depth_);
  }

 private:
  int cols_ = 0;
  int depth_ = 0;
  std::vector<Word> words_;
};

}  // namespace topiclab::embed
