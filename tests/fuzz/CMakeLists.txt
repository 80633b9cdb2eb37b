# Each fuzz_*.c is a program. Without libFuzzer it only replays the files that it is given.
add_library(fuzz-support STATIC support/fuzz.c support/replays.c)
target_link_libraries(fuzz-support PUBLIC gemrace-protocol)
add_library(fuzz-mutator OBJECT support/mutator.c)
add_library(fuzz-replayer OBJECT support/replayer.c)
target_link_libraries(fuzz-replayer PRIVATE fuzz-support)
add_custom_target(fuzzers)

function(fuzz_program name source)
  add_executable(fuzz_${name} ${source})
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(fuzz_${name} PRIVATE fuzz-support ${ARGN})
  if(GEMRACE_FUZZ)
    target_link_libraries(fuzz_${name} PRIVATE fuzz-mutator -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz-replayer)
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${seeds})
  endif()
  add_dependencies(fuzzers fuzz_${name})
endfunction()

function(fuzz_target name)
  fuzz_program(${name} fuzz_${name}.c ${ARGN})
endfunction()

# Each folder of common/games gets a target for its moves, under its own name.
file(GLOB game_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/common/games
     ${PROJECT_SOURCE_DIR}/common/games/*/*.h)
list(TRANSFORM game_headers REPLACE "/.*" "" OUTPUT_VARIABLE games)
list(REMOVE_DUPLICATES games)
foreach(game ${games})
  fuzz_program(${game} fuzz_moves.c)
  target_compile_definitions(fuzz_${game} PRIVATE FUZZ_GAME="${game}")
endforeach()

fuzz_target(lobby test-support)
fuzz_target(http test-support gemrace-net)
fuzz_target(frames gemrace-net)
fuzz_target(replay)
fuzz_target(levels)
fuzz_target(script gemrace-script)
if(TARGET gemrace-desktop)
  fuzz_target(desktop gemrace-desktop)
endif()

# The routes are part of the server's program, not of a library.
file(GLOB route_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/api/*.c)
target_sources(fuzz_http PRIVATE ${route_sources})
