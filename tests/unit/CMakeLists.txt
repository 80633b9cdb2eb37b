pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_*.c is a program; every other C file here is support that they share.
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
if(NOT TARGET gemrace-screens)
  message(STATUS "Leaving out the desktop client's tests")
  list(FILTER tests EXCLUDE REGEX "/test_desktop_[^/]*$")
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support})
target_compile_definitions(test-support PUBLIC TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test-support PUBLIC gemrace-protocol PkgConfig::CMOCKA gemrace-core)

foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE test-support)
  if(name MATCHES "^test_desktop_")
    target_link_libraries(${name} PRIVATE gemrace-screens)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(test_link_address PRIVATE gemrace-link)
target_link_libraries(test_script PRIVATE gemrace-script)
target_link_libraries(test_load PRIVATE gemrace-load)
target_link_libraries(test_load_wire PRIVATE gemrace-load)

# A game that only the tests register. Its list and levels are linked ahead of the libraries' own, which are
# otherwise the very ones that the server is built from.
add_library(echo-game OBJECT echo/echo.c echo/list.c)
gemrace_embed(echo-game built_in_levels ${CMAKE_CURRENT_SOURCE_DIR}/echo/levels.json)
target_link_libraries(test_engine_extras PRIVATE echo-game)
add_executable(test_every_game_with_echo test_every_game.c)
set_target_properties(test_every_game_with_echo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_every_game_with_echo PRIVATE echo-game test-support)
add_test(NAME test_every_game_with_echo COMMAND test_every_game_with_echo)
