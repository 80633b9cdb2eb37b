add_library(gemrace-script STATIC script.c script_line.c)
target_link_libraries(gemrace-script PUBLIC gemrace-protocol)

add_executable(gemrace-bot conversation.c main.c options.c player.c)
target_link_libraries(gemrace-bot PRIVATE gemrace-link gemrace-protocol)
