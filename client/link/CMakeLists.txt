add_library(gemrace-link STATIC address.c failure.c link.c)
target_link_libraries(gemrace-link PRIVATE gemrace-system PkgConfig::LWS)
