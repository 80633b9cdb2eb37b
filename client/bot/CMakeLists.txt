add_executable(gemrace-bot conversation.c main.c options.c player.c)
target_link_libraries(gemrace-bot PRIVATE gemrace-link gemrace-protocol)
