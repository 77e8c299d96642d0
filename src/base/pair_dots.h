#pragma once

#include <bit>
#include <cstdint>

#include "base/simd.h"

namespace topiclab::simd {

/// Each lane of `left` and `right` holds two 16-bit integers. Adds their dot product to `sums`.
inline Ints add_pair_dots(Ints left, Ints right, Ints sums) {
#ifdef __wasm_simd128__
  using Shorts = std::int16_t __attribute__((vector_size(16)));
  return sums + __builtin_wasm_dot_s_i32x4_i16x8(std::bit_cast<Shorts>(left),
                                                 std::bit_cast<Shorts>(right));
#else
  const auto low_half = [](Ints words) { return ((words & 0xffff) ^ 0x8000) - 0x8000; };
  return sums + low_half(left) * low_half(right) + (left >> 16) * (right >> 16);
#endif
}

}  // namespace topiclab::simd
