#include "bindings/typed_arrays.h"

#include "cluster/kmeans.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(kmeans) {
  value_object<KMeansOptions>("KMeansOptions")
      .field("nClusters", &KMeansOptions::n_clusters)
      .field("nInit", &KMeansOptions::n_init)
      .field("maxIter", &KMeansOptions::max_iter)
      .field("tol", &KMeansOptions::tol)
      .field("seed", &KMeansOptions::seed);

  value_object<KMeansResult>("KMeansResult")
      .field("labels", &KMeansResult::labels)
      .field("centers", &KMeansResult::centers)
      .field("inertia", &KMeansResult::inertia)
      .field("nIter", &KMeansResult::n_iter);

  class_<KMeans, base<Job>>("KMeans")
      .constructor<Matrix, std::vector<double>, KMeansOptions>()
      .function("result", &KMeans::result);
}
