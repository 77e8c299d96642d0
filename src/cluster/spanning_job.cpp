#include "cluster/spanning_job.h"

#include <utility>

namespace topiclab {

SpanningJob::SpanningJob(const Matrix& points, Norm norm, std::vector<int> min_samples)
    : min_samples_(std::move(min_samples)),
      tree_(points, norm),
      distances_(tree_, min_samples_),
      steps_(distances_.steps() +
             static_cast<int>(min_samples_.size()) * Boruvka::most_steps(tree_)) {}

void SpanningJob::step(int index) {
  if (index < distances_.steps()) {
    distances_.run_step(index);
    return;
  }
  if (!boruvka_) boruvka_.emplace(tree_, distances_, min_samples_[finished_]);
  boruvka_->advance();
  if (!boruvka_->done()) return;
  receive(finished_++, boruvka_->result());
  boruvka_.reset();
  if (finished_ == min_samples_.size()) converge();
}

}  // namespace topiclab
