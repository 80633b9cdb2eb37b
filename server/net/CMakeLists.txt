file(GLOB net_sources CONFIGURE_DEPENDS *.c)
add_library(gemrace-net STATIC ${net_sources})
target_link_libraries(gemrace-net PUBLIC gemrace-log PkgConfig::UV PRIVATE PkgConfig::LWS PkgConfig::UTF8PROC)
