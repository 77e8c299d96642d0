#pragma once

#include <emscripten/html5_webgl.h>
#include <implot.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sim/theme.h"

namespace topiclab::sim {

/// What the page knows at the moment of a frame. Lengths are CSS pixels.
struct Frame {
  float width = 0;
  float height = 0;
  float pixel_ratio = 1;
  /// Left, top, width and height of each panel. The page lays them out.
  std::vector<float> panels;
  /// Negative when the pointer is elsewhere.
  float pointer_x = -1;
  float pointer_y = -1;
  bool pressed = false;
  /// The keyboard is moving the pointer, so the surface must show where it is.
  bool draws_pointer = false;
  Theme theme;
};

/// One canvas with its own WebGL, Dear ImGui and ImPlot contexts. It draws when the page asks.
class Surface {
 public:
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface();

  /// `target` names a canvas among Emscripten's special targets. False if there is no WebGL 2.
  bool open(const std::string& target, std::vector<std::uint8_t> font);
  void draw(const Frame& frame);
  /// Whether another frame would differ even if nothing else changed.
  virtual bool unsettled() const = 0;

 protected:
  Surface() = default;
  virtual void draw_panels(const Frame& frame) = 0;

 private:
  void make_current() const;

  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE webgl_ = 0;
  ImGuiContext* imgui_ = nullptr;
  ImPlotContext* implot_ = nullptr;
  std::vector<std::uint8_t> font_;
};

}  // namespace topiclab::sim
