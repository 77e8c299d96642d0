#pragma once

#include <cstdint>

#include "cluster/hdbscan_sweep.h"
#include "sim/hdbscan/cloud.h"
#include "sim/hdbscan/scene.h"
#include "sim/panel.h"

namespace topiclab::sim {

/// Beyond this many, numbers would hide the clusters that they name.
inline constexpr int most_badges = 20;

enum class Layer : std::uint8_t { clusters, cores, tree, strength };

struct ViewOptions {
  Layer layer = Layer::clusters;
  Tool tool = Tool::inspect;
  /// In grid steps.
  int brush_radius = 0;
  /// The cloud shows what is left at this λ. 0 shows all of it.
  double level = 0;
  int min_cluster_size = 0;
};

/// What the pointer is at. The page says it in words, and acts on it while `held`.
struct Pointing {
  /// A row of the cloud, a node of the condensed tree, or an entry of the sweep; otherwise -1.
  int point = -1;
  int node = -1;
  int step = -1;
  /// The λ under the pointer, or -1.
  int level = -1;
  /// The brush's place in grid steps, or -1.
  int brush_x = -1;
  int brush_y = -1;
  bool held = false;
};

/// All that the panels draw from.
struct Picture {
  Scene scene;
  Landscape landscape;
  HdbscanSweep sweep;
  ViewOptions options;
};

// Each draws its panels with `shown` marked, and notes in `found` what the pointer is at in them.
void draw_cloud(const Frame& frame, const Picture& picture, const Pointing& shown, Pointing& found);
void draw_landscape(const Frame& frame, const Picture& picture, const Pointing& shown,
                    Pointing& found);
void draw_staircases(const Frame& frame, const Picture& picture, const Pointing& shown,
                     Pointing& found);

inline double level_shown(const Picture& picture, const Pointing& shown) {
  return shown.level >= 0 ? shown.level : picture.options.level;
}

}  // namespace topiclab::sim
