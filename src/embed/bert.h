#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "embed/activations.h"
#include "embed/linear.h"

namespace topiclab::embed {

/// An embedding table, left in its 8 bits: the multilingual vocabulary would take 384 MB as floats.
struct Table {
  int rows = 0;
  int cols = 0;
  std::vector<std::uint8_t> bytes;
  float scale = 0;
  float zero = 0;

  void add_row(int row, std::span<float> target) const;
};

struct BertLayer {
  /// Queries, keys and values in one product.
  Linear project;
  Linear merge_heads;
  LayerNorm attention_norm;
  Linear expand;
  Linear contract;
  LayerNorm output_norm;
};

struct Bert {
  Table words;
  Table positions;
  Table token_types;
  LayerNorm embedding_norm;
  std::vector<BertLayer> layers;

  int width() const { return words.cols; }
};

/// Reads a BERT of any depth that ONNX Runtime has quantised dynamically, and checks its shapes.
Bert read_bert(std::span<const std::uint8_t> onnx_file, Packing packing);

}  // namespace topiclab::embed
