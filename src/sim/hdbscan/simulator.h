#pragma once

#include "sim/hdbscan/panels.h"
#include "sim/surface.h"

namespace topiclab::sim {

/// Four linked panels: the cloud, the condensed tree, and the two staircases.
class HdbscanSimulator : public Surface {
 public:
  void set_scene(Scene scene);
  void set_sweep(HdbscanSweep sweep);
  void set_options(const ViewOptions& options) { picture_.options = options; }

  /// As of the last frame.
  Pointing pointing() const { return pointing_; }
  /// The last frame found the pointer at something that it had not marked.
  bool unsettled() const override { return unsettled_; }

 private:
  void draw_panels(const Frame& frame) override;

  Picture picture_;
  Pointing pointing_;
  bool unsettled_ = false;
};

}  // namespace topiclab::sim
