#pragma once

// Dear ImGui and ImPlot read this before their own headers.

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_SSE
#define IMGUI_IMPL_OPENGL_ES3
#define IMPLOT_CUSTOM_NUMERIC_TYPES (double)

// WebGL cannot offset its indices, and a cloud takes more than 65,536 vertices.
#define ImDrawIdx unsigned int  // NOLINT(readability-identifier-naming)
