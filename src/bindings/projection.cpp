#include "bindings/typed_arrays.h"

#include "reduce/projection.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(projection) {
  value_object<Projection>("Projection")
      .field("coordinates", &Projection::coordinates)
      .field("components", &Projection::components)
      .field("singularValues", &Projection::singular_values)
      .field("explainedVarianceRatio", &Projection::explained_variance_ratio);

  value_object<SvdOptions>("SvdOptions")
      .field("nComponents", &SvdOptions::n_components)
      .field("nIter", &SvdOptions::n_iter)
      .field("nOversamples", &SvdOptions::n_oversamples)
      .field("seed", &SvdOptions::seed);
  class_<Lsa, base<Job>>("Lsa").constructor<SparseMatrix, SvdOptions>().function("result",
                                                                                 &Lsa::projection);

  value_object<PcaOptions>("PcaOptions")
      .field("nComponents", &PcaOptions::n_components)
      .field("seed", &PcaOptions::seed);
  class_<Pca, base<Job>>("Pca").constructor<Matrix, PcaOptions>().function("result", &Pca::result);
}
