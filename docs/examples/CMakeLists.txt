cmake_minimum_required(VERSION 3.22)
project(GemraceExample LANGUAGES C)

add_executable(offline-game offline_game.c)
if(PROJECT_IS_TOP_LEVEL)
  find_package(Gemrace 1.0 REQUIRED)
  target_link_libraries(offline-game PRIVATE Gemrace::engine)
else()
  # As a part of Gemrace's own build.
  target_link_libraries(offline-game PRIVATE gemrace-engine)
endif()
