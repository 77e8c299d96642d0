#include "reduce/umap_curve.h"

#include <cmath>

#include "base/errors.h"

namespace topiclab {

UmapCurve fit_umap_curve(double min_dist, double spread) {
  require(spread > 0 && min_dist >= 0 && min_dist <= spread, "minDist must lie from 0 to spread.");
  constexpr int samples = 300;
  constexpr int rounds = 30;
  // Gauss-Newton on ln a and b, with distances in units of the spread, where it always converges.
  const double flat = min_dist / spread;
  double log_a = 0;
  double b = 1;
  for (int round = 0; round < rounds; ++round) {
    double aa = 0;
    double ab = 0;
    double bb = 0;
    double a_error = 0;
    double b_error = 0;
    for (int sample = 1; sample < samples; ++sample) {
      const double distance = 3.0 * sample / (samples - 1);
      const double log_squared = 2 * std::log(distance);
      const double value = 1 / (1 + std::exp(log_a + b * log_squared));
      const double error = (distance < flat ? 1 : std::exp(flat - distance)) - value;
      const double by_a = -value * (1 - value);
      const double by_b = by_a * log_squared;
      aa += by_a * by_a;
      ab += by_a * by_b;
      bb += by_b * by_b;
      a_error += by_a * error;
      b_error += by_b * error;
    }
    const double determinant = aa * bb - ab * ab;
    log_a += (bb * a_error - ab * b_error) / determinant;
    b += (aa * b_error - ab * a_error) / determinant;
  }
  return {std::exp(log_a - 2 * b * std::log(spread)), b};
}

}  // namespace topiclab
