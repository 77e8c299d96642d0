#include "embed/onnx.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "base/errors.h"

namespace topiclab::onnx {
namespace {

void require_intact(bool condition) {
  require(condition, "The model file is damaged, or is not an ONNX file.");
}

/// Reads the Protocol Buffers wire format.
class Reader {
 public:
  struct Field {
    std::uint64_t number = 0;
    std::uint64_t integer = 0;
    Bytes bytes;

    std::string_view text() const {
      return {reinterpret_cast<const char*>(bytes.data()),
              bytes.size()};  // NOLINT(*-reinterpret-cast)
    }
  };

  explicit Reader(Bytes bytes) : rest_(bytes) {}

  bool done() const { return rest_.empty(); }

  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      require_intact(shift < 64);
      const std::uint64_t byte = take(1)[0];
      value |= (byte & 0x7fU) << shift;
      if (byte < 0x80) return value;
    }
  }

  Field field() {
    enum Wire : std::uint8_t { variable = 0, fixed64 = 1, sized = 2, fixed32 = 5 };
    const std::uint64_t key = varint();
    const std::uint64_t number = key >> 3U;
    const std::uint64_t wire = key & 7U;
    if (wire == variable) return {number, varint(), {}};
    if (wire == sized) return {number, 0, take(varint())};
    require_intact(wire == fixed64 || wire == fixed32);
    return {number, 0, take(wire == fixed64 ? 8 : 4)};
  }

 private:
  Bytes take(std::uint64_t count) {
    require_intact(count <= rest_.size());
    const Bytes taken = rest_.first(static_cast<std::size_t>(count));
    rest_ = rest_.subspan(taken.size());
    return taken;
  }

  Bytes rest_;
};

Tensor read_tensor(Bytes bytes) {
  enum Field : std::uint8_t {
    dims = 1,
    data_type = 2,
    float_data = 4,
    int32_data = 5,
    name = 8,
    raw_data = 9
  };
  Tensor tensor;
  for (Reader reader(bytes); !reader.done();) {
    const auto field = reader.field();
    if (field.number == dims) {
      require_intact(field.integer <= std::numeric_limits<int>::max());
      tensor.shape.push_back(static_cast<int>(field.integer));
    }
    if (field.number == data_type && field.integer <= 3)
      tensor.type = static_cast<Type>(field.integer);
    if (field.number == float_data || field.number == raw_data) tensor.raw = field.bytes;
    if (field.number == int32_data) tensor.varints = field.bytes;
    if (field.number == name) tensor.name = field.text();
  }
  return tensor;
}

Node read_node(Bytes bytes) {
  enum Field : std::uint8_t { input = 1, output = 2, op_type = 4 };
  Node node;
  for (Reader reader(bytes); !reader.done();) {
    const auto field = reader.field();
    if (field.number == input) node.inputs.push_back(field.text());
    if (field.number == output) node.outputs.push_back(field.text());
    if (field.number == op_type) node.operation = field.text();
  }
  return node;
}

}  // namespace

std::vector<float> Tensor::values() const {
  require(type != Type::other, "The model's tensor ", name, " has a type that cannot be read.");
  std::vector<float> values;
  if (type == Type::float32) {
    values.resize(raw.size() / sizeof(float));
    if (!values.empty()) std::memcpy(values.data(), raw.data(), values.size() * sizeof(float));
    require_intact(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
  } else {
    const auto read = [is_signed = type == Type::int8](std::uint8_t byte) {
      return is_signed ? static_cast<float>(static_cast<std::int8_t>(byte))
                       : static_cast<float>(byte);
    };
    values.resize(raw.size());
    std::ranges::transform(raw, values.begin(), read);
    for (Reader reader(varints); !reader.done();) {
      values.push_back(read(static_cast<std::uint8_t>(reader.varint())));
    }
  }
  double count = 1;
  for (const int length : shape) count *= length;
  require_intact(count > 0 && count == static_cast<double>(values.size()));
  return values;
}

Graph::Graph(Bytes file) {
  enum Field : std::uint8_t { graph_node = 1, graph_initializer = 5, model_graph = 7 };
  Bytes graph;
  for (Reader reader(file); !reader.done();) {
    if (const auto field = reader.field(); field.number == model_graph) graph = field.bytes;
  }
  require_intact(!graph.empty());
  for (Reader reader(graph); !reader.done();) {
    const auto field = reader.field();
    if (field.number == graph_node) nodes_.push_back(read_node(field.bytes));
    if (field.number == graph_initializer) {
      const Tensor tensor = read_tensor(field.bytes);
      tensors_[tensor.name] = tensor;
    }
  }
}

const Tensor& Graph::tensor(std::string_view name) const {
  require(has_tensor(name), "The model is not an 8-bit BERT: it lacks the tensor ", name, ".");
  return tensors_.at(name);
}

const Node& Graph::producer(std::string_view name) const { return node_with(&Node::outputs, name); }
const Node& Graph::consumer(std::string_view name) const { return node_with(&Node::inputs, name); }

const Node& Graph::node_with(std::vector<std::string_view> Node::* list,
                             std::string_view name) const {
  const auto found = std::ranges::find_if(
      nodes_, [&](const Node& node) { return std::ranges::count(node.*list, name) > 0; });
  require(found != nodes_.end(), "The model is not an 8-bit BERT: no step of it uses ", name, ".");
  return *found;
}

}  // namespace topiclab::onnx
