#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/simd.h"

namespace topiclab::embed {

/// Two 16-bit or four 8-bit integers that lie along the summed axis of a product.
using Word = std::int32_t;

inline constexpr int tile_rows = 4;
inline constexpr int tile_cols = 2 * simd::lanes;

/// Writes left (rows x depth words) times right (depth words x cols) to `product`. `right` is in
/// panels of `tile_cols` columns, and `rows` and `cols` are whole tiles.
using ProductKernel = void (*)(const Word* left, const Word* right, float* product, int rows,
                               int cols, int depth);

/// The body of every ProductKernel. add_dots(left, right, sums) adds the dot product of each lane's
/// words. The sums are exact, so kernels differ in speed alone.
template <typename AddDots>
void multiply_tiles(const Word* left, const Word* right, float* product, std::ptrdiff_t rows,
                    std::ptrdiff_t cols, std::ptrdiff_t depth, AddDots add_dots) {
  constexpr int tile_vectors = tile_cols / simd::lanes;
  for (std::ptrdiff_t col = 0; col < cols; col += tile_cols) {
    for (std::ptrdiff_t row = 0; row < rows; row += tile_rows) {
      simd::Ints sums[tile_rows][tile_vectors] = {};  // NOLINT(*-avoid-c-arrays): registers
      const Word* panel = right + col * depth;
      const Word* const end = left + (row + 1) * depth;
      for (const Word* next = end - depth; next != end; ++next, panel += tile_cols) {
        // Hides the pointers from LLVM, whose rewriting of them costs wasm its constant offsets.
        asm("" : "+r"(next), "+r"(panel));  // NOLINT(*-no-assembler)
        for (std::ptrdiff_t down = 0; down < tile_rows; ++down) {
          const Word word = next[down * depth];
          for (std::ptrdiff_t across = 0; across < tile_vectors; ++across) {
            simd::Ints words;
            std::memcpy(&words, panel + across * simd::lanes, sizeof words);
            sums[down][across] =
                add_dots(simd::Ints{word, word, word, word}, words, sums[down][across]);
          }
        }
      }
      for (std::ptrdiff_t down = 0; down < tile_rows; ++down) {
        for (std::ptrdiff_t across = 0; across < tile_vectors; ++across) {
          simd::store(product + (row + down) * cols + col + across * simd::lanes,
                      __builtin_convertvector(sums[down][across], simd::Floats));
        }
      }
    }
  }
}

}  // namespace topiclab::embed
