# The language, the warnings, the sanitizers and the compiler cache.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Without NDEBUG: assertions guard against our own mistakes in releases too.
set(CMAKE_CXX_FLAGS_RELEASE -O2)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder's sources as one unit")

# Structs have working defaults, so an initialiser names only the fields that it changes.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# To g++, a source that is one part of a unit looks like a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
# g++ 14 takes a string in an empty std::optional for one that is read uninitialised.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
  add_compile_options(-Wno-maybe-uninitialized)
endif()
# Assertions name their files from the top of the checkout, wherever that is.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fmacro-prefix-map=../=)

set(BAIZE_SANITIZER "" CACHE STRING "address or thread, with clang: see scripts/test-sanitized")
if(BAIZE_SANITIZER)
  set(checks_address -fsanitize=address,undefined -fno-sanitize-recover=all)
  set(checks_thread -fsanitize=thread)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
  # Warnings are left to the ordinary build: clang finds a deprecation inside libstdc++ 12's own stable_sort.
  add_compile_options(${checks_${BAIZE_SANITIZER}} -w)
  add_link_options(${checks_${BAIZE_SANITIZER}} -fuse-ld=lld-19 LINKER:--as-needed)
  # SDL and EGL unload their drivers at exit, and what those hold in their globals would then be taken for leaks.
  file(CONFIGURE OUTPUT keep_loaded.cpp CONTENT "extern \"C\" int dlclose(void*) { return 0; }\n")
  add_library(keep_loaded OBJECT ${CMAKE_CURRENT_BINARY_DIR}/keep_loaded.cpp)
  link_libraries($<TARGET_OBJECTS:keep_loaded>)
endif()

# With base_dir, every checkout on a machine shares one cache.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
