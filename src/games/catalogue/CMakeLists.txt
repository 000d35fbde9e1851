set(families billiards curling castles rally)

list(TRANSFORM families PREPEND baize_ OUTPUT_VARIABLE libraries)
baize_library(catalogue PUBLIC baize_games PRIVATE ${libraries})

# Each has a folder of its name, whose family.hpp declares `all_games`.
foreach(family IN LISTS families)
  string(APPEND includes "#include \"games/${family}/family.hpp\"\n")
  string(APPEND addresses "&${family}::all_games, ")
endforeach()
file(CONFIGURE OUTPUT generated/families.hpp @ONLY CONTENT
     "#pragma once\n#include <array>\n@includes@namespace baize::games {\ninline constexpr std::array families{@addresses@};\n}\n")
target_include_directories(baize_catalogue PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
