file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${binding_sources})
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
