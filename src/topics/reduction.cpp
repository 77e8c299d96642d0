#include "topics/reduction.h"

#include <utility>

#include "base/errors.h"
#include "base/simd.h"
#include "cluster/linkage.h"
#include "topics/affinity.h"

namespace topiclab {

std::vector<int> group_similar_topics(const Matrix& embeddings, const Assignment& assignment,
                                      int count) {
  require(count >= 1 && count <= assignment.count, "There are ", assignment.count,
          " topics, which cannot be merged into ", count, ".");
  Matrix centres = topic_embeddings(embeddings, assignment);
  normalize_rows(centres);
  Matrix distances = Matrix::zeros(assignment.count, assignment.count);
  for (int topic = 0; topic < assignment.count; ++topic) {
    for (int other = 0; other < topic; ++other) {
      distances(topic, other) = 1 - simd::dot(centres.row(topic + 1), centres.row(other + 1));
      distances(other, topic) = distances(topic, other);
    }
  }
  return cut_linkage(average_linkage(std::move(distances)), count);
}

}  // namespace topiclab
