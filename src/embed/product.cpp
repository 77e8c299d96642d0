#include "embed/product.h"

#include <algorithm>
#include <bit>

#include "base/pair_dots.h"

namespace topiclab::embed {
namespace {

using simd::Floats;
using simd::Ints;

void multiply_pairs(const Word* left, const Word* right, float* product, int rows, int cols,
                    int depth) {
  multiply_tiles(left, right, product, rows, cols, depth, [](Ints first, Ints second, Ints sums) {
    return simd::add_pair_dots(first, second, sums);
  });
}

template <unsigned PerWord>
int quantize_as(std::span<const float> values, float scale, int offset, Word* words) {
  constexpr unsigned width = 32 / PerWord;
  const float shift = rounder + static_cast<float>(offset);
  Bits sums{};
  for (const float* next = values.data(); next != values.data() + values.size();) {
    Bits packed{};
    for (unsigned part = 0; part < PerWord; ++part, next += simd::lanes) {
      const auto rounded = std::bit_cast<Bits>(simd::load(next) * scale + shift);
      sums += rounded;
      packed |= (rounded << (32 - width)) >> (32 - width - part * width);
    }
    std::memcpy(words, &packed, sizeof packed);
    words += simd::lanes;
  }
  const auto excess =
      static_cast<std::uint32_t>(values.size()) * std::bit_cast<std::uint32_t>(rounder);
  return static_cast<int>(sums[0] + sums[1] + sums[2] + sums[3] - excess);
}

}  // namespace

Packing pairs() { return {2, multiply_pairs}; }

Range range_of(std::span<const float> values) {
  Floats low{};
  Floats high{};
  for (std::size_t index = 0; index < values.size(); index += simd::lanes) {
    const Floats vector = simd::load(&values[index]);
    low = simd::min(low, vector);
    high = simd::max(high, vector);
  }
  return {std::min({low[0], low[1], low[2], low[3]}),
          std::max({high[0], high[1], high[2], high[3]})};
}

int quantize(std::span<const float> values, float scale, int offset, int per_word, Word* words) {
  return per_word == 2 ? quantize_as<2>(values, scale, offset, words)
                       : quantize_as<4>(values, scale, offset, words);
}

void Panels::resize(int cols, int depth) {
  cols_ = round_up(cols, tile_cols);
  depth_ = depth;
  words_.resize(static_cast<std::size_t>(cols_) * depth_);
}

void Panels::set_column(int col, const Word* words) {
  Word* const column = &words_[(col - col % tile_cols) * depth_ + col % tile_cols];
  const std::size_t depth = depth_;
  for (std::size_t step = 0; step < depth; ++step) column[step * tile_cols] = words[step];
}

}  // namespace topiclab::embed
