file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/client/assets
     ${PROJECT_SOURCE_DIR}/client/assets/*.svg ${PROJECT_SOURCE_DIR}/client/assets/*.json)
add_library(gemrace-assets STATIC assets.c ${CMAKE_CURRENT_BINARY_DIR}/asset_list.c)
foreach(asset ${assets})
  string(MAKE_C_IDENTIFIER asset_${asset} symbol)
  gemrace_embed(gemrace-assets ${symbol} ${PROJECT_SOURCE_DIR}/client/assets/${asset})
  string(APPEND externs "extern const unsigned char ${symbol}[];\nextern const size_t ${symbol}_size;\n")
  string(APPEND names "\"${asset}\", ")
  string(APPEND bytes "${symbol}, ")
  string(APPEND sizes "&${symbol}_size, ")
endforeach()
file(CONFIGURE OUTPUT asset_list.c CONTENT "#include <stddef.h>
${externs}const char *const asset_names[] = {${names}NULL};
const unsigned char *const asset_bytes[] = {${bytes}};
const size_t *const asset_sizes[] = {${sizes}};
")

function(desktop_library name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC gemrace-assets gemrace-protocol PkgConfig::SDL m)
endfunction()

# Only these see Pango's headers.
add_library(gemrace-fonts OBJECT ui/fonts.c ui/glyphs.c)
target_link_libraries(gemrace-fonts PRIVATE gemrace-protocol PkgConfig::SDL PkgConfig::PANGO)
file(GLOB ui_sources CONFIGURE_DEPENDS ui/*.c)
list(FILTER ui_sources EXCLUDE REGEX "/(fonts|glyphs)\\.c$")
desktop_library(gemrace-ui ${ui_sources})
target_link_libraries(gemrace-ui PRIVATE gemrace-fonts)
# Every folder but the shell's own is a game's.
file(GLOB view_sources CONFIGURE_DEPENDS view*.c */*.c)
list(FILTER view_sources EXCLUDE REGEX "/(model|screens|ui)/[^/]*$")
desktop_library(gemrace-views ${view_sources})
desktop_library(gemrace-model model/*.c)
desktop_library(gemrace-screens screens/*.c app*.c)
target_link_libraries(gemrace-views PUBLIC gemrace-ui gemrace-model)
target_link_libraries(gemrace-model PUBLIC gemrace-link Threads::Threads)
target_link_libraries(gemrace-screens PUBLIC gemrace-views gemrace-model)

add_executable(gemrace main.c)
target_link_libraries(gemrace PRIVATE gemrace-screens)

include(GNUInstallDirs)
install(TARGETS gemrace COMPONENT desktop)
install(FILES gemrace.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT desktop)
install(FILES ${PROJECT_SOURCE_DIR}/client/assets/gems/cube.svg RENAME gemrace.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT desktop)
