#include "topics/plsa.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/columns.h"
#include "base/parallel.h"
#include "base/products.h"
#include "topics/responsibilities.h"

namespace topiclab {
namespace {

Matrix random_weights(int rows, int topics, Random random) {
  Matrix weights = Matrix::zeros(rows, topics);
  for (float& weight : weights.data) weight = static_cast<float>(1 - random.uniform());
  return with_columns(weights, simd::padded(topics));
}

void rescale(std::span<float> weights, std::span<const float> scales) {
  for (std::size_t topic = 0; topic < weights.size(); topic += simd::lanes) {
    const simd::Floats scaled = simd::load(&weights[topic]) * simd::load(&scales[topic]);
    simd::store(&weights[topic], flush_tiny(scaled));
  }
}

}  // namespace

Plsa::Plsa(SparseMatrix counts, const PlsaOptions& options)
    : options_(options),
      counts_(checked_counts(std::move(counts), options.n_components)),
      transpose_(transposed(counts_)),
      documents_(random_weights(counts_.rows, options.n_components, Random(options.seed).fork(0))),
      words_(random_weights(counts_.cols, options.n_components, Random(options.seed).fork(1))) {
  normalize();
}

void Plsa::step(int index) {
  // Both new tables come from both old ones, so the documents' is built on the side.
  Matrix documents = Matrix::zeros(documents_.rows, documents_.cols);
  const double likelihood = parallel_sum(documents.rows, 64, [&](int begin, int end) {
    Responsibilities responsibilities(counts_, words_);
    double part = 0;
    for (int row = begin; row < end; ++row) {
      std::ranges::copy(responsibilities.expected_counts(row, documents_.row(row)),
                        documents.row(row).begin());
      part += responsibilities.log_likelihood();
    }
    return part;
  });
  parallel_for(words_.rows, 256, [&](int begin, int end) {
    Responsibilities responsibilities(transpose_, documents_);
    for (int word = begin; word < end; ++word) {
      std::ranges::copy(responsibilities.expected_counts(word, words_.row(word)),
                        words_.row(word).begin());
    }
  });
  documents_ = std::move(documents);
  normalize();

  if (index > 0 && likelihood - log_likelihood_.back() <= options_.tol * std::abs(likelihood)) {
    converge();
  }
  log_likelihood_.push_back(likelihood);
}

void Plsa::normalize() {
  const int topics = options_.n_components;
  constexpr double nothing = 1e-30;
  masses_ = column_sums(words_);
  masses_.resize(topics);
  std::vector<float> scales(words_.cols);
  for (int topic = 0; topic < topics; ++topic) {
    scales[topic] = static_cast<float>(1 / std::max(masses_[topic], nothing));
  }
  for (int word = 0; word < words_.rows; ++word) rescale(words_.row(word), scales);

  for (int row = 0; row < documents_.rows; ++row) {
    const auto mixture = documents_.row(row).first(topics);
    double total = std::accumulate(mixture.begin(), mixture.end(), 0.0);
    if (total < nothing) {
      std::ranges::fill(mixture, 1.0F);
      total = topics;
    }
    std::ranges::fill(scales, static_cast<float>(1 / total));
    rescale(documents_.row(row), scales);
  }
}

PlsaResult Plsa::result() const {
  return {collect_factors(counts_, documents_, words_, masses_, completed()), log_likelihood_};
}

}  // namespace topiclab
