#include "sim/panel.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace topiclab::sim {
namespace {

void set_up(ImAxis id, const Axis& axis, float pixels) {
  ImPlotAxisFlags flags = ImPlotAxisFlags_NoTickMarks | ImPlotAxisFlags_NoHighlight;
  if (axis.format == nullptr) flags |= ImPlotAxisFlags_NoDecorations;
  if (id == ImAxis_X1) flags |= ImPlotAxisFlags_NoGridLines;
  ImPlot::SetupAxis(id, nullptr, flags);
  ImPlot::SetupAxisLimits(id, axis.low, axis.high, ImPlotCond_Always);
  if (axis.format == nullptr) return;

  const double unit = (axis.high - axis.low) / pixels;
  const double least = std::max(1.0, unit * axis.tick_spacing);
  const double power = std::pow(10, std::floor(std::log10(least)));
  const double step = power * (least <= power       ? 1
                               : least <= 2 * power ? 2
                               : least <= 5 * power ? 5
                                                    : 10);
  std::vector<double> ticks;
  // A label at the very end would be cut in half.
  for (int tick = static_cast<int>(std::ceil(axis.low / step)); tick * step < axis.high - 7 * unit;
       ++tick) {
    ticks.push_back(tick * step);
  }
  ImPlot::SetupAxisFormat(id, axis.format);
  ImPlot::SetupAxisTicks(id, ticks.data(), static_cast<int>(ticks.size()));
}

}  // namespace

Panel::Panel(const Frame& frame, int index, const Axis& x, const Axis& y)
    : theme_(frame.theme), limits_(x.low, x.high, y.low, y.high) {
  const auto box = std::span(frame.panels).subspan(std::size_t{4} * index, 4);
  corner_ = {box[0], box[1]};
  size_ = {box[2], box[3]};
  if (std::min(size_.x, size_.y) < 40) return;
  ImGui::SetCursorScreenPos(corner_);
  const std::string name = "##panel" + std::to_string(index);
  open_ = ImPlot::BeginPlot(name.c_str(), size_,
                            ImPlotFlags_CanvasOnly | ImPlotFlags_NoFrame | ImPlotFlags_NoInputs);
  if (!open_) return;
  set_up(ImAxis_X1, x, size_.x);
  set_up(ImAxis_Y1, y, size_.y);
  origin_ = ImPlot::PlotToPixels(0, 0);
  const ImVec2 area = ImPlot::GetPlotSize();
  scale_ = area / ImVec2(static_cast<float>(x.high - x.low), static_cast<float>(y.low - y.high));
  canvas_ = ImPlot::GetPlotDrawList();
  ImPlot::PushPlotClipRect();

  const ImGuiIO& io = ImGui::GetIO();
  const ImVec2 at = (frame.pressed ? io.MouseClickedPos[0] : io.MousePos) - corner_;
  pointed_at_ = at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y;
}

Panel::~Panel() {
  if (!open_) return;
  ImPlot::PopPlotClipRect();
  ImPlot::EndPlot();
}

ImPlotPoint Panel::pointer() const { return limits_.Clamp(ImPlot::GetPlotMousePos()); }

void Panel::badge(ImVec2 centre, const std::string& text, ImU32 color) const {
  const ImVec2 extent = ImGui::CalcTextSize(text.c_str());
  const ImVec2 half(std::max(9.0F, std::ceil(extent.x / 2) + 5), 9);
  const ImVec2 low = corner_ + half;
  const ImVec2 high = corner_ + size_ - half;
  centre = {std::round(std::max(low.x, std::min(centre.x, high.x))),
            std::round(std::max(low.y, std::min(centre.y, high.y)))};
  ImDrawList& above = *ImGui::GetForegroundDrawList();
  above.AddRectFilled(centre - half, centre + half, theme_.background, half.y);
  above.AddRect(centre - half, centre + half, color, half.y, 1.5F);
  above.AddText(centre - extent / 2 + ImVec2(0.5F, 0), theme_.ink, text.c_str());
}

void Panel::dashed_line(ImVec2 from, ImVec2 to, ImU32 color) const {
  const float length = std::hypot(to.x - from.x, to.y - from.y);
  const ImVec2 dash = (to - from) * (4 / length);
  for (int index = 0; index < static_cast<int>(length / 4); index += 2) {
    const ImVec2 start = from + dash * static_cast<float>(index);
    canvas_->AddLine(start, start + dash, color, 1.25F);
  }
}

}  // namespace topiclab::sim
