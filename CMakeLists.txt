cmake_minimum_required(VERSION 3.22)
project(Gemrace VERSION 1.0.0 LANGUAGES C)

option(GEMRACE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GEMRACE_TESTS "Build the unit tests (needs cmocka)" OFF)
option(GEMRACE_DESKTOP "Build the desktop client, if SDL2 and Pango are installed" ON)
option(GEMRACE_FUZZ "Instrument everything for libFuzzer (needs clang)" OFF)
option(GEMRACE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
# Assertions stay on: a server that has broken an invariant must not go on to store results.
set(CMAKE_C_FLAGS_RELEASE "-O2")

add_compile_definitions(_POSIX_C_SOURCE=200809L _DEFAULT_SOURCE GEMRACE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wvla)
if(GEMRACE_WERROR)
  add_compile_options(-Werror)
endif()
if(GEMRACE_SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(GEMRACE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(LWS REQUIRED IMPORTED_TARGET libwebsockets)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)

# Includes are written from the top: "common/engine/run.h".
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
# What the build makes from schema/ and the catalogue. C and JavaScript both name it as "generated/NAME".
set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${GENERATED_DIR})
include(common/embed.cmake)

foreach(part common client/text client/web client/link client/bot server)
  add_subdirectory(${part})
endforeach()

# The desktop client is built where SDL and Pango are there to build it with.
if(GEMRACE_DESKTOP)
  pkg_check_modules(SDL IMPORTED_TARGET sdl2 SDL2_image)
  pkg_check_modules(PANGO IMPORTED_TARGET pangocairo>=1.50)
  pkg_check_modules(GLIB IMPORTED_TARGET glib-2.0>=2.66) # Pango brings it.
endif()
if(GEMRACE_DESKTOP AND SDL_FOUND AND PANGO_FOUND)
  # SDL.h would bring in every x86 intrinsic, which takes longer to parse than the file that includes it.
  target_compile_definitions(PkgConfig::SDL INTERFACE SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_XMMINTRIN_H
                                                      SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_MMINTRIN_H)
  add_subdirectory(client/sdl)
else()
  message(STATUS "Leaving out the desktop client")
endif()

include(deploy/install.cmake)

if(GEMRACE_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
  foreach(part tests/bench tests/simulation tests/fuzz docs/examples)
    add_subdirectory(${part})
  endforeach()
endif()
