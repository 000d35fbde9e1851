# One folder is one target. These functions hold everything that such targets have in common.

# Adds each folder below DIRECTORY that has a CMakeLists.txt.
function(baize_add_folders directory)
  cmake_path(ABSOLUTE_PATH directory)
  file(GLOB lists CONFIGURE_DEPENDS ${directory}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# The sources of the current folder and its subfolders, less those subfolders that are targets of their own.
function(baize_folder_sources out)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB nested */CMakeLists.txt)
  foreach(list IN LISTS nested)
    cmake_path(GET list PARENT_PATH folder)
    file(GLOB_RECURSE theirs ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${theirs})
  endforeach()
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Each folder's sources are compiled as one unit, so that the headers which they share are read once.
function(baize_unite_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
    cmake_path(GET name PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${target}_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Fills DESTINATION with links to the current folder's headers and subfolders, less those that are targets of their own.
function(baize_link_headers destination)
  file(MAKE_DIRECTORY ${destination})
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
  file(GLOB stale ${destination}/*)
  foreach(entry IN LISTS entries)
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
    if(entry MATCHES "\\.hpp$" OR (IS_DIRECTORY ${path} AND NOT EXISTS ${path}/CMakeLists.txt))
      list(REMOVE_ITEM stale ${destination}/${entry})
      if(NOT IS_SYMLINK ${destination}/${entry})
        file(CREATE_LINK ${path} ${destination}/${entry} SYMBOLIC)
      endif()
    endif()
  endforeach()
  if(stale)
    file(REMOVE ${stale})
  endif()
endfunction()

# baize_library(NAME [PUBLIC libraries...] [PRIVATE libraries...]) makes the current folder the library baize_NAME.
#
# Its headers are included as "folder/header.hpp", through an include directory that holds links to them and to
# nothing else. So a target sees the headers of what it links, and a wrong dependency fails to compile.
function(baize_library name)
  set(target baize_${name})
  baize_folder_sources(sources)
  add_library(${target} STATIC ${sources})
  baize_unite_by_folder(${target})
  if(ARGN)
    target_link_libraries(${target} ${ARGN})
  endif()

  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE folder)
  string(REGEX REPLACE "^(src|tests)/" "" folder ${folder})
  set(root ${PROJECT_BINARY_DIR}/headers/${target})
  baize_link_headers(${root}/${folder})
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# For a target in which no time is spent, and which is quicker to build so.
function(baize_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# baize_test(NAME libraries...) makes the current folder the program build/tests/NAME_tests, which ctest runs from the
# top of the checkout. Its tests have that name as their label.
function(baize_test name)
  baize_folder_sources(sources)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} baize_test_support GTest::gmock_main)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                                                 UNITY_BUILD_BATCH_SIZE 7)
  add_dependencies(test_programs ${name}_tests)
  baize_optimise_lightly(${name}_tests)
  set(most_seconds 300)
  if(BAIZE_SANITIZER OR CMAKE_CROSSCOMPILING)
    set(most_seconds 3000)
  endif()
  if(BAIZE_SANITIZER)
    target_compile_options(${name}_tests PRIVATE -O0)
  endif()
  gtest_discover_tests(${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${most_seconds} LABELS ${name}_tests)
endfunction()
