// What a game's view fills in. Screens reach it only through view.h, whose comments say what each call means.
#pragma once

#include "client/sdl/games/view_kind.h"

// What every view has. It is the first member of a game's own, which starts zeroed.
typedef struct game_view {
    const struct view_ops *ops;
    sound_player *sound; // Null for a thumbnail.
    int rules_version;   // As in view_options.
    bool compact;
    bool has_controls;
    bool enabled;                                        // It has controls, and they are on.
    char guide[MOVE_TEXT_SIZE];                          // A tutorial's move, or "".
    char played[MOVE_TEXT_SIZE], better[MOVE_TEXT_SIZE]; // As in view_compare, or "".
    int64_t clock_ms;                                    // Of the latest frame.
    cJSON *state;                                        // Owned.
} game_view;

typedef struct view_ops {
    size_t size;
    void (*show)(void *self, const cJSON *state, bool deal);
    void (*play)(void *self, const cJSON *moved, float speed);
    void (*refuse)(void *self);
    // Besides drawing, it tells tests what is where with ui_describe, and asks for each frame that it needs.
    void (*frame)(void *self, ui_context *ui, ui_rect stage);
    // `move->at_ms` comes filled with the last frame's clock, and may be changed.
    bool (*take_move)(void *self, timed_move *move);
    bool (*is_settled)(const void *self);

    // The rest is optional.
    void (*open)(void *self, const cJSON *rules);
    void (*close)(void *self);
    void (*update)(void *self, const cJSON *state); // Without it, a settled view is shown the state.
    void (*let_go)(void *self);                     // Input has been turned on or off.
    const cJSON *(*state)(const void *self);        // In place of the one kept here.
    int64_t (*score)(const void *self);             // In place of the state's.
    void (*hold_new_level)(void *self, bool held);
    void (*write_notes)(const void *self, char notes[VIEW_NOTES_SIZE]);
    void (*read_notes)(void *self, const char *notes);
} view_ops;

// Keeps a copy. It may be of the one already kept.
static inline void view_keep_state(game_view *view, const cJSON *state) {
    cJSON *copy = cJSON_Duplicate(state, true);
    cJSON_Delete(view->state);
    view->state = copy;
}
