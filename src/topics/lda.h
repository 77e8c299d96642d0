#pragma once

#include <span>

#include "base/job.h"
#include "base/random.h"
#include "topics/factors.h"

namespace topiclab {

class Responsibilities;

struct LdaOptions {
  int n_components = 10;
  /// Smaller gives each document fewer topics.
  double doc_topic_prior = 0.1;
  /// Smaller gives each topic fewer words.
  double topic_word_prior = 0.1;
  /// Passes over the corpus. All of them are run.
  int max_iter = 10;
  int max_doc_update_iter = 100;
  double mean_change_tol = 1e-3;
  Seed seed = 0;
};

struct LdaResult : TopicFactors {
  /// exp(−variational bound per word), on the fitted documents.
  double perplexity = 0;
};

/// Latent Dirichlet allocation by batch variational Bayes (Blei, Ng and Jordan, 2003).
class Lda : public Job {
 public:
  Lda(SparseMatrix counts, const LdaOptions& options);

  int steps() const override { return (options_.max_iter + 1) * steps_per_pass(); }
  LdaResult result() const;

 private:
  void step(int index) override;
  int steps_per_pass() const { return 1 + (counts_.rows + block_rows_ - 1) / block_rows_; }
  void update_topics(int pass);
  double update_documents(int pass, int begin, int end);
  void infer(int row, std::span<float> concentration, Responsibilities& responsibilities);

  LdaOptions options_;
  SparseMatrix counts_;
  SparseMatrix transpose_;
  int block_rows_;
  /// λ, the Dirichlet parameters of the topics: words × topics, padded like the two below.
  Matrix concentrations_;
  /// exp(E[log β]) and exp(E[log θ]). The last pass leaves the mean of θ in `documents_`.
  Matrix words_;
  Matrix documents_;
  double documents_bound_ = 0;
};

}  // namespace topiclab
