#include "server/net/visitor.h"

#include <stdlib.h>

#include "common/base/system.h"
#include "common/engine/base.h"

net_visitor *visitor_find(net_visitors *all, const ip_address *address) {
    char text[ADDRESS_TEXT_SIZE] = "proxies";
    if (address) {
        address_write_subscriber(address, text);
    }
    net_visitor *visitor = table_get(&all->by_address, text);
    if (!visitor) {
        visitor = system_allocate(sizeof *visitor);
        visitor->all = all;
        visitor->gauge = address ? payer_open(all->budget, text) : NULL;
        text_copy(visitor->address, sizeof visitor->address, text);
        table_put(&all->by_address, visitor->address, visitor);
    }
    return visitor_hold(visitor);
}

net_visitor *visitor_hold(net_visitor *visitor) {
    visitor->holders++;
    return visitor;
}

void visitor_release(net_visitor *visitor) {
    if (--visitor->holders == 0) {
        table_remove(&visitor->all->by_address, visitor->address);
        payer_release(visitor->gauge);
        free(visitor);
    }
}

payer *visitor_open_payer(const net_visitor *visitor) {
    return visitor->gauge ? payer_open(visitor->all->budget, visitor->address) : NULL;
}

void visitor_charge(const net_visitor *visitor, int64_t cost_ns) {
    payer *who = visitor_open_payer(visitor);
    payer_charge(who, LIMIT_LOOP, cost_ns);
    payer_release(who);
}

bool visitor_is_overdrawn(const net_visitor *visitor) {
    return payer_wait_ms(visitor->gauge, LIMIT_LOOP, BUDGET_OVERDRAWN) > 0;
}
