pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo)

baize_library(render PUBLIC baize_core glm::glm PRIVATE PkgConfig::GLES PkgConfig::PANGO)

# shaders/ball.frag becomes the string shaders::ball_frag, and so on.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${shader} text)
  string(APPEND strings "inline constexpr const char* ${name} = R\"glsl(${text})glsl\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/shaders.hpp @ONLY
     CONTENT "#pragma once\nnamespace baize::render::shaders {\n@strings@}\n")
target_include_directories(baize_render SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
