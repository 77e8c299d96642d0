#pragma once

#include <bit>
#include <span>

#include "base/simd.h"

namespace topiclab {

inline constexpr int most_layout_dimensions = 256;

/// x^exponent for positive x, to about 0.2%: ample for a noisy gradient, and far quicker than pow.
inline simd::Floats rough_power(simd::Floats x, simd::Floats exponent) {
  using simd::Floats;
  using simd::Ints;
  // Read as an integer, a float is a piecewise linear log2; a cubic in the mantissa bends it.
  const Ints bits = std::bit_cast<Ints>(x);
  const Floats mantissa = std::bit_cast<Floats>((bits & 0x007fffff) | 0x3f800000);
  const Floats log2 =
      __builtin_convertvector(bits, Floats) * 0x1p-23F +
      (((0.15825F * mantissa - 1.05188F) * mantissa + 2.04788F) * mantissa - 128.15425F);
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it in the low bits.
  const Floats power = exponent * log2;
  const Floats rounded = power + 0x1.8p23F;
  const Floats rest = power - (rounded - 0x1.8p23F);
  const Floats two_to_rest = (0.23843F * rest + 0.70345F) * rest + 1.00044F;
  return std::bit_cast<Floats>(std::bit_cast<Ints>(two_to_rest) +
                               (std::bit_cast<Ints>(rounded) << 23));
}

/// What one pass of a block of points needs. Each point moves along the line to one partner.
struct ForcePass {
  int dimensions = 0;
  float a = 1;
  float b = 1;
  float repulsion = 1;
  float step = 1;
  /// All points as they stood before this phase: rows padded to whole SIMD vectors.
  const float* positions = nullptr;
  /// The block's own points, four at a time: one vector for each dimension.
  simd::Floats* own = nullptr;
  /// Which points those are. A point whose partner is itself stays where it is.
  const int* points = nullptr;
};

/// Both take one partner for each of the block's first points, in whole SIMD vectors.
void attract(const ForcePass& pass, std::span<const int> partners);
void repel(const ForcePass& pass, std::span<const int> partners);

}  // namespace topiclab
