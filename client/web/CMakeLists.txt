# Bundles the page into one self-contained file, gemrace.html, which the server embeds.
find_program(ESBUILD esbuild REQUIRED)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS
  "${CMAKE_CURRENT_SOURCE_DIR}/*" "${CMAKE_CURRENT_SOURCE_DIR}/../assets/*")

add_custom_command(
  OUTPUT "${CMAKE_BINARY_DIR}/gemrace.html"
  COMMAND "${CMAKE_COMMAND}" "-DESBUILD=${ESBUILD}" "-DOUTPUT=${CMAKE_BINARY_DIR}/gemrace.html"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
  DEPENDS ${page_sources}
  COMMENT "Bundling the page"
  VERBATIM)

add_custom_target(gemrace-page ALL DEPENDS "${CMAKE_BINARY_DIR}/gemrace.html")
