// The server's containers, each against a plain array under seeded random use.
#include <sodium.h>
#include <stdio.h>

#include "common/base/table.h"
#include "common/base/timers.h"
#include "common/engine/random.h"
#include "server/base/limiter.h"
#include "server/store/ranks/ranking.h"
#include "tests/unit/support/test.h"

enum {
    ITEMS = 5000
};

static uint32_t draw(uint32_t bound) {
    static uint32_t counter;
    return random_draw(&(game_seed){{3}}, 0, &counter, bound);
}

static void a_table_finds_exactly_what_is_in_it(void **state) {
    (void)state;
    static char keys[ITEMS][8];
    static bool present[ITEMS];
    table map = {0};
    size_t count = 0;
    for (int step = 0; step < 20 * ITEMS; step++) {
        uint32_t i = draw(ITEMS);
        snprintf(keys[i], sizeof keys[i], "%u", i % ITEMS);
        assert_ptr_equal(table_get(&map, keys[i]), present[i] ? &present[i] : NULL);
        present[i] = !present[i];
        if (present[i]) {
            table_put(&map, keys[i], &present[i]);
            count++;
        } else {
            table_remove(&map, keys[i]);
            count--;
        }
        assert_int_equal(map.count, count);
    }
    table_free(&map);
}

static int64_t last_fired_ms;
static size_t fired_count;

static void note_firing(timer *fired) {
    assert_true(fired->due >= last_fired_ms);
    last_fired_ms = fired->due;
    fired_count++;
}

static void timers_fire_in_order_unless_cancelled(void **state) {
    (void)state;
    static timer alarms[ITEMS];
    timer_heap heap = {0};
    for (int step = 0; step < 10 * ITEMS; step++) {
        if (draw(3)) {
            timer_set(&heap, &alarms[draw(ITEMS)], draw(1000), note_firing);
        } else {
            timer_cancel(&heap, &alarms[draw(ITEMS)]);
        }
    }
    size_t due = 0;
    for (size_t i = 0; i < ITEMS; i++) {
        due += timer_is_set(&alarms[i]) && alarms[i].due <= 700;
    }
    timers_run(&heap, 700);
    assert_int_equal(fired_count, due);
    timers_free(&heap);
}

static void a_ranking_counts_like_a_loop(void **state) {
    (void)state;
    static ranking_entry entries[ITEMS];
    ranking order = {0};
    for (int step = 0; step < 3 * ITEMS; step++) {
        ranking_entry *entry = &entries[step % ITEMS];
        if (step >= ITEMS) {
            ranking_remove(&order, *entry);
        }
        // Scores drift upward, which empties the lowest blocks.
        *entry = (ranking_entry){.score = draw(300) + step / 10, .at_ms = draw(5), .run = step};
        ranking_insert(&order, *entry);
    }
    for (size_t i = 0; i < ITEMS; i += 7) {
        int64_t higher = 0;
        for (size_t j = 0; j < ITEMS; j++) {
            higher += entries[j].score > entries[i].score;
        }
        assert_int_equal(ranking_rank(&order, entries[i].score), higher + 1);
        ranking_entry found;
        assert_int_equal(ranking_read(&order, ranking_position(&order, entries[i]), 1, &found), 1);
        assert_int_equal(found.run, entries[i].run);
    }
    ranking_entry tail[10];
    assert_int_equal(ranking_read(&order, ITEMS - 3, 10, tail), 3);
    ranking_free(&order);
}

static void a_rate_allows_a_burst_and_then_one_an_interval(void **state) {
    (void)state;
    const rate limit = {.burst = 3, .interval_ms = 100};
    rate_account account = {0};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(rate_allow(&account, limit, 1000), i < 3);
    }
    assert_false(rate_allow(&account, limit, 1099));
    assert_true(rate_allow(&account, limit, 1100));
    assert_false(rate_allow(&account, limit, 1100));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_finds_exactly_what_is_in_it),
        cmocka_unit_test(timers_fire_in_order_unless_cancelled),
        cmocka_unit_test(a_ranking_counts_like_a_loop),
        cmocka_unit_test(a_rate_allows_a_burst_and_then_one_an_interval),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
