pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Objects, not an archive: failure.c must take the place of the server's log.
add_library(simulation OBJECT audit.c competitors.c failure.c garbage.c ledger.c people.c points.c ranks.c
                              rescues.c secrets.c simulation.c storage.c tally.c wire.c)
target_link_libraries(simulation PUBLIC gemrace-core)

add_executable(gemrace-simulate main.c)
target_link_libraries(gemrace-simulate PRIVATE simulation)

add_executable(test_simulation test_simulation.c)
set_target_properties(test_simulation PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(test_simulation PRIVATE simulation PkgConfig::CMOCKA)
add_test(NAME test_simulation COMMAND test_simulation)
