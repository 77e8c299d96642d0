#pragma once

#include <span>
#include <vector>

/// The steps of a transformer that work on one token's floats. Widths are multiples of 4.
namespace topiclab::embed {

/// x Φ(x), in place.
void gelu(std::span<float> values);

struct LayerNorm {
  std::vector<float> gains;
  std::vector<float> biases;

  /// Replaces `state` with the normalised sum of itself and `update`.
  void add_and_normalize(std::span<float> state, const float* update) const;
};

}  // namespace topiclab::embed
