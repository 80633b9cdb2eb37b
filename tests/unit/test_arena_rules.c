// An arena's pairing and points, apart from any lobby.
#include <stdio.h>
#include <string.h>

#include "common/engine/base.h"
#include "server/lobby/contests/arena/pairing.h"
#include "server/lobby/contests/arena/points.h"
#include "tests/unit/support/test.h"

enum {
    SEATS_TRIED = 9
};

static const char *const IDS[SEATS_TRIED] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};

// A letter a seat, for its last rival and in the result its new one; a dot for none.
static void assert_pairs(const char *last_rivals, size_t freed_last, const char *expected) {
    pairing_seat seats[SEATS_TRIED];
    size_t count = strlen(last_rivals);
    for (size_t i = 0; i < count; i++) {
        seats[i] = (pairing_seat){.id = IDS[i],
                                  .last_rival_id = last_rivals[i] == '.' ? "" : IDS[last_rivals[i] - 'a'],
                                  .free_since_ms = i == freed_last};
    }
    pairing_match(seats, count);
    char rivals[SEATS_TRIED + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        rivals[i] = *(seats[i].rival ? seats[i].rival->id : ".");
    }
    assert_string_equal(rivals, expected);
}

static void neighbours_meet(void **state) {
    (void)state;
    assert_pairs("", 0, "");
    assert_pairs(".", 0, ".");
    assert_pairs("......", 0, "badcfe");
}

static void whoever_has_waited_least_is_left_over(void **state) {
    (void)state;
    assert_pairs("...", 0, ".cb");
    assert_pairs("...", 1, "c.a");
    assert_pairs("ba.", 2, "c.a");
}

static void the_last_rival_is_passed_over(void **state) {
    (void)state;
    assert_pairs("ba", 0, "..");
    assert_pairs("b.", 0, "..");
    assert_pairs("badc", 0, "cdab");
    assert_pairs("badcfe", 0, "ceafbd");
}

static void two_who_have_just_met_split_the_pair_above(void **state) {
    (void)state;
    assert_pairs("..dc", 0, "cdab");
}

static void a_crowd_that_has_all_just_met_is_paired_anew_and_nearby(void **state) {
    (void)state;
    enum {
        CROWD = 1002
    };
    static char ids[CROWD][8];
    static pairing_seat seats[CROWD];
    for (size_t i = 0; i < CROWD; i++) {
        (void)snprintf(ids[i], sizeof ids[i], "%zu", i);
        seats[i] = (pairing_seat){.id = ids[i], .last_rival_id = ids[i ^ 1]};
    }
    pairing_match(seats, CROWD);
    for (pairing_seat *seat = seats; seat < seats + CROWD; seat++) {
        assert_non_null(seat->rival);
        assert_ptr_equal(seat->rival->rival, seat);
        assert_string_not_equal(seat->rival->id, seat->last_rival_id);
        assert_in_range(seat->rival - seat + 3, 0, 6);
    }
}

static void points_follow_the_place_and_the_streak(void **state) {
    (void)state;
    static const struct {
        arena_side mine;
        arena_side theirs;
        arena_reward reward;
    } cases[] = {
        {{1, true, false, 0}, {2, true, false, 0}, {2, 1, true}},
        {{1, true, false, 1}, {2, true, false, 0}, {2, 2, true}},
        {{1, true, false, 2}, {2, true, false, 0}, {4, 3, true}},
        {{1, true, false, 1}, {1, true, false, 0}, {1, 0, false}},
        {{1, true, false, 5}, {1, true, false, 0}, {2, 0, false}},
        {{2, true, false, 5}, {1, true, false, 0}, {0, 0, false}},
        {{1, true, false, 2}, {2, false, false, 0}, {0, 2, false}},
        {{1, false, false, 2}, {1, false, false, 0}, {0, 0, false}},
        {{1, true, true, 2}, {1, true, true, 0}, {0, 0, false}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        arena_reward reward = points_earned(cases[i].mine, cases[i].theirs);
        assert_int_equal(reward.points, cases[i].reward.points);
        assert_int_equal(reward.streak, cases[i].reward.streak);
        assert_int_equal(reward.is_win, cases[i].reward.is_win);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_meet),
        cmocka_unit_test(whoever_has_waited_least_is_left_over),
        cmocka_unit_test(the_last_rival_is_passed_over),
        cmocka_unit_test(two_who_have_just_met_split_the_pair_above),
        cmocka_unit_test(a_crowd_that_has_all_just_met_is_paired_anew_and_nearby),
        cmocka_unit_test(points_follow_the_place_and_the_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
