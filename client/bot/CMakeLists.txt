add_library(gemrace-script STATIC pattern.c script.c script_line.c script_reader.c)
target_link_libraries(gemrace-script PUBLIC gemrace-protocol)

add_library(gemrace-terminal STATIC terminal.c usage.c)

find_library(WSLAY wslay REQUIRED)
file(GLOB load_sources CONFIGURE_DEPENDS load/*.c)
add_library(gemrace-load STATIC ${load_sources})
target_compile_definitions(gemrace-load PRIVATE _GNU_SOURCE) # For memmem, mempcpy and ppoll.
target_link_libraries(gemrace-load PRIVATE gemrace-link gemrace-protocol gemrace-terminal ${WSLAY})

add_executable(gemrace-bot actor.c conversation.c junit.c main.c options.c player.c run.c scratch_server.c
                           stage.c steps_client.c steps_server.c)
target_link_libraries(gemrace-bot PRIVATE gemrace-link gemrace-load gemrace-script gemrace-terminal)
