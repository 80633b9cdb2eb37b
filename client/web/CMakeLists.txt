# Bundles each page of pages.cmake into one self-contained file, which the server embeds.
find_program(ESBUILD esbuild REQUIRED)
find_program(WASM_CLANG clang REQUIRED)

# The engine and the games, for offline play. Globbed, so that adding a game needs no change here.
set(common "${PROJECT_SOURCE_DIR}/common")
set(wasm "${GENERATED_DIR}/gemrace.wasm")
file(GLOB_RECURSE wasm_sources CONFIGURE_DEPENDS "${common}/engine/*.c" "${common}/games/*.c" offline/*.c)
file(GLOB_RECURSE wasm_headers CONFIGURE_DEPENDS "${common}/engine/*.h" "${common}/games/*.h" offline/*.h)
set(wasm_imports "${CMAKE_CURRENT_SOURCE_DIR}/offline/imports.txt")

add_custom_command(
  OUTPUT "${wasm}"
  COMMAND "${WASM_CLANG}" --target=wasm32 -std=c11 -Oz -ffreestanding -nostdlib -fvisibility=hidden
          -Wall -Wextra "$<$<BOOL:${GEMRACE_WERROR}>:-Werror>" "-I${PROJECT_SOURCE_DIR}"
          "-I${PROJECT_BINARY_DIR}" "-DGEMRACE_VERSION=\"${PROJECT_VERSION}\""
          -Wl,--no-entry,--export-dynamic,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144
          "-Wl,--allow-undefined-file=${wasm_imports}" -o "${wasm}" ${wasm_sources}
  DEPENDS ${wasm_sources} ${wasm_headers} "${wasm_imports}"
  COMMENT "Compiling the engine to WebAssembly"
  COMMAND_EXPAND_LISTS VERBATIM)

# Never built: it gives the linter and editors a compile command for each file of the glue.
file(GLOB glue_sources CONFIGURE_DEPENDS offline/*.c)
add_library(gemrace-glue OBJECT EXCLUDE_FROM_ALL ${glue_sources})
target_compile_options(gemrace-glue PRIVATE -ffreestanding -Wno-unknown-attributes -Wno-ignored-attributes
                                           -Wno-missing-prototypes) # Only the page calls its exports.

# The style sheet strokes the line icons, so the page takes only the path of each.
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/client/assets/icons/*.svg")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icons})
foreach(icon ${icons})
  get_filename_component(name "${icon}" NAME_WE)
  file(READ "${icon}" drawing)
  if(drawing MATCHES "0 0 24 24\"><path d=(\"[^\"]+\")")
    list(APPEND icon_paths "\"${name}\": ${CMAKE_MATCH_1}")
  endif()
endforeach()
list(JOIN icon_paths ",\n" icon_paths)
file(CONFIGURE OUTPUT "${GENERATED_DIR}/icons.json" CONTENT "{${icon_paths}}\n")

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS
  "${CMAKE_CURRENT_SOURCE_DIR}/*" "${CMAKE_CURRENT_SOURCE_DIR}/../assets/*" "${PROJECT_SOURCE_DIR}/schema/*.json")

add_custom_target(gemrace-page ALL)
add_dependencies(gemrace-page gemrace-catalogue)

# The server's build reads the properties that this leaves on gemrace-page.
function(gemrace_page name)
  cmake_parse_arguments(page "ENGINE;FRAMED;ALONE" FOLDER PATHS ${ARGN})
  set(output "${CMAKE_BINARY_DIR}/${name}.html")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DESBUILD=${ESBUILD}" "-DSELECT=$<TARGET_FILE:gemrace-text-select>"
            "-DGENERATED=${GENERATED_DIR}" "-DFOLDER=${page_FOLDER}" "-DENGINE=${page_ENGINE}" "-DOUTPUT=${output}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
    DEPENDS ${page_sources} "${wasm}" "${GENERATED_DIR}/text.json" "${common}/levels.json" gemrace-text-select
    COMMENT "Bundling ${name}.html"
    VERBATIM)
  target_sources(gemrace-page PRIVATE "${output}")
  set_property(TARGET gemrace-page APPEND PROPERTY PAGES ${name})
  foreach(fact PATHS ENGINE FRAMED ALONE)
    set_property(TARGET gemrace-page PROPERTY ${name}_${fact} ${page_${fact}})
  endforeach()
endfunction()
include(pages.cmake)

# The game's file also plays offline, so it stands beside the programs.
set(offline_page "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gemrace.html")
add_custom_command(
  OUTPUT "${offline_page}"
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_BINARY_DIR}/gemrace.html" "${offline_page}"
  DEPENDS "${CMAKE_BINARY_DIR}/gemrace.html"
  VERBATIM)
target_sources(gemrace-page PRIVATE "${offline_page}")
