#include "server/net/websocket.h"

#include <stdio.h>
#include <string.h>

#include "server/log.h"
#include "server/net/http_head.h"
#include "server/net/server.h"
#include "server/net/socket.h"

enum {
    // Every socket has a buffer of this size, and a move is a tenth of it.
    RECEIVE_BUFFER_SIZE = 512,
    // Unless this is set, the receive buffer's size caps each send too.
    SEND_SIZE_MAX = 256 * 1024,
    HANDSHAKE_MAX = 256,
};

static net_server *server_of(struct lws *wsi) {
    return lws_context_user(lws_get_context(wsi));
}

// There is only one protocol, but browsers hang up unless one of the names they offered comes back.
static int echo_subprotocol(struct lws *wsi, struct lws_process_html_args *headers) {
    const websocket_upgrade *upgrade = server_of(wsi)->upgrade;
    if (upgrade && upgrade->subprotocol) {
        headers->p += lws_snprintf(headers->p, (size_t)headers->max_len, "Sec-WebSocket-Protocol: %s\r\n",
                                   upgrade->subprotocol);
    }
    return 0;
}

static int establish(struct lws *wsi) {
    net_server *server = server_of(wsi);
    websocket_upgrade *upgrade = server->upgrade;
    if (!upgrade) {
        return -1;
    }
    server->upgrade = NULL;
    lws_set_opaque_user_data(wsi, socket_open(server, wsi, upgrade->visitor));
    return 0;
}

// Returning -1 closes the connection.
static int on_socket_event(struct lws *wsi, enum lws_callback_reasons reason, const void *bytes,
                           size_t length) {
    net_socket *socket = lws_get_opaque_user_data(wsi);
    if (!socket) {
        return 0;
    }
    if (reason == LWS_CALLBACK_RECEIVE) {
        socket_on_piece(socket, bytes, length);
    } else if (reason == LWS_CALLBACK_RECEIVE_PONG) {
        socket_on_pong(socket, bytes, length);
    } else if (reason == LWS_CALLBACK_SERVER_WRITEABLE) {
        socket_on_writable(socket);
    } else if (reason == LWS_CALLBACK_WS_PEER_INITIATED_CLOSE) {
        return socket_on_close_frame(socket) ? -1 : 0;
    } else {
        lws_set_opaque_user_data(wsi, NULL);
        socket_on_gone(socket);
    }
    return 0;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length) {
    (void)user;
    switch (reason) {
    case LWS_CALLBACK_ADD_HEADERS:
        return echo_subprotocol(wsi, in);
    case LWS_CALLBACK_ESTABLISHED:
        return establish(wsi);
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_RECEIVE_PONG:
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    case LWS_CALLBACK_CLOSED:
        return on_socket_event(wsi, reason, in, length);
    default:
        return 0;
    }
}

static void log_library_error(int level, const char *line) {
    (void)level;
    // It reports every connection that it is handed as an error.
    if (!strstr(line, "calling service")) {
        log_error("libwebsockets: %.*s", (int)strcspn(line, "\n"), line);
    }
}

bool websocket_start(net_server *server) {
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "gemrace",
         .callback = on_event,
         .rx_buffer_size = RECEIVE_BUFFER_SIZE,
         .tx_packet_size = SEND_SIZE_MAX},
        {0},
    };
    // Zeroed, it keeps the library from setting a timer for each connection and each pong.
    static const lws_retry_bo_t NO_IDLE_POLICY = {0};
    void *loops[] = {server->loop};
    const struct lws_context_creation_info settings = {
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .foreign_loops = loops,
        .retry_and_idle_policy = &NO_IDLE_POLICY,
        .user = server,
        .pcontext = &server->context,
        .gid = -1,
        .uid = -1,
    };
    lws_set_log_level(LLL_ERR, log_library_error);
    server->context = lws_create_context(&settings);
    server->vhost = server->context ? lws_create_vhost(server->context, &settings) : NULL;
    return server->vhost != NULL;
}

// The library gets the least handshake that it accepts, and answers it before the call returns.
void websocket_accept(net_server *server, websocket_upgrade *upgrade) {
    char bytes[HANDSHAKE_MAX + HTTP_HEAD_MAX];
    size_t length = (size_t)snprintf(bytes, HANDSHAKE_MAX,
                                     "GET / HTTP/1.1\r\nHost: gemrace\r\nConnection: Upgrade\r\n"
                                     "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                     "Sec-WebSocket-Key: %s\r\n\r\n",
                                     upgrade->key);
    memcpy(bytes + length, upgrade->early_bytes, upgrade->early_length);
    server->upgrade = upgrade;
    lws_adopt_socket_vhost_readbuf(server->vhost, upgrade->descriptor, bytes, length + upgrade->early_length);
    if (server->upgrade) {
        // No socket came of it, and the library has closed the descriptor.
        server->upgrade = NULL;
        limits_release(&server->limits, upgrade->visitor);
    }
}

// On a loop that is not its own, a context is destroyed twice: first its handles, and once they have closed,
// its memory.
void websocket_stop(net_server *server) {
    lws_context_destroy(server->context);
}

void websocket_free(net_server *server) {
    if (server->context) {
        lws_context_destroy(server->context);
    }
}
