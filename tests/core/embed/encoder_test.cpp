#include "embed/encoder.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/errors.h"
#include "support/threads.h"
#include "support/tiny_bert.h"

using namespace topiclab;
using testing::TinyBert;

namespace {

constexpr EncoderOptions options{.heads = TinyBert::heads, .normalize = false};

TokenBatch random_texts(const std::vector<int>& lengths) {
  TokenBatch batch{{}, lengths};
  for (const int length : lengths) {
    Random random(length);
    for (int token = 0; token < length; ++token)
      batch.ids.push_back(random.below(TinyBert::vocabulary));
  }
  return batch;
}

/// BERT from its definition, in floats.
class Oracle {
 public:
  explicit Oracle(const TinyBert& model) : model_(model) {}

  std::vector<float> embed(const std::vector<int>& ids, int layers) const {
    const auto table = [&](const std::string& kind) -> const Matrix& {
      return model_["embeddings." + kind + "_embeddings.weight"];
    };
    Matrix states = select_rows(table("word"), ids);
    Matrix others = states;
    for_each_cell(others, [&](int row, int col) {
      return table("position")(row, col) + table("token_type")(0, col);
    });
    add_and_normalize(states, others, "embeddings");
    for (int index = 0; index < layers; ++index) {
      const std::string layer = "encoder.layer." + std::to_string(index);
      const Matrix context = attend(states, layer + ".attention.self.");
      add_and_normalize(states, linear(context, layer + ".attention.output.dense"),
                        layer + ".attention.output");
      Matrix inner = linear(states, layer + ".intermediate.dense");
      for (float& value : inner.data)
        value *= (1 + std::erf(value / std::numbers::sqrt2_v<float>)) / 2;
      add_and_normalize(states, linear(inner, layer + ".output.dense"), layer + ".output");
    }
    std::vector<float> mean(states.cols);
    for (int col = 0; col < states.cols; ++col) {
      mean[col] = sum(states.rows, [&](int row) { return states(row, col); }) / states.rows;
    }
    return mean;
  }

 private:
  static float sum(int count, const std::function<float(int)>& term) {
    float total = 0;
    for (int index = 0; index < count; ++index) total += term(index);
    return total;
  }

  static void for_each_cell(Matrix& matrix, const std::function<float(int, int)>& value) {
    for (int row = 0; row < matrix.rows; ++row) {
      for (int col = 0; col < matrix.cols; ++col) matrix(row, col) = value(row, col);
    }
  }

  Matrix linear(const Matrix& input, const std::string& name) const {
    const Matrix& weights = model_[name + ".weight"];
    const Matrix& biases = model_[name + ".bias"];
    Matrix output = Matrix::zeros(input.rows, weights.cols);
    for_each_cell(output, [&](int row, int col) {
      return biases(0, col) +
             sum(input.cols, [&](int at) { return input(row, at) * weights(at, col); });
    });
    return output;
  }

  void add_and_normalize(Matrix& states, Matrix update, const std::string& owner) const {
    for_each_cell(update, [&](int row, int col) { return update(row, col) + states(row, col); });
    const Matrix& gains = model_[owner + ".LayerNorm.weight"];
    const Matrix& biases = model_[owner + ".LayerNorm.bias"];
    for_each_cell(states, [&](int row, int col) {
      const float mean = sum(states.cols, [&](int at) { return update(row, at); }) / states.cols;
      const float squares =
          sum(states.cols, [&](int at) { return std::pow(update(row, at) - mean, 2.0F); });
      return (update(row, col) - mean) / std::sqrt(squares / states.cols) * gains(0, col) +
             biases(0, col);
    });
  }

  Matrix attend(const Matrix& states, const std::string& name) const {
    const Matrix queries = linear(states, name + "query");
    const Matrix keys = linear(states, name + "key");
    const Matrix values = linear(states, name + "value");
    constexpr int width = TinyBert::width / TinyBert::heads;
    Matrix context = states;
    for_each_cell(context, [&](int row, int col) {
      const int first = col / width * width;
      const auto weight = [&](int other) {
        const float score =
            sum(width, [&](int at) { return queries(row, first + at) * keys(other, first + at); });
        return std::exp(score / std::sqrt(float{width}));
      };
      return sum(states.rows, [&](int other) { return weight(other) * values(other, col); }) /
             sum(states.rows, weight);
    });
    return context;
  }

  const TinyBert& model_;
};

}  // namespace

TEST_CASE("the encoder follows BERT's definition, at any depth and range of weights") {
  for (const auto [layers, limit] : {std::pair{1, 64}, {2, 127}, {12, 64}}) {
    CAPTURE(layers);
    const TinyBert tiny(layers, limit);
    const embed::Bert model = embed::read_bert(tiny.file(), embed::pairs());
    CHECK(model.layers.size() == layers);
    for (const int length : {1, 8, 19}) {
      const TokenBatch text = random_texts({length});
      const Matrix ours = complete<EncoderJob>(model, text, options);
      const std::vector<float> exact = Oracle(tiny).embed(text.ids, layers);
      CHECK(simd::squared_distance(ours.data, exact) < 1e-3 * simd::dot(exact, exact));
    }
  }
}

TEST_CASE("a text's vector depends on neither its batch nor the thread count") {
  const embed::Bert model = embed::read_bert(TinyBert(2, 64).file(), embed::pairs());
  const std::vector<int> lengths{70, 1, 33, 47, 2, 9};
  const auto embed_all = [&] {
    return complete<EncoderJob>(model, random_texts(lengths), options);
  };
  testing::check_same_at_any_thread_count(embed_all);
  const Matrix together = embed_all();
  for (int text = 0; text < together.rows; ++text) {
    const Matrix alone = complete<EncoderJob>(model, random_texts({lengths[text]}), options);
    CHECK(std::ranges::equal(alone.data, together.row(text)));
  }
}

TEST_CASE("the encoder refuses a batch that the model cannot read") {
  const embed::Bert model = embed::read_bert(TinyBert(1, 64).file(), embed::pairs());
  CHECK_THROWS_WITH_AS(EncoderJob(model, {{20}, {1}}, options), "The model has no token 20.",
                       InputError);
  CHECK_THROWS_WITH(EncoderJob(model, random_texts({71}), options),
                    "A text must have from 1 to 70 tokens.");
  CHECK_THROWS_AS(EncoderJob(model, {{1, 2}, {3}}, options), InputError);
  CHECK_THROWS_AS(EncoderJob(model, {{1}, {1}}, {.heads = 3}), InputError);
}

TEST_CASE("a cut or damaged model file is refused, or else runs within bounds") {
  const std::vector<std::uint8_t> file = TinyBert(1, 64).file();
  const int size = static_cast<int>(file.size());
  Random random(5);
  int refused = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const std::vector<std::uint8_t> cut(file.begin(), file.begin() + random.below(size));
    CHECK_THROWS_AS(embed::read_bert(cut, embed::pairs()), InputError);

    std::vector<std::uint8_t> damaged = file;
    damaged[random.below(size)] = random.below(256);
    try {
      complete<EncoderJob>(embed::read_bert(damaged, embed::pairs()), random_texts({3}), options);
    } catch (const InputError&) {
      ++refused;
    }
  }
  CHECK(refused > 100);
}
