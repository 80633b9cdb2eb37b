#include "server/net/turns.h"

#include "common/base/system.h"
#include "server/base/uptime.h"

enum {
    SLICE_NS = 1000 * 1000,
    DEBT_LOOK_INTERVAL_MS = 25,
};

static net_turns *turns_of(const net_connection *connection) {
    return CONTAINER_OF(connection->pool, net_turns, connections);
}

static void begin_work(net_turns *turns, net_connection *connection) {
    net_visitor *visitor = visitor_hold(connection->visitor);
    if (visitor->round != turns->round || !visitor->gauge) {
        visitor->round = turns->round;
        visitor->spent_ns = 0;
    }
    turns->connection = connection;
    turns->visitor = visitor;
    turns->began_ns = system_work_ns();
    (void)budget_begin(turns->connections.budget, connection->payer);
}

// The connection may have closed.
static void end_work(net_turns *turns) {
    net_visitor *visitor = turns->visitor;
    budget_end(turns->connections.budget, NULL);
    int64_t spent_ns = system_work_ns() - turns->began_ns;
    *(visitor->gauge ? &visitor->spent_ns : &turns->connection->unbilled_ns) += spent_ns;
    turns->connection = NULL;
    visitor_release(visitor);
}

static void take_turn(net_connection *connection) {
    net_turns *turns = turns_of(connection);
    begin_work(turns, connection);
    if (connection->place == PLACE_LINE) {
        connection->deadline_ms += uptime_ms() - connection->in_line_since_ms;
    }
    connection_place_in(connection, PLACE_NONE);
    connection->protocol->attend(connection->speaker);
    end_work(turns);
}

static bool has_had_slice(const net_turns *turns, const net_visitor *visitor) {
    return visitor->round == turns->round && visitor->spent_ns >= SLICE_NS;
}

// A stopping server has only farewells left to exchange, and cannot wait for debts.
static bool is_overdrawn(const net_turns *turns, const payer *who) {
    return !turns->connections.stopping && payer_wait_ms(who, LIMIT_LOOP, BUDGET_OVERDRAWN) > 0;
}

// Returns whether the line can go on in the next round. Those with debts of their own go to its end.
static bool serve_line(net_turns *turns, net_visitor *visitor) {
    bool served = false;
    for (size_t left = visitor->line.count; left > 0 && visitor->line.first; left--) {
        visitor->is_stalled = is_overdrawn(turns, visitor->gauge);
        if (visitor->is_stalled || has_had_slice(turns, visitor)) {
            return !visitor->is_stalled;
        }
        net_connection *connection = CONTAINER_OF(visitor->line.first, net_connection, place_link);
        if (is_overdrawn(turns, connection->payer)) {
            connection_place_in(connection, PLACE_LINE);
        } else {
            take_turn(connection);
            served = true;
        }
    }
    return served && visitor->line.first;
}

static void unlist(net_turns *turns, net_visitor *visitor) {
    list_remove(&turns->lines, &visitor->link);
    visitor->is_listed = visitor->is_stalled = false;
    visitor_release(visitor);
}

static void on_next_round(uv_idle_t *idle);

static void on_debt_timer(uv_timer_t *timer) {
    uv_idle_start(&CONTAINER_OF(timer, net_turns, debt_timer)->next_round, on_next_round);
}

static void on_next_round(uv_idle_t *idle) {
    net_turns *turns = CONTAINER_OF(idle, net_turns, next_round);
    uv_idle_stop(idle);
    // Lines that form meanwhile wait for the next round.
    list_link *link = turns->lines.first;
    for (size_t left = turns->lines.count; left > 0; left--) {
        net_visitor *visitor = CONTAINER_OF(link, net_visitor, link);
        link = link->next;
        if (serve_line(turns, visitor)) {
            uv_idle_start(idle, on_next_round);
        } else if (!visitor->line.first) {
            unlist(turns, visitor);
        }
    }
    if (turns->lines.first) {
        uv_timer_start(&turns->debt_timer, on_debt_timer, DEBT_LOOK_INTERVAL_MS, 0);
    }
}

void turns_ask(net_connection *connection) {
    net_turns *turns = turns_of(connection);
    net_visitor *visitor = connection->visitor;
    if (connection->place != PLACE_LINE) {
        connection_place_in(connection, PLACE_LINE);
        connection->in_line_since_ms = uptime_ms();
    }
    if (!visitor->is_listed) {
        visitor->is_listed = true;
        list_append(&turns->lines, &visitor_hold(visitor)->link);
    }
    if (!visitor->is_stalled) {
        uv_idle_start(&turns->next_round, on_next_round);
    }
}

static void on_ready(uv_poll_t *poll, int status, int events) {
    (void)events;
    net_connection *connection = CONTAINER_OF(poll, net_connection, poll);
    // After an error libuv watches no more. The next read or write meets the error, behind any unread input.
    if (status < 0) {
        connection->watched_events = 0;
    }
    const net_visitor *visitor = connection->visitor;
    const net_turns *turns = turns_of(connection);
    if (visitor->is_stalled || has_had_slice(turns, visitor) || is_overdrawn(turns, connection->payer)) {
        payer *outer = budget_begin(turns->connections.budget, connection->payer);
        turns_watch(connection, 0);
        turns_ask(connection);
        budget_end(turns->connections.budget, outer);
    } else {
        take_turn(connection);
    }
}

void turns_watch(net_connection *connection, int events) {
    if (events != connection->watched_events) {
        connection->watched_events = events;
        uv_poll_start(&connection->poll, events, on_ready);
    }
}

bool turns_is_taking(const net_connection *connection) {
    return turns_of(connection)->connection == connection;
}

bool turns_is_over(const net_connection *connection) {
    const net_turns *turns = turns_of(connection);
    return turns->visitor->spent_ns + system_work_ns() - turns->began_ns >= SLICE_NS ||
           is_overdrawn(turns, connection->payer);
}

void turns_hand_over(net_connection *connection, net_visitor *visitor) {
    net_turns *turns = turns_of(connection);
    end_work(turns);
    connection_assign(connection, visitor);
    payer_charge(connection->payer, LIMIT_LOOP, connection->unbilled_ns);
    connection->unbilled_ns = 0;
    begin_work(turns, connection);
}

void turns_end_round(net_turns *turns) {
    turns->round++;
}

void turns_start(net_turns *turns, uv_loop_t *loop, budget *limits) {
    turns->connections = (connection_pool){.loop = loop, .budget = limits};
    uv_idle_init(loop, &turns->next_round);
    uv_timer_init(loop, &turns->debt_timer);
}

void turns_stop(net_turns *turns) {
    for (list_link *link = turns->lines.first; link;) {
        net_visitor *visitor = CONTAINER_OF(link, net_visitor, link);
        link = link->next;
        unlist(turns, visitor);
    }
    uv_close((uv_handle_t *)&turns->next_round, NULL);
    uv_close((uv_handle_t *)&turns->debt_timer, NULL);
}
