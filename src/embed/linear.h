#pragma once

#include <vector>

#include "base/matrix.h"
#include "embed/product.h"

namespace topiclab::embed {

/// A linear layer as a quantised file holds it.
struct LinearWeights {
  /// Whole numbers, a row for each output.
  Matrix integers;
  std::vector<float> scales;
  std::vector<float> biases;
};

/// A linear layer on 7-bit weights and 8-bit inputs. Each input row has its own scale, so a row's
/// result does not depend on the others.
class Linear {
 public:
  /// The most rows that `apply` takes: enough to pay for reading the weights, few enough for the
  /// cache.
  static constexpr int block_rows = 48;

  Linear(LinearWeights weights, Packing packing);

  int inputs() const { return panels_.depth() * packing_.per_word; }
  int outputs() const { return panels_.cols(); }

  /// `output` must have room for `rows` rounded up to whole tiles.
  void apply(const float* input, int rows, float* output) const;

 private:
  Packing packing_;
  Panels panels_;
  std::vector<float> scales_;
  std::vector<float> biases_;
  std::vector<float> weight_sums_;
};

/// Whether a packing gives the bits of `pairs()` on a trial layer.
bool is_exact(const Packing& packing);

}  // namespace topiclab::embed
