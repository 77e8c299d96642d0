#include "embed/encoder.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/errors.h"
#include "base/parallel.h"
#include "embed/attention.h"
#include "embed/half_floats.h"

namespace topiclab {
namespace {

using embed::Linear;

std::vector<int> first_rows_of(const std::vector<int>& lengths, int tokens, int longest) {
  std::vector<int> first_rows;
  int total = 0;
  for (const int length : lengths) {
    require(length >= 1 && length <= longest, "A text must have from 1 to ", longest, " tokens.");
    first_rows.push_back(total);
    total += length;
  }
  require(total == tokens, "The texts' lengths do not add up to the number of tokens.");
  return first_rows;
}

}  // namespace

Matrix pool_tokens(const Matrix& tokens, const std::vector<int>& lengths, bool normalize) {
  const std::vector<int> first_rows = first_rows_of(lengths, tokens.rows, tokens.rows);
  Matrix vectors = Matrix::zeros(static_cast<int>(lengths.size()), tokens.cols);
  parallel_tasks(vectors.rows, [&](int text) {
    const std::span<float> mean = vectors.row(text);
    for (int token = 0; token < lengths[text]; ++token) {
      std::ranges::transform(mean, tokens.row(first_rows[text] + token), mean.begin(), std::plus{});
    }
    for (float& value : mean) value /= static_cast<float>(lengths[text]);
  });
  if (normalize) normalize_rows(vectors);
  round_to_half(vectors.data);
  return vectors;
}

EncoderJob::EncoderJob(const embed::Bert& model, TokenBatch batch, const EncoderOptions& options)
    : model_(model), batch_(std::move(batch)), options_(options) {
  const int width = model.width();
  require(options.heads >= 1 && options.heads <= width && width % (8 * options.heads) == 0,
          "The model's width, ", width, ", does not split into ", options.heads, " heads.");
  for (const int id : batch_.ids) {
    require(id >= 0 && id < model.words.rows, "The model has no token ", id, ".");
  }
  const int tokens = static_cast<int>(batch_.ids.size());
  first_rows_ =
      first_rows_of(batch_.lengths, tokens, std::min(model.positions.rows, embed::longest_text));
  states_ = Matrix::zeros(tokens, width);
  context_ = Matrix::zeros(tokens, width);
  projections_ = Matrix::zeros(embed::round_up(tokens, embed::tile_rows), 3 * width);
}

void EncoderJob::step(int index) {
  if (index == 0) look_up_tokens();
  const embed::BertLayer& layer = model_.layers[index];
  parallel_for(states_.rows, Linear::block_rows, [&](int begin, int end) {
    layer.project.apply(&states_(begin, 0), end - begin, &projections_(begin, 0));
  });
  const int heads = options_.heads;
  const int head_width = states_.cols / heads;
  parallel_tasks(static_cast<int>(first_rows_.size()) * heads, [&](int task) {
    const int text = task / heads;
    const embed::Head head{first_rows_[text], batch_.lengths[text], task % heads * head_width,
                           head_width};
    embed::attend(projections_, head, context_);
  });
  parallel_for(states_.rows, Linear::block_rows,
               [&](int begin, int end) { feed_forward(layer, begin, end - begin); });
}

void EncoderJob::look_up_tokens() {
  parallel_tasks(static_cast<int>(first_rows_.size()), [&](int text) {
    for (int position = 0; position < batch_.lengths[text]; ++position) {
      const int row = first_rows_[text] + position;
      model_.words.add_row(batch_.ids[row], states_.row(row));
      model_.token_types.add_row(0, states_.row(row));
      model_.positions.add_row(position, context_.row(row));
      model_.embedding_norm.add_and_normalize(states_.row(row), &context_(row, 0));
    }
  });
}

/// All that follows attention, on one block of rows while it is in the cache.
void EncoderJob::feed_forward(const embed::BertLayer& layer, int first_row, int rows) {
  const std::size_t width = states_.cols;
  const std::size_t inner_width = layer.expand.outputs();
  thread_local std::vector<float> update;
  thread_local std::vector<float> inner;
  update.resize(Linear::block_rows * width);
  inner.resize(Linear::block_rows * inner_width);
  const auto add_update = [&](const embed::LayerNorm& norm) {
    for (int row = 0; row < rows; ++row) {
      norm.add_and_normalize(states_.row(first_row + row), &update[row * width]);
    }
  };

  layer.merge_heads.apply(&context_(first_row, 0), rows, update.data());
  add_update(layer.attention_norm);
  layer.expand.apply(&states_(first_row, 0), rows, inner.data());
  embed::gelu({inner.data(), rows * inner_width});
  layer.contract.apply(inner.data(), rows, update.data());
  add_update(layer.output_norm);
}

}  // namespace topiclab
