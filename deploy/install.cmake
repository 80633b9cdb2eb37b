# What `cmake --install` puts in place, and the Debian package that `cpack` makes of each program.
include(GNUInstallDirs)

install(TARGETS gemrace-server COMPONENT server)
install(FILES deploy/gemrace.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES deploy/Caddyfile deploy/nginx.conf deploy/alerts.yml
              docs/changelog.md docs/deploying.md docs/operating.md
        DESTINATION ${CMAKE_INSTALL_DATADIR}/gemrace COMPONENT server)
install(TARGETS gemrace-bot COMPONENT bot)
include(deploy/library.cmake)

get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
list(REMOVE_ITEM CPACK_COMPONENTS_ALL library)
set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Gemrace maintainers" CACHE STRING "The packages' Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Competitive Match-3")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# The dependencies named below are loaded at run time or by a script, so dpkg-shlibdeps cannot find them.
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME gemrace-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with the browser page built in, and its systemd unit.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS passwd)
foreach(script postinst prerm)
  list(APPEND CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/deploy/debian/${script})
endforeach()

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME gemrace)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop client.")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "fonts-noto-color-emoji, fonts-noto-core, fonts-noto-cjk")

set(CPACK_DEBIAN_BOT_PACKAGE_NAME gemrace-bot)
set(CPACK_DEBIAN_BOT_DESCRIPTION "A bot that plays on a server.")
set(CPACK_DEBIAN_BOT_PACKAGE_DEPENDS ca-certificates)

# Each package has the licence where Debian keeps it, which slim images keep too.
foreach(component IN LISTS CPACK_COMPONENTS_ALL)
  string(TOUPPER ${component} name)
  install(FILES LICENSE RENAME copyright COMPONENT ${component}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${CPACK_DEBIAN_${name}_PACKAGE_NAME})
endforeach()

include(CPack)
