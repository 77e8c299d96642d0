#pragma once

namespace topiclab {

/// UMAP's similarity between two laid-out points at distance d is 1 / (1 + a·d^(2b)).
struct UmapCurve {
  double a = 1;
  double b = 1;
};

/// The curve that is closest, by least squares, to staying at 1 up to `min_dist` and then falling
/// exponentially with scale `spread`.
UmapCurve fit_umap_curve(double min_dist, double spread);

}  // namespace topiclab
