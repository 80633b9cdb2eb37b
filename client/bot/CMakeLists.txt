add_library(gemrace-script STATIC pattern.c script.c script_line.c)
target_link_libraries(gemrace-script PUBLIC gemrace-protocol)

add_executable(gemrace-bot actor.c conversation.c junit.c main.c options.c player.c run.c scratch_server.c
                           stage.c steps_client.c steps_server.c terminal.c)
target_link_libraries(gemrace-bot PRIVATE gemrace-link gemrace-script)
