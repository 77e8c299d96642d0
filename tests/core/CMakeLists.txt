find_package(doctest REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core-tests ${test_sources})
target_include_directories(core-tests PRIVATE .)
target_link_libraries(core-tests PRIVATE algorithms doctest::doctest)
target_compile_options(core-tests PRIVATE -O1)
set_target_properties(core-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  # Node would read a .js file in this package as an ES module.
  set_target_properties(core-tests PROPERTIES SUFFIX .cjs)
  target_link_options(core-tests PRIVATE -O1 -sEXIT_RUNTIME)
  if(TOPICLAB_THREADS)
    target_link_options(core-tests PRIVATE -sPTHREAD_POOL_SIZE=4)
  endif()
endif()

add_test(NAME core COMMAND core-tests)
