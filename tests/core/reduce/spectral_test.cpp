#include "reduce/spectral.h"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>
#include <set>

using namespace topiclab;

namespace {

SparseMatrix ring(int points) {
  SparseMatrix graph = SparseMatrix::with_columns(points);
  for (int point = 0; point < points; ++point) {
    for (const int other : std::set{(point + 1) % points, (point + points - 1) % points})
      graph.append(other, 1);
    graph.end_row();
  }
  return graph;
}

}  // namespace

// A ring's eigenvectors are sines and cosines, in pairs that share an eigenvalue.
TEST_CASE("the spectral layout of a ring is a circle, walked in order") {
  for (const int points : {5, 24, 25, 120}) {
    CAPTURE(points);
    const Matrix layout = complete<SpectralLayout>(ring(points), 2);
    const double radius = std::sqrt(2.0 / points);
    const double chord = 2 * radius * std::sin(std::numbers::pi / points);
    for (int point = 0; point < points; ++point) {
      const int next = (point + 1) % points;
      CHECK(std::hypot(layout(point, 0), layout(point, 1)) / radius ==
            doctest::Approx(1).epsilon(0.01));
      CHECK(std::hypot(layout(point, 0) - layout(next, 0), layout(point, 1) - layout(next, 1)) /
                chord ==
            doctest::Approx(1).epsilon(0.01));
    }
  }
}
