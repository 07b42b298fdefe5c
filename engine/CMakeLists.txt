file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(mexplore STATIC ${sources})
add_library(mexplore::mexplore ALIAS mexplore)
target_compile_features(mexplore PUBLIC cxx_std_23)
target_include_directories(mexplore PUBLIC include PRIVATE src)

if(EMSCRIPTEN)
  # Every page carries the engine, so only the hot loops trade size for speed.
  target_compile_options(mexplore PRIVATE -Os)
  set(hot ${sources})
  list(FILTER hot INCLUDE REGEX "(_kernel|/part_index|/value_search)\\.cpp$")
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O3)
  set(cold ${sources})
  set(cold_folders "claims|figures|lab|patterns|teach")
  string(JOIN "|" cold_files
    call catalogue cell_position check context cutting_program cycle editing explain fail fusion heap_moves
    loops markup octal parser period program resolver twin)
  list(FILTER cold INCLUDE REGEX "/src/(${cold_folders})/[^/]*$|/(${cold_files})\\.cpp$")
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

# For the bindings and the tests, which reach past the public headers.
add_library(mexplore_internals INTERFACE)
target_include_directories(mexplore_internals INTERFACE src)
target_link_libraries(mexplore_internals INTERFACE mexplore)
