#pragma once

#include <cstdint>
#include <span>

#include "base/matrix.h"
#include "base/random.h"

namespace topiclab::sim {

/// Clouds lie on a grid within this box, so three decimals write a point exactly.
inline constexpr double cloud_width = 1.2;
inline constexpr double cloud_height = 1;
inline constexpr double grid_steps = 1000;
inline constexpr int most_points = 3000;

enum class Preset : std::uint8_t { lobes, densities, shapes, bridge, uniform, blank };
enum class Tool : std::uint8_t { inspect, add, move, erase };

Matrix make_cloud(Preset preset, int count, Seed seed);

/// Applies brush strokes in order. Each is a tool, a radius, a count and that many places as x and
/// y, with lengths in grid steps.
Matrix apply_strokes(Matrix cloud, std::span<const int> strokes);

}  // namespace topiclab::sim
