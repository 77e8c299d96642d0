#pragma once

#include <imgui.h>

#include <vector>

namespace topiclab::sim {

/// The page's colours, as the bytes red, green, blue and alpha.
struct Theme {
  ImU32 background = 0;
  ImU32 ink = 0;
  ImU32 muted = 0;
  ImU32 grid = 0;
  ImU32 accent = 0;
  ImU32 outlier = 0;
  std::vector<int> topics;

  ImU32 topic(int id) const { return id < 0 ? outlier : topics[id % topics.size()]; }

  /// An opaque colour `strength` of the way from the background, so that overlaps do not darken.
  ImU32 tint(ImU32 color, float strength) const {
    const ImVec4 from = ImColor(background);
    const ImVec4 to = ImColor(color);
    return ImColor(from + (to - from) * strength);
  }
};

inline ImU32 faded(ImU32 color, float opacity) { return ImGui::GetColorU32(color, opacity); }

}  // namespace topiclab::sim
