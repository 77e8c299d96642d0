#include "bindings/typed_arrays.h"

#include "sim/surface.h"

using namespace emscripten;
using namespace topiclab::sim;

EMSCRIPTEN_BINDINGS(surface) {
  value_object<Theme>("Theme")
      .field("background", &Theme::background)
      .field("ink", &Theme::ink)
      .field("muted", &Theme::muted)
      .field("grid", &Theme::grid)
      .field("accent", &Theme::accent)
      .field("outlier", &Theme::outlier)
      .field("topics", &Theme::topics);

  value_object<Frame>("Frame")
      .field("width", &Frame::width)
      .field("height", &Frame::height)
      .field("pixelRatio", &Frame::pixel_ratio)
      .field("panels", &Frame::panels)
      .field("pointerX", &Frame::pointer_x)
      .field("pointerY", &Frame::pointer_y)
      .field("pressed", &Frame::pressed)
      .field("drawsPointer", &Frame::draws_pointer)
      .field("theme", &Frame::theme);

  class_<Surface>("Surface")
      .function("open", &Surface::open)
      .function("draw", &Surface::draw)
      .function("unsettled", &Surface::unsettled);
}
