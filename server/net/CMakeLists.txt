add_library(gemrace-net STATIC http.c http_head.c http_reply.c limits.c listener.c queue.c server.c socket.c
                               socket_input.c socket_output.c websocket.c)
target_link_libraries(gemrace-net PUBLIC gemrace-log PkgConfig::UV PRIVATE PkgConfig::LWS PkgConfig::UTF8PROC)
