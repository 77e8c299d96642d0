#pragma once

#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "base/errors.h"
#include "neighbors/neighbors.h"

namespace topiclab {

/// The nearest candidates seen so far for each row, by squared distance. What a list holds in the
/// end does not depend on the order of the offers.
class NearestLists {
 public:
  NearestLists(int rows, int k) : lists_{rows, k, {}, {}}, reach_(rows, far) {
    require(k >= 1 && k < rows, "Finding ", k, " neighbours needs at least ", k + 1,
            " rows, and there are ", rows, ".");
    lists_.indices.assign(lists_.at(rows), rows);
    lists_.distances.assign(lists_.at(rows), far);
  }

  /// For each row, the squared distance beyond which an offer is of no use.
  std::span<const float> reach() const { return reach_; }

  void offer(int row, int candidate, float squared_distance) {
    int* const indices = &lists_.indices[lists_.at(row)];
    float* const distances = &lists_.distances[lists_.at(row)];
    const auto beats = [&](int place) {
      return std::pair(squared_distance, candidate) < std::pair(distances[place], indices[place]);
    };
    int place = lists_.k - 1;
    if (!beats(place)) return;
    for (; place > 0 && beats(place - 1); --place) {
      indices[place] = indices[place - 1];
      distances[place] = distances[place - 1];
    }
    indices[place] = candidate;
    distances[place] = squared_distance;
    reach_[row] = distances[lists_.k - 1];
  }

  /// For cosine the rows were unit vectors, whose squared distance is twice 1 − cosine.
  Neighbors finish(NeighborMetric metric) const {
    Neighbors neighbors = lists_;
    for (float& distance : neighbors.distances) {
      distance = metric == NeighborMetric::cosine ? distance / 2 : std::sqrt(distance);
    }
    return neighbors;
  }

 private:
  static constexpr float far = std::numeric_limits<float>::infinity();
  Neighbors lists_;
  std::vector<float> reach_;
};

}  // namespace topiclab
