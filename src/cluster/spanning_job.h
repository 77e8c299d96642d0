#pragma once

#include <optional>
#include <vector>

#include "base/job.h"
#include "cluster/boruvka.h"

namespace topiclab {

/// Finds a spanning tree for each of several `min_samples` values, from one neighbour search.
class SpanningJob : public Job {
 public:
  int steps() const override { return steps_; }

 protected:
  SpanningJob(const Matrix& points, Norm norm, std::vector<int> min_samples);

  /// Called once for each value, in the given order.
  virtual void receive(int index, SpanningTree tree) = 0;

 private:
  void step(int index) override;

  std::vector<int> min_samples_;
  SpaceTree tree_;
  CoreDistances distances_;
  std::optional<Boruvka> boruvka_;
  int finished_ = 0;
  int steps_;
};

class SpanningTreeJob : public SpanningJob {
 public:
  SpanningTreeJob(const Matrix& points, Norm norm, int min_samples)
      : SpanningJob(points, norm, {min_samples}) {}

  SpanningTree result() const { return result_; }

 private:
  void receive(int /*index*/, SpanningTree tree) override { result_ = std::move(tree); }

  SpanningTree result_;
};

}  // namespace topiclab
