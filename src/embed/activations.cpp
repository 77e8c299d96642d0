#include "embed/activations.h"

#include <cmath>

#include "base/simd.h"

namespace topiclab::embed {

using simd::Floats;

void gelu(std::span<float> values) {
  for (std::size_t index = 0; index < values.size(); index += simd::lanes) {
    const Floats value = simd::load(&values[index]);
    const Floats size = simd::min(simd::abs(value), simd::splat(8));
    // Abramowitz and Stegun 26.2.19: the normal tail is half this to the power -16, within 1.5e-7.
    Floats power = (5.3830e-6F * size + 4.88906e-5F) * size + 3.80036e-5F;
    power = ((power * size + 3.2776263e-3F) * size + 2.11410061e-2F) * size + 4.9867347e-2F;
    power = power * size + 1;
    for (int squaring = 0; squaring < 4; ++squaring) power *= power;
    simd::store(&values[index], simd::max(value, Floats{}) - 0.5F * size / power);
  }
}

void LayerNorm::add_and_normalize(std::span<float> state, const float* update) const {
  constexpr float epsilon = 1e-12F;
  const auto width = static_cast<float>(state.size());
  Floats sums{};
  for (std::size_t index = 0; index < state.size(); index += simd::lanes) {
    const Floats value = simd::load(&state[index]) + simd::load(update + index);
    simd::store(&state[index], value);
    sums += value;
  }
  const float mean = simd::sum(sums) / width;
  const float squares = simd::sum_pairs(
      state, state, [mean](auto value, auto) { return (value - mean) * (value - mean); });
  const float scale = 1 / std::sqrt(squares / width + epsilon);
  for (std::size_t index = 0; index < state.size(); index += simd::lanes) {
    const Floats standard = (simd::load(&state[index]) - mean) * scale;
    simd::store(&state[index], standard * simd::load(&gains[index]) + simd::load(&biases[index]));
  }
}

}  // namespace topiclab::embed
