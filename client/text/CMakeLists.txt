# Compiles the catalogue, which docs/text.md describes, into what both clients load.
find_library(GETTEXTPO gettextpo REQUIRED)
add_executable(gemrace-text main.c engine_words.c)
set_target_properties(gemrace-text PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gemrace-text PRIVATE gemrace-protocol ${GETTEXTPO})

file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/assets/text/*.pot)
# libgettextpo keeps what its parser allocates.
add_custom_command(
  OUTPUT ${GENERATED_DIR}/text.json ${GENERATED_DIR}/gemrace.pot
  COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0
          $<TARGET_FILE:gemrace-text> ${GENERATED_DIR}/text.json ${GENERATED_DIR}/gemrace.pot ${parts}
  DEPENDS gemrace-text ${parts}
  COMMENT "Compiling the catalogue"
  VERBATIM)
add_custom_target(gemrace-catalogue DEPENDS ${GENERATED_DIR}/text.json)

add_executable(gemrace-text-select select.c)
set_target_properties(gemrace-text-select PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gemrace-text-select PRIVATE PkgConfig::CJSON)
