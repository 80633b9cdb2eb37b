# The board library, for other people's programs: see docs/library.md. It is installed only when asked for,
# with `--component library`.
include(CMakePackageConfigHelpers)

set(library_only COMPONENT library EXCLUDE_FROM_ALL)
set(library_headers ${CMAKE_INSTALL_INCLUDEDIR}/gemrace)
set(library_package ${CMAKE_INSTALL_LIBDIR}/cmake/Gemrace)

set_target_properties(gemrace-engine PROPERTIES EXPORT_NAME engine POSITION_INDEPENDENT_CODE ON)
# Without this, position-independent code may not inline the library's own public functions.
target_compile_options(gemrace-engine PRIVATE -fno-semantic-interposition)
target_compile_features(gemrace-engine INTERFACE c_std_11)

install(TARGETS gemrace-engine EXPORT Gemrace ARCHIVE ${library_only} INCLUDES DESTINATION ${library_headers})
install(DIRECTORY common/engine common/games DESTINATION ${library_headers}/common ${library_only}
        FILES_MATCHING PATTERN "*.h" PATTERN fields.h EXCLUDE)
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gemrace-engine ${library_only})

install(EXPORT Gemrace NAMESPACE Gemrace:: FILE GemraceConfig.cmake DESTINATION ${library_package}
        ${library_only})
write_basic_package_version_file(GemraceConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/GemraceConfigVersion.cmake DESTINATION ${library_package} ${library_only})

# The pkg-config file finds the headers from its own place, since `--prefix` is given after it is written.
file(RELATIVE_PATH headers_from_libdir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/gemrace)
configure_file(deploy/gemrace-engine.pc.in gemrace-engine.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/gemrace-engine.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
        ${library_only})
