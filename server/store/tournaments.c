#include "server/store/tournaments.h"

#include <stdlib.h>

#include "common/base/system.h"

const char *tournament_format_name(tournament_format format) {
    return format == FORMAT_ARENA ? "arena" : "rounds";
}

const char *tournament_phase_name(tournament_phase phase) {
    static const char *const names[] = {"waiting", "playing", "finished"};
    return names[phase];
}

const char *tournament_role_name(tournament_role role) {
    static const char *const names[] = {NULL, "host", "cohost"};
    return names[role];
}

tournament_format tournament_format_named(const char *name) {
    tournament_format format = 0;
    while (format < FORMAT_COUNT && !text_equal(name, tournament_format_name(format))) {
        format++;
    }
    return format;
}

tournament_phase tournament_phase_named(const char *name) {
    tournament_phase phase = 0;
    while (phase < TOURNAMENT_PHASE_COUNT && !text_equal(name, tournament_phase_name(phase))) {
        phase++;
    }
    return phase;
}

// Higher stands first. In the server's own arena, bots stand after all people.
static int64_t standing_of(const tournament_record *record, const entrant_record *entrant, int32_t points) {
    return record->is_public && player_is_among_bots(&entrant->player) ? (int64_t)points - INT32_MAX : points;
}

typedef struct sort_key {
    int64_t standing;
    int64_t arrival;
    entrant_record *entrant;
} sort_key;

static int compare_keys(const void *left, const void *right) {
    const sort_key *a = left;
    const sort_key *b = right;
    if (a->standing != b->standing) {
        return a->standing > b->standing ? -1 : 1;
    }
    return (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

int entrant_compare(const tournament_record *record, const entrant_record *a, const entrant_record *b) {
    return compare_keys(&(sort_key){.standing = standing_of(record, a, a->points), .arrival = a->arrival},
                        &(sort_key){.standing = standing_of(record, b, b->points), .arrival = b->arrival});
}

// With `undone`, as the table stood before that round.
static void sort_and_rank(const tournament_record *record, entrant_record **table, size_t count,
                          int32_t undone) {
    sort_key *keys = system_allocate(count * sizeof *keys);
    for (size_t i = 0; i < count; i++) {
        entrant_record *each = table[i];
        int32_t points = each->points - (undone && each->last.round == undone ? each->last.points : 0);
        keys[i] = (sort_key){standing_of(record, each, points), each->arrival, each};
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++) {
        table[i] = keys[i].entrant;
        table[i]->rank = i && keys[i].standing == keys[i - 1].standing ? table[i - 1]->rank : (int32_t)i + 1;
    }
    free(keys);
}

void tournament_rank(const tournament_record *record, entrant_record **table, size_t count) {
    if (count == 0) {
        return;
    }
    bool has_risers = record->round > 1;
    if (has_risers) {
        sort_and_rank(record, table, count, record->round);
        for (size_t i = 0; i < count; i++) {
            table[i]->rise = table[i]->rank;
        }
    }
    sort_and_rank(record, table, count, 0);
    for (size_t i = 0; i < count; i++) {
        table[i]->rise = has_risers ? table[i]->rise - table[i]->rank : 0;
    }
}

void tournament_tables_free(tournament_tables *tables) {
    for (size_t i = 0; i < tables->count; i++) {
        free(tables->items[i].entrants);
    }
    free(tables->items);
}

void store_tournament_add(store_tournament *job, const entrant_record *entrant) {
    tournament_table *table = &job->table;
    bool is_full = (table->count & (table->count - 1)) == 0; // Its room doubles.
    if (is_full) {
        size_t room = table->count ? 2 * table->count : 1;
        table->entrants = system_reallocate(table->entrants, room * sizeof *entrant);
    }
    table->entrants[table->count++] = *entrant;
}

void store_tournament_release(store_tournament *job) {
    free(job->table.entrants);
    free(job->round_points);
    free(job->listed);
}
