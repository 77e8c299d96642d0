#include "cluster/excess_of_mass.h"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <numeric>

using namespace topiclab;
using doctest::Approx;

TEST_CASE("the excess of mass of one Gaussian follows its closed form") {
  // The level is the density one standard deviation from the mean.
  const double level = std::exp(-0.5) / (0.1 * std::sqrt(2 * std::numbers::pi));
  const Stretches islands = excess_of_mass({1, 3, {0.5F, 0.1F, 1}}, level).islands;
  REQUIRE(islands.masses.size() == 1);
  CHECK(islands.lefts[0] == Approx(0.4).epsilon(1e-3));
  CHECK(islands.masses[0] == Approx(std::erf(1 / std::numbers::sqrt2) - 0.2 * level).epsilon(1e-4));
}

TEST_CASE("clusters share out the whole mass, and close twins are selected as one") {
  for (const auto& [gap, selected] : {std::pair{0.1F, 2}, std::pair{0.2F, 3}}) {
    const Matrix bumps{3, 3, {0.2F, 0.04F, 0.3F, 0.2F + gap, 0.04F, 0.3F, 0.8F, 0.04F, 0.4F}};
    const ExcessOfMass result = excess_of_mass(bumps, 0);
    const auto& masses = result.nodes.masses;
    CHECK(masses.size() == 5);
    CHECK(std::accumulate(masses.begin(), masses.end(), 0.0) == Approx(1).epsilon(1e-4));
    CHECK(result.selected_nodes.size() == selected);
  }
}
