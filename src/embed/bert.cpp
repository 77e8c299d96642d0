#include "embed/bert.h"

#include <initializer_list>
#include <string>
#include <utility>

#include "base/errors.h"
#include "embed/onnx.h"

namespace topiclab::embed {
namespace {

void require_shape(bool condition, std::string_view name) {
  require(condition, "The model is not an 8-bit BERT: ", name, " has an unexpected form.");
}

class BertReader {
 public:
  BertReader(onnx::Bytes file, Packing packing) : graph_(file), packing_(packing) {}

  Bert read() {
    width_ = length_of("embeddings.LayerNorm.bias");
    Bert bert{table("word"), table("position"), table("token_type"), norm("embeddings"), {}};
    for (int index = 0;; ++index) {
      const std::string layer = "encoder.layer." + std::to_string(index);
      if (index > 0 && !graph_.has_tensor(layer + ".output.dense.bias")) return bert;
      const std::string self = layer + ".attention.self.";
      const int inner = length_of(layer + ".intermediate.dense.bias");
      bert.layers.push_back({
          linear({self + "query", self + "key", self + "value"}, width_, width_),
          linear({layer + ".attention.output.dense"}, width_, width_),
          norm(layer + ".attention.output"),
          linear({layer + ".intermediate.dense"}, width_, inner),
          linear({layer + ".output.dense"}, inner, width_),
          norm(layer + ".output"),
      });
    }
  }

 private:
  int length_of(const std::string& name) const {
    return static_cast<int>(graph_.tensor(name).values().size());
  }

  /// A single value stands for all, as with one scale for a whole tensor.
  std::vector<float> values(const std::string& name, int count) const {
    std::vector<float> values = graph_.tensor(name).values();
    if (values.size() == 1) values.resize(count, values[0]);
    require_shape(std::ssize(values) == count, name);
    return values;
  }

  LayerNorm norm(const std::string& owner) const {
    return {values(owner + ".LayerNorm.weight", width_), values(owner + ".LayerNorm.bias", width_)};
  }

  Table table(const std::string& kind) const {
    const std::string name = "embeddings." + kind + "_embeddings.weight";
    const onnx::Tensor& tensor = graph_.tensor(name + "_quantized");
    const int rows = static_cast<int>(tensor.raw.size() / width_);
    require_shape(
        tensor.type == onnx::Type::uint8 && rows > 0 && tensor.shape == std::vector{rows, width_},
        name);
    return {rows,
            width_,
            {tensor.raw.begin(), tensor.raw.end()},
            values(name + "_scale", 1)[0],
            values(name + "_zero_point", 1)[0]};
  }

  /// Exporters name biases but only number weights, so this walks back from the bias's addition,
  /// through a scaling and a cast, to the product.
  std::string weight_name(const std::string& bias) const {
    const onnx::Node* node = &graph_.consumer(bias);
    for (int step = 0; step < 3; ++step) {
      require_shape(!node->inputs.empty(), bias);
      node = &graph_.producer(node->inputs.front() == bias ? node->inputs.back()
                                                           : node->inputs.front());
    }
    const std::string_view suffix = "_quantized";
    require_shape(node->operation == "MatMulInteger" && node->inputs.size() > 1 &&
                      node->inputs[1].ends_with(suffix),
                  bias);
    return std::string(node->inputs[1].substr(0, node->inputs[1].size() - suffix.size()));
  }

  /// The named layers, which share their input, side by side.
  Linear linear(std::initializer_list<std::string> names, int inputs, int outputs) const {
    LinearWeights weights{{0, inputs, {}}, {}, {}};
    for (const std::string& name : names) {
      const std::string weight = weight_name(name + ".bias");
      const onnx::Tensor& tensor = graph_.tensor(weight + "_quantized");
      require_shape(
          tensor.type != onnx::Type::float32 && tensor.shape == std::vector{inputs, outputs}, name);
      const Matrix stored{inputs, outputs, tensor.values()};
      const std::vector<float> zeros = values(weight + "_zero_point", outputs);
      const std::vector<float> scales = values(weight + "_scale", outputs);
      const std::vector<float> biases = values(name + ".bias", outputs);

      Matrix& integers = weights.integers;
      integers.data.resize(integers.data.size() + stored.data.size());
      for (int output = 0; output < outputs; ++output) {
        const std::span<float> row = integers.row(integers.rows++);
        for (int input = 0; input < inputs; ++input)
          row[input] = stored(input, output) - zeros[output];
      }
      weights.scales.insert(weights.scales.end(), scales.begin(), scales.end());
      weights.biases.insert(weights.biases.end(), biases.begin(), biases.end());
    }
    return {std::move(weights), packing_};
  }

  onnx::Graph graph_;
  Packing packing_;
  int width_ = 0;
};

}  // namespace

void Table::add_row(int row, std::span<float> target) const {
  const std::uint8_t* source = &bytes[static_cast<std::size_t>(row) * cols];
  for (int col = 0; col < cols; ++col)
    target[col] += (static_cast<float>(source[col]) - zero) * scale;
}

Bert read_bert(std::span<const std::uint8_t> onnx_file, Packing packing) {
  return BertReader(onnx_file, packing).read();
}

}  // namespace topiclab::embed
