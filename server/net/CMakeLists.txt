# For the SHA-1 of the WebSocket handshake.
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle)

file(GLOB net_sources CONFIGURE_DEPENDS *.c)
add_library(gemrace-net STATIC ${net_sources})
target_link_libraries(gemrace-net PUBLIC gemrace-base PkgConfig::UV PRIVATE PkgConfig::ICU PkgConfig::NETTLE)
