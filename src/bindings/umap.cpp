#include "bindings/typed_arrays.h"

#include "reduce/umap_layout.h"
#include "reduce/umap_start.h"

using namespace emscripten;
using namespace topiclab;

EMSCRIPTEN_BINDINGS(umap) {
  value_object<UmapGraphOptions>("UmapGraphOptions")
      .field("nNeighbors", &UmapGraphOptions::n_neighbors)
      .field("metric", &UmapGraphOptions::metric)
      .field("nEpochs", &UmapGraphOptions::n_epochs);
  value_object<UmapGraph>("UmapGraph")
      .field("edges", &UmapGraph::edges)
      .field("pointOfRow", &UmapGraph::point_of_row)
      .field("componentOfPoint", &UmapGraph::component_of_point)
      .field("componentMeans", &UmapGraph::component_means)
      .field("metric", &UmapGraph::metric)
      .field("epochs", &UmapGraph::epochs);
  class_<UmapGraphBuilder, base<Job>>("UmapGraphBuilder")
      .constructor<const Matrix&, const UmapGraphOptions&>()
      .function("result", &UmapGraphBuilder::result);

  class_<UmapStart, base<Job>>("UmapStart")
      .constructor<UmapGraph, int>()
      .function("result", &UmapStart::result);

  value_object<UmapLayoutOptions>("UmapLayoutOptions")
      .field("minDist", &UmapLayoutOptions::min_dist)
      .field("spread", &UmapLayoutOptions::spread)
      .field("learningRate", &UmapLayoutOptions::learning_rate)
      .field("repulsionStrength", &UmapLayoutOptions::repulsion_strength)
      .field("negativeSampleRate", &UmapLayoutOptions::negative_sample_rate)
      .field("seed", &UmapLayoutOptions::seed);
  class_<UmapLayout, base<Job>>("UmapLayout")
      .constructor<const UmapGraph&, const Matrix&, const UmapLayoutOptions&>()
      .function("result", &UmapLayout::result);
}
