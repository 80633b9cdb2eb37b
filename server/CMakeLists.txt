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
add_dependencies(gemrace-server gemrace-page)

get_target_property(pages gemrace-page PAGES)
foreach(name ${pages})
  set(html ${CMAKE_BINARY_DIR}/${name}.html)
  set(gzip ${CMAKE_CURRENT_BINARY_DIR}/${name}.html.gz)
  add_custom_command(
    OUTPUT ${gzip}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${html} -DOUTPUT=${gzip} -P ${CMAKE_CURRENT_SOURCE_DIR}/api/gzip.cmake
    DEPENDS ${html} api/gzip.cmake
    COMMENT "Compressing ${name}.html"
    VERBATIM)
  gemrace_embed(gemrace-server ${name}_html ${html})
  gemrace_embed(gemrace-server ${name}_gzip ${gzip})
  foreach(fact PATHS ENGINE FRAMED ALONE)
    get_target_property(${fact} gemrace-page ${name}_${fact})
  endforeach()
  list(JOIN PATHS "\", \"" PATHS)
  string(TOLOWER "${ENGINE}, ${FRAMED}, ${ALONE}" flags)
  string(APPEND page_externs "extern const unsigned char ${name}_html[], ${name}_gzip[];\n"
                             "extern const size_t ${name}_gzip_size;\n")
  string(APPEND page_rows "{{\"${PATHS}\"}, ${name}_html, ${name}_gzip, &${name}_gzip_size, ${flags}},\n")
endforeach()
list(LENGTH pages page_count)
file(CONFIGURE OUTPUT page_list.c CONTENT "#include \"server/api/page.h\"
${page_externs}const page pages[] = {\n${page_rows}};
const size_t page_count = ${page_count};
_Static_assert(${page_count} <= PAGES_MAX, \"Raise PAGES_MAX\");
")
target_sources(gemrace-server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_list.c)

file(GLOB previews CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/assets/previews/*.png)
foreach(png ${previews})
  get_filename_component(name ${png} NAME_WE)
  gemrace_embed(gemrace-server ${name}_png ${png})
  string(APPEND preview_externs "extern const unsigned char ${name}_png[];\nextern const size_t ${name}_png_size;\n")
  string(APPEND preview_rows "{\"${name}\", ${name}_png, &${name}_png_size},\n")
endforeach()
list(LENGTH previews preview_count)
file(CONFIGURE OUTPUT preview_list.c CONTENT "#include \"server/api/previews.h\"
${preview_externs}const preview_picture preview_pictures[] = {\n${preview_rows}};
const size_t preview_picture_count = ${preview_count};
")
target_sources(gemrace-server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/preview_list.c)
