// The queue for a rated duel. After a while with nobody to pair, it offers a house bot, or a ghost if the
// mode has any.

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/app/catalog.h"
#include "client/sdl/games/scores.h"
#include "client/sdl/play/flow.h"
#include "client/sdl/race/choices.h"
#include "client/sdl/race/parts.h"
#include "client/sdl/race/session.h"
#include "common/games/games.h"

enum {
    OFFER_AFTER_MS = 10000,
    OFFER_AGAIN_MS = 60000,
    GHOSTS_FETCHED = 100,
    SWEEP_MS = 2400,
    SWEEP_FRAME_MS = 50,
    SWEEP_RAYS = 40,
    DUELS_MAX = 4,
};

static const float SEARCH_HEIGHT = 260;
static const float OFFER_HEIGHT = 150;
static const float GHOST_HEIGHT = 46;
static const float KINDS_HEIGHT = 48;
static const float BRIEF_HEIGHT = 42;

typedef struct queue {
    const game_mode *mode;
    bool awaits_lesson;
    int request_id;
    int ghosts_request_id;
    bool withdrawn;
    bool deserted; // The last rival left before the start.
    int64_t queued_at_ms;
    int64_t offer_at_ms;
    int64_t free_at_ms; // When a player who has left too many duels may search again; else 0.
    phrase_text obstacle;
    phrase_text ghost_label;
    phrase_text ghost_run_id;
} queue;

// The modes that the screen offers, the usual one first. Returns how many.
static int list_duels(const desktop_app *app, const game_mode *duels[DUELS_MAX]) {
    const game_def *game = catalog_rules_of(app->game);
    bool has_battles = !model_is_ready(app->model) || model_offers(app->model, "battle");
    int count = 0;
    duels[0] = game->modes;
    MESSAGE_EACH (name, message_item(race_choices(), "duels"), game->id) {
        const game_mode *mode = games_find_mode(game, message_text(name, ""));
        if (mode && count < DUELS_MAX && (has_battles || mode->kind != MODE_BATTLE)) {
            duels[count++] = mode;
        }
    }
    return count > 0 ? count : 1;
}

// The mode that the player last chose for the game is stored under this.
static phrase_text choice_key(const desktop_app *app) {
    return phrase_of("duel-%s", app->game->game);
}

// The one that is named, or else the one last chosen, or else the usual one.
static const game_mode *mode_for(const desktop_app *app, const char *name) {
    const game_mode *named = name[0] ? games_find_mode(catalog_rules_of(app->game), name) : NULL;
    const game_mode *duels[DUELS_MAX];
    for (int index = list_duels(app, duels) - 1; index >= 0 && !named; index--) {
        bool chosen = message_is(model_preferences(app->model), choice_key(app).text, duels[index]->id);
        named = chosen || index == 0 ? duels[index] : NULL;
    }
    return named ? named : duels[0];
}

static void draw_stakes(desktop_app *app, const queue *self, ui_rect line) {
    race_stakes(app->ui, line, catalog_mode_title(app->game->game, self->mode->id).text, "play:kind.rated",
                "play:counts.rating");
}

static void join(desktop_app *app, queue *self) {
    self->obstacle = (phrase_text){0};
    self->awaits_lesson = false;
    self->free_at_ms = 0;
    self->request_id = model_queue(app->model, app->game->game, self->mode->id);
}

// A mode's lesson comes first, and leads back here.
static void begin(desktop_app *app, queue *self, const game_mode *mode) {
    bool racing = model_my_seat(app->model) && message_is(model_room(app->model), FIELD(phase), "playing");
    *self = (queue){.mode = mode};
    self->awaits_lesson = !racing && play_teach_first(app, mode->id, SCREEN_QUEUE, mode->id);
    if (!self->awaits_lesson) {
        join(app, self);
    }
}

static void enter(desktop_app *app, void *state, const char *argument) {
    queue *self = state;
    bool deserted = strncmp(argument, RACE_DESERTED, strlen(RACE_DESERTED)) == 0;
    model_dismiss_standings(app->model);
    begin(app, self, mode_for(app, argument + (deserted ? strlen(RACE_DESERTED) : 0)));
    self->deserted = deserted;
}

static void offer_ghost(const desktop_app *app, queue *self, const cJSON *chosen) {
    phrase_text name = phrase_name(message_text(chosen, FIELD(name)));
    phrase_text score = score_format(app->game->game, self->mode->id, message_long(chosen, FIELD(score)));
    self->ghost_run_id = phrase_of("%s", message_text(chosen, FIELD(runId)));
    self->ghost_label = phrase_of("%s · %s", TR("race:ghostOf", WITH(name, name.text)).text, score.text);
}

static void on_message(desktop_app *app, void *state, const char *type, const cJSON *message) {
    queue *self = state;
    if (strcmp(type, "queued") == 0 && self->queued_at_ms == 0 && model_answers(message, self->request_id)) {
        self->queued_at_ms = model_now_ms();
        self->offer_at_ms = self->queued_at_ms + OFFER_AFTER_MS;
        if (self->mode->kind != MODE_BATTLE) {
            self->ghosts_request_id = model_get(app->model, "leaderboards/%s/%s?limit=%d", app->game->game,
                                                self->mode->id, GHOSTS_FETCHED);
        }
    } else if (strcmp(type, "http") == 0 && model_answers(message, self->ghosts_request_id)) {
        offer_ghost(app, self, model_closest_ghost(app->model, message_item(message, "body")));
    } else if (message_is(message, FIELD(reason), "queue_wait") && model_answers(message, self->request_id)) {
        int64_t seconds = strtoll(message_text(message, FIELD(detail)), NULL, 10);
        self->free_at_ms = model_now_ms() + 1000 * min_i64(max_i64(seconds, 1), INT32_MAX);
    } else if (strcmp(type, "error") == 0 && model_answers(message, self->request_id)) {
        const char *cost = model_can_pause(app->model) ? "race:queuePausesGame" : "race:queueEndsGame";
        bool busy = message_is(message, FIELD(code), "busy");
        self->obstacle = phrase_of("%s", busy ? tr(cost) : message_text(message, FIELD(message)));
    } else if (strcmp(type, "welcome") == 0 && !message_has(message, FIELD(roomCode)) &&
               !model_is_pending(app->model, self->request_id) && !self->awaits_lesson) {
        // A drop leaves the queue.
        join(app, self);
    }
}

static ui_point on_circle(ui_point center, float radius, float angle) {
    return (ui_point){center.x + radius * sinf(angle), center.y - radius * cosf(angle)};
}

static void draw_radar(ui_context *ui, const view_kind *game, ui_rect area) {
    const float full_turn = 6.2831853F;
    ui_point center = ui_center(area);
    float radius = fminf(area.w, area.h) / 2 - 4;
    ui_circle(ui, center, radius, ui_themed(ui, UI_WELL));
    for (int ring = 1; ring <= 3; ring++) {
        ui_ring(ui, center, radius * (float)ring / 3, 1, 1, UI_LINE);
    }
    float lead = full_turn * (float)(ui_now_ms(ui) % SWEEP_MS) / SWEEP_MS;
    for (int ray = 0; ray < SWEEP_RAYS; ray++) {
        float behind = (float)ray / SWEEP_RAYS;
        float angle = lead - behind * full_turn / 4;
        ui_point wedge[] = {center, on_circle(center, radius - 1, angle),
                            on_circle(center, radius - 1, angle - full_turn / 4 / SWEEP_RAYS)};
        ui_polygon(ui, wedge, 3, ui_fade(UI_CYAN, 0.45F * (1 - behind)));
    }
    ui_rect middle = ui_around(center, radius * 0.8F, radius * 0.8F);
    if (catalog_is_front(game)) {
        ui_image(ui, "gems/cube.svg", middle);
    } else {
        catalog_draw_picture(ui, game, middle, middle.w / 2);
    }
    ui_wake_at(ui, ui_now_ms(ui) + SWEEP_FRAME_MS);
}

static void draw_search(desktop_app *app, const queue *self, ui_rect area) {
    ui_context *ui = app->ui;
    if (self->mode->kind == MODE_BATTLE) {
        ui_paragraph(ui, ui_centered(ui_cut_bottom(&area, BRIEF_HEIGHT), 290, BRIEF_HEIGHT),
                     tr("race:battleBrief"), UI_STYLE(.size = 13, .color = UI_SOFT, .align = UI_CENTER));
    }
    draw_stakes(app, self, ui_cut_bottom(&area, 30));
    ui_rect facts = ui_cut_bottom(&area, 22);
    if (model_queued(app->model) && self->queued_at_ms > 0) {
        phrase_text rating = race_rating(model_queued(app->model), FIELD(rating));
        phrase_text waited = format_duration((model_now_ms() - self->queued_at_ms) / 1000);
        race_hint(ui, facts, TR("race:queueFacts", WITH(rating, rating.text), WITH(time, waited.text)).text);
    }
    ui_text(ui, ui_cut_bottom(&area, 34), self->deserted ? tr("race:deserted") : tr("race:searching"),
            UI_STYLE(.size = 18, .bold = true, .align = UI_CENTER, .shrink = true));
    draw_radar(ui, app->game, area);
}

static void draw_obstacle(desktop_app *app, queue *self, ui_rect area) {
    area = ui_centered(area, area.w, 150);
    race_prose(app->ui, &area, self->obstacle.text);
    draw_stakes(app, self, ui_cut_top(&area, 40));
    if (race_button(app->ui, ui_cut_top(&area, 48), tr("race:findRival"),
                    UI_BUTTON(.kind = UI_BUTTON_GOLD, .icon = "bolt"))) {
        model_leave_room(app->model);
        join(app, self);
    }
}

// The search then starts by itself.
static void draw_wait(desktop_app *app, const queue *self, ui_rect area) {
    int64_t left_ms = max_i64(1, self->free_at_ms - model_now_ms());
    area = ui_centered(area, area.w, 130);
    race_prose(app->ui, &area, tr("race:queueWait"));
    phrase_text left =
        TR("race:queueWaitLeft", WITH(time, format_duration(format_seconds_left(left_ms)).text));
    ui_text(app->ui, ui_cut_top(&area, 34), left.text,
            UI_STYLE(.size = 18, .bold = true, .align = UI_CENTER, .shrink = true));
    draw_stakes(app, self, ui_cut_top(&area, 40));
    ui_wake_at(app->ui, ui_now_ms(app->ui) + 1 + left_ms % 1000);
}

static void draw_offer(desktop_app *app, queue *self, ui_rect area) {
    ui_context *ui = app->ui;
    ui_fill(ui, area, 16, ui_themed(ui, UI_WELL));
    area = ui_inset(area, 10, 6);
    ui_text(ui, ui_cut_top(&area, 28), tr(self->mode->kind == MODE_BATTLE ? "race:botOffer" : "race:offer"),
            UI_STYLE(.bold = true, .align = UI_CENTER));
    race_hint(ui, ui_cut_top(&area, 17), tr("race:offerStakes"));
    race_hint(ui, ui_cut_top(&area, 17), tr("race:offerKeepsPlace"));
    if (self->ghost_run_id.text[0] && ui_button_ex(ui, ui_inset(ui_cut_top(&area, GHOST_HEIGHT), 0, 4),
                                                   self->ghost_label.text, UI_BUTTON(.icon = "ghost"))) {
        app_replace(app, SCREEN_GHOST, self->ghost_run_id.text);
    }
    ui_rect row = ui_inset(ui_cut_top(&area, 46), 0, 4);
    for (int index = 0; index < RACE_STRENGTH_COUNT; index++) {
        const char *strength = RACE_STRENGTHS[index];
        if (ui_button(ui, ui_column(row, index, RACE_STRENGTH_COUNT, 6),
                      tr(tr_key("race:houseBot.", strength)))) {
            self->withdrawn = true;
            race_house_bot(app, self->mode->id, strength);
        }
    }
    if (ui_link(ui, ui_centered(area, 130, 28), tr("race:keepWaiting"))) {
        self->offer_at_ms = model_now_ms() + OFFER_AGAIN_MS;
    }
}

static void withdraw(desktop_app *app, const queue *self) {
    if (!self->withdrawn && (model_queued(app->model) || model_is_pending(app->model, self->request_id))) {
        model_leave_room(app->model);
    }
}

static void offer_kinds(desktop_app *app, queue *self, ui_rect area) {
    const game_mode *duels[DUELS_MAX];
    const char *titles[DUELS_MAX];
    int count = list_duels(app, duels);
    int chosen = -1;
    for (int index = 0; index < count; index++) {
        titles[index] = translate(duels[index]->title);
        chosen = duels[index] == self->mode ? index : chosen;
    }
    if (ui_tabs(app->ui, ui_centered(ui_cut_top(&area, 40), 256, 40), titles, count, &chosen)) {
        model_set_preference(app->model, choice_key(app).text, cJSON_CreateString(duels[chosen]->id));
        app_remember(app, duels[chosen]->id);
        withdraw(app, self);
        begin(app, self, duels[chosen]);
    }
}

static void frame(desktop_app *app, void *state, ui_rect bounds) {
    queue *self = state;
    bool has_waited = self->free_at_ms && model_now_ms() >= self->free_at_ms;
    // A lesson that could not start must not keep the player from a game.
    if (has_waited || (self->awaits_lesson && !play_is_starting(app))) {
        join(app, self);
    }
    const game_mode *duels[DUELS_MAX];
    float kinds = list_duels(app, duels) > 1 ? KINDS_HEIGHT : 0;
    bool offering = model_queued(app->model) && self->queued_at_ms > 0 && model_now_ms() >= self->offer_at_ms;
    float offer = OFFER_HEIGHT + (self->ghost_run_id.text[0] ? GHOST_HEIGHT : 0);
    float height = kinds + SEARCH_HEIGHT + (offering ? offer : 0) + RACE_SHEET_TRIM;
    ui_rect area = app_sheet(app, bounds, tr("common:quickRace"), RACE_SHEET_WIDTH, height, NULL);
    if (kinds > 0) {
        offer_kinds(app, self, ui_cut_top(&area, kinds));
    }
    if (offering) {
        draw_offer(app, self, ui_cut_bottom(&area, offer));
    }
    if (self->free_at_ms) {
        draw_wait(app, self, area);
    } else if (self->obstacle.text[0]) {
        draw_obstacle(app, self, area);
    } else {
        draw_search(app, self, area);
    }
}

static void leave(desktop_app *app, void *state) {
    withdraw(app, state);
}

const app_screen queue_screen = {"common:quickRace", sizeof(queue), enter, on_message, frame, leave};
