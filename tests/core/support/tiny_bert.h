#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/matrix.h"
#include "base/random.h"

namespace topiclab::testing {

/// A small BERT with random weights, as a quantised ONNX file and as the floats that it stands for.
class TinyBert {
 public:
  static constexpr int width = 16;
  static constexpr int inner_width = 32;
  static constexpr int heads = 2;
  static constexpr int vocabulary = 20;
  static constexpr int positions = 70;

  /// Weights reach plus and minus `limit`.
  TinyBert(int layers, int limit) : limit_(limit) {
    add_table("word", vocabulary);
    add_table("position", positions);
    add_table("token_type", 2);
    add_norm("embeddings");
    for (int index = 0; index < layers; ++index) {
      const std::string layer = "encoder.layer." + std::to_string(index);
      for (const char* part : {"self.query", "self.key", "self.value", "output.dense"}) {
        add_linear(layer + ".attention." + part, width, width);
      }
      add_norm(layer + ".attention.output");
      add_linear(layer + ".intermediate.dense", width, inner_width);
      add_linear(layer + ".output.dense", inner_width, width);
      add_norm(layer + ".output");
    }
  }

  std::vector<std::uint8_t> file() const {
    const std::string model = field(7, graph_);
    return {model.begin(), model.end()};
  }

  const Matrix& operator[](const std::string& name) const { return floats_.at(name); }

 private:
  enum Type : std::uint8_t { float32 = 1, uint8 = 2, int8 = 3 };

  static std::string varint(std::size_t value) {
    std::string bytes;
    for (; value >= 128; value /= 128) bytes += static_cast<char>(128 + value % 128);
    return bytes + static_cast<char>(value);
  }
  static std::string field(int number, const std::string& bytes) {
    return varint(8 * number + 2) + varint(bytes.size()) + bytes;
  }

  void add_tensor(const std::string& name, Type type, const Matrix& values) {
    std::string raw;
    for (const float value : values.data) {
      if (type == float32) raw.append(reinterpret_cast<const char*>(&value), sizeof value);
      if (type != float32) raw += static_cast<char>(static_cast<int>(value));
    }
    const std::string shape = varint(8) + varint(values.rows) + varint(8) + varint(values.cols);
    graph_ += field(5, shape + varint(16) + varint(type) + field(8, name) + field(9, raw));
    floats_[name] = values;
  }

  void add_node(const std::string& operation, const std::string& first, const std::string& second,
                const std::string& output) {
    graph_ += field(1, field(1, first) + field(1, second) + field(2, output) + field(4, operation));
  }

  Matrix uniform(int rows, int cols, double low, double high) {
    Matrix values = Matrix::zeros(rows, cols);
    for (float& value : values.data) value = static_cast<float>(random_.uniform(low, high));
    return values;
  }

  void add_quantized(const std::string& name, Type type, Matrix values, int limit, float scale) {
    const float zero = type == uint8 ? 128 : 0;
    for (float& value : values.data) value = std::round(value * static_cast<float>(limit)) + zero;
    add_tensor(name + "_quantized", type, values);
    add_tensor(name + "_scale", float32, {1, 1, {scale}});
    add_tensor(name + "_zero_point", type, {1, 1, {zero}});
    for (float& value : values.data) value = (value - zero) * scale;
    floats_[name] = values;
  }

  void add_table(const std::string& kind, int rows) {
    add_quantized("embeddings." + kind + "_embeddings.weight", uint8, uniform(rows, width, -1, 1),
                  127, 0.01F);
  }

  void add_norm(const std::string& owner) {
    add_tensor(owner + ".LayerNorm.weight", float32, uniform(1, width, 0.5, 1.5));
    add_tensor(owner + ".LayerNorm.bias", float32, uniform(1, width, -0.2, 0.2));
  }

  void add_linear(const std::string& name, int inputs, int outputs) {
    add_quantized(name + ".weight", int8, uniform(inputs, outputs, -1, 1), limit_,
                  0.3F / static_cast<float>(limit_));
    add_tensor(name + ".bias", float32, uniform(1, outputs, -0.2, 0.2));
    add_node("MatMulInteger", "input", name + ".weight_quantized", name + "/sums");
    add_node("Cast", name + "/sums", "", name + "/floats");
    add_node("Mul", name + "/floats", "scales", name + "/scaled");
    add_node("Add", name + ".bias", name + "/scaled", name + "/output");
  }

  int limit_;
  Random random_{1};
  std::string graph_;
  std::map<std::string, Matrix> floats_;
};

}  // namespace topiclab::testing
