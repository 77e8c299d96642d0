// A wasm module of its own, which works on the core's memory. A browser without relaxed SIMD
// refuses any module that holds one such instruction, so the core cannot.

#include <wasm_simd128.h>

#include "embed/product_tiles.h"

using topiclab::embed::multiply_tiles;
using topiclab::embed::Word;
using topiclab::simd::Ints;

/// For processors with one instruction for four products: Arm, and x86 with VNNI.
extern "C" void multiply_fused(const Word* left, const Word* right, float* product, int rows,
                               int cols, int depth) {
  multiply_tiles(left, right, product, rows, cols, depth, [](Ints inputs, Ints weights, Ints sums) {
    return wasm_i32x4_relaxed_dot_i8x16_i7x16_add(inputs, weights, sums);
  });
}

/// For other x86 processors, where browsers emulate that instruction a third slower than this.
extern "C" void multiply_split(const Word* left, const Word* right, float* product, int rows,
                               int cols, int depth) {
  // Always 1, but a known constant would be built again for each use instead of kept in a register.
  const v128_t ones = wasm_i16x8_splat(static_cast<std::int16_t>((rows >> 30) + 1));
  multiply_tiles(
      left, right, product, rows, cols, depth, [=](Ints inputs, Ints weights, Ints sums) {
        return sums +
               wasm_i32x4_dot_i16x8(wasm_i16x8_relaxed_dot_i8x16_i7x16(inputs, weights), ones);
      });
}

/// Called with 127 and 255. The second is out of range, and only the emulation saturates on it.
extern "C" bool fused_is_emulated(std::int8_t input, std::uint8_t weight) {
  const v128_t sums = wasm_i32x4_relaxed_dot_i8x16_i7x16_add(
      wasm_i8x16_splat(input), wasm_u8x16_splat(weight), wasm_i32x4_splat(0));
  return wasm_i32x4_extract_lane(sums, 0) == 2 * INT16_MAX;
}
