#include "embed/activations.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "embed/product.h"

namespace topiclab::embed {

using simd::Floats;

// Abramowitz and Stegun 26.2.19: within 1.5e-7, the normal tail is half a polynomial to the power
// -16. Two short loops overlap better in the processor than one long chain does.
void gelu(std::span<float> values) {
  constexpr std::size_t block = 256;
  std::array<float, block> polynomials{};
  const Floats limit = held(8);
  for (; !values.empty(); values = values.subspan(std::min(block, values.size()))) {
    const std::size_t count = std::min(block, values.size());
    const std::array terms{held(5.3830e-6F),
                           held(4.88906e-5F),
                           held(3.80036e-5F),
                           held(3.2776263e-3F),
                           held(2.11410061e-2F),
                           held(4.9867347e-2F),
                           held(1)};
    for (std::size_t index = 0; index < count; index += simd::lanes) {
      const Floats size = simd::min(simd::abs(simd::load(&values[index])), limit);
      Floats sum = terms[0];
      for (std::size_t term = 1; term < terms.size(); ++term) sum = sum * size + terms[term];
      simd::store(&polynomials[index], sum);
    }
    const Floats half = held(0.5F);
    for (std::size_t index = 0; index < count; index += simd::lanes) {
      const Floats value = simd::load(&values[index]);
      Floats power = simd::load(&polynomials[index]);
      for (int squaring = 0; squaring < 4; ++squaring) power *= power;
      const Floats tail = half * simd::min(simd::abs(value), limit) / power;
      simd::store(&values[index], simd::max(value, Floats{}) - tail);
    }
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
