#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

/// Four-lane vectors on the compiler's own types, which become wasm SIMD, SSE or NEON alike.
namespace topiclab::simd {

inline constexpr int lanes = 4;
using Floats = float __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

/// `count` rounded up to whole vectors.
constexpr int padded(int count) { return (count + lanes - 1) / lanes * lanes; }

inline Floats splat(float value) { return Floats{value, value, value, value}; }

inline Floats load(const float* source) {
  Floats vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}
inline void store(float* target, Floats vector) { std::memcpy(target, &vector, sizeof vector); }

// Written as comparisons so that wasm uses pmin and pmax, one instruction each.
inline Floats min(Floats left, Floats right) { return right < left ? right : left; }
inline Floats max(Floats left, Floats right) { return left < right ? right : left; }
inline Floats abs(Floats vector) {
  return std::bit_cast<Floats>(std::bit_cast<Ints>(vector) & 0x7fffffff);
}

inline float sum(Floats vector) { return (vector[0] + vector[1]) + (vector[2] + vector[3]); }

/// Sums term(left[i], right[i]) in an order that depends on the length alone.
template <typename Term>
float sum_pairs(std::span<const float> left, std::span<const float> right, Term term) {
  const int size = static_cast<int>(left.size());
  Floats even{};
  Floats odd{};
  int index = 0;
  for (; index + 2 * lanes <= size; index += 2 * lanes) {
    even += term(load(&left[index]), load(&right[index]));
    odd += term(load(&left[index + lanes]), load(&right[index + lanes]));
  }
  float total = sum(even + odd);
  for (; index < size; ++index) total += term(left[index], right[index]);
  return total;
}

inline float dot(std::span<const float> left, std::span<const float> right) {
  return sum_pairs(left, right, [](auto a, auto b) { return a * b; });
}

inline float squared_distance(std::span<const float> left, std::span<const float> right) {
  return sum_pairs(left, right, [](auto a, auto b) { return (a - b) * (a - b); });
}

}  // namespace topiclab::simd
