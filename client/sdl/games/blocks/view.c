// Falling Blocks on the desktop. It always draws the predictor's guess at the run's clock, so keys show at
// once, and pieces fall between messages.
#include <stdio.h>

#include "client/sdl/games/blocks/buttons.h"
#include "client/sdl/games/blocks/picture.h"
#include "client/sdl/games/view_ops.h"
#include "client/sdl/net/message.h"
#include "common/engine/predictor.h"
#include "common/engine/rules.h"
#include "common/games/blocks/blocks.h"
#include "common/protocol/setup_reader.h"

enum {
    STATE_TEXT_SIZE = 4096,
    LABEL_SIZE = 16 + BLOCKS_HEIGHT_MAX * (BLOCKS_WIDTH_MAX + 1),
};

typedef struct blocks_view {
    game_view base;
    game_predictor predictor;
    blocks_scene scene;
    blocks_input input;
    size_t unsent;    // That many of the predictor's moves, the last, have yet to be taken.
    int64_t clock_ms; // Of the last frame.
    blocks_key wanted;
    bool cutting;  // The next frame starts afresh.
    bool entering; // And with an entrance.
    bool news;     // The server has spoken since the last frame.
    bool moving;
} blocks_view;

static void open_view(void *self, const cJSON *given) {
    blocks_view *view = self;
    game_rules rules = blocks_game.modes[0].rules;
    if (view->base.rules_version > 0) {
        rules_set_version(&blocks_game, &rules, SDL_min(view->base.rules_version, blocks_game.rules_version));
    }
    json_fault fault;
    if (!given || !setup_read_rules(given, &blocks_game, &rules, &fault) ||
        !predictor_init(&view->predictor, &blocks_game, &rules)) {
        predictor_init(&view->predictor, &blocks_game, &blocks_game.modes[0].rules);
    }
    blocks_game.init(&view->scene.game, &view->predictor.rules, 0);
}

// An empty well, while there is no state that loads.
static blocks_state guess(const blocks_view *view) {
    union {
        blocks_state game;
        unsigned char block[GAME_STATE_MAX];
    } guessed;
    if (!predictor_guess(&view->predictor, view->clock_ms, &guessed)) {
        blocks_game.init(&guessed, &view->predictor.rules, 0);
    }
    return guessed.game;
}

static void update(void *self, const cJSON *state) {
    blocks_view *view = self;
    char *text = cJSON_PrintUnformatted(state);
    if (text && predictor_confirm(&view->predictor, text)) {
        view->unsent = SDL_min(view->unsent, view->predictor.move_count);
        view->news = true;
    }
    cJSON_free(text);
}

static void refuse(void *self) {
    blocks_view *view = self;
    predictor_forget(&view->predictor);
    view->unsent = 0;
    view->news = true;
}

static void show(void *self, const cJSON *state, bool deal) {
    blocks_view *view = self;
    game_rules rules = view->predictor.rules;
    predictor_init(&view->predictor, &blocks_game, &rules);
    view->unsent = 0;
    view->clock_ms = 0;
    view->input = (blocks_input){0};
    view->cutting = true;
    view->entering = deal;
    update(view, state);
    view->scene.game = guess(view);
    view_keep_state(&view->base, state);
}

static void play(void *self, const cJSON *moved, float speed) {
    (void)speed;
    blocks_view *view = self;
    if (!view->base.has_controls) {
        blocks_sound_key(view->base.sound, blocks_key_named(message_text(moved, FIELD(move))));
    }
    update(view, message_item(moved, FIELD(state)));
}

static void let_go(void *self) {
    blocks_view *view = self;
    view->input = (blocks_input){0};
}

static void note_state(blocks_view *view) {
    char text[STATE_TEXT_SIZE];
    json_writer out = json_writer_over(text, sizeof text);
    blocks_game.write_state(&view->scene.game, false, &out);
    cJSON_Delete(view->base.state);
    view->base.state = cJSON_Parse(json_finish(&out));
}

static void follow(blocks_view *view, int64_t now_ms) {
    blocks_state game = guess(view);
    const blocks_state *shown = &view->scene.game;
    bool changed = view->news || game.ply != shown->ply || game.ready_ms != shown->ready_ms;
    if (game.lock.count != shown->lock.count) {
        view->input.touched_ms = 0; // A gesture is for one piece, and must not go on to drop the next.
    }
    if (view->cutting) {
        blocks_scene_cut(&view->scene, &game);
        view->scene.entrance_ms = view->entering ? now_ms + BLOCKS_ENTRANCE_MS : 0;
    }
    blocks_scene_follow(&view->scene, &game, now_ms, view->base.sound);
    if (changed && view->predictor.loaded) {
        note_state(view);
    }
    view->cutting = view->news = false;
}

// A key that would do nothing is not sent. Returns whether this one is.
static bool press(blocks_view *view, blocks_key key) {
    blocks_state game = guess(view);
    if ((view->wanted != BLOCKS_KEY_COUNT && key != view->wanted) || game.over ||
        !blocks_press(&game, key, max_i64(view->clock_ms, game.ready_ms)) ||
        !predictor_move(&view->predictor, blocks_key_name(key), view->clock_ms)) {
        return false;
    }
    view->unsent++;
    blocks_sound_key(view->base.sound, key);
    return true;
}

// A tutorial takes one move a frame, since the next is not known yet.
static void take_input(blocks_view *view, ui_context *ui, const blocks_layout *layout) {
    bool guided = view->wanted != BLOCKS_KEY_COUNT;
    blocks_presses presses = blocks_input_read(&view->input, ui, layout, !guided);
    for (int i = 0; i < presses.count; i++) {
        if (press(view, presses.keys[i]) && guided) {
            ui_animate(ui);
            return;
        }
    }
}

// "well PLY ROWS" and "piece CELLS", for tests.
static void describe(const blocks_state *game, ui_context *ui, ui_rect well) {
    char label[LABEL_SIZE];
    size_t length = (size_t)snprintf(label, sizeof label, "well %d", game->ply);
    for (int y = 0; y < game->well.height; y++) {
        label[length++] = y ? '/' : ' ';
        for (int x = 0; x < game->well.width; x++) {
            label[length++] = BLOCKS_LETTERS[blocks_well_at(&game->well, x, y)];
        }
    }
    label[length] = '\0';
    ui_describe(ui, label, well);
    blocks_cells cells = blocks_piece_cells(game->piece);
    const blocks_cell *at = cells.at;
    snprintf(label, sizeof label, "piece [[%d,%d],[%d,%d],[%d,%d],[%d,%d]]", at[0].x, at[0].y, at[1].x,
             at[1].y, at[2].x, at[2].y, at[3].x, at[3].y);
    ui_describe(ui, game->piece.kind ? label : "piece null", well);
}

// While the clock stands, as in a pause, nothing is due but what is already moving.
static void ask_for_frames(blocks_view *view, ui_context *ui, bool clock_runs) {
    const blocks_state *game = &view->scene.game;
    int64_t change_ms = blocks_change_ms(game);
    view->moving = ui_now_ms(ui) < blocks_scene_rest_ms(&view->scene);
    if (view->moving || (clock_runs && change_ms && !game->fall_ms)) {
        ui_animate(ui);
    } else if (change_ms) {
        ui_wake_at(ui, ui_now_ms(ui) + max_i64(change_ms - view->clock_ms, clock_runs ? 1 : BLOCKS_GLIDE_MS));
    }
}

static void frame(void *self, ui_context *ui, ui_rect stage) {
    blocks_view *view = self;
    int64_t clock_ms = view->base.clock_ms;
    bool clock_runs = clock_ms != view->clock_ms;
    view->clock_ms = clock_ms;
    view->wanted = blocks_key_named(view->base.guide);
    blocks_layout layout = blocks_lay_out(stage, ui_scale(ui), &view->scene.game.well, &view->base);
    if (view->base.enabled) {
        take_input(view, ui, &layout);
    }
    follow(view, ui_now_ms(ui));
    blocks_draw(&(blocks_picture){ui, &layout, &view->scene, clock_ms, view->base.compact});
    if (view->base.has_controls) {
        blocks_draw_buttons(ui, &layout, &view->input, view->wanted);
    }
    if (!view->base.compact) {
        describe(&view->scene.game, ui, layout.well);
    }
    ask_for_frames(view, ui, clock_runs);
}

static bool take_move(void *self, timed_move *move) {
    blocks_view *view = self;
    if (!view->unsent) {
        return false;
    }
    *move = view->predictor.moves[view->predictor.move_count - view->unsent--];
    return true;
}

static bool is_settled(const void *self) {
    const blocks_view *view = self;
    return !view->moving && !view->news && !view->predictor.move_count;
}

const view_ops blocks_view_ops = {
    .size = sizeof(blocks_view),
    .show = show,
    .play = play,
    .refuse = refuse,
    .frame = frame,
    .take_move = take_move,
    .is_settled = is_settled,
    .open = open_view,
    .update = update,
    .let_go = let_go,
};
