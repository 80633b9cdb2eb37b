#include "server/lobby/rooms/gallery.h"

#include <stdlib.h>
#include <string.h>

#include "common/protocol/commitment.h"

typedef struct gallery_board {
    gallery *owner;
    player_record record;
    char run_id[ID_SIZE];
    racer_view shown;
    rate_account pace;
    timer merging; // Set while the run has changes that are yet to be told.
} gallery_board;

struct gallery {
    lobby *lobby;
    run_setup setup;
    char commitment[COMMITMENT_SIZE];
    watcher_relay watchers;
    int64_t changed_ms;
    size_t count;
    gallery_board boards[GALLERY_BOARDS_MAX];
};

#define EACH_BOARD(each, self)                                                                               \
    for (gallery_board * (each) = (self)->boards; (each) < (self)->boards + (self)->count; (each)++)

gallery *gallery_open(lobby *self, const run_setup *setup, watcher_relay watchers) {
    gallery *opened = system_allocate(sizeof *opened);
    *opened = (gallery){.lobby = self, .setup = *setup, .watchers = watchers};
    commitment_of(&setup->seed, opened->commitment);
    return opened;
}

// Null once it has ended, or been suspended.
static const live_run *run_of(const gallery_board *board) {
    const lobby_player *player = player_find(board->owner->lobby, board->record.id);
    return player && player->run && text_equal(player->run->run.id, board->run_id) ? player->run : NULL;
}

static view_subject subject_of(const gallery_board *board) {
    const gallery *self = board->owner;
    return (view_subject){self->lobby, self->setup.game, &board->record, board->run_id,
                          lobby_now_ms(self->lobby)};
}

static json_writer write_watching(const gallery *self) {
    racer_view views[GALLERY_BOARDS_MAX];
    int64_t now_ms = lobby_now_ms(self->lobby);
    watched_race race = {.setup = &self->setup, .commitment = self->commitment};
    for (size_t i = 0; i < self->count; i++) {
        const live_run *live = run_of(&self->boards[i]);
        views[i] = self->boards[i].shown;
        views[i].clock_ms = live ? run_clock_ms(&live->run, now_ms) : views[i].clock_ms;
        views[i].at_ms = now_ms;
        race.clock_ms = max_i64(race.clock_ms, views[i].clock_ms);
    }
    json_writer out = view_open_watching(self->lobby, race);
    for (size_t i = 0; i < self->count; i++) {
        view_write_racer(&out, subject_of(&self->boards[i]), &views[i]);
    }
    view_close_watching(&out);
    return out;
}

static void send_watching(const gallery *self) {
    json_writer out = write_watching(self);
    self->watchers.send(self->watchers.context, &out);
}

void gallery_welcome(const gallery *self, lobby_client *watcher) {
    if (self->count > 0) {
        json_writer out = write_watching(self);
        client_send_closed(watcher, &out);
    }
}

static gallery_board *board_of(gallery *self, const live_run *live) {
    EACH_BOARD(board, self) {
        if (text_equal(board->run_id, live->run.id)) {
            return board;
        }
    }
    return NULL;
}

static int64_t score_of(const gallery_board *board) {
    return board->owner->setup.game->status(board->shown.state).score;
}

// An empty one, or else the lowest that is not `kept`.
static gallery_board *board_to_take(gallery *self, const bool kept[]) {
    if (self->count < GALLERY_BOARDS_MAX) {
        gallery_board *board = &self->boards[self->count++];
        board->owner = self;
        board->shown.state = system_allocate(self->setup.game->state_size);
        return board;
    }
    gallery_board *lowest = NULL;
    EACH_BOARD(board, self) {
        if (!kept[board - self->boards] && (!lowest || score_of(board) < score_of(lowest))) {
            lowest = board;
        }
    }
    return lowest;
}

static void hang(gallery_board *board, const gallery_leader *leader) {
    const live_run *live = leader->run;
    timer_cancel(&board->owner->lobby->timers, &board->merging);
    board->record = live->player->record;
    text_copy(board->record.name, sizeof board->record.name, leader->name);
    text_copy(board->run_id, sizeof board->run_id, live->run.id);
    memcpy(board->shown.state, live->state, live->run.setup.game->state_size);
}

bool gallery_choose(gallery *self, const gallery_leader leaders[], size_t count) {
    bool kept[GALLERY_BOARDS_MAX] = {0};
    const gallery_leader *newcomers[GALLERY_BOARDS_MAX];
    size_t newcomer_count = 0;
    for (size_t i = 0; i < count && i < GALLERY_BOARDS_MAX; i++) {
        const gallery_board *board = board_of(self, leaders[i].run);
        if (board) {
            kept[board - self->boards] = true;
        } else {
            newcomers[newcomer_count++] = &leaders[i];
        }
    }
    int64_t now_ms = lobby_now_ms(self->lobby);
    if (newcomer_count == 0 || (self->count > 0 && now_ms - self->changed_ms < GALLERY_CHANGE_GAP_MS)) {
        return newcomer_count > 0;
    }
    for (size_t i = 0; i < newcomer_count; i++) {
        gallery_board *board = board_to_take(self, kept);
        kept[board - self->boards] = true;
        hang(board, newcomers[i]);
    }
    self->changed_ms = now_ms;
    send_watching(self);
    return false;
}

static void tell(gallery_board *board, const live_run *live, const timed_move *move) {
    json_writer out = view_show(subject_of(board), &board->shown, view_change_of(live, move));
    board->owner->watchers.send(board->owner->watchers.context, &out);
}

static void on_merged(timer *fired) {
    gallery_board *board = CONTAINER_OF(fired, gallery_board, merging);
    lobby *self = board->owner->lobby;
    const live_run *live = run_of(board);
    if (live) {
        payer *outer = lobby_work_for(self, live->player->payer);
        (void)rate_allow(&board->pace, VIEW_PACE, lobby_now_ms(self));
        tell(board, live, NULL);
        lobby_worked(self, outer);
    }
}

// What comes too fast, or costs more than the player can pay, is told later as one change. An end never
// waits.
void gallery_report(gallery *self, const live_run *live, const timed_move *move) {
    gallery_board *board = board_of(self, live);
    if (!board) {
        return;
    }
    bool merging = timer_is_set(&board->merging);
    if (run_status(&live->run).over) {
        timer_cancel(&self->lobby->timers, &board->merging);
        tell(board, live, merging ? NULL : move);
    } else if (!merging) {
        int64_t wait_ms = view_wait_ms(self->lobby, &board->pace, live->player->payer);
        if (wait_ms == 0) {
            tell(board, live, move);
        } else {
            lobby_after(self->lobby, &board->merging, wait_ms, on_merged);
        }
    }
}

void gallery_rename(gallery *self, const char *player_id, const char *name) {
    EACH_BOARD(board, self) {
        if (text_equal(board->record.id, player_id) && !text_equal(board->record.name, name)) {
            text_copy(board->record.name, sizeof board->record.name, name);
            send_watching(self);
        }
    }
}

void gallery_free(gallery *self) {
    if (self) {
        EACH_BOARD(board, self) {
            timer_cancel(&self->lobby->timers, &board->merging);
            free(board->shown.state);
        }
        free(self);
    }
}
