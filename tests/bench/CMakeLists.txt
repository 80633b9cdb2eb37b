add_executable(gemrace-skill skill.c bot_game.c)
target_link_libraries(gemrace-skill PRIVATE gemrace-engine)

add_executable(gemrace-curve curve.c bot_game.c)
target_link_libraries(gemrace-curve PRIVATE gemrace-protocol)
