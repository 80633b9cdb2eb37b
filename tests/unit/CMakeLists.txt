pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Each test_*.c is a program; every other C file here is support that they share.
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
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
