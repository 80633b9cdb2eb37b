#include "client/sdl/games/view.h"

#include <stdlib.h>

#include "client/sdl/games/view_ops.h"
#include "client/sdl/net/message.h"
#include "common/base/system.h"

game_view *view_create(const view_options *options) {
    const view_kind *kind = view_kind_of(options->game);
    if (!kind) {
        return NULL;
    }
    game_view *view = system_allocate(kind->ops->size);
    *view = (game_view){.ops = kind->ops,
                        .sound = options->compact ? NULL : options->sound,
                        .rules_version = options->rules_version,
                        .compact = options->compact,
                        .has_controls = !options->compact && !options->watching};
    if (view->ops->open) {
        view->ops->open(view, options->rules);
    }
    return view;
}

void view_destroy(game_view *view) {
    if (view && view->ops->close) {
        view->ops->close(view);
    }
    cJSON_Delete(view ? view->state : NULL);
    free(view);
}

void view_show(game_view *view, const cJSON *state, bool deal) {
    view->clock_ms = 0;
    view_compare(view, NULL, NULL);
    view->ops->show(view, state, deal);
}

void view_play(game_view *view, const cJSON *moved, float speed) {
    view_compare(view, NULL, NULL);
    view->ops->play(view, moved, speed);
}

void view_update(game_view *view, const cJSON *state) {
    if (view->ops->update) {
        view->ops->update(view, state);
    } else if (view_is_settled(view)) {
        view->ops->show(view, state, false);
    }
}

void view_refuse(game_view *view) {
    view->ops->refuse(view);
}

void view_set_input(game_view *view, bool enabled) {
    bool was_enabled = view->enabled;
    view->enabled = enabled && view->has_controls;
    if (view->enabled != was_enabled && view->ops->let_go) {
        view->ops->let_go(view);
    }
}

void view_guide(game_view *view, const char *move) {
    text_copy(view->guide, sizeof view->guide, move ? move : "");
}

void view_compare(game_view *view, const char *played, const char *better) {
    text_copy(view->played, sizeof view->played, played ? played : "");
    text_copy(view->better, sizeof view->better, better ? better : "");
}

void view_hold_new_level(game_view *view, bool held) {
    if (view->ops->hold_new_level) {
        view->ops->hold_new_level(view, held);
    }
}

void view_write_notes(const game_view *view, char notes[VIEW_NOTES_SIZE]) {
    notes[0] = '\0';
    if (view->ops->write_notes) {
        view->ops->write_notes(view, notes);
    }
}

void view_read_notes(game_view *view, const char *notes) {
    if (view->ops->read_notes) {
        view->ops->read_notes(view, notes);
    }
}

void view_frame(game_view *view, ui_context *ui, ui_rect stage, int64_t clock_ms) {
    view->clock_ms = max_i64(view->clock_ms, clock_ms);
    view->ops->frame(view, ui, stage);
}

bool view_take_move(game_view *view, timed_move *move) {
    *move = (timed_move){.at_ms = view->clock_ms};
    return view->ops->take_move(view, move);
}

int64_t view_score(const game_view *view) {
    return view->ops->score ? view->ops->score(view) : max_i64(0, message_long(view->state, FIELD(score)));
}

const cJSON *view_state(const game_view *view) {
    return view->ops->state ? view->ops->state(view) : view->state;
}

bool view_is_settled(const game_view *view) {
    return view->ops->is_settled(view);
}
