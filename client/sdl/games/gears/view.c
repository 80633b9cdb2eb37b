// The Gear Works view: joins the state, the hand, the drawing and the sounds to a screen.
#include "client/sdl/core/phrase.h"
#include "client/sdl/games/gears/scene.h"
#include "client/sdl/games/gears/spin.h"
#include "client/sdl/games/view_ops.h"
#include "client/sdl/net/message.h"
#include "generated/gears_effects.h"

enum {
    UNSEEN = -1,
};

typedef struct gears_view {
    game_view base;
    gears_bench bench;
    gears_hand hand;
    float degrees[PEG_COUNT];
    char last_move[MOVE_TEXT_SIZE];
    bool unsent; // The last move.
    int unanswered;
    int64_t came_ms; // When the state was first drawn, or UNSEEN.
    int64_t drawn_ms;
    int64_t triumph_ms; // How long after it came that the state is settled; then 0.
    int hums;           // Played since it came.
    int dropped;
} gears_view;

static void take_state(gears_view *view, const cJSON *state) {
    view_keep_state(&view->base, state);
    bench_read(&view->bench, view->base.state);
    gears_hand_choose(&view->hand, &view->bench, -1);
    view->came_ms = UNSEEN;
    view->triumph_ms = 0;
    view->hums = GEARS_HUM_MOST;
    view->dropped = -1;
}

static void show(void *self, const cJSON *state, bool deal) {
    gears_view *view = self;
    take_state(view, state);
    gears_hand_let_go(&view->hand);
    view->hand.cursor = view->bench.drive;
    view->dropped = deal ? view->bench.drive : -1;
    view->unanswered = 0;
    view->unsent = false;
}

static void sound_step(gears_view *view, const char *action) {
    sound_play(view->base.sound, phrase_of("gears.%s", text_equal(action, "shift") ? "place" : action).text,
               0);
    if (bench_says(&view->bench, VERDICT_JAMMED)) {
        sound_play(view->base.sound, "gears.jam", 0);
    } else if (view->bench.running) {
        sound_play(view->base.sound, view->bench.verdict == VERDICT_WON ? "gears.whistle" : "gears.sigh", 0);
        view->hums = 0;
    }
}

static void play(void *self, const cJSON *moved, float speed) {
    gears_view *view = self;
    take_state(view, message_item(moved, FIELD(state)));
    view->unanswered -= view->unanswered > 0;
    uint8_t peg;
    if (!view->bench.running && gears_read_peg(message_text(moved, FIELD(steps, 0, peg)), &peg)) {
        view->dropped = peg;
    }
    if (bench_says(&view->bench, VERDICT_WON) && !view->base.compact) {
        view->triumph_ms = (int64_t)(GEARS_TRIUMPH_MS / SDL_max(1, speed));
    }
    sound_step(view, message_text(moved, FIELD(steps, 0, action)));
}

static void refuse(void *self) {
    gears_view *view = self;
    view->unanswered = 0;
    sound_play(view->base.sound, "gears.refuse", 0);
}

static void let_go(void *self) {
    gears_view *view = self;
    gears_hand_let_go(&view->hand);
}

// Running the same train twice, as by a double click, could only cost points.
static bool is_second_run(const gears_view *view, const char *move) {
    return text_equal(move, "run") &&
           (view->unanswered ? text_equal(view->last_move, move) : view->bench.running);
}

static void take_input(gears_view *view, ui_context *ui, const gears_places *places) {
    hand_gesture gesture = gears_hand_act(&view->hand, ui, &view->bench, places);
    if (gesture.futile || gesture.chose) {
        sound_play(view->base.sound, gesture.futile ? "gears.refuse" : "gears.pick", 0);
    }
    if (gesture.move[0] && !is_second_run(view, gesture.move)) {
        text_copy(view->last_move, sizeof view->last_move, gesture.move);
        view->unsent = true;
    }
}

// By then every piece has dropped into place, and a jam has stopped shuddering.
#define LONG_AFTER_S 60.0F

// Returns the seconds since the state came; with reduced motion, a time that stands still.
static float pass_time(gears_view *view, ui_context *ui) {
    int64_t now_ms = ui_now_ms(ui);
    if (view->came_ms == UNSEEN) {
        view->came_ms = view->drawn_ms = now_ms;
    }
    int64_t since_ms = now_ms - view->came_ms;
    float step_s = (float)(now_ms - view->drawn_ms) / 1000;
    view->drawn_ms = now_ms;
    bool calm = ui_preferences(ui)->reduced_motion;
    if ((!calm && gears_spin(&view->bench, (float)since_ms / 1000, step_s, view->degrees)) ||
        view->bench.running) {
        ui_animate(ui);
    }
    view->triumph_ms = since_ms < view->triumph_ms ? view->triumph_ms : 0;
    if (view->hums < GEARS_HUM_MOST && since_ms >= view->hums * GEARS_HUM_EVERY_MS &&
        (!view->bench.over || view->triumph_ms)) {
        view->hums = (int)min_i64(GEARS_HUM_MOST, since_ms / GEARS_HUM_EVERY_MS + 1);
        sound_play(view->base.sound, "gears.hum", 0);
    }
    return calm ? LONG_AFTER_S : (float)since_ms / 1000;
}

static bool is_settled(const void *self) {
    const gears_view *view = self;
    return !view->unsent && !view->unanswered && !view->triumph_ms;
}

static void draw_whole(gears_view *view, ui_context *ui, ui_rect stage) {
    bool playable = view->base.enabled && !view->bench.over;
    gears_hand_choose(&view->hand, &view->bench, bench_stock_in(&view->bench, view->base.guide));
    gears_scene scene = {
        .bench = &view->bench,
        .hand = playable ? &view->hand : NULL,
        .degrees = view->degrees,
        .guide = view->base.guide,
        .places = gears_lay_out(&view->bench, stage, view->base.has_controls),
        .since_s = pass_time(view, ui),
        .dropped = view->dropped,
    };
    if (playable) {
        take_input(view, ui, &scene.places);
    }
    scene.awaited = is_settled(view) ? "" : view->last_move;
    gears_draw_board(ui, &scene);
    gears_draw_panel(ui, &scene);
    ui_describe(ui, playable && is_settled(view) ? "board idle" : "board busy", scene.places.field);
}

static void frame(void *self, ui_context *ui, ui_rect stage) {
    gears_view *view = self;
    if (view->base.compact || !view->bench.side) {
        view->triumph_ms = 0;
        gears_draw_thumbnail(ui, &view->bench, stage);
    } else {
        draw_whole(view, ui, stage);
    }
}

static bool take_move(void *self, timed_move *move) {
    gears_view *view = self;
    if (!view->unsent) {
        return false;
    }
    text_copy(move->text, sizeof move->text, view->last_move);
    view->unsent = false;
    view->unanswered++;
    return true;
}

const view_ops gears_view_ops = {
    .size = sizeof(gears_view),
    .show = show,
    .play = play,
    .refuse = refuse,
    .frame = frame,
    .take_move = take_move,
    .is_settled = is_settled,
    .let_go = let_go,
};
