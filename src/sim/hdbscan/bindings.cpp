#include "bindings/typed_arrays.h"

#include "sim/hdbscan/simulator.h"

using namespace emscripten;
using namespace topiclab;
using namespace topiclab::sim;

EMSCRIPTEN_BINDINGS(hdbscan_simulator) {
  enum_<Preset>("Preset")
      .value("lobes", Preset::lobes)
      .value("densities", Preset::densities)
      .value("shapes", Preset::shapes)
      .value("bridge", Preset::bridge)
      .value("uniform", Preset::uniform)
      .value("blank", Preset::blank);
  enum_<Tool>("Tool")
      .value("inspect", Tool::inspect)
      .value("add", Tool::add)
      .value("move", Tool::move)
      .value("erase", Tool::erase);
  enum_<Layer>("Layer")
      .value("clusters", Layer::clusters)
      .value("cores", Layer::cores)
      .value("tree", Layer::tree)
      .value("strength", Layer::strength);

  value_object<Scene>("Scene")
      .field("points", &Scene::points)
      .field("norm", &Scene::norm)
      .field("spanningTree", &Scene::spanning_tree)
      .field("clusters", &Scene::clusters);

  value_object<ViewOptions>("ViewOptions")
      .field("layer", &ViewOptions::layer)
      .field("tool", &ViewOptions::tool)
      .field("brushRadius", &ViewOptions::brush_radius)
      .field("level", &ViewOptions::level)
      .field("minClusterSize", &ViewOptions::min_cluster_size);

  value_object<Pointing>("Pointing")
      .field("point", &Pointing::point)
      .field("node", &Pointing::node)
      .field("step", &Pointing::step)
      .field("level", &Pointing::level)
      .field("brushX", &Pointing::brush_x)
      .field("brushY", &Pointing::brush_y)
      .field("held", &Pointing::held);

  class_<HdbscanSimulator, base<Surface>>("HdbscanSimulator")
      .constructor<>()
      .function("setScene", &HdbscanSimulator::set_scene)
      .function("setSweep", &HdbscanSimulator::set_sweep)
      .function("setOptions", &HdbscanSimulator::set_options)
      .function("pointing", &HdbscanSimulator::pointing);

  constant("mostPoints", most_points);
  function("computeScene", &compute_scene);
  function(
      "makeCloud", +[](Preset preset, int count, Seed seed, const std::vector<int>& strokes) {
        return apply_strokes(make_cloud(preset, count, seed), strokes);
      });
}
