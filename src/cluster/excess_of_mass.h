#pragma once

#include <vector>

#include "base/matrix.h"

namespace topiclab {

/// Stretches of the line, each with the area that it owns under a density.
struct Stretches {
  std::vector<double> lefts;
  std::vector<double> rights;
  std::vector<double> masses;
};

/// HDBSCAN's selection on a density that is known instead of estimated.
struct ExcessOfMass {
  std::vector<double> xs;
  std::vector<double> densities;
  /// Where the density reaches the given level, from left to right, with the area above it.
  Stretches islands;
  /// The clusters at all levels, parents first, with the area between their birth and their death.
  Stretches nodes;
  std::vector<int> parents;
  std::vector<double> births;
  std::vector<double> deaths;
  std::vector<int> selected_nodes;
};

/// The density is a sum of Gaussians on [0, 1]. Each row of `bumps` is a mean, a standard deviation
/// and a weight.
ExcessOfMass excess_of_mass(const Matrix& bumps, double level);

}  // namespace topiclab
