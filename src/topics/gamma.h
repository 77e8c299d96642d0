#pragma once

#include <bit>
#include <cmath>
#include <numbers>

#include "base/random.h"
#include "base/simd.h"

/// The gamma function's relatives, for positive arguments. Each shifts its argument up until an
/// asymptotic series is accurate.
namespace topiclab::gamma {

/// std::lgamma writes to a global, so threads cannot share it.
inline double log_gamma(double x) {
  double shifted_by = 1;
  while (x < 6) shifted_by *= x++;
  const double square = 1 / (x * x);
  return x * (std::log(x) - 1) + std::log(std::sqrt(2 * std::numbers::pi / x) / shifted_by) +
         (1.0 / 12 - square * (1.0 / 360 - square / 1260)) / x;
}

inline double digamma(double x) {
  double shifted_by = 0;
  while (x < 6) shifted_by += 1 / x++;
  const double square = 1 / (x * x);
  return std::log(x) - 0.5 / x - square * (1.0 / 12 - square * (1.0 / 120 - square / 252)) -
         shifted_by;
}

/// exp(−x) for x from 0 to 80.
inline simd::Floats exp_negative(simd::Floats x) {
  const auto halvings =
      __builtin_convertvector(x * std::numbers::log2e_v<float> + 0.5F, simd::Ints);
  const simd::Floats rest =
      __builtin_convertvector(halvings, simd::Floats) * std::numbers::ln2_v<float> - x;
  const simd::Floats square = rest * rest;
  const simd::Floats series =
      (1 + rest) + square * ((0.5F + rest * (1.0F / 6)) +
                             square * ((1.0F / 24 + rest * (1.0F / 120)) + square * (1.0F / 720)));
  return series * std::bit_cast<simd::Floats>((127 - halvings) << 23);
}

/// exp(digamma(x)), and never under about 1e-26. Its own series needs no logarithm.
inline simd::Floats exp_digamma(simd::Floats x) {
  const simd::Floats outer = x * (x + 3);
  const simd::Floats four_reciprocals = (2 * x + 3) / outer + (2 * x + 3) / (outer + 2);
  const simd::Floats centre = x + 3.5F;
  const simd::Floats inverse = 1 / centre;
  const simd::Floats square = inverse * inverse;
  const simd::Floats shifted =
      centre + inverse * (1.0F / 24 - square * (37.0F / 5760 - square * (10313.0F / 2903040)));
  return shifted * exp_negative(simd::min(four_reciprocals, simd::splat(60)));
}

/// A draw of scale 1 and a shape of at least 1 (Marsaglia and Tsang, 2000).
inline double draw(Random& random, double shape) {
  const double mode = shape - 1.0 / 3;
  while (true) {
    const double normal = random.normal();
    const double root = 1 + normal / std::sqrt(9 * mode);
    if (root <= 0) continue;
    const double cube = root * root * root;
    const double square = normal * normal;
    const double uniform = 1 - random.uniform();
    if (uniform < 1 - 0.0331 * square * square ||
        std::log(uniform) < square / 2 + mode * (1 - cube + std::log(cube))) {
      return mode * cube;
    }
  }
}

}  // namespace topiclab::gamma
