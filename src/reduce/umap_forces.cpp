#include "reduce/umap_forces.h"

#include <array>
#include <cstring>

namespace topiclab {
namespace {

using simd::Floats;
using simd::Ints;
using simd::lanes;

Ints load_ints(const int* source) {
  Ints vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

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

}  // namespace

void MovingBlock::load(const Matrix& positions, int dimensions,
                       std::span<const int, capacity> points, const Forces& forces) {
  positions_ = positions.data.data();
  points_ = points.data();
  dimensions_ = dimensions;
  forces_ = forces;
  own_.resize(static_cast<std::size_t>(capacity / lanes) * dimensions);
  offsets_.resize(own_.size());
  Floats* own = own_.data();
  for (int first = 0; first < capacity; first += lanes, own += dimensions) {
    for (int col = 0; col < dimensions; ++col) {
      own[col] = Floats{positions(points[first], col), positions(points[first + 1], col),
                        positions(points[first + 2], col), positions(points[first + 3], col)};
    }
  }
}

void MovingBlock::store(Matrix& positions, int count) const {
  for (int slot = 0; slot < count; ++slot) {
    const auto position = positions.row(points_[slot]);
    const Floats* const own = &own_[static_cast<std::size_t>(slot / lanes) * dimensions_];
    for (int col = 0; col < dimensions_; ++col) position[col] = own[col][slot % lanes];
  }
}

/// Three short loops rather than one long one, so that the processor overlaps many iterations. With
/// fixed dimensions the inner loops unroll; 0 takes any number.
template <int FixedDimensions, bool Attracts>
void MovingBlock::move(std::span<const int> partners) {
  const int dimensions = FixedDimensions > 0 ? FixedDimensions : dimensions_;
  const std::size_t stride = simd::padded(dimensions);
  const int groups = static_cast<int>(partners.size()) / lanes;
  const Forces forces = forces_;
  const float* const positions = positions_;
  const int* const points = points_;
  Floats* const own = own_.data();
  Floats* const offsets = offsets_.data();
  std::array<Floats, capacity / lanes> strengths;

  for (int group = 0, first = 0; group < groups; ++group, first += lanes) {
    const std::array rows{
        positions + partners[first] * stride, positions + partners[first + 1] * stride,
        positions + partners[first + 2] * stride, positions + partners[first + 3] * stride};
    Floats squared = simd::splat(1e-12F);
    for (int col = 0; col < dimensions; col += lanes) {
      const auto partner = gather(rows, col);
      for (int lane = 0; lane < lanes && col + lane < dimensions; ++lane) {
        const int index = group * dimensions + col + lane;
        const Floats offset = own[index] - partner[lane];
        offsets[index] = offset;
        squared += offset * offset;
      }
    }
    strengths[group] = squared;
  }

  const Floats gain = simd::splat(2 * forces.b * forces.step * (Attracts ? -1 : forces.repulsion));
  for (int group = 0; group < groups; ++group) {
    const Floats squared = strengths[group];
    const Floats curve = forces.a * rough_power(squared, simd::splat(forces.b));
    strengths[group] = Attracts ? gain * curve / (squared * (1 + curve))
                                : gain / ((0.001F + squared) * (1 + curve));
  }

  const Floats limit = simd::splat(4 * forces.step);
  for (int group = 0, first = 0; group < groups; ++group, first += lanes) {
    const Ints is_other = load_ints(&points[first]) != load_ints(&partners[first]);
    const Floats strength = std::bit_cast<Floats>(std::bit_cast<Ints>(strengths[group]) & is_other);
    for (int col = 0; col < dimensions; ++col) {
      const int index = group * dimensions + col;
      own[index] += simd::min(simd::max(strength * offsets[index], -limit), limit);
    }
  }
}

void MovingBlock::attract(std::span<const int> partners) {
  if (dimensions_ == 2)
    move<2, true>(partners);
  else if (dimensions_ == 5)
    move<5, true>(partners);
  else
    move<0, true>(partners);
}

void MovingBlock::repel(std::span<const int> partners) {
  if (dimensions_ == 2)
    move<2, false>(partners);
  else if (dimensions_ == 5)
    move<5, false>(partners);
  else
    move<0, false>(partners);
}

}  // namespace topiclab
