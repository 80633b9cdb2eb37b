file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/client/assets
     ${PROJECT_SOURCE_DIR}/client/assets/*.svg ${PROJECT_SOURCE_DIR}/client/assets/*.json)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/sdl/(main|ui/fonts|ui/glyphs)\\.c$")
add_library(gemrace-desktop STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/asset_list.c)
set_source_files_properties(core/format.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700) # strptime
foreach(asset ${assets})
  string(MAKE_C_IDENTIFIER asset_${asset} symbol)
  gemrace_embed(gemrace-desktop ${symbol} ${PROJECT_SOURCE_DIR}/client/assets/${asset})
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

gemrace_embed(gemrace-desktop english_text ${GENERATED_DIR}/text.json)
add_dependencies(gemrace-desktop gemrace-catalogue)

include(games/effects.cmake)
write_figures(${PROJECT_SOURCE_DIR}/client/assets/review.json review review_figures.h)

# Only these see Pango's headers.
add_library(gemrace-fonts OBJECT ui/fonts.c ui/glyphs.c)
target_link_libraries(gemrace-fonts PRIVATE gemrace-protocol PkgConfig::SDL PkgConfig::PANGO)
target_link_libraries(gemrace-desktop PUBLIC gemrace-protocol gemrace-link PkgConfig::SDL Threads::Threads m
                      PRIVATE gemrace-fonts PkgConfig::GLIB)

add_executable(gemrace main.c)
target_link_libraries(gemrace PRIVATE gemrace-desktop)

include(GNUInstallDirs)
install(TARGETS gemrace COMPONENT desktop)
install(FILES gemrace.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT desktop)
install(FILES ${PROJECT_SOURCE_DIR}/client/assets/gems/cube.svg RENAME gemrace.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT desktop)
