#include "sim/hdbscan/cloud.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace topiclab::sim {
namespace {

using Point = std::complex<double>;
constexpr double pi = std::numbers::pi;

/// A share of a cloud: a Gaussian whose centre is drawn along an arc. What is left over is noise.
struct Part {
  double share;
  Point centre;
  double spread;
  double radius = 0;
  double from = 0;
  double to = 0;
};

std::vector<Part> parts_of(Preset preset) {
  switch (preset) {
    case Preset::lobes:
      // A large group, a medium one, and two hazes with five and four lobes in them.
      return {{0.2, {0.27, 0.71}, 0.055},  {0.1, {0.98, 0.20}, 0.038},  {0.11, {0.88, 0.75}, 0.08},
              {0.05, {0.73, 0.82}, 0.017}, {0.05, {0.89, 0.89}, 0.017}, {0.05, {1.03, 0.78}, 0.017},
              {0.05, {0.96, 0.62}, 0.017}, {0.05, {0.78, 0.65}, 0.017}, {0.07, {0.37, 0.23}, 0.075},
              {0.05, {0.20, 0.22}, 0.017}, {0.05, {0.36, 0.35}, 0.017}, {0.05, {0.38, 0.10}, 0.017},
              {0.05, {0.54, 0.24}, 0.017}};
    case Preset::densities:
      return {{0.2, {0.17, 0.76}, 0.016},
              {0.2, {0.31, 0.82}, 0.02},
              {0.22, {0.30, 0.28}, 0.055},
              {0.33, {0.84, 0.52}, 0.125}};
    case Preset::shapes:
      return {{0.33, {0.33, 0.63}, 0.012, 0.24, 0, 2 * pi},
              {0.12, {0.33, 0.63}, 0.035},
              {0.23, {0.76, 0.27}, 0.013, 0.17, 0, pi},
              {0.23, {0.93, 0.31}, 0.013, 0.17, pi, 2 * pi}};
    case Preset::bridge:
      return {{0.45, {0.27, 0.42}, 0.07},
              {0.45, {0.93, 0.42}, 0.07},
              {0.06, {0.6, 0.2}, 0.004, 0.4, 0.24 * pi, 0.76 * pi}};
    default:
      return {};
  }
}

Point at(const Matrix& cloud, int row) { return {cloud(row, 0), cloud(row, 1)}; }

void append(Matrix& cloud, Point point) {
  for (const auto [value, limit] :
       {std::pair{point.real(), cloud_width}, std::pair{point.imag(), cloud_height}}) {
    const double steps = std::round(std::clamp(value, 0.0, limit) * grid_steps);
    cloud.data.push_back(static_cast<float>(steps / grid_steps));
  }
  ++cloud.rows;
}

bool inside(Point point) {
  return point.real() >= 0 && point.real() <= cloud_width && point.imag() >= 0 &&
         point.imag() <= cloud_height;
}

/// Whether a brush of this radius touches the point on its way along the path.
bool swept(Point point, std::span<const Point> path, double radius) {
  Point from = path.front();
  for (const Point to : path) {
    const Point way = to - from;
    const Point offset = point - from;
    const double along = way.real() * offset.real() + way.imag() * offset.imag();
    const double share = along <= 0 ? 0 : std::min(1.0, along / std::norm(way));
    if (std::norm(offset - share * way) <= radius * radius) return true;
    from = to;
  }
  return false;
}

void spray(Matrix& cloud, std::span<const Point> path, double radius, Random random) {
  constexpr int points_per_dab = 5;
  for (const Point centre : path) {
    for (int count = 0; count < points_per_dab && cloud.rows < most_points; ++count) {
      const double distance = radius * std::sqrt(random.uniform());
      const Point point = centre + std::polar(distance, random.uniform(0, 2 * pi));
      if (inside(point)) append(cloud, point);
    }
  }
}

}  // namespace

Matrix make_cloud(Preset preset, int count, Seed seed) {
  Matrix cloud{0, 2, {}};
  if (preset == Preset::blank) return cloud;
  Random random(seed);
  for (const Part& part : parts_of(preset)) {
    const int end = cloud.rows + static_cast<int>(std::lround(part.share * count));
    while (cloud.rows < end) {
      const Point centre =
          part.centre + std::polar(part.radius, random.uniform(part.from, part.to));
      const Point point = centre + part.spread * Point{random.normal(), random.normal()};
      if (inside(point)) append(cloud, point);
    }
  }
  while (cloud.rows < count) {
    append(cloud, {random.uniform(0, cloud_width), random.uniform(0, cloud_height)});
  }
  return cloud;
}

Matrix apply_strokes(Matrix cloud, std::span<const int> strokes) {
  for (Seed number = 0; !strokes.empty(); ++number) {
    const auto tool = static_cast<Tool>(strokes[0]);
    const double radius = strokes[1] / grid_steps;
    std::vector<Point> path(strokes[2]);
    strokes = strokes.subspan(3);
    for (Point& place : path) {
      place = Point(strokes[0], strokes[1]) / grid_steps;
      strokes = strokes.subspan(2);
    }
    if (tool == Tool::add) {
      spray(cloud, path, radius, Random(number));
      continue;
    }
    const auto touching = std::span(path).first(tool == Tool::move ? 1 : path.size());
    Matrix edited{0, 2, {}};
    for (int row = 0; row < cloud.rows; ++row) {
      if (!swept(at(cloud, row), touching, radius)) {
        append(edited, at(cloud, row));
      } else if (tool == Tool::move) {
        append(edited, at(cloud, row) + path.back() - path.front());
      }
    }
    cloud = std::move(edited);
  }
  return cloud;
}

}  // namespace topiclab::sim
