#pragma once

#include "base/sparse.h"
#include "neighbors/neighbors.h"

namespace topiclab {

/// UMAP's symmetric graph: each point is tied with weight 1 to its nearest neighbour and ever more
/// loosely to the others, at a scale of its own. Edges lighter than `lightest` are left out.
SparseMatrix fuzzy_graph(const Neighbors& neighbors, float lightest);

}  // namespace topiclab
