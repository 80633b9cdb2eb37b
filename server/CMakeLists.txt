add_library(gemrace-log STATIC limiter.c log.c system.c table.c)
target_link_libraries(gemrace-log PUBLIC gemrace-engine PkgConfig::SODIUM)

add_subdirectory(net)
