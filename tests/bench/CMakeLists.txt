add_executable(gemrace-skill skill.c bot_game.c)
target_link_libraries(gemrace-skill PRIVATE gemrace-engine)

add_executable(gemrace-tuning tuning.c model_player.c)
target_link_libraries(gemrace-tuning PRIVATE gemrace-engine)

add_executable(gemrace-honesty honesty.c bot_game.c)
target_link_libraries(gemrace-honesty PRIVATE gemrace-engine)

add_executable(gemrace-curve curve.c bot_game.c)
target_link_libraries(gemrace-curve PRIVATE gemrace-protocol)

if(TARGET gemrace-desktop)
  add_executable(gemrace-frames frames.c ${PROJECT_SOURCE_DIR}/client/sdl/main.c)
  target_link_libraries(gemrace-frames PRIVATE gemrace-desktop)
  target_link_options(gemrace-frames PRIVATE
                      LINKER:--wrap=view_frame,--wrap=SDL_RenderPresent,--wrap=ui_end_frame)
endif()

add_executable(gemrace-floor floor.c)
target_link_libraries(gemrace-floor PRIVATE PkgConfig::LWS)

add_executable(gemrace-ranks ranks.c ranks_population.c)
target_link_libraries(gemrace-ranks PRIVATE gemrace-core)

add_executable(gemrace-rules rules.c)
target_link_libraries(gemrace-rules PRIVATE gemrace-engine)

if(TARGET gemrace-load)
  add_executable(gemrace-colyseus-load colyseus_load.c)
  target_link_libraries(gemrace-colyseus-load PRIVATE gemrace-load)
endif()

add_executable(gemrace-sudoku-deals sudoku_deals.c)
target_link_libraries(gemrace-sudoku-deals PRIVATE gemrace-engine)

add_executable(gemrace-advisor advisor.c)
target_link_libraries(gemrace-advisor PRIVATE gemrace-protocol)
