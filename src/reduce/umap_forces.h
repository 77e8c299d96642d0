#pragma once

#include <bit>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/simd.h"

namespace topiclab {

/// x^exponent for positive x, to about 0.3%: ample for a noisy gradient, and far quicker than pow.
inline simd::Floats rough_power(simd::Floats x, simd::Floats exponent) {
  using simd::Floats;
  using simd::Ints;
  // Read as an integer, a float is a piecewise linear log2; a cubic in the mantissa bends it.
  const Ints bits = std::bit_cast<Ints>(x);
  const Floats mantissa = std::bit_cast<Floats>((bits & 0x007fffff) | 0x3f800000);
  const Floats bend = ((0.15825F * mantissa - 1.05188F) * mantissa + 2.04788F) * mantissa;
  const Floats log2 = (__builtin_convertvector(bits, Floats) * 0x1p-23F - 128.15425F) + bend;
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it in the low bits.
  const Floats power = exponent * log2;
  const Floats rounded = power + 0x1.8p23F;
  const Floats rest = power - (rounded - 0x1.8p23F);
  const Floats two_to_rest = (0.23843F * rest + 0.70345F) * rest + 1.00044F;
  return std::bit_cast<Floats>(std::bit_cast<Ints>(two_to_rest) +
                               (std::bit_cast<Ints>(rounded) << 23));
}

struct Forces {
  /// The curve's parameters.
  float a = 1;
  float b = 1;
  float repulsion = 1;
  float step = 1;
};

/// Up to `capacity` points of a layout on the move, four to a SIMD vector. They feel the other
/// points where `positions` has them, and change nothing there.
class MovingBlock {
 public:
  static constexpr int capacity = 64;

  /// The rows of `positions` are padded to whole SIMD vectors.
  void load(const Matrix& positions, int dimensions, std::span<const int, capacity> points,
            const Forces& forces);

  /// Each takes one partner for each of the first points, in whole SIMD vectors. A point whose
  /// partner is itself stays where it is.
  void attract(std::span<const int> partners);
  void repel(std::span<const int> partners);

  /// Writes the first `count` points to their rows.
  void store(Matrix& positions, int count) const;

 private:
  template <int FixedDimensions, bool Attracts>
  void move(std::span<const int> partners);

  const float* positions_ = nullptr;
  const int* points_ = nullptr;
  int dimensions_ = 0;
  Forces forces_;
  /// For each four points, one vector for each dimension.
  std::vector<simd::Floats> own_;
  std::vector<simd::Floats> offsets_;
};

}  // namespace topiclab
