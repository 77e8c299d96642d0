set(TOPICLAB_IMGUI_DIR ${PROJECT_SOURCE_DIR}/build/imgui CACHE PATH
  "Holds the sources of Dear ImGui in imgui/ and of ImPlot in implot/")
file(GLOB imgui_sources CONFIGURE_DEPENDS
  ${TOPICLAB_IMGUI_DIR}/imgui/imgui*.cpp
  ${TOPICLAB_IMGUI_DIR}/imgui/backends/imgui_impl_opengl3.cpp
  ${TOPICLAB_IMGUI_DIR}/implot/implot*.cpp)
list(FILTER imgui_sources EXCLUDE REGEX "_demo\\.cpp$")
if(NOT imgui_sources)
  message(STATUS "No simulators: `npm run build` puts Dear ImGui in ${TOPICLAB_IMGUI_DIR}")
  return()
endif()

add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${TOPICLAB_IMGUI_DIR}/imgui ${TOPICLAB_IMGUI_DIR}/implot)
target_include_directories(imgui PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(imgui PUBLIC IMGUI_USER_CONFIG="sim/imgui_options.h")
target_compile_options(imgui PRIVATE -Os -w)

file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS *.cpp)
add_executable(sim ${sim_sources} ../bindings/base.cpp ../bindings/hdbscan.cpp)
target_link_libraries(sim PRIVATE algorithms imgui embind)
target_compile_options(sim PRIVATE -Os)
set_target_properties(sim PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(sim PRIVATE
  -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets
  --emit-tsd sim.d.mts)
