#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace topiclab {

using Seed = std::uint32_t;

/// A counter-based stream (SplitMix64). Give each piece of work its own `fork`, named by what the
/// work is rather than by who runs it, and the draws are the same at any thread count.
class Random {
 public:
  explicit Random(Seed seed) : counter_(mix(seed + step)) {}

  Random fork(std::uint64_t name) const {
    Random child = *this;
    child.counter_ = mix(counter_ ^ mix(name + step));
    return child;
  }

  std::uint64_t bits() { return mix(counter_ += step); }

  /// Uniform in [0, count).
  int below(int count) { return static_cast<int>(((bits() >> 32U) * count) >> 32U); }

  /// Uniform in [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }

  /// Standard normal, by Box and Muller's transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
  }

  std::uint64_t counter_;
};

}  // namespace topiclab
