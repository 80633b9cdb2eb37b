#include "server/net/connection.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/system.h"
#include "server/base/uptime.h"

enum {
    READ_SIZE = 16 * 1024,
    // A school of 300 needs a WebSocket and two requests at a time each. Their browsers keep up to six
    // connections each for later, but those give way.
    ADDRESS_CONNECTIONS_MAX = 1024
};

bool connection_make_room(net_visitor *visitor) {
    if (!visitor->gauge || visitor->connection_count < ADDRESS_CONNECTIONS_MAX) {
        return true;
    }
    if (!visitor->spares.first) {
        return false;
    }
    net_connection *spare = CONTAINER_OF(visitor->spares.first, net_connection, place_link);
    spare->protocol->drop(spare->speaker);
    return true;
}

static void join(net_connection *connection, net_visitor *visitor) {
    connection->visitor = visitor_hold(visitor);
    connection->payer = visitor_open_payer(visitor);
    visitor->connection_count++;
}

static void leave(net_connection *connection) {
    connection_place_in(connection, PLACE_NONE);
    connection->visitor->connection_count--;
    payer_release(connection->payer);
    visitor_release(connection->visitor);
}

net_connection *connection_open(connection_pool *pool, int descriptor, net_visitor *visitor) {
    net_connection *connection = system_allocate(sizeof *connection);
    if (uv_poll_init_socket(pool->loop, &connection->poll, descriptor) != 0) {
        free(connection);
        return NULL;
    }
    connection->pool = pool;
    connection->descriptor = descriptor;
    list_append(&pool->open, &connection->link);
    join(connection, visitor);
    return connection;
}

static void on_closed(uv_handle_t *poll) {
    free(CONTAINER_OF(poll, net_connection, poll));
}

void connection_close(net_connection *connection) {
    connection_pool *pool = connection->pool;
    if (pool->sweep_next == &connection->link) {
        pool->sweep_next = connection->link.next;
    }
    list_remove(&pool->open, &connection->link);
    leave(connection);
    buffer_clear(&connection->input);
    uv_close((uv_handle_t *)&connection->poll, on_closed);
    close(connection->descriptor);
}

void connection_assign(net_connection *connection, net_visitor *visitor) {
    leave(connection);
    join(connection, visitor);
}

static list *list_at(const net_connection *connection) {
    return connection->place == PLACE_LINE ? &connection->visitor->line : &connection->visitor->spares;
}

void connection_place_in(net_connection *connection, connection_place place) {
    if (connection->place != PLACE_NONE) {
        list_remove(list_at(connection), &connection->place_link);
    }
    connection->place = place;
    if (place != PLACE_NONE) {
        list_append(list_at(connection), &connection->place_link);
    }
}

void connection_allow(net_connection *connection, int64_t time_limit_ms) {
    connection->in_line_since_ms = uptime_ms();
    connection->deadline_ms = connection->in_line_since_ms + time_limit_ms;
}

connection_reading connection_read(net_connection *connection) {
    char bytes[READ_SIZE];
    ssize_t length = recv(connection->descriptor, bytes, sizeof bytes, 0);
    if (length > 0) {
        buffer_append(&connection->input, bytes, (size_t)length);
        return READ_SOME;
    }
    return length < 0 && (errno == EAGAIN || errno == EINTR) ? READ_NOTHING : READ_END;
}
