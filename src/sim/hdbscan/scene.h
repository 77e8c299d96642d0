#pragma once

#include <vector>

#include "cluster/hdbscan.h"
#include "cluster/space_tree.h"

namespace topiclab::sim {

/// A cloud with every stage of its clustering. Labels go by size, as topics do everywhere.
struct Scene {
  Matrix points;
  Norm norm = Norm::euclidean;
  SpanningTree spanning_tree;
  HdbscanResult clusters;
};

Scene compute_scene(Matrix points, Norm norm, int min_samples, const HdbscanOptions& options);

/// The condensed tree as a mountain range. A node is as wide as the points still in it and as high
/// as λ, and stands on its parent, so that its area is its mass.
struct Mountain {
  double centre = 0;
  /// The λ at which each of its own points leaves, in order, and then its death.
  std::vector<double> exits;
  /// Of the selected node at or below it, or -1.
  int label = -1;
};

struct Landscape {
  std::vector<Mountain> mountains;
  /// A height that shows nearly all of it. A few close points would dwarf the rest.
  double ceiling = 1;
};

Landscape lay_out(const Scene& scene);

/// How many points a node holds at a level within its life.
int width_at(const Scene& scene, const Landscape& landscape, int node, double level);

/// The node that a point is in at a level, or its last one.
int node_at(const CondensedTree& tree, int row, double level);

}  // namespace topiclab::sim
