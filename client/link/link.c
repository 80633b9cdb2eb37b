#include "client/link/link.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/link/failure.h"
#include "common/base/buffer.h"
#include "common/base/system.h"

enum {
    SMALL_HUB_MAX = 64,
    SPARE_DESCRIPTORS = 8,
    BODY_PIECE_SIZE = 16 * 1024,
    TARGET_SIZE = 2 * LINK_PATH_SIZE,
    AUTHORIZATION_SIZE = 80,
};

#define PROTOCOL_NAME "gemrace"

typedef struct unsent_message {
    struct unsent_message *next;
    size_t length;
    unsigned char bytes[]; // LWS_PRE bytes for the frame's header, then the text.
} unsent_message;

struct link_connection {
    link_hub *hub;
    struct lws *socket;            // Null once it has ended.
    const link_handlers *handlers; // Null once the owner has closed it.
    void *user;
    bool opened;
    bool ended;
    bool unsettled;
    link_connection *next_unsettled;
    unsent_message *first_unsent;
    unsent_message *last_unsent;
    size_t unsent_bytes;
    byte_buffer incoming;
    char authorization[AUTHORIZATION_SIZE]; // Empty for none.
    unsigned http_status;
    int close_code;
    char cause[LINK_FAILURE_SIZE];
};

struct link_hub {
    lws_sorted_usec_list_t alarm; // First, so that its callback can find the hub.
    struct lws_context *context;
    // Connections that have ended or been closed. They are dealt with outside libwebsockets' callbacks,
    // where it is safe to free them.
    link_connection *unsettled;
};

static void settle_later(link_connection *connection) {
    if (!connection->unsettled) {
        connection->unsettled = true;
        connection->next_unsettled = connection->hub->unsettled;
        connection->hub->unsettled = connection;
        lws_cancel_service(connection->hub->context);
    }
}

static void end(link_connection *connection, struct lws *socket) {
    if (socket) {
        lws_set_opaque_user_data(socket, NULL);
    }
    connection->socket = NULL;
    connection->ended = true;
    settle_later(connection);
}

static void fail_to_open(link_connection *connection, struct lws *socket, const char *detail) {
    if (!connection->cause[0]) {
        link_explain_failure(detail, socket ? lws_http_client_http_response(socket) : 0, connection->cause);
    }
    end(connection, socket);
}

// Called for each certificate, with OpenSSL's verdict. The failure that follows would not name this cause.
static int note_certificate(link_connection *connection, bool trusted) {
    if (!trusted) {
        lws_strncpy(connection->cause, LINK_UNTRUSTED, sizeof connection->cause);
    }
    return trusted ? 0 : 1;
}

static int refuse(link_connection *connection, enum lws_close_status status, const char *cause) {
    lws_strncpy(connection->cause, cause, sizeof connection->cause);
    lws_close_reason(connection->socket, status, NULL, 0);
    end(connection, connection->socket);
    return -1;
}

static bool gather(link_connection *connection, const char *piece, size_t length, size_t total_max) {
    bool fits = connection->incoming.length + length <= total_max;
    buffer_append(&connection->incoming, piece, fits ? length : 0);
    return fits;
}

static void deliver(link_connection *connection) {
    byte_buffer *incoming = &connection->incoming;
    buffer_append(incoming, "", 1);
    connection->handlers->received(connection->user, incoming->bytes, incoming->length - 1);
    buffer_clear(incoming);
}

static int receive(link_connection *connection, const char *piece, size_t length) {
    if (lws_frame_is_binary(connection->socket)) {
        return refuse(connection, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE, LINK_BINARY);
    }
    if (!gather(connection, piece, length, LINK_MESSAGE_MAX)) {
        return refuse(connection, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, LINK_LARGE_MESSAGE);
    }
    if (lws_is_final_fragment(connection->socket)) {
        deliver(connection);
    }
    return 0;
}

static void drop_first_unsent(link_connection *connection) {
    unsent_message *message = connection->first_unsent;
    connection->first_unsent = message->next;
    connection->unsent_bytes -= sizeof *message + message->length;
    free(message);
}

static void ask_to_write(link_connection *connection) {
    if (connection->opened && connection->first_unsent) {
        lws_callback_on_writable(connection->socket);
    }
}

static int write_first_unsent(link_connection *connection) {
    unsent_message *message = connection->first_unsent;
    if (!message) {
        return 0;
    }
    // libwebsockets keeps whatever the socket doesn't take, and calls again only once that has gone.
    if (lws_write(connection->socket, message->bytes + LWS_PRE, message->length, LWS_WRITE_TEXT) < 0) {
        return -1;
    }
    drop_first_unsent(connection);
    ask_to_write(connection);
    return 0;
}

static int read_body(struct lws *socket) {
    char buffer[LWS_PRE + BODY_PIECE_SIZE];
    char *piece = buffer + LWS_PRE;
    int length = BODY_PIECE_SIZE;
    return lws_http_client_read(socket, &piece, &length) < 0 ? -1 : 0;
}

static int authorize(const link_connection *connection, struct lws *socket, unsigned char **head,
                     size_t room) {
    const char *value = connection->authorization;
    return *value && lws_add_http_header_by_name(
                         socket, (const unsigned char *)"Authorization:", (const unsigned char *)value,
                         (int)strlen(value), head, *head + room)
               ? -1
               : 0;
}

static int on_http_event(link_connection *connection, struct lws *socket, enum lws_callback_reasons reason,
                         const char *data, size_t length) {
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED_CLIENT_HTTP:
        connection->http_status = lws_http_client_http_response(socket);
        return 0;
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP:
        return read_body(socket);
    case LWS_CALLBACK_RECEIVE_CLIENT_HTTP_READ:
        if (gather(connection, data, length,
                   connection->authorization[0] ? LINK_OWN_BODY_MAX : LINK_BODY_MAX)) {
            return 0;
        }
        lws_strncpy(connection->cause, LINK_LARGE_ANSWER, sizeof connection->cause);
        break;
    case LWS_CALLBACK_COMPLETED_CLIENT_HTTP:
        connection->close_code = (int)connection->http_status;
        if (connection->handlers) {
            deliver(connection);
        }
        break;
    default:
        return 0;
    }
    end(connection, socket);
    return -1;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *session, void *data,
                    size_t length) {
    (void)session;
    link_connection *connection = socket ? lws_get_opaque_user_data(socket) : NULL;
    if (!connection) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        connection->opened = true;
        ask_to_write(connection);
        if (connection->handlers) {
            connection->handlers->opened(connection->user);
        }
        return 0;
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER:
        return authorize(connection, socket, data, length);
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return connection->handlers ? receive(connection, data, length) : 0;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return write_first_unsent(connection);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        connection->close_code = length >= 2 ? lws_ser_ru16be(data) : 0;
        return 0;
    case LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION:
        return note_certificate(connection, length != 0);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        fail_to_open(connection, socket, data);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_CLOSED_CLIENT_HTTP:
    case LWS_CALLBACK_WSI_DESTROY:
        link_explain_close(connection->close_code, connection->cause);
        end(connection, socket);
        return 0;
    default:
        return on_http_event(connection, socket, reason, data, length);
    }
}

static void release(link_connection *connection) {
    if (connection->socket) {
        lws_set_opaque_user_data(connection->socket, NULL);
        if (connection->opened) {
            lws_close_reason(connection->socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        }
        // Returning -1 from WRITEABLE instead would lose the close code.
        lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
    while (connection->first_unsent) {
        drop_first_unsent(connection);
    }
    buffer_clear(&connection->incoming);
    free(connection);
}

// What the handlers add to the list waits for the next call, so one that reconnects at once can't spin here.
static void settle(link_hub *hub) {
    link_connection *next = hub->unsettled;
    hub->unsettled = NULL;
    while (next) {
        link_connection *connection = next;
        next = connection->next_unsettled;
        connection->unsettled = false;
        if (connection->handlers) {
            connection->handlers->ended(connection->user, connection->close_code, connection->cause);
        } else {
            release(connection);
        }
    }
}

link_hub *link_hub_create(unsigned connections_max) {
    static const struct lws_protocols protocols[] = {{.name = PROTOCOL_NAME, .callback = on_event}, {0}};
    const struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT | LWS_SERVER_OPTION_VALIDATE_UTF8,
        .timeout_secs = LINK_CONNECT_TIMEOUT_S,
        // Otherwise even loopback connections go through $http_proxy.
        .http_proxy_address = "",
        // Otherwise the file table is sized from the descriptor limit, which can be near a billion. But this
        // makes look-ups linear, so it is only for a few connections.
        .fd_limit_per_thread = connections_max <= SMALL_HUB_MAX ? connections_max + SPARE_DESCRIPTORS : 0,
    };
    lws_set_log_level(0, NULL);
    link_hub *hub = system_allocate(sizeof *hub);
    hub->context = lws_create_context(&settings);
    if (!hub->context) {
        free(hub);
        return NULL;
    }
    return hub;
}

void link_hub_destroy(link_hub *hub) {
    settle(hub);
    // One more round sends the close frames.
    link_service(hub, 0);
    lws_context_destroy(hub->context);
    free(hub);
}

static void on_alarm(lws_sorted_usec_list_t *alarm) {
    lws_cancel_service(((link_hub *)alarm)->context);
}

void link_service(link_hub *hub, int timeout_ms) {
    // lws_service has no timeout of its own: with 0 it blocks until something happens, and with -1 it
    // doesn't.
    if (timeout_ms > 0) {
        lws_sul_schedule(hub->context, 0, &hub->alarm, on_alarm, (lws_usec_t)timeout_ms * LWS_US_PER_MS);
        lws_service(hub->context, 0);
        lws_sul_cancel(&hub->alarm);
    } else {
        lws_service(hub->context, -1);
    }
    settle(hub);
}

void link_wake(link_hub *hub) {
    lws_cancel_service(hub->context);
}

// A null `method` makes a WebSocket.
static link_connection *start(link_hub *hub, const link_address *address, const char *method,
                              const char *path, const char *token, const link_handlers *handlers,
                              void *user) {
    link_connection *connection = system_allocate(sizeof *connection);
    *connection = (link_connection){.hub = hub, .handlers = handlers, .user = user};
    if (token) {
        // It came from a server or a file, and must not end its header's line.
        snprintf(connection->authorization, AUTHORIZATION_SIZE, "Bearer %.*s", (int)strcspn(token, "\r\n"),
                 token);
    }
    char authority[LINK_AUTHORITY_SIZE];
    link_address_authority(address, authority);
    struct lws *socket = lws_client_connect_via_info(&(struct lws_client_connect_info){
        .context = hub->context,
        .address = address->host,
        .port = address->port,
        .host = authority,
        .path = path,
        .method = method,
        // A redirect could hand the player's token to another host, or to plain ws.
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (address->secure ? LCCSCF_USE_SSL : 0),
        .alpn = "http/1.1",
        .local_protocol_name = PROTOCOL_NAME,
        .opaque_user_data = connection,
    });
    // It may have failed already, with or without a callback.
    if (!connection->ended) {
        connection->socket = socket;
        if (!socket) {
            // libwebsockets gives no word of a failed look-up.
            link_explain_look_up(address->host, connection->cause);
            fail_to_open(connection, NULL, NULL);
        }
    }
    return connection;
}

link_connection *link_open(link_hub *hub, const link_address *address, const link_handlers *handlers,
                           void *user) {
    return start(hub, address, NULL, address->path, NULL, handlers, user);
}

link_connection *link_get(link_hub *hub, const link_address *address, const char *path,
                          const link_handlers *handlers, void *user) {
    return link_get_as(hub, address, path, NULL, handlers, user);
}

link_connection *link_get_as(link_hub *hub, const link_address *address, const char *path, const char *token,
                             const link_handlers *handlers, void *user) {
    char target[TARGET_SIZE];
    snprintf(target, sizeof target, "%.*s%s", link_address_page_length(address), address->path, path);
    return start(hub, address, "GET", target, token, handlers, user);
}

bool link_send(link_connection *connection, const char *text, size_t length) {
    size_t cost = sizeof(unsent_message) + length;
    if (connection->ended || length > LINK_MESSAGE_MAX || connection->unsent_bytes + cost > LINK_UNSENT_MAX) {
        return false;
    }
    unsent_message *message = system_allocate(cost + LWS_PRE);
    message->length = length;
    memcpy(message->bytes + LWS_PRE, text, length);
    *(connection->first_unsent ? &connection->last_unsent->next : &connection->first_unsent) = message;
    connection->last_unsent = message;
    connection->unsent_bytes += cost;
    ask_to_write(connection);
    return true;
}

void link_close(link_connection *connection) {
    connection->handlers = NULL;
    settle_later(connection);
}
