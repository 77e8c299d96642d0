#include "reduce/umap_forces.h"

#include <array>
#include <cstring>

namespace topiclab {
namespace {

using simd::Floats;
using simd::Ints;
using simd::lanes;

/// Four floats from each of four rows, regrouped as one vector for each column.
std::array<Floats, lanes> gather(const std::array<const float*, lanes>& rows, int first_column) {
  const Floats a = simd::load(rows[0] + first_column);
  const Floats b = simd::load(rows[1] + first_column);
  const Floats c = simd::load(rows[2] + first_column);
  const Floats d = simd::load(rows[3] + first_column);
  const Floats ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const Floats cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const Floats ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Floats cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
          __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
          __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
          __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

/// With `Fixed` dimensions the inner loops unroll; 0 takes any number.
template <int Fixed, typename Strength>
void move_points(const ForcePass& pass, std::span<const int> partners, Strength strength) {
  const int dimensions = Fixed > 0 ? Fixed : pass.dimensions;
  const std::size_t stride = simd::padded(dimensions);
  const Floats a = simd::splat(pass.a);
  const Floats b = simd::splat(pass.b);
  const Ints step_bits = std::bit_cast<Ints>(simd::splat(pass.step));
  const float* const positions = pass.positions;
  const int* const points = pass.points;
  Floats* own = pass.own;

  for (int first = 0; first < partners.size(); first += lanes, own += dimensions) {
    const std::array rows{
        positions + partners[first] * stride, positions + partners[first + 1] * stride,
        positions + partners[first + 2] * stride, positions + partners[first + 3] * stride};
    std::array<Floats, (Fixed > 0 ? Fixed : most_layout_dimensions)> offsets;
    Floats squared = simd::splat(1e-12F);
    for (int col = 0; col < dimensions; col += lanes) {
      const auto partner = gather(rows, col);
      for (int lane = 0; lane < lanes && col + lane < dimensions; ++lane) {
        const Floats offset = own[col + lane] - partner[lane];
        offsets[col + lane] = offset;
        squared += offset * offset;
      }
    }
    const Floats gradient = strength(squared, a * rough_power(squared, b));
    Ints self;
    Ints partner;
    std::memcpy(&self, &points[first], sizeof self);
    std::memcpy(&partner, &partners[first], sizeof partner);
    const Floats step = std::bit_cast<Floats>(step_bits & (self != partner));
    const Floats scale = gradient * step;
    const Floats limit = 4 * step;
    for (int col = 0; col < dimensions; ++col) {
      own[col] += simd::min(simd::max(scale * offsets[col], -limit), limit);
    }
  }
}

template <typename Strength>
void move_points(const ForcePass& pass, std::span<const int> partners, Strength strength) {
  switch (pass.dimensions) {
    case 2:
      move_points<2>(pass, partners, strength);
      break;
    case 5:
      move_points<5>(pass, partners, strength);
      break;
    default:
      move_points<0>(pass, partners, strength);
  }
}

}  // namespace

void attract(const ForcePass& pass, std::span<const int> partners) {
  move_points(pass, partners, [gain = simd::splat(-2 * pass.b)](Floats squared, Floats curve) {
    return gain * curve / (squared * (1 + curve));
  });
}

void repel(const ForcePass& pass, std::span<const int> partners) {
  const Floats gain = simd::splat(2 * pass.repulsion * pass.b);
  move_points(pass, partners, [gain](Floats squared, Floats curve) {
    return gain / ((0.001F + squared) * (1 + curve));
  });
}

}  // namespace topiclab
