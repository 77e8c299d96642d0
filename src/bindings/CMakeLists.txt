file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER binding_sources EXCLUDE REGEX "relaxed_kernel.cpp$")
add_executable(core ${binding_sources} relaxed_kernel.wasm)
target_link_libraries(core PRIVATE algorithms embind)
target_precompile_headers(core PRIVATE typed_arrays.h)
# The bindings only copy data, so their size matters more than their speed.
target_compile_options(core PRIVATE -Os)
set_target_properties(core PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(core PRIVATE
  -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web,worker,node
  -sEXPORT_EXCEPTION_HANDLING_HELPERS -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore)

if(TOPICLAB_THREADS)
  set_target_properties(core PROPERTIES OUTPUT_NAME core-threads)
  target_link_options(core PRIVATE -sPTHREAD_POOL_SIZE=Module.helperThreads)
else()
  target_link_options(core PRIVATE --emit-tsd core.d.mts)
endif()

# The relaxed-SIMD kernel is linked alone, with no runtime and no stack, and embed.cpp embeds it.
add_library(relaxed_kernel OBJECT relaxed_kernel.cpp)
target_include_directories(relaxed_kernel PRIVATE ..)
target_compile_options(relaxed_kernel PRIVATE -mrelaxed-simd)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config LLVM_ROOT
  OUTPUT_VARIABLE llvm_root OUTPUT_STRIP_TRAILING_WHITESPACE)
add_custom_command(OUTPUT relaxed_kernel.wasm
  COMMAND ${llvm_root}/wasm-ld $<TARGET_OBJECTS:relaxed_kernel> -o relaxed_kernel.wasm
    --export=multiply_fused --export=multiply_split --export=fused_is_emulated
    --no-entry --strip-all --stack-first -z stack-size=0
    --import-memory --max-memory=4294967296 $<$<BOOL:${TOPICLAB_THREADS}>:--shared-memory>
  DEPENDS relaxed_kernel $<TARGET_OBJECTS:relaxed_kernel> COMMAND_EXPAND_LISTS VERBATIM)
set_source_files_properties(embed.cpp PROPERTIES
  OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/relaxed_kernel.wasm
  COMPILE_OPTIONS "--embed-dir=${CMAKE_CURRENT_BINARY_DIR};-Wno-c23-extensions")
