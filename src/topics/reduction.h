#pragma once

#include <vector>

#include "base/matrix.h"
#include "topics/ctfidf.h"

namespace topiclab {

/// Merges the real topics down to `count`, by average linkage on the cosine distance between their
/// mean embeddings. Returns a group for each of them.
std::vector<int> group_similar_topics(const Matrix& embeddings, const Assignment& assignment,
                                      int count);

}  // namespace topiclab
