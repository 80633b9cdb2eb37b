#include "server/net/socket.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "server/base/uptime.h"
#include "server/net/http_head.h"
#include "server/net/socket_input.h"
#include "server/net/socket_output.h"

enum {
    // Well inside the 60 s after which proxies close an idle connection.
    PING_INTERVAL_MS = 20000,
    PROOF_SIZE = sodium_base64_ENCODED_LEN(SHA1_DIGEST_SIZE, sodium_base64_VARIANT_ORIGINAL),
    ANSWER_SIZE = 256 + HTTP_SUBPROTOCOL_MAX,
};

static void release_peer(net_socket *socket) {
    socket_hub *hub = socket->hub;
    void *peer = socket->peer;
    buffer_clear(&socket->inbox);
    if (peer) {
        socket->peer = NULL;
        hub->peer_count--;
        hub->handlers.on_close(peer);
    }
}

static void drop(void *speaker) {
    net_socket *socket = speaker;
    socket_flush(socket->hub); // The batch may still point to it.
    socket_mute(socket);
    socket->closing = true;
    release_peer(socket);
    connection_close(socket->connection);
    buffer_clear(&socket->fragments.text);
    free(socket);
}

// What a client sent before it left, or before it sent something bad, is still delivered.
static void close_if_input_is_over(net_socket *socket) {
    if (socket->intake == INTAKE_FRAMES || socket->inbox.length > 0) {
        return;
    }
    if (socket->sealed) {
        socket->closing = true;
    } else if (!socket->held) {
        net_close(socket, socket->fault_code);
    }
}

// The server is the first to end the stream, once no frame is left to go either way.
static void hang_up_if_done(net_socket *socket) {
    if (socket->intake == INTAKE_DISCARDED && socket->sealed && !socket->mute) {
        socket_flush(socket->hub);
        if (socket->outbox.length == 0) {
            (void)shutdown(socket->connection->descriptor, SHUT_WR);
            socket_mute(socket);
        }
    }
}

static void attend(void *speaker) {
    net_socket *socket = speaker;
    socket_write_outbox(socket);
    socket_take_input(socket);
    close_if_input_is_over(socket);
    if (socket->closing && socket->intake == INTAKE_ENDED) {
        drop(socket);
        return;
    }
    if (socket->closing) {
        release_peer(socket);
    }
    hang_up_if_done(socket);
    turns_watch(socket->connection,
                (socket_wants_input(socket) ? UV_READABLE : 0) | (socket->outbox.length ? UV_WRITABLE : 0));
}

static bool keep_alive(void *speaker, int64_t now_ms) {
    net_socket *socket = speaker;
    net_connection *connection = socket->connection;
    if (socket->held && socket->inbox.length > 0) {
        connection_allow(connection, SOCKET_SILENCE_MAX_MS); // It is the server that is slow.
    }
    if (socket->sealed || now_ms - socket->pinged_at_ms < PING_INTERVAL_MS) {
        return false;
    }
    payer *outer = budget_begin(connection->pool->budget, connection->payer);
    socket_ping(socket);
    budget_end(connection->pool->budget, outer);
    return true;
}

static void stop(void *speaker, uint16_t close_code) {
    net_close(speaker, close_code);
}

static void write_proof(const char *key, char proof[PROOF_SIZE]) {
    static const char SUFFIX[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    struct sha1_ctx hash;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hash);
    sha1_update(&hash, strlen(key), (const uint8_t *)key);
    sha1_update(&hash, strlen(SUFFIX), (const uint8_t *)SUFFIX);
    sha1_digest(&hash, sizeof digest, digest);
    sodium_bin2base64(proof, PROOF_SIZE, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
}

// There is only one protocol, but browsers hang up unless one of the names they offered comes back.
static void answer_handshake(net_socket *socket, const char *key, const char *subprotocol) {
    char proof[PROOF_SIZE];
    char answer[ANSWER_SIZE];
    write_proof(key, proof);
    (void)snprintf(answer, sizeof answer,
                   "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                   "Sec-WebSocket-Accept: %s%s%s\r\n\r\n",
                   proof, subprotocol ? "\r\nSec-WebSocket-Protocol: " : "", span_of(subprotocol).start);
    socket_send(socket, span_of(answer), span_of(NULL));
}

void socket_open(socket_hub *hub, net_connection *connection, const char *key, const char *subprotocol,
                 bool is_foreign) {
    static const connection_protocol WEBSOCKET = {attend, keep_alive, stop, drop};
    net_socket *socket = system_allocate(sizeof *socket);
    *socket = (net_socket){
        .hub = hub, .connection = connection, .is_foreign = is_foreign, .pinged_at_ms = uptime_ms()};
    connection->protocol = &WEBSOCKET;
    connection->speaker = socket;
    connection_allow(connection, SOCKET_SILENCE_MAX_MS);
    turns_watch(connection, UV_READABLE);
    answer_handshake(socket, key, subprotocol);
    socket->peer = hub->handlers.on_open(hub->handlers.context, socket, connection->payer);
    if (socket->peer) {
        hub->peer_count++;
    } else {
        net_close(socket, CLOSE_TRY_AGAIN_LATER);
    }
}

bool net_is_foreign(const net_socket *socket) {
    return socket->is_foreign;
}
