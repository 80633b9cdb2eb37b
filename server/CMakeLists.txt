file(GLOB base_sources CONFIGURE_DEPENDS base/*.c)
add_library(gemrace-base STATIC ${base_sources})
target_link_libraries(gemrace-base PUBLIC gemrace-system PkgConfig::SODIUM PRIVATE PkgConfig::ICU)

add_subdirectory(net)

# The lobby and the store, which tests drive with no network.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS bodies/*.c lobby/*.c review/*.c store/*.c)
add_library(gemrace-core STATIC ${core_sources} ${CMAKE_CURRENT_BINARY_DIR}/migration_list.c)
target_link_libraries(gemrace-core PUBLIC gemrace-protocol gemrace-base PkgConfig::SQLITE PkgConfig::UV
                                          PkgConfig::QRENCODE Threads::Threads m)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/schema/*.sql)
set(migration_count 0)
foreach(migration ${migrations})
  math(EXPR migration_count "${migration_count} + 1")
  gemrace_embed(gemrace-core migration_${migration_count} ${migration})
  string(APPEND migration_externs "extern const unsigned char migration_${migration_count}[];\n")
  string(APPEND migration_names "migration_${migration_count}, ")
endforeach()
file(CONFIGURE OUTPUT migration_list.c CONTENT "#include <stddef.h>
${migration_externs}const unsigned char *const migrations[] = {${migration_names}};
const size_t migration_count = ${migration_count};
")

file(GLOB server_sources CONFIGURE_DEPENDS api/*.c cli/*.c)
add_executable(gemrace-server ${server_sources})
target_link_libraries(gemrace-server PRIVATE gemrace-core gemrace-net)
gemrace_embed(gemrace-server page_html ${CMAKE_BINARY_DIR}/gemrace.html)
add_dependencies(gemrace-server gemrace-page)

set(page_gzip ${CMAKE_CURRENT_BINARY_DIR}/gemrace.html.gz)
add_custom_command(
  OUTPUT ${page_gzip}
  COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_BINARY_DIR}/gemrace.html -DOUTPUT=${page_gzip}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/api/gzip.cmake
  DEPENDS ${CMAKE_BINARY_DIR}/gemrace.html api/gzip.cmake
  COMMENT "Compressing the page"
  VERBATIM)
gemrace_embed(gemrace-server page_gzip ${page_gzip})
