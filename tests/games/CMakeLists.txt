baize_test(games baize_billiards)
baize_add_folders(.)

# The same compile of HEADER succeeds as a part of OWNER, and is refused as a part of STRANGER, which does not link it.
function(baize_test_header_guard name header owner stranger)
  foreach(role IN ITEMS owner stranger)
    add_test(NAME Headers.${name}.${role} COMMAND_EXPAND_LISTS
             COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -include ${header} -x c++ /dev/null
                     "-I$<JOIN:$<TARGET_PROPERTY:baize_${${role}},INCLUDE_DIRECTORIES>,;-I>")
  endforeach()
  set_tests_properties(Headers.${name}.stranger PROPERTIES ENVIRONMENT LC_ALL=C
                       PASS_REGULAR_EXPRESSION "${header}(: No such file|' file not found)")
endfunction()

baize_test_header_guard(RallyCannotSeeBilliards games/billiards/family.hpp billiards rally)
baize_test_header_guard(CastlesCannotSeeCurling games/curling/family.hpp curling castles)
baize_test_header_guard(RulesCannotSeeTheLook games/curling/look/rink.hpp curling_look curling_rules)
baize_test_header_guard(LinkingAFolderDoesNotShowATargetInsideIt vision/camera/clip.hpp camera kit)
