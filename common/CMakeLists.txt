include(fields.cmake)

# Globbed, so that adding a game needs no change here.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.c games/*.c)
add_library(gemrace-engine STATIC ${engine_sources})

file(GLOB base_sources CONFIGURE_DEPENDS base/*.c)
add_library(gemrace-system STATIC ${base_sources})
target_link_libraries(gemrace-system PUBLIC gemrace-engine PRIVATE PkgConfig::SODIUM)

file(GLOB protocol_sources CONFIGURE_DEPENDS protocol/*.c)
add_library(gemrace-protocol STATIC ${protocol_sources})
target_link_libraries(gemrace-protocol PUBLIC gemrace-system PkgConfig::CJSON PkgConfig::SODIUM PkgConfig::ICU m)
gemrace_embed(gemrace-protocol built_in_levels ${CMAKE_CURRENT_SOURCE_DIR}/levels.json)
