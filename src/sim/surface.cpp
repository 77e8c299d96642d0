#include "sim/surface.h"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>

#include <utility>

namespace topiclab::sim {
namespace {

constexpr float font_size = 14;

void apply_style(const Theme& theme) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_Text] = ImColor(theme.ink);
  ImPlotStyle& plot = ImPlot::GetStyle();
  plot.PlotPadding = {0, 0};
  plot.PlotMinSize = {1, 1};
  plot.PlotBorderSize = 0;
  plot.MinorAlpha = 1;
  plot.Colors[ImPlotCol_PlotBg] = ImColor(theme.background);
  plot.Colors[ImPlotCol_AxisText] = ImColor(theme.muted);
  plot.Colors[ImPlotCol_AxisGrid] = ImColor(theme.grid);
}

void draw_pointer(const Theme& theme) {
  const ImVec2 at = ImGui::GetMousePos();
  ImDrawList& canvas = *ImGui::GetForegroundDrawList();
  for (const ImVec2 arm : {ImVec2(1, 0), ImVec2(-1, 0), ImVec2(0, 1), ImVec2(0, -1)}) {
    canvas.AddLine(at + arm * 4, at + arm * 11, theme.ink, 2);
  }
}

}  // namespace

bool Surface::open(const std::string& target, std::vector<std::uint8_t> font) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = false;
  // The picture must last between the rare frames, to be saved as an image.
  attributes.preserveDrawingBuffer = true;
  webgl_ = emscripten_webgl_create_context(target.c_str(), &attributes);
  if (webgl_ == 0) return false;

  imgui_ = ImGui::CreateContext();
  implot_ = ImPlot::CreateContext();
  make_current();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  font_ = std::move(font);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  io.Fonts->AddFontFromMemoryTTF(font_.data(), static_cast<int>(font_.size()), font_size, &config);
  return ImGui_ImplOpenGL3_Init("#version 300 es");
}

Surface::~Surface() {
  if (webgl_ == 0) return;
  make_current();
  ImGui_ImplOpenGL3_Shutdown();
  ImPlot::DestroyContext(implot_);
  ImGui::DestroyContext(imgui_);
  emscripten_webgl_destroy_context(webgl_);
}

void Surface::make_current() const {
  emscripten_webgl_make_context_current(webgl_);
  ImGui::SetCurrentContext(imgui_);
  ImPlot::SetCurrentContext(implot_);
}

void Surface::draw(const Frame& frame) {
  make_current();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {frame.width, frame.height};
  io.DisplayFramebufferScale = {frame.pixel_ratio, frame.pixel_ratio};
  io.AddMousePosEvent(frame.pointer_x, frame.pointer_y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, frame.pressed);
  apply_style(frame.theme);

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("surface", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  draw_panels(frame);
  if (frame.draws_pointer) draw_pointer(frame.theme);
  ImGui::End();
  ImGui::Render();

  const ImVec4 background = ImColor(frame.theme.background);
  glClearColor(background.x, background.y, background.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace topiclab::sim
