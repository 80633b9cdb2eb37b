// How a running server hears of the operator's commands. An order only names a player: what is read is how
// they stand by then, so orders need no undoing and can't arrive out of turn.
#include <sodium.h>
#include <string.h>

#include "common/base/system.h"
#include "server/store/jobs/staff.h"

enum {
    ORDERS_KEPT = 4096 // Far more than commands can add while a server catches up.
};

int64_t orders_append(database *db, const char *player_id, int64_t withdrawn) {
    int64_t id = sql_insert(&db->sql, "INSERT INTO orders (player, withdrawn) VALUES (?, ?)",
                            SQL_VALUES(sql_text(player_id), sql_int(withdrawn)));
    sql_run(&db->sql, "DELETE FROM orders WHERE id <= ?", SQL_VALUES(sql_int(id - ORDERS_KEPT)));
    return id;
}

static player_order order_of(database *db, sql_rows *row) {
    player_order order = {.status = STORE_OK};
    player_file file;
    if (staff_read_file(db, sql_column_int(row, 1), &file)) {
        order = (player_order){file.player, file.banned ? STORE_BANNED : STORE_OK, .ban = file.ban};
        const char *hex = sql_column_text(row, 3);
        sodium_hex2bin(order.token_hash, sizeof order.token_hash, hex, strlen(hex), NULL, NULL, NULL);
    } else {
        sql_column_copy(row, 0, order.player.id, sizeof order.player.id);
        order.status = order.player.id[0] ? STORE_NOT_FOUND : STORE_OK;
    }
    return order;
}

// `after` is the first id not yet seen, and so is never 0 after a look.
store_status orders_read(database *db, store_job *job) {
    store_orders *orders = &job->orders;
    orders->count = 0;
    audit_follow(db, orders);
    orders->has_ended_bans =
        sql_scalar(&db->sql, "SELECT 1 FROM bans WHERE until_ms != 0 AND until_ms <= ? LIMIT 1",
                   SQL_VALUES(sql_int(job->actor.at_ms)));
    if (!orders->after) {
        orders->after = sql_scalar(&db->sql, "SELECT coalesce(max(id), 0) + 1 FROM orders", NULL);
        return STORE_OK;
    }
    sql_rows *rows = sql_query(&db->sql,
                               "SELECT player, players.id, orders.id, hex(token_hash)"
                               " FROM orders LEFT JOIN players ON public_id = player"
                               " WHERE orders.id >= ? ORDER BY orders.id LIMIT ?",
                               SQL_VALUES(sql_int(orders->after), sql_int(ORDERS_MAX)));
    while (sql_next(&db->sql, rows)) {
        orders->items = system_reallocate(orders->items, ORDERS_MAX * sizeof *orders->items);
        orders->items[orders->count++] = order_of(db, rows);
        orders->after = sql_column_int(rows, 2) + 1;
    }
    return STORE_OK;
}
