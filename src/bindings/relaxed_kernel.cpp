// A wasm module of its own, which works on the core's memory. A browser without relaxed SIMD
// refuses any module that holds one such instruction, so the core cannot.

#include <wasm_simd128.h>

#include "embed/product_tiles.h"

using topiclab::embed::Word;
using topiclab::simd::Ints;

extern "C" void multiply(const Word* left, const Word* right, float* product, int rows, int cols,
                         int depth) {
  topiclab::embed::multiply_tiles(
      left, right, product, rows, cols, depth, [](Ints inputs, Ints weights, Ints sums) {
        return wasm_i32x4_relaxed_dot_i8x16_i7x16_add(inputs, weights, sums);
      });
}
