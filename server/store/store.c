#include "server/store/store.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/system.h"
#include "common/base/table.h"

typedef struct kept_block {
    struct kept_block *next;
    max_align_t bytes[];
} kept_block;

void store_progress_add(player_progress *progress, progress_entry entry) {
    if (progress->count == progress->capacity) {
        progress->capacity = 2 * progress->capacity + 1;
        progress->entries = system_reallocate(progress->entries, progress->capacity * sizeof entry);
    }
    progress_add(progress, entry);
}

store_paused *store_shelf_find(const store_shelf *shelf, const game_def *game) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->runs[i].game == game) {
            return &shelf->runs[i];
        }
    }
    return NULL;
}

void store_shelf_put(store_shelf *shelf, const store_paused *paused) {
    store_paused *place = store_shelf_find(shelf, paused->game);
    if (place && place->version >= paused->version) {
        return;
    }
    if (place) {
        free(place->snapshot);
    } else {
        shelf->runs = system_reallocate(shelf->runs, ++shelf->count * sizeof *shelf->runs);
        place = &shelf->runs[shelf->count - 1];
    }
    *place = *paused;
    place->snapshot = paused->snapshot ? system_copy_text(paused->snapshot) : NULL;
}

void store_shelf_free(store_shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->runs[i].snapshot);
    }
    free(shelf->runs);
}

void store_suspended_add(store_suspended *suspended, const char *text) {
    suspended->texts = system_grow(suspended->texts, suspended->count, &suspended->capacity, sizeof(char *));
    suspended->texts[suspended->count++] = system_copy_text(text);
}

void *store_report_allocate(store_report *report, size_t size) {
    kept_block *block = system_allocate(sizeof *block + size);
    block->next = report->kept;
    report->kept = block;
    return block->bytes;
}

void store_report_release_kept(store_report *report) {
    for (kept_block *block; (block = report->kept); free(block)) {
        report->kept = block->next;
    }
}

const char *store_report_keep(store_report *report, const char *text) {
    return text ? memcpy(store_report_allocate(report, strlen(text) + 1), text, strlen(text)) : NULL;
}

int64_t store_job_size(const store_job *job) {
    switch (job->kind) {
    case STORE_SAVE_RESULT:
        return ROW_BYTES + (int64_t)strlen(job->result.replay);
    case STORE_SAVE_PAUSED:
        return ROW_BYTES + (job->paused.snapshot ? (int64_t)strlen(job->paused.snapshot) : 0);
    case STORE_SAVE_EVENTS:
        return ROW_BYTES * (int64_t)job->events.count;
    case STORE_SAVE_TOURNAMENT:
    case STORE_SAVE_ROUND:
    case STORE_SAVE_ARENA_GAME:
        return ROW_BYTES * (1 + (int64_t)job->tournament.table.count);
    default:
        return ROW_BYTES;
    }
}

static void release_suspended(store_suspended *suspended) {
    for (size_t i = 0; i < suspended->count; i++) {
        free(suspended->texts[i]);
    }
    free(suspended->texts);
    tournament_tables_free(&suspended->tournaments);
    if (suspended->people) {
        size_t cursor = 0;
        for (player_order *person; (person = table_next(suspended->people, &cursor));) {
            free(person);
        }
        table_free(suspended->people);
        free(suspended->people);
    }
}

#define JOB_IS(listed, function, effect) || job->kind == STORE_##listed

void store_job_release(store_job *job) {
    if (false TOURNAMENT_JOBS(JOB_IS)) {
        store_tournament_release(&job->tournament);
    } else if (false CLUB_JOBS(JOB_IS)) {
        store_club_release(&job->club);
    } else if (false NOTICE_JOBS(JOB_IS)) {
        store_notice_release(&job->notice);
    } else if (false COMPLAINT_JOBS(JOB_IS)) {
        store_complaint_release(&job->complaint);
    } else if (false STAFF_JOBS(JOB_IS)) {
        store_staff_release(&job->staff);
    } else if (false ACCOUNT_JOBS(JOB_IS)) {
        store_account_release(&job->account);
    }
    switch (job->kind) {
    case STORE_SAVE_RESULT:
        free(job->result.replay);
        free(job->result.clubs.ids);
        break;
    case STORE_READ_BOARD:
        free(job->page.entries);
        free(job->page.cut.frozen);
        break;
    case STORE_READ_REPLAY:
    case STORE_PUBLISH_REPLAY:
        free(job->replay.replay);
        break;
    case STORE_SAVE_RACE:
        free(job->race.places);
        break;
    case STORE_SAVE_ARENA_GAME:
        free(job->tournament.race ? job->tournament.race->places : NULL);
        free(job->tournament.race);
        break;
    case STORE_FIND_PLAYER:
        free(job->identity.progress.entries);
        store_shelf_free(&job->identity.shelf);
        break;
    case STORE_SAVE_PAUSED:
        free(job->paused.snapshot);
        break;
    case STORE_SUSPEND:
        release_suspended(&job->suspended);
        break;
    case STORE_READ_UNREVIEWED:
    case STORE_SAVE_REVIEWS:
        store_reviews_release(&job->reviews);
        break;
    case STORE_READ_ORDERS:
        free(job->orders.items);
        free(job->orders.deeds);
        break;
    case STORE_SAVE_EVENTS:
        free(job->events.items);
        break;
    case STORE_READ_EVENTS:
    case STORE_READ_PROFILE:
    case STORE_READ_RUNS:
    case STORE_READ_RACES:
    case STORE_READ_RACE:
    case STORE_READ_LADDER:
        store_report_release_kept(&job->report);
        free(job->report.cut.frozen);
        break;
    default:
        break;
    }
}
