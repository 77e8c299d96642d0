#include "bindings/typed_arrays.h"

#include "neighbors/exact.h"
#include "neighbors/sparse_neighbors.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(neighbors) {
  enum_<NeighborMetric>("NeighborMetric")
      .value("euclidean", NeighborMetric::euclidean)
      .value("cosine", NeighborMetric::cosine);
  value_object<NeighborOptions>("NeighborOptions")
      .field("count", &NeighborOptions::count)
      .field("metric", &NeighborOptions::metric);
  value_object<Neighbors>("Neighbors")
      .field("rows", &Neighbors::rows)
      .field("k", &Neighbors::k)
      .field("indices", &Neighbors::indices)
      .field("distances", &Neighbors::distances);

  class_<ExactNeighbors, base<Job>>("ExactNeighbors")
      .constructor<Matrix, const NeighborOptions&>()
      .function("result", &ExactNeighbors::result);
  class_<SparseNeighbors, base<Job>>("SparseNeighbors")
      .constructor<SparseMatrix, const NeighborOptions&>()
      .function("result", &SparseNeighbors::result);

  value_object<NeighborAgreement>("NeighborAgreement")
      .field("mean", &NeighborAgreement::mean)
      .field("perRow", &NeighborAgreement::per_row);
  function(
      "neighborAgreement", +[](const Neighbors& neighbors, const std::vector<int>& labels) {
        return neighbor_agreement(neighbors, labels);
      });
}
