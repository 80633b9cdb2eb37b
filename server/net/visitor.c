#include "server/net/visitor.h"

#include <stdlib.h>

#include "common/engine/base.h"
#include "server/base/system.h"
#include "server/net/connection.h"
#include "server/net/server.h"

enum {
    // A school of 300 needs a WebSocket and two requests at a time each. Their browsers keep up to six
    // connections each for later, but those give way.
    ADDRESS_CONNECTIONS_MAX = 1024
};

net_visitor *visitor_find(net_server *server, const ip_address *address) {
    char text[ADDRESS_TEXT_SIZE] = "proxies";
    if (address) {
        address_write_subscriber(address, text);
    }
    net_visitor *visitor = table_get(&server->visitors, text);
    if (!visitor) {
        visitor = system_allocate(sizeof *visitor);
        visitor->server = server;
        visitor->gauge = address ? payer_open(server->budget, text) : NULL;
        text_copy(visitor->address, sizeof visitor->address, text);
        table_put(&server->visitors, visitor->address, visitor);
    }
    return visitor_hold(visitor);
}

net_visitor *visitor_hold(net_visitor *visitor) {
    visitor->holders++;
    return visitor;
}

void visitor_release(net_visitor *visitor) {
    if (--visitor->holders == 0) {
        table_remove(&visitor->server->visitors, visitor->address);
        payer_release(visitor->gauge);
        free(visitor);
    }
}

payer *visitor_open_payer(const net_visitor *visitor) {
    return visitor->gauge ? payer_open(visitor->server->budget, visitor->address) : NULL;
}

void visitor_charge(const net_visitor *visitor, int64_t cost_ns) {
    payer *who = visitor_open_payer(visitor);
    payer_charge(who, LIMIT_LOOP, cost_ns);
    payer_release(who);
}

bool visitor_is_overdrawn(const net_visitor *visitor) {
    return payer_wait_ms(visitor->gauge, LIMIT_LOOP, BUDGET_OVERDRAWN) > 0;
}

bool visitor_make_room(net_visitor *visitor) {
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
