#include "sim/hdbscan/simulator.h"

#include <utility>

namespace topiclab::sim {

void HdbscanSimulator::set_scene(Scene scene) {
  picture_.scene = std::move(scene);
  picture_.landscape = lay_out(picture_.scene);
  pointing_.point = pointing_.node = -1;
}

void HdbscanSimulator::set_sweep(HdbscanSweep sweep) {
  picture_.sweep = std::move(sweep);
  pointing_.step = -1;
}

void HdbscanSimulator::draw_panels(const Frame& frame) {
  Pointing found;
  found.held = frame.pressed;
  draw_cloud(frame, picture_, pointing_, found);
  draw_landscape(frame, picture_, pointing_, found);
  draw_staircases(frame, picture_, pointing_, found);
  unsettled_ = found.point != pointing_.point || found.node != pointing_.node ||
               found.step != pointing_.step || found.level != pointing_.level;
  pointing_ = found;
}

}  // namespace topiclab::sim
