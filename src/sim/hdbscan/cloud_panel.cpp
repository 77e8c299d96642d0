#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sim/hdbscan/panels.h"

namespace topiclab::sim {
namespace {

class CloudPainter {
 public:
  CloudPainter(const Panel& panel, const Picture& picture, const Pointing& shown)
      : panel_(panel),
        theme_(panel.theme()),
        canvas_(panel.canvas()),
        scene_(picture.scene),
        level_(level_shown(picture, shown)),
        dot_(std::clamp(panel.scale() / 5.5F / std::sqrt(static_cast<float>(rows() + 1)), 1.5F,
                        3.2F)),
        lit_(rows(), true) {
    const CondensedTree& tree = scene_.clusters.condensed_tree;
    for (int row = 0; row < rows(); ++row) {
      places_.push_back(panel.pixel(scene_.points(row, 0), scene_.points(row, 1)));
      lit_[row] = tree.point_lambdas[row] >= level_;
      marked_.push_back(lit_[row] && node_at(tree, row, level_) == shown.node);
    }
  }

  /// The ground that each cluster covers, or at a level, the ground that holds together there.
  void halos() const {
    for (int row = 0; row < rows(); ++row) {
      if (!lit_[row] || (label(row) < 0 && level_ == 0)) continue;
      ball(row, halo(row), theme_.tint(level_ > 0 ? theme_.accent : color(row), 0.16F), true);
    }
  }

  void marks() const {
    for (int row = 0; row < rows(); ++row) {
      if (marked_[row]) ball(row, halo(row), theme_.tint(theme_.ink, 0.22F), true);
    }
  }

  void cores() const {
    const float opacity = std::clamp(9 / std::sqrt(static_cast<float>(rows() + 1)), 0.1F, 0.6F);
    for (int row = 0; row < rows(); ++row) {
      if (lit_[row]) ball(row, pixels(core(row)), faded(color(row), opacity), false);
    }
  }

  void edges() const {
    const SpanningTree& tree = scene_.spanning_tree;
    for (std::size_t edge = 0; edge < tree.from.size(); ++edge) {
      if (tree.reachabilities[edge] * level_ > 1) break;
      const int from = tree.from[edge];
      const int to = tree.to[edge];
      const bool within = label(from) >= 0 && label(from) == label(to);
      canvas_.AddLine(places_[from], places_[to], within ? color(from) : theme_.outlier,
                      within ? 1.25F : 0.8F);
    }
  }

  void points(Layer layer) const {
    const float usual = layer == Layer::tree || layer == Layer::cores ? dot_ * 0.75F : dot_;
    for (int row = 0; row < rows(); ++row) {
      const ImVec2 at = places_[row];
      const float strength = layer == Layer::strength ? scene_.clusters.probabilities[row] : 1;
      if (!lit_[row]) {
        canvas_.AddCircleFilled(at, usual * 0.6F, faded(theme_.outlier, 0.35F));
      } else if (label(row) >= 0) {
        canvas_.AddCircleFilled(at, usual * (0.5F + 0.5F * strength),
                                faded(color(row), 0.12F + 0.8F * strength * strength));
      } else {
        for (const ImVec2 arm : {ImVec2(usual, usual), ImVec2(usual, -usual)}) {
          canvas_.AddLine(at - arm * 0.9F, at + arm * 0.9F, theme_.outlier, 1.1F);
        }
      }
    }
  }

  /// Each cluster's number, just above its middle so that its densest part stays in view.
  void numbers() const {
    const int count = static_cast<int>(scene_.clusters.selected_nodes.size());
    for (int id = 0; id < std::min(count, most_badges); ++id) {
      std::vector<ImVec2> members;
      for (int row = 0; row < rows(); ++row) {
        if (label(row) == id) members.push_back(places_[row]);
      }
      std::ranges::sort(members, {}, &ImVec2::y);
      const auto upper = std::span(members).first(members.size() / 4 + 1);
      ImVec2 place(0, upper[upper.size() / 8].y - 14);
      for (const ImVec2 member : upper) place.x += member.x / static_cast<float>(upper.size());
      panel_.badge(place, std::to_string(id), theme_.topic(id));
    }
  }

  /// A point's core ball, with a spoke to each neighbour inside it.
  void inspect(int row) const {
    ball(row, pixels(core(row)), faded(theme_.ink, 0.07F), true);
    for (int other = 0; other < rows(); ++other) {
      const ImVec2 way = places_[other] - places_[row];
      const float length = scene_.norm == Norm::euclidean ? std::hypot(way.x, way.y)
                                                          : std::abs(way.x) + std::abs(way.y);
      if (length > pixels(core(row)) + 0.01F) continue;
      canvas_.AddLine(places_[row], places_[other], faded(theme_.ink, 0.55F));
    }
    ball(row, pixels(core(row)), theme_.ink, false);
    canvas_.AddCircleFilled(places_[row], dot_ + 2, theme_.ink);
    canvas_.AddCircleFilled(places_[row], dot_, color(row));
  }

  int nearest(ImVec2 place) const {
    int nearest = -1;
    float least = 28;
    for (int row = 0; row < rows(); ++row) {
      const float distance = std::hypot(places_[row].x - place.x, places_[row].y - place.y);
      if (distance >= least) continue;
      least = distance;
      nearest = row;
    }
    return nearest;
  }

 private:
  int rows() const { return scene_.points.rows; }
  int label(int row) const { return scene_.clusters.labels[row]; }
  ImU32 color(int row) const { return theme_.topic(label(row)); }
  double core(int row) const { return scene_.spanning_tree.core_distances[row]; }
  float pixels(double length) const { return static_cast<float>(length) * panel_.scale(); }

  float halo(int row) const {
    const double reach = level_ > 0 ? 0.5 / level_ : 0.5 * core(row);
    return std::clamp(pixels(reach), dot_ + 2.5F, level_ > 0 ? 60.0F : 13.0F);
  }

  /// A disc, or under the Manhattan distance a diamond.
  void ball(int row, float radius, ImU32 color, bool filled) const {
    const int sides = scene_.norm == Norm::euclidean ? 0 : 4;
    if (filled) {
      canvas_.AddCircleFilled(places_[row], radius, color, sides);
    } else {
      canvas_.AddCircle(places_[row], radius, color, sides);
    }
  }

  const Panel& panel_;
  const Theme& theme_;
  ImDrawList& canvas_;
  const Scene& scene_;
  double level_;
  float dot_;
  std::vector<ImVec2> places_;
  /// Still there at the level shown; and in the node that the pointer is at.
  std::vector<bool> lit_;
  std::vector<bool> marked_;
};

}  // namespace

void draw_cloud(const Frame& frame, const Picture& picture, const Pointing& shown,
                Pointing& found) {
  const Panel panel(frame, 0, {0, cloud_width}, {0, cloud_height});
  if (!panel) return;
  const ViewOptions& options = picture.options;
  const CloudPainter painter(panel, picture, shown);
  if (options.layer == Layer::clusters) painter.halos();
  painter.marks();
  if (options.layer == Layer::cores) painter.cores();
  if (options.layer == Layer::tree) painter.edges();
  painter.points(options.layer);
  if (shown.point >= 0) {
    painter.inspect(shown.point);
  } else if (level_shown(picture, shown) == 0) {
    painter.numbers();
  }

  if (!panel.pointed_at()) return;
  const ImPlotPoint at = panel.pointer();
  if (options.tool == Tool::inspect) {
    found.point = painter.nearest(panel.pixel(at.x, at.y));
    return;
  }
  found.brush_x = static_cast<int>(std::lround(at.x * grid_steps));
  found.brush_y = static_cast<int>(std::lround(at.y * grid_steps));
  const auto radius = static_cast<float>(options.brush_radius / grid_steps * panel.scale());
  panel.canvas().AddCircleFilled(panel.pixel(at.x, at.y), radius, faded(frame.theme.accent, 0.1F));
  panel.canvas().AddCircle(panel.pixel(at.x, at.y), radius, frame.theme.accent, 0, 1.5F);
}

}  // namespace topiclab::sim
