#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "sim/hdbscan/panels.h"

namespace topiclab::sim {
namespace {

struct Staircase {
  int panel;
  std::vector<double> heights;
  const char* format;
  const char* unit;
  ImU32 color;
  double ceiling;
};

void draw_staircase(const Frame& frame, const Picture& picture, const Staircase& stairs,
                    const Pointing& shown, Pointing& found) {
  const std::vector<int>& sizes = picture.sweep.sizes;
  const double top = stairs.ceiling;
  const Panel panel(frame, stairs.panel, {sizes.front() - 0.5, sizes.back() + 0.5, "%.0f"},
                    {-0.04 * top, top, stairs.format, 26});
  if (!panel) return;

  std::vector<double> xs;
  std::vector<double> ys;
  std::vector<ImVec2> line;
  for (std::size_t step = 0; step < sizes.size(); ++step) {
    for (const double side : {-0.5, 0.5}) {
      xs.push_back(sizes[step] + side);
      ys.push_back(stairs.heights[step]);
      const ImVec2 corner = panel.pixel(xs.back(), std::min(ys.back(), 2 * top));
      if (line.empty() || !(corner == line.back())) line.push_back(corner);
    }
  }
  ImPlotSpec shading;
  shading.FillColor = ImColor(faded(stairs.color, 0.14F));
  ImPlot::PlotShaded("##area", xs.data(), ys.data(), static_cast<int>(xs.size()), 0.0, shading);
  panel.canvas().AddPolyline(line.data(), static_cast<int>(line.size()), stairs.color, 2.0F);

  const auto mark = [&](int step, ImU32 color, bool labelled) {
    const ImVec2 at = panel.pixel(sizes[step], std::min(stairs.heights[step], top));
    panel.dashed_line(panel.pixel(sizes[step], 0), panel.pixel(sizes[step], top), color);
    panel.canvas().AddCircleFilled(at, 6, frame.theme.background);
    panel.canvas().AddCircleFilled(at, 4, color);
    const std::string text = std::to_string(std::lround(stairs.heights[step])) + stairs.unit;
    if (labelled) panel.badge(at + ImVec2(0, -18), text, color);
  };
  const int last = static_cast<int>(sizes.size()) - 1;
  mark(std::clamp(picture.options.min_cluster_size - sizes.front(), 0, last), frame.theme.ink,
       shown.step < 0);
  if (shown.step >= 0) mark(shown.step, frame.theme.muted, true);
  if (panel.pointed_at()) {
    found.step =
        std::clamp(static_cast<int>(std::lround(panel.pointer().x)) - sizes.front(), 0, last);
  }
}

}  // namespace

void draw_staircases(const Frame& frame, const Picture& picture, const Pointing& shown,
                     Pointing& found) {
  const HdbscanSweep& sweep = picture.sweep;
  if (sweep.sizes.empty()) return;
  const std::vector<double> counts(sweep.cluster_counts.begin(), sweep.cluster_counts.end());
  std::vector<double> percents = sweep.outlier_shares;
  for (double& share : percents) share *= 100;
  // The smallest sizes give dozens of specks, which would flatten the steps that matter.
  const double most = *std::max_element(counts.begin() + 4, counts.end());
  draw_staircase(frame, picture,
                 {2, counts, "%.0f", "", frame.theme.accent, std::max(4.0, 1.45 * most)}, shown,
                 found);
  const double highest =
      std::max(10.0, 1.3 * *std::max_element(percents.begin() + 2, percents.end()));
  draw_staircase(frame, picture, {3, percents, "%.0f%%", "%", frame.theme.outlier, highest}, shown,
                 found);
}

}  // namespace topiclab::sim
