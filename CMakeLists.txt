cmake_minimum_required(VERSION 3.28)
project(accessor_lens LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT DEFINED ENV{LENS_TOOLCHAIN})
  message(FATAL_ERROR "LENS_TOOLCHAIN is not set. Build with `npm run build`, which installs the toolchain.")
endif()
set(toolchain "$ENV{LENS_TOOLCHAIN}")

add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -Werror)

if(EMSCRIPTEN)
  # The download is small by default; the files that loop over vertices are fast instead.
  add_compile_options(-Oz -flto -msimd128 -fno-exceptions -fno-rtti -DNDEBUG -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
else()
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cpp)

# Only these header libraries: the rest of the toolchain's include/ holds native headers.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/include)
foreach(library boost magic_enum nlohmann utf8)
  file(CREATE_LINK ${toolchain}/include/${library} ${CMAKE_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/include)

# A library of the core, made of these sources. Most of the time of the compiler and of clang-tidy goes on standard
# headers, so the files of each folder are one translation unit.
function(add_core name type)
  add_library(${name} ${type} ${ARGN})
  target_include_directories(${name} PUBLIC src)
  target_compile_definitions(${name} PRIVATE JSON_NO_IO JSON_NOEXCEPTION)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
foreach(source IN LISTS core_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

if(EMSCRIPTEN)
  # There are two modules: all that a first picture needs, and everything. Each has a library of its own,
  # which differ in how these files are compiled: for size in the small one, and for speed in the full one.
  # LENS_SMALL leaves out what the small one can do without.
  set(hot_sources
    src/accessor/comparison.cpp src/accessor/kernel.cpp src/container/text.cpp src/container/uri.cpp
    src/describe/inspect.cpp src/gltf/fields.cpp src/gltf/json.cpp src/gltf/json_scalars.cpp
    src/gltf/json_writer.cpp src/gltf/parse_meshes.cpp src/gltf/parse_storage.cpp src/picture/fill.cpp
    src/picture/side.cpp src/rule/model_rule.cpp src/scene/deform.cpp src/scene/spread.cpp src/scene/vertices.cpp)
  list(TRANSFORM hot_sources PREPEND ${CMAKE_SOURCE_DIR}/)
  # Of those, some are too slow at -Oz even for the small one.
  set_source_files_properties(src/accessor/kernel.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")
  set_source_files_properties(
    src/accessor/comparison.cpp src/container/text.cpp src/gltf/json.cpp src/gltf/json_writer.cpp src/scene/deform.cpp
    src/scene/vertices.cpp
    PROPERTIES COMPILE_OPTIONS $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,core_small>:-Os>)

  # The other files are compiled once, for both: for speed, for a balance, or for size.
  file(GLOB fast_sources CONFIGURE_DEPENDS
    src/check/values.cpp src/diff/finder.cpp src/diff/flat_mesh.cpp src/diff/formats/text.cpp src/diff/match.cpp
    src/diff/point_tree.cpp src/diff/scene_reader.cpp src/gltf/long_uris.cpp src/scene/elements.cpp
    src/scene/geometry.cpp src/shape/*.cpp)
  file(GLOB_RECURSE balanced_sources CONFIGURE_DEPENDS
    src/accessor/compare.cpp src/diagnose/*.cpp src/explain/*.cpp src/picture/pick.cpp)
  list(REMOVE_ITEM core_sources ${hot_sources} ${fast_sources} ${balanced_sources})
  add_core(core_fast OBJECT ${fast_sources})
  add_core(core_balanced OBJECT ${balanced_sources})
  add_core(core_rest OBJECT ${core_sources})
  target_compile_options(core_fast PRIVATE -O2 -fno-unroll-loops)
  target_compile_options(core_balanced PRIVATE -Os)

  foreach(name core_small core_full)
    add_core(${name} STATIC ${hot_sources})
    target_link_libraries(${name} PRIVATE core_fast core_balanced core_rest)
  endforeach()
  target_compile_definitions(core_small PRIVATE LENS_SMALL)
  target_compile_options(core_full PRIVATE -O2 -fno-unroll-loops)

  file(GLOB shared_bindings CONFIGURE_DEPENDS wasm/*.cpp)
  list(FILTER shared_bindings EXCLUDE REGEX "_module.cpp$")
  add_library(bindings OBJECT ${shared_bindings})
  target_include_directories(bindings PUBLIC src wasm)
  target_link_libraries(bindings PUBLIC embind)
  target_link_options(bindings PUBLIC
    -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check -Wl,--wrap=strtod
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0)

  add_executable(small wasm/small_module.cpp)
  target_link_libraries(small PRIVATE bindings core_small)
  target_link_options(small PRIVATE -Oz -sJS_MATH -sMALLOC=emmalloc -sBINARYEN_EXTRA_PASSES=--converge,-Oz
    --profiling-funcs -Wl,--wrap=snprintf)
  # Rebuilding the control flow saves 1 KB. In the order of their names, like functions lie together, which gzip makes 2 KB smaller.
  add_custom_command(TARGET small POST_BUILD
    COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt small.wasm -o small.wasm
      --mvp-features --enable-simd --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int --enable-mutable-globals
      --flatten --rereloop -Oz -Oz --coalesce-locals-learning --reorder-locals --reorder-functions-by-name --strip-debug)
  # Its methods are some of those of the full module, whose types stand for both.
  file(WRITE ${CMAKE_BINARY_DIR}/small.d.ts "export { default } from './lens.js';\n")

  add_executable(lens wasm/full_module.cpp)
  target_link_libraries(lens PRIVATE bindings core_full)
  target_link_options(lens PRIVATE -Os "SHELL:--emit-tsd lens.d.ts")

  add_executable(print_tables scripts/tables.cpp)
  target_compile_options(print_tables PRIVATE -O0 -fno-lto)
  target_link_libraries(print_tables PRIVATE core_small)
  target_link_options(print_tables PRIVATE -Wno-version-check -sENVIRONMENT=node)
  set_target_properties(print_tables PROPERTIES SUFFIX .cjs)
  add_custom_command(OUTPUT tables.ts COMMAND print_tables > tables.ts DEPENDS print_tables)
  add_custom_target(tables ALL DEPENDS tables.ts)

  add_executable(kernel_bench EXCLUDE_FROM_ALL tests/bench/kernel.cpp)
  target_compile_options(kernel_bench PRIVATE -O2)
  target_link_libraries(kernel_bench PRIVATE core_full)
  target_link_options(kernel_bench PRIVATE -Os -flto -msimd128 -Wno-version-check -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH)
  set_target_properties(kernel_bench PROPERTIES SUFFIX .cjs)
else()
  add_core(core STATIC ${core_sources})
  find_package(GTest REQUIRED PATHS ${toolchain} NO_DEFAULT_PATH)
  find_package(meshoptimizer REQUIRED PATHS ${toolchain} NO_DEFAULT_PATH)
  target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link)

  set(CMAKE_UNITY_BUILD ON)
  add_library(support STATIC
    tests/support/exercise.cpp tests/support/host.cpp tests/support/rich_file.cpp tests/support/writer.cpp)
  target_include_directories(support PUBLIC tests)
  target_link_libraries(support PUBLIC core meshoptimizer::meshoptimizer)

  file(GLOB core_tests CONFIGURE_DEPENDS tests/*/*.cpp)
  list(FILTER core_tests EXCLUDE REGEX "/tests/(bench|fuzz|support)/[^/]+$")
  add_executable(core_tests ${core_tests})
  set_target_properties(core_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 5)
  target_compile_options(core_tests PRIVATE -O0)
  target_link_libraries(core_tests PRIVATE support GTest::gtest_main)

  set(CMAKE_UNITY_BUILD OFF)
  add_executable(write_seeds tests/support/write_seeds.cpp)
  target_link_libraries(write_seeds PRIVATE support)

  file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*.cpp)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    add_executable(fuzz_${name} ${source})
    target_link_libraries(fuzz_${name} PRIVATE support)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
