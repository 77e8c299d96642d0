#pragma once

#include "base/matrix.h"
#include "base/sparse.h"

namespace topiclab {

/// The cosine of each row of `left` with each row of `right`. A zero row has cosine 0 with all.
Matrix cosine_similarity(Matrix left, Matrix right);
Matrix cosine_similarity(SparseMatrix left, SparseMatrix right);

}  // namespace topiclab
