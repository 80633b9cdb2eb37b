#include "server/store/ranks/season_table.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"

typedef struct season_result {
    int64_t contest;
    int64_t score;
    uint32_t member;
    int32_t points;
} season_result;

void season_tally_add(season_tally *tally, size_t member, int64_t contest, int64_t score) {
    tally->results = system_grow(tally->results, tally->count, &tally->capacity, sizeof *tally->results);
    tally->results[tally->count++] =
        (season_result){.contest = contest, .score = score, .member = (uint32_t)member};
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_contest_and_score(const void *first, const void *second) {
    const season_result *a = first;
    const season_result *b = second;
    return a->contest != b->contest ? compare(a->contest, b->contest) : compare(a->score, b->score);
}

static int by_most_points(const void *first, const void *second) {
    return compare(((const season_result *)second)->points, ((const season_result *)first)->points);
}

static void sort(season_tally *tally, int (*order)(const void *, const void *)) {
    if (tally->count > 0) {
        qsort(tally->results, tally->count, sizeof *tally->results, order);
    }
}

static void award_points(season_tally *tally) {
    sort(tally, by_contest_and_score);
    season_result *results = tally->results;
    size_t lowest = 0;
    for (size_t i = 0; i < tally->count; i++) {
        lowest = results[i].contest == results[lowest].contest ? lowest : i;
        bool is_tied = i > lowest && results[i].score == results[i - 1].score;
        results[i].points = is_tied ? results[i - 1].points : 1 + (int32_t)(i - lowest);
    }
}

static void empty(season_tally *tally) {
    free(tally->results);
    *tally = (season_tally){0};
}

void season_table_add_days(season_entry *table, season_tally *days, int64_t counted) {
    award_points(days);
    sort(days, by_most_points);
    for (size_t i = 0; i < days->count; i++) {
        season_entry *entry = &table[days->results[i].member];
        if (entry->figures.days++ < counted) {
            entry->figures.daily_points += days->results[i].points;
        } else {
            entry->figures.dropped++;
        }
    }
    empty(days);
}

void season_table_add_tournaments(season_entry *table, season_tally *tournaments) {
    award_points(tournaments);
    for (size_t i = 0; i < tournaments->count; i++) {
        table[tournaments->results[i].member].figures.tournament_points += tournaments->results[i].points;
    }
    empty(tournaments);
}

static int by_standing(const void *first, const void *second) {
    const season_entry *a = first;
    const season_entry *b = second;
    int order = compare(season_points(b), season_points(a));
    return order ? order : strcmp(a->player.name, b->player.name);
}

void season_table_rank(season_entry *table, size_t count) {
    if (count > 0) {
        qsort(table, count, sizeof *table, by_standing);
    }
    for (size_t i = 0; i < count; i++) {
        bool is_tied = i > 0 && season_points(&table[i]) == season_points(&table[i - 1]);
        table[i].rank = is_tied ? table[i - 1].rank : (int64_t)i + 1;
    }
}
