#include "topics/lda.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/columns.h"
#include "base/parallel.h"
#include "base/products.h"
#include "topics/gamma.h"
#include "topics/responsibilities.h"

namespace topiclab {
namespace {

using simd::Floats;

/// scikit-learn's start: Gamma(100, 0.01), which is about 1 ± 0.1.
void draw_near_one(Random random, std::span<float> values) {
  for (float& value : values) value = static_cast<float>(gamma::draw(random, 100) / 100);
}

double sum_of(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

/// −KL(Dirichlet(concentration) ‖ Dirichlet(prior)), which is that distribution's part of the
/// bound.
double dirichlet_bound(std::span<const float> concentration, double prior) {
  const auto size = static_cast<double>(concentration.size());
  const double total = sum_of(concentration);
  const double log_total = gamma::digamma(total);
  double bound =
      gamma::log_gamma(prior * size) - gamma::log_gamma(total) - size * gamma::log_gamma(prior);
  // Most entries never leave the prior.
  const auto untouched = static_cast<float>(prior);
  const double untouched_term = gamma::log_gamma(prior);
  for (const float value : concentration) {
    bound += value == untouched
                 ? untouched_term
                 : (prior - value) * (gamma::digamma(value) - log_total) + gamma::log_gamma(value);
  }
  return bound;
}

}  // namespace

Lda::Lda(SparseMatrix counts, const LdaOptions& options)
    : options_(options),
      counts_(checked_counts(std::move(counts), options.n_components)),
      transpose_(transposed(counts_)),
      block_rows_(std::clamp(32'768 / options.n_components, 32, 2048)),
      concentrations_(Matrix::zeros(counts_.cols, simd::padded(options.n_components))),
      words_(concentrations_),
      documents_(Matrix::zeros(counts_.rows, words_.cols)) {}

void Lda::step(int index) {
  const int pass = index / steps_per_pass();
  const int block = index % steps_per_pass() - 1;
  if (block < 0) {
    update_topics(pass);
    return;
  }
  const int first = block * block_rows_;
  documents_bound_ += parallel_sum(
      std::min(block_rows_, counts_.rows - first), 8,
      [&](int begin, int end) { return update_documents(pass, first + begin, first + end); });
}

void Lda::update_topics(int pass) {
  const int topics = options_.n_components;
  const auto prior = static_cast<float>(options_.topic_word_prior);
  parallel_for(words_.rows, 256, [&](int begin, int end) {
    Responsibilities responsibilities(transpose_, documents_);
    for (int word = begin; word < end; ++word) {
      const auto concentration = concentrations_.row(word).first(topics);
      if (pass == 0) {
        draw_near_one(Random(options_.seed).fork(0).fork(word), concentration);
      } else {
        const auto expected = responsibilities.expected_counts(word, words_.row(word));
        for (int topic = 0; topic < topics; ++topic) concentration[topic] = prior + expected[topic];
      }
    }
  });

  // The padding's scale stays zero, which keeps it out of every sum.
  const std::vector<double> totals = column_sums(concentrations_);
  std::vector<float> scales(words_.cols);
  for (int topic = 0; topic < topics; ++topic) {
    scales[topic] = 1 / gamma::exp_digamma(simd::splat(static_cast<float>(totals[topic])))[0];
  }
  parallel_for(words_.rows, 256, [&](int begin, int end) {
    for (int word = begin; word < end; ++word) {
      for (int topic = 0; topic < words_.cols; topic += simd::lanes) {
        const Floats weights = gamma::exp_digamma(simd::load(&concentrations_(word, topic)));
        simd::store(&words_(word, topic), flush_tiny(weights * simd::load(&scales[topic])));
      }
    }
  });
}

/// The pass after the last one only describes the documents. It returns their part of the bound.
double Lda::update_documents(int pass, int begin, int end) {
  const bool describing = pass == options_.max_iter;
  Responsibilities responsibilities(counts_, words_);
  std::vector<float> padded(words_.cols, static_cast<float>(options_.doc_topic_prior));
  const auto concentration = std::span(padded).first(options_.n_components);
  double bound = 0;
  for (int row = begin; row < end; ++row) {
    if (!describing) {
      draw_near_one(Random(options_.seed).fork(pass + 1).fork(row), concentration);
      infer(row, padded, responsibilities);
      continue;
    }
    std::ranges::fill(concentration, 1.0F);
    infer(row, padded, responsibilities);
    responsibilities.expected_counts(row, documents_.row(row));
    bound += responsibilities.log_likelihood() +
             dirichlet_bound(concentration, options_.doc_topic_prior);
    const double total = sum_of(concentration);
    std::ranges::transform(concentration, documents_.row(row).begin(),
                           [&](float value) { return static_cast<float>(value / total); });
  }
  return bound;
}

/// Iterates a document's Dirichlet parameters, γ, to a fixed point. Their padding holds the prior.
void Lda::infer(int row, std::span<float> concentration, Responsibilities& responsibilities) {
  const int width = words_.cols;
  const auto prior = static_cast<float>(options_.doc_topic_prior);
  const float padding = prior * static_cast<float>(width - options_.n_components);
  const auto settled = static_cast<float>(options_.mean_change_tol * options_.n_components);
  const auto weights = documents_.row(row);
  const auto update_weights = [&](float total) {
    const Floats scale = 1 / gamma::exp_digamma(simd::splat(total - padding));
    for (int topic = 0; topic < width; topic += simd::lanes) {
      const Floats weight = gamma::exp_digamma(simd::load(&concentration[topic]));
      simd::store(&weights[topic], flush_tiny(weight * scale));
    }
  };

  update_weights(static_cast<float>(sum_of(concentration)));
  for (int update = 0; update < options_.max_doc_update_iter; ++update) {
    const auto expected = responsibilities.expected_counts(row, weights);
    Floats change{};
    Floats total{};
    for (int topic = 0; topic < width; topic += simd::lanes) {
      const Floats next = prior + simd::load(&expected[topic]);
      change += simd::abs(next - simd::load(&concentration[topic]));
      total += next;
      simd::store(&concentration[topic], next);
    }
    update_weights(simd::sum(total));
    if (simd::sum(change) < settled) break;
  }
}

LdaResult Lda::result() const {
  std::vector<double> masses = column_sums(concentrations_);
  masses.resize(options_.n_components);
  for (double& mass : masses) mass = std::max(0.0, mass - options_.topic_word_prior * counts_.cols);
  LdaResult result{
      collect_factors(counts_, documents_, concentrations_, masses, options_.max_iter)};
  const double topics_bound = parallel_sum(options_.n_components, 1, [&](int topic, int /*end*/) {
    return dirichlet_bound(result.components.row(topic), options_.topic_word_prior);
  });
  result.perplexity = std::exp(-(documents_bound_ + topics_bound) / sum_of(counts_.values));
  return result;
}

}  // namespace topiclab
