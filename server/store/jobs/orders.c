// How a running server hears of the operator's commands. An order only names a player: what is read is how
// they stand by then, so orders need no undoing and can't arrive out of turn.
#include "common/base/system.h"
#include "server/store/jobs/jobs.h"

enum {
    ORDERS_KEPT = 4096 // Far more than commands can add while a server catches up.
};

int64_t orders_append(database *db, const char *player_id, int64_t withdrawn) {
    int64_t id = sql_insert(&db->sql, "INSERT INTO orders (player, withdrawn) VALUES (?, ?)",
                            SQL_VALUES(sql_text(player_id), sql_int(withdrawn)));
    sql_run(&db->sql, "DELETE FROM orders WHERE id <= ?", SQL_VALUES(sql_int(id - ORDERS_KEPT)));
    return id;
}

static player_order order_of(sql_rows *row) {
    player_order order = {players_read(row, 0), sql_column_int(row, 4) ? STORE_BANNED : STORE_OK};
    order.player.moved = sql_column_int(row, 6);
    if (order.player.id[0] && !order.player.name[0]) {
        order.status = STORE_NOT_FOUND;
    }
    return order;
}

// `after` is the first id not yet seen, and so is never 0 after a look.
store_status orders_read(database *db, store_job *job) {
    store_orders *orders = &job->orders;
    orders->count = 0;
    if (!orders->after) {
        orders->after = sql_scalar(&db->sql, "SELECT coalesce(max(id), 0) + 1 FROM orders", NULL);
        return STORE_OK;
    }
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT player, name, bot, house, players.id" IN_BANS ", orders.id, moved"
                               " FROM orders LEFT JOIN players ON public_id = player"
                               " WHERE orders.id >= ? ORDER BY orders.id LIMIT ?",
                               SQL_VALUES(sql_int(orders->after), sql_int(ORDERS_MAX)));
    while (sql_next(&db->sql, rows)) {
        orders->items = system_reallocate(orders->items, ORDERS_MAX * sizeof *orders->items);
        orders->items[orders->count++] = order_of(rows);
        orders->after = sql_column_int(rows, 5) + 1;
    }
    return STORE_OK;
}
