#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

/// As much of the ONNX format as finding a model's weights takes. Every read is checked, and every
/// result points into the file's bytes.
namespace topiclab::onnx {

using Bytes = std::span<const std::uint8_t>;

enum class Type : std::uint8_t { other = 0, float32 = 1, uint8 = 2, int8 = 3 };

struct Tensor {
  std::string_view name;
  Type type = Type::other;
  std::vector<int> shape;
  /// The values, little-endian, unless they are in `varints`.
  Bytes raw;
  Bytes varints;

  /// The values in row-major order. Rejects a tensor whose data and shape disagree.
  std::vector<float> values() const;
};

struct Node {
  std::string_view operation;
  std::vector<std::string_view> inputs;
  std::vector<std::string_view> outputs;
};

class Graph {
 public:
  explicit Graph(Bytes file);

  bool has_tensor(std::string_view name) const { return tensors_.contains(name); }

  // These reject a name that the graph lacks.
  const Tensor& tensor(std::string_view name) const;
  const Node& producer(std::string_view name) const;
  const Node& consumer(std::string_view name) const;

 private:
  const Node& node_with(std::vector<std::string_view> Node::* list, std::string_view name) const;

  std::map<std::string_view, Tensor> tensors_;
  std::vector<Node> nodes_;
};

}  // namespace topiclab::onnx
