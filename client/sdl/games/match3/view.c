// The Match-3 view: joins the input, the director and the drawing to the window.
#include <limits.h>

#include "client/sdl/core/text.h"
#include "client/sdl/games/match3/cues.h"
#include "client/sdl/games/match3/heat.h"
#include "client/sdl/games/match3/weather.h"
#include "client/sdl/games/view_ops.h"
#include "client/sdl/net/message.h"
#include "client/sdl/ui/easing.h"

enum {
    MARKS_MAX = 6,
    SMALL_CELL = 34,
    PAINT_AHEAD_MS = 8, // A frame's allowance; an eighth of it for a thumbnail.
};

typedef struct gem_view {
    game_view base;
    bool move_due;
    double now_ms, idle_since_ms;
    int painted_ahead, painted_cell_px;
    char move[GEMS_MOVE_SIZE];
    gem_gesture gesture;
    gem_director director;
    gem_effects effects;
    gem_weather weather;
} gem_view;

static double read_clock_ms(void) {
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

// Messages arrive between frames, so a view keeps its own time.
static double tick(gem_view *view) {
    view->now_ms = read_clock_ms();
    return view->now_ms;
}

static void on_scene(void *listener, const gem_scene *scene, double start_ms) {
    gem_view *view = listener;
    // A scene reached late, as on a board that was out of sight, passes without sound or effects.
    if (view->base.compact || view->now_ms - start_ms >= MATCH3_STALE_MS) {
        return;
    }
    cues_play_scene(view->base.sound, scene);
    effects_add_scene(&view->effects, scene, start_ms);
    const gem_verdict *verdict = scene->kind == SCENE_VERDICT ? view->director.verdict : NULL;
    if (verdict) {
        sound_play(view->base.sound, verdict->cue, 0);
    }
    if (verdict && verdict->knockout) {
        effects_add_knockout(&view->effects, verdict->won, scene->after.size, start_ms);
    }
}

static void open_view(void *self, const cJSON *rules) {
    gem_view *view = self;
    const int chain_max = message_int(rules, FIELD(chainMax));
    const bool flat = message_whole(rules, FIELD(gemPoints), 0) > 0;
    view->effects.chain_max = flat ? 0 : chain_max > 0 ? chain_max : INT_MAX;
    view->director.watched = !view->base.has_controls;
    view->director.swap_ms = message_int(rules, FIELD(swapMs));
    view->director.step_ms = message_int(rules, FIELD(stepMs));
    view->director.lead = message_whole(rules, FIELD(lead), 0);
    weather_open(&view->weather, rules);
    view->director.on_scene = on_scene;
    view->director.listener = view;
    gesture_reset(&view->gesture, 0);
}

static void close_view(void *self) {
    gem_view *view = self;
    director_clear(&view->director);
}

static void reset_input(void *self) {
    gem_view *view = self;
    gesture_reset(&view->gesture, view->director.board.size);
    view->director.holding = false;
    view->idle_since_ms = tick(view);
}

static void show(void *self, const cJSON *state, bool deal) {
    gem_view *view = self;
    gem_director *director = &view->director;
    const gems_board before = director->board;
    director_show(director, state);
    effects_clear(&view->effects);
    weather_reset(&view->weather, director);
    reset_input(view);
    view->move_due = false;
    if (deal || (view->base.compact && before.size == director->board.size)) {
        director_enter(director, deal ? SCENE_DEAL : SCENE_FADE, &before, view->now_ms);
    }
}

static void play(void *self, const cJSON *moved, float speed) {
    gem_view *view = self;
    director_play(&view->director, moved, speed, tick(view));
}

static void update(void *self, const cJSON *state) {
    gem_view *view = self;
    director_update(&view->director, state, tick(view));
}

static void refuse(void *self) {
    gem_view *view = self;
    view->move_due = false;
    director_refuse(&view->director, tick(view));
}

static void hold_new_level(void *self, bool held) {
    gem_view *view = self;
    // No frame need have been drawn while it waited, and the new board starts from here.
    if (view->director.level_held && !held) {
        director_advance(&view->director, tick(view));
    }
    view->director.level_held = held;
}

static bool takes_input(const gem_view *view) {
    return view->base.enabled && !view->director.over && view->director.board.size > 0;
}

static bool read_guide(const gem_view *view, gems_move *move) {
    return !view->base.compact && gems_read_move(view->base.guide, view->director.board.size, move);
}

static void heed(gem_view *view, gesture_outcome outcome) {
    gems_move guided;
    gem_director *director = &view->director;
    if (outcome == GESTURE_SELECTED && !director_is_busy(director) &&
        director->board.at[view->gesture.selected].frozen) {
        director->news.refused |= gems_only(view->gesture.selected);
        view->gesture.selected = GEMS_NO_CELL;
    } else if (outcome == GESTURE_SELECTED) {
        view->idle_since_ms = read_guide(view, &guided) ? view->idle_since_ms : view->now_ms;
        sound_play(view->base.sound, "select", 0);
    } else if (outcome == GESTURE_SWAPPED) {
        const bool as_guided = read_guide(view, &guided) && gems_same_swap(guided, view->gesture.swap);
        director_request(director, as_guided ? guided : view->gesture.swap);
    }
}

static void take_pointer(gem_view *view, const gem_easel *easel) {
    const ui_pointer pointer = ui_claim_pointer(easel->ui, easel_cells_rect(easel));
    const float scale = ui_scale(easel->ui);
    const gem_layout *layout = &easel->layout;
    if (pointer.pressed) {
        gesture_press(&view->gesture,
                      gesture_locate(layout, pointer.origin.x * scale, pointer.origin.y * scale));
    }
    if (pointer.down || pointer.released) {
        heed(view, gesture_drag(&view->gesture,
                                gesture_locate(layout, pointer.at.x * scale, pointer.at.y * scale)));
    } else {
        view->gesture.pressed = GEMS_NO_CELL;
    }
    if (pointer.released) {
        heed(view, gesture_release(&view->gesture));
    }
}

static void take_keys(gem_view *view, ui_context *ui) {
    gem_gesture *gesture = &view->gesture;
    const ui_action action = ui_take_action(ui);
    const int columns = (action == UI_ACTION_RIGHT) - (action == UI_ACTION_LEFT);
    const int rows = (action == UI_ACTION_DOWN) - (action == UI_ACTION_UP);
    if (action == UI_ACTION_ACCEPT) {
        heed(view, gesture_tap(gesture, gesture->cursor));
    } else if (columns != 0 || rows != 0) {
        heed(view, gesture_arrow(gesture, columns, rows));
    } else if (gesture->selected != GEMS_NO_CELL && ui_back(ui)) {
        gesture->selected = GEMS_NO_CELL;
    } else if (ui_key(ui, SDLK_HOME)) {
        gesture_jump(gesture, 0);
    } else if (ui_key(ui, SDLK_END)) {
        gesture_jump(gesture, gesture->size - 1);
    }
}

static bool can_skip(const gem_view *view) {
    const gem_scene *scene = director_scene(&view->director);
    return view->base.has_controls && scene && scene->skippable;
}

static void take_skip(gem_view *view, const gem_easel *easel) {
    if (ui_claim_pointer(easel->ui, easel_frame_rect(easel)).pressed ||
        ui_take_action(easel->ui) == UI_ACTION_ACCEPT) {
        director_skip(&view->director, view->now_ms);
        effects_clear(&view->effects);
    }
}

static void wake_in(ui_context *ui, double delay_ms) {
    ui_wake_at(ui, ui_now_ms(ui) + (int64_t)ceil(fmax(1, fmin(delay_ms, MATCH3_HINT_IDLE_MS))));
}

// Pulses twice after every ten idle seconds. Returns its strength, which is 0 in between.
static float pulse_hint(const gem_view *view, const gem_easel *easel, gems_move *hint) {
    const char *text = cJSON_GetStringValue(message_item(view->director.state, FIELD(hint)));
    if (!ui_preferences(easel->ui)->hints || !takes_input(view) || view->base.guide[0] ||
        director_is_busy(&view->director) || !gems_read_move(text, view->director.board.size, hint)) {
        return 0;
    }
    const double idle_ms = view->now_ms - view->idle_since_ms;
    const double phase_ms = fmod(idle_ms, MATCH3_HINT_IDLE_MS);
    if (idle_ms < MATCH3_HINT_IDLE_MS || phase_ms > MATCH3_HINT_PULSES_MS) {
        wake_in(easel->ui, MATCH3_HINT_IDLE_MS - phase_ms);
        return 0;
    }
    ui_describe(easel->ui, phrase_of("hint %s", text).text, easel_cell_rect(easel, hint->from));
    ui_animate(easel->ui);
    return MATCH3_HINT_STRENGTH * ease_in(sinf((float)phase_ms / MATCH3_HINT_PULSES_MS * FULL_TURN));
}

static int list_marks(const gem_view *view, const gem_easel *easel, gem_mark marks[MARKS_MAX]) {
    const gem_director *director = &view->director;
    gems_move hint = {0};
    const float pulse = pulse_hint(view, easel, &hint);
    const gem_mark all[MARKS_MAX] = {
        {hint.from, UI_WHITE, pulse},
        {hint.to, UI_WHITE, pulse},
        {director->held.from, MATCH3_MARK_HELD, director->holding},
        {director->held.to, MATCH3_MARK_HELD, director->holding},
        {view->gesture.selected, MATCH3_MARK_SELECTED, 1},
        {view->gesture.pressed, MATCH3_MARK_SELECTED, 1},
    };
    int count = 0;
    for (int i = 0; i < MARKS_MAX; i++) {
        if (all[i].cell != GEMS_NO_CELL && all[i].strength > 0) {
            marks[count++] = all[i];
        }
    }
    return count;
}

static void describe(const gem_view *view, const gem_easel *easel) {
    const int size = view->director.board.size;
    for (int i = 0; i < size * size; i++) {
        const int cell = gems_nth(i, size);
        const char name[] = {(char)('a' + i % size), (char)('1' + i / size), '\0'};
        const ui_rect area = easel_cell_rect(easel, cell);
        ui_describe(easel->ui, phrase_of("cell %s", name).text, area);
        if (view->director.board.at[cell].frozen) {
            ui_describe(easel->ui, phrase_of("frozen %s", name).text, area);
        }
        if (view->director.warned & gems_only(cell)) {
            ui_describe(easel->ui, phrase_of("warned %s", name).text, area);
        }
    }
    if (takes_input(view) && !director_is_busy(&view->director)) {
        ui_describe(easel->ui, "board idle", easel_cells_rect(easel));
    }
}

static gems_set frosty_cells(const gem_view *view) {
    return gems_frozen(&view->director.board) | view->director.warned;
}

// Frost is what a lesson teaches, so it stays bright while the rest dims.
static void draw_guide(const gem_view *view, const gem_easel *easel, gems_move move, gem_pose *pose) {
    const gem_director *director = &view->director;
    const gems_set bright = frosty_cells(view) & ~gems_swapped(move);
    easel_guide(easel, move, director->calm ? 0 : (float)(view->now_ms - view->idle_since_ms));
    for (int i = 0; i < pose->count; i++) {
        pose->pieces[i].alpha = bright & gems_only(gems_nth(i, director->board.size)) ? 1 : 0;
    }
    easel_gems(easel, pose, NULL, 0);
    ui_animate(easel->ui);
}

// Gives the cells of the swap, if the text is one.
static gems_set read_swap(const gem_view *view, const char *text, gems_move *move) {
    return gems_read_move(text, view->director.board.size, move) ? gems_swapped(*move) : 0;
}

// On a small board the rings would be lost among the gems, so the rest is dimmed.
static void draw_comparison(const gem_view *view, const gem_easel *easel) {
    const char *const texts[] = {view->base.played, view->base.better};
    gems_move moves[2];
    const gems_set cells[] = {read_swap(view, texts[0], &moves[0]), read_swap(view, texts[1], &moves[1])};
    const int size = view->director.board.size;
    if (director_is_busy(&view->director) || !(cells[0] | cells[1])) {
        return;
    }
    for (int i = 0; i < size * size && easel_cell_rect(easel, 0).w < SMALL_CELL; i++) {
        if (!((cells[0] | cells[1]) & gems_only(gems_nth(i, size)))) {
            easel_dim_cell(easel, gems_nth(i, size));
        }
    }
    for (int i = 0; i < 2; i++) {
        if (cells[i]) {
            easel_swap(easel, moves[i], i == 1);
            ui_describe(easel->ui, phrase_of("%s %s", i == 1 ? "better" : "played", texts[i]).text,
                        easel_cell_rect(easel, moves[i].from));
        }
    }
}

static void draw_words(const gem_view *view, const gem_easel *easel) {
    const gem_director *director = &view->director;
    const gem_scene *scene = director_scene(director);
    const float age_ms = (float)director_scene_age_ms(director, view->now_ms);
    if (scene && scene->kind == SCENE_FINALE) {
        easel_plate(easel, tr("battle:finale"), true, age_ms);
    } else if (scene && scene->kind == SCENE_VERDICT && director->verdict) {
        easel_plate(easel, tr(director->verdict->key), director->verdict->won, age_ms);
    }
    if (can_skip(view)) {
        easel_footnote(easel, tr("battle:skip"));
    } else if (view->base.compact) {
        heat_draw_badge(easel->ui, easel_frame_rect(easel), director->heat);
    }
}

static void draw(gem_view *view, gem_easel easel) {
    gem_pose pose;
    gem_mark marks[MARKS_MAX];
    gems_move guided;
    const bool calm = view->director.calm;
    gem_point shake = {0};
    if (!calm) {
        effects_shake(&view->effects, view->now_ms, &shake.x, &shake.y);
    }
    easel.layout.left_px += (int)lroundf(shake.x * (float)easel.layout.cell_px);
    easel.layout.top_px += (int)lroundf(shake.y * (float)easel.layout.cell_px);
    director_pose(&view->director, view->now_ms, &pose);
    if (weather_pose(&view->weather, view->now_ms, calm, &pose)) {
        ui_animate(easel.ui);
    }
    easel_heat(&easel,
               heat_share(easel.ui, &view->weather.glow, view->director.heat, view->weather.heat_max));
    easel_frame(&easel);
    ui_push_clip(easel.ui, easel_well_rect(&easel));
    weather_draw_under(&view->weather, &view->director, &easel, view->base.clock_ms);
    easel_gems(&easel, &pose, marks, list_marks(view, &easel, marks));
    if (read_guide(view, &guided) && !director_is_busy(&view->director)) {
        draw_guide(view, &easel, guided, &pose);
    }
    weather_draw_over(&view->director, &easel, view->now_ms);
    easel_effects(&easel, &view->effects, view->now_ms);
    if (takes_input(view) && ui_using_keys(easel.ui)) {
        easel_cursor(&easel, view->gesture.cursor, view->gesture.selected != GEMS_NO_CELL,
                     frosty_cells(view) & gems_only(view->gesture.cursor));
    }
    if (view->director.state && view->director.board.size == 0) {
        easel_veil(&easel);
    }
    ui_pop_clip(easel.ui);
    draw_comparison(view, &easel);
    draw_words(view, &easel);
}

// A new board paints its pictures over its first frames, so that a cascade need not stop for them.
static void paint_ahead(gem_view *view, ui_context *ui, int cell_px) {
    const double until_ms = read_clock_ms() + PAINT_AHEAD_MS / (view->base.compact ? 8.0 : 1);
    view->painted_ahead = cell_px == view->painted_cell_px ? view->painted_ahead : 0;
    view->painted_cell_px = cell_px;
    while (sprites_paint_ahead(ui, view->painted_ahead, cell_px)) {
        view->painted_ahead++;
        if (read_clock_ms() >= until_ms) {
            ui_animate(ui);
            return;
        }
    }
}

static void send_when_ready(gem_view *view, ui_context *ui, int64_t clock_ms) {
    gem_director *director = &view->director;
    if (director_send(director, view->now_ms, clock_ms)) {
        gems_write_move(director->sent, view->move);
        view->move_due = true;
    } else if (director->holding && clock_ms < director->ready_ms) {
        wake_in(ui, (double)director->ready_ms - (double)clock_ms);
    }
}

static void frame(void *self, ui_context *ui, ui_rect bounds) {
    gem_view *view = self;
    gem_director *director = &view->director;
    const bool was_busy = director_is_busy(director);
    const bool was_moving = director_is_moving(director);
    director->calm = ui_preferences(ui)->reduced_motion;
    director_advance(director, tick(view));
    const int size = director->board.size;
    const float scale = ui_scale(ui);
    gem_easel easel = {.ui = ui};
    const bool fits = gesture_fit(bounds.x * scale, bounds.y * scale, bounds.w * scale, bounds.h * scale,
                                  size > 0 ? size : GEMS_SIDE_MAX, &easel.layout);
    if (!takes_input(view) || size != view->gesture.size) {
        gesture_reset(&view->gesture, size);
    } else if (fits) {
        take_pointer(view, &easel);
        take_keys(view, ui);
    }
    if (fits && can_skip(view)) {
        take_skip(view, &easel);
    }
    send_when_ready(view, ui, view->base.clock_ms);
    weather_follow(&view->weather, director, view->base.compact ? NULL : &view->effects, view->base.sound,
                   view->now_ms);
    if (was_busy) {
        view->idle_since_ms = view->now_ms;
    }
    // One frame follows the last movement, for a screen that asked about the board before drawing it.
    if (effects_expire(&view->effects, view->now_ms) || director_is_moving(director) || was_moving ||
        was_busy != director_is_busy(director)) {
        ui_animate(ui);
    }
    if (fits) {
        draw(view, easel);
        paint_ahead(view, ui, easel.layout.cell_px);
    }
    if (fits && !view->base.compact) {
        describe(view, &easel);
    }
}

static bool take_move(void *self, timed_move *move) {
    gem_view *view = self;
    const bool due = view->move_due;
    view->move_due = false;
    text_copy(move->text, sizeof move->text, view->move);
    return due;
}

static int64_t score(const void *self) {
    const gem_view *view = self;
    return view->director.score;
}

static const cJSON *state_at_rest(const void *self) {
    const gem_view *view = self;
    return view->director.state;
}

static bool is_settled(const void *self) {
    const gem_view *view = self;
    return !director_is_busy(&view->director);
}

const view_ops match3_view_ops = {
    .size = sizeof(gem_view),
    .show = show,
    .play = play,
    .refuse = refuse,
    .frame = frame,
    .take_move = take_move,
    .is_settled = is_settled,
    .open = open_view,
    .close = close_view,
    .update = update,
    .let_go = reset_input,
    .state = state_at_rest,
    .score = score,
    .hold_new_level = hold_new_level,
};
