#include "client/sdl/games/view.h"

#include <stdlib.h>

struct game_view {
    const view_kind *kind;
    void *self;
    int64_t clock_ms;
};

game_view *view_create(const view_options *options) {
    const view_kind *kind = view_kind_of(options->game);
    game_view *view = kind ? malloc(sizeof *view) : NULL;
    void *self = view ? kind->create(options) : NULL;
    if (!self) {
        free(view);
        return NULL;
    }
    *view = (game_view){.kind = kind, .self = self};
    return view;
}

void view_destroy(game_view *view) {
    if (view) {
        view->kind->destroy(view->self);
        free(view);
    }
}

void view_show(game_view *view, const cJSON *state, bool deal) {
    view->clock_ms = 0;
    view->kind->show(view->self, state, deal);
}

void view_play(game_view *view, const cJSON *moved, float speed) {
    view->kind->play(view->self, moved, speed);
}

void view_update(game_view *view, const cJSON *state) {
    if (view->kind->update) {
        view->kind->update(view->self, state);
    } else if (view_is_settled(view)) {
        view->kind->show(view->self, state, false);
    }
}

void view_refuse(game_view *view) {
    view->kind->refuse(view->self);
}

void view_set_input(game_view *view, bool enabled) {
    view->kind->set_input(view->self, enabled);
}

void view_guide(game_view *view, const char *move) {
    view->kind->guide(view->self, move);
}

void view_hold_new_level(game_view *view, bool held) {
    if (view->kind->hold_new_level) {
        view->kind->hold_new_level(view->self, held);
    }
}

void view_write_notes(const game_view *view, char notes[VIEW_NOTES_SIZE]) {
    notes[0] = '\0';
    if (view->kind->write_notes) {
        view->kind->write_notes(view->self, notes);
    }
}

void view_read_notes(game_view *view, const char *notes) {
    if (view->kind->read_notes) {
        view->kind->read_notes(view->self, notes);
    }
}

void view_frame(game_view *view, ui_context *ui, ui_rect stage, int64_t clock_ms) {
    view->clock_ms = max_i64(view->clock_ms, clock_ms);
    view->kind->frame(view->self, ui, stage, view->clock_ms);
}

bool view_take_move(game_view *view, timed_move *move) {
    *move = (timed_move){.at_ms = view->clock_ms};
    return view->kind->take_move(view->self, move);
}

int64_t view_score(const game_view *view) {
    return view->kind->score(view->self);
}

const cJSON *view_state(const game_view *view) {
    return view->kind->state(view->self);
}

bool view_is_settled(const game_view *view) {
    return view->kind->is_settled(view->self);
}
