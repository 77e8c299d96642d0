#pragma once

#include <implot.h>

#include <string>

#include "sim/surface.h"

namespace topiclab::sim {

struct Axis {
  double low = 0;
  double high = 1;
  /// A printf format for the ticks. Without one the axis is hidden.
  const char* format = nullptr;
  /// About how many pixels apart the ticks are. They are always whole numbers.
  float tick_spacing = 44;
};

/// An ImPlot plot that fills one of the page's panels, for as long as this object lives.
class Panel {
 public:
  Panel(const Frame& frame, int index, const Axis& x, const Axis& y);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();

  /// False for a panel with no room, in which nothing may be drawn.
  explicit operator bool() const { return open_; }

  const Theme& theme() const { return theme_; }
  ImDrawList& canvas() const { return *canvas_; }
  ImVec2 pixel(double x, double y) const {
    return origin_ + scale_ * ImVec2(static_cast<float>(x), static_cast<float>(y));
  }
  /// Pixels to a unit of the x axis.
  float scale() const { return scale_.x; }

  /// The pointer is over the panel, or in a drag that began there.
  bool pointed_at() const { return pointed_at_; }
  /// The pointer's place on the axes, kept within them.
  ImPlotPoint pointer() const;

  /// A label in a pill, moved if need be to stay inside the panel.
  void badge(ImVec2 centre, const std::string& text, ImU32 color) const;
  void dashed_line(ImVec2 from, ImVec2 to, ImU32 color) const;

 private:
  const Theme& theme_;
  ImPlotRect limits_;
  ImVec2 corner_;
  ImVec2 size_;
  ImVec2 origin_;
  ImVec2 scale_;
  ImDrawList* canvas_ = nullptr;
  bool open_ = false;
  bool pointed_at_ = false;
};

}  // namespace topiclab::sim
