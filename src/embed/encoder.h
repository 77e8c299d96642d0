#pragma once

#include <vector>

#include "base/job.h"
#include "base/matrix.h"
#include "embed/bert.h"

namespace topiclab {

/// Texts as token ids, end to end, with no padding.
struct TokenBatch {
  std::vector<int> ids;
  std::vector<int> lengths;
};

struct EncoderOptions {
  /// Attention heads in each layer. An ONNX file's weights do not tell.
  int heads = 12;
  /// Whether sentence vectors are scaled to length 1.
  bool normalize = true;
};

/// Each text's mean token vector, rounded to 16-bit floats so that a stored copy equals a live one.
Matrix pool_tokens(const Matrix& tokens, const std::vector<int>& lengths, bool normalize);

/// Runs a batch of texts through a BERT, one layer a step. A text's vector does not depend on the
/// others, on the thread count or on the packing. The model must outlive the job.
class EncoderJob : public Job {
 public:
  EncoderJob(const embed::Bert& model, TokenBatch batch, const EncoderOptions& options);

  int steps() const override { return static_cast<int>(model_.layers.size()); }
  Matrix result() const { return pool_tokens(states_, batch_.lengths, options_.normalize); }

 private:
  void step(int index) override;
  void look_up_tokens();
  void feed_forward(const embed::BertLayer& layer, int first_row, int rows);

  const embed::Bert& model_;
  TokenBatch batch_;
  EncoderOptions options_;
  std::vector<int> first_rows_;
  Matrix states_;
  Matrix projections_;
  Matrix context_;
};

}  // namespace topiclab
