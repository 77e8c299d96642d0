#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sim/hdbscan/panels.h"

namespace topiclab::sim {
namespace {

void draw_mountain(const Panel& panel, const Picture& picture, int node, bool marked) {
  const Theme& theme = panel.theme();
  const HdbscanResult& clusters = picture.scene.clusters;
  const Mountain& mountain = picture.landscape.mountains[node];
  const bool selected = mountain.label >= 0 && clusters.selected_nodes[mountain.label] == node;
  const ImU32 color = theme.topic(mountain.label);
  const ImU32 fill = selected ? color : theme.tint(color, 0.3F);

  const float middle = panel.pixel(mountain.centre, 0).x;
  float half = static_cast<float>(clusters.condensed_tree.sizes[node]) * panel.scale() / 2;
  std::vector<ImVec2> outline{
      {middle - half, panel.pixel(0, clusters.condensed_tree.births[node]).y}};
  for (const double exit : mountain.exits) {
    const float top = panel.pixel(0, exit).y;
    const ImVec2 below = outline.back();
    // One slab for each pixel of height is all that can be seen.
    if (top < below.y - 1 || (top < below.y && exit == mountain.exits.back())) {
      panel.canvas().PrimReserve(6, 4);
      const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
      panel.canvas().PrimQuadUV(below, {middle - half, top}, {middle + half, top},
                                {2 * middle - below.x, below.y}, white, white, white, white, fill);
      outline.emplace_back(middle - half, top);
    }
    half -= panel.scale() / 2;
  }
  for (std::size_t index = outline.size(); index-- > 0;) {
    outline.emplace_back(2 * middle - outline[index].x, outline[index].y);
  }
  const ImU32 edge = marked ? theme.ink : selected ? color : theme.tint(color, 0.7F);
  panel.canvas().AddPolyline(outline.data(), static_cast<int>(outline.size()), edge,
                             marked ? 2.0F : 1.0F, ImDrawFlags_Closed);
}

/// Each selected cluster's number above its highest peak, stepping up where two would collide.
void draw_numbers(const Panel& panel, const Picture& picture) {
  const auto& mountains = picture.landscape.mountains;
  const int count = static_cast<int>(picture.scene.clusters.selected_nodes.size());
  std::vector<ImVec2> placed;
  for (int label = 0; label < std::min(count, most_badges); ++label) {
    const Mountain& highest = *std::ranges::max_element(mountains, {}, [&](const Mountain& other) {
      return other.label == label ? other.exits.back() : -1;
    });
    const ImVec2 peak =
        panel.pixel(highest.centre, std::min(highest.exits.back(), picture.landscape.ceiling));
    const float lowest_y = panel.pixel(0, picture.landscape.ceiling).y + 9;
    ImVec2 place(peak.x, std::max(lowest_y, peak.y - 13));
    const auto collides = [&](ImVec2 other) {
      return std::hypot(other.x - place.x, other.y - place.y) < 19;
    };
    while (std::ranges::any_of(placed, collides)) place.y -= 4;
    if (place.y < lowest_y) continue;
    placed.push_back(place);
    panel.canvas().AddLine(peak, place, panel.theme().topic(label));
    panel.badge(place, std::to_string(label), panel.theme().topic(label));
  }
}

int node_under(const Picture& picture, double x, double level) {
  const CondensedTree& tree = picture.scene.clusters.condensed_tree;
  for (int node = 0; node < tree.size(); ++node) {
    if (level <= tree.births[node] || level > tree.deaths[node]) continue;
    const int width = width_at(picture.scene, picture.landscape, node, level);
    if (std::abs(x - picture.landscape.mountains[node].centre) <= width / 2.0) return node;
  }
  return -1;
}

}  // namespace

void draw_landscape(const Frame& frame, const Picture& picture, const Pointing& shown,
                    Pointing& found) {
  const CondensedTree& tree = picture.scene.clusters.condensed_tree;
  const double half = 0.51 * std::max(1, tree.sizes[0]);
  const double ceiling = picture.landscape.ceiling;
  const Panel panel(frame, 1, {-half, half}, {-0.025 * ceiling, ceiling, "%.0f"});
  if (!panel) return;
  for (int node = 0; node < tree.size(); ++node) draw_mountain(panel, picture, node, false);
  if (shown.node >= 0) draw_mountain(panel, picture, shown.node, true);
  draw_numbers(panel, picture);

  if (const double level = level_shown(picture, shown); level > 0) {
    panel.canvas().AddRectFilled(panel.pixel(-half, level), panel.pixel(half, 0),
                                 faded(frame.theme.accent, 0.12F));
    panel.dashed_line(panel.pixel(-half, level), panel.pixel(half, level), frame.theme.ink);
    panel.badge(panel.pixel(half, level), std::to_string(std::lround(level)), frame.theme.ink);
  }
  if (shown.point >= 0) {
    const int node = tree.point_nodes[shown.point];
    const double exit = std::min(tree.point_lambdas[shown.point], tree.deaths[node]);
    const double side = width_at(picture.scene, picture.landscape, node, exit) / 2.0;
    const ImVec2 at = panel.pixel(picture.landscape.mountains[node].centre + side, exit);
    panel.dashed_line(panel.pixel(-half, exit), at, frame.theme.ink);
    panel.canvas().AddCircleFilled(at, 5, frame.theme.ink);
    panel.canvas().AddCircleFilled(at, 3,
                                   frame.theme.topic(picture.scene.clusters.labels[shown.point]));
  }

  if (!panel.pointed_at()) return;
  found.level = std::max(0, static_cast<int>(std::lround(panel.pointer().y)));
  found.node = node_under(picture, panel.pointer().x, found.level);
}

}  // namespace topiclab::sim
