cmake_minimum_required(VERSION 3.25)
project(topiclab LANGUAGES CXX)

option(TOPICLAB_THREADS "Build with threads (a wasm module then needs shared memory)" ON)
option(TOPICLAB_TESTS "Build the doctest suite" ON)
option(TOPICLAB_SANITIZE "Build natively with the address and undefined-behaviour sanitizers" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# A fused multiply-add rounds once instead of twice, so it would change results between machines.
add_compile_options(-Wall -Wextra -Wno-sign-compare -ffp-contract=off)

if(EMSCRIPTEN)
  # Eigen has no wasm back end: it vectorises through Emscripten's SSE headers.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
  # The packaged Binaryen is two versions behind the one that Emscripten names, and works.
  add_link_options(-Wno-version-check)
  # Eigen and doctest are headers, so the host's copies serve.
  set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
  if(TOPICLAB_THREADS)
    add_compile_options(-pthread)
    add_link_options(-pthread -Wno-pthreads-mem-growth -sDEFAULT_PTHREAD_STACK_SIZE=512KB)
  endif()
else()
  find_package(Threads REQUIRED)
  link_libraries(Threads::Threads)
  if(TOPICLAB_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
  endif()
endif()

find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE algorithm_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER algorithm_sources EXCLUDE REGEX "/src/(bindings|sim(/[^/]*)?)/[^/]*$")
add_library(algorithms STATIC ${algorithm_sources})
target_include_directories(algorithms PUBLIC src)
target_link_libraries(algorithms PUBLIC Eigen3::Eigen)
target_compile_definitions(algorithms PUBLIC
  EIGEN_DONT_PARALLELIZE TOPICLAB_THREADS=$<BOOL:${TOPICLAB_THREADS}>)

if(EMSCRIPTEN)
  add_subdirectory(src/bindings)
  if(NOT TOPICLAB_THREADS)
    add_subdirectory(src/sim)
  endif()
endif()

if(TOPICLAB_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
