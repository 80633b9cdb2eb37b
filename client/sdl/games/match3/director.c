#include "client/sdl/games/match3/director.h"

#include <math.h>
#include <string.h>

#include "client/sdl/net/message.h"
#include "common/engine/base.h"

// Lag costs nothing up to this round trip, by which the run's clock leads.
static const double FREE_TRIP_MS = 250;
static const double HASTE_MAX = 4;
static const double SPEED_MIN = 0.05;
static const double SPEED_MAX = 100;

enum {
    // A slide back, a swap and a new board.
    SCENES_BESIDE_STEPS = 3
};

static director_slot *slot_at(gem_director *director, int index) {
    return &director->slots[(director->first + index) % DIRECTOR_SCENES_MAX];
}

static double free_at_ms(gem_director *director, double now_ms) {
    return director->count > 0 ? fmax(now_ms, slot_at(director, director->count - 1)->end_ms) : now_ms;
}

static double swap_ms(const gem_director *director) {
    return director->swap_ms > 0 ? director->swap_ms : MATCH3_SWAP_MS;
}

static double step_ms(const gem_director *director) {
    return director->step_ms > 0 ? director->step_ms : MATCH3_STEP_MS;
}

static double length_ms(const gem_director *director, const gem_scene *scene) {
    if (scene->kind == SCENE_SWAP || scene->kind == SCENE_REFUSAL) {
        return swap_ms(director);
    }
    // A finale takes its time, so that each special is seen.
    const bool paced = scene->kind >= SCENE_STEP && scene->kind <= SCENE_DEAL && !scene->skippable;
    return paced ? step_ms(director) : scene_length_ms(scene);
}

static void enqueue(gem_director *director, gem_scene scene, double speed, double now_ms) {
    if (director->count < DIRECTOR_SCENES_MAX) {
        const double start_ms = free_at_ms(director, now_ms);
        *slot_at(director, director->count++) =
            (director_slot){scene, start_ms, start_ms + length_ms(director, &scene) / speed, false, NULL};
    }
}

void director_clear(gem_director *director) {
    for (int i = 0; i < director->count; i++) {
        cJSON_Delete(slot_at(director, i)->state);
    }
    cJSON_Delete(director->state);
    director->state = NULL;
    director->first = 0;
    director->count = 0;
    director->holding = false;
    director->awaiting = false;
}

static void warn(gem_director *director, gems_set cells) {
    director->news.warned |= cells & ~director->warned;
    director->warned = cells;
}

static void learn(gem_director *director, const cJSON *state) {
    gem_frost *frost = &director->frost;
    gems_read_board(state, &director->latest);
    MESSAGE_EACH (json, state, FIELD(finale)) {
        gems_step step;
        gems_fall falls[GEMS_MAX];
        if (gems_read_step(json, director->latest.size, &step)) {
            gems_apply(&director->latest, &step, falls);
        }
    }
    frost_read(frost, state, director->latest.size);
    frost_land(frost, &director->latest);
    // A warning whose time is running can't wait for the board to come to rest.
    warn(director, director->warned | (frost->incoming & ~frost->untimed));
    director->ready_ms = message_whole(state, FIELD(readyMs), 0);
    director->over = message_item(state, FIELD(over)) != NULL;
    const gem_verdict *verdict = verdict_of(state, director->lead);
    director->verdict = verdict && verdict->personal && director->watched ? NULL : verdict;
    director->holding = director->holding && !director->over;
}

static void come_to_rest(gem_director *director, cJSON *owned_state) {
    cJSON_Delete(director->state);
    director->state = owned_state;
    director->score = message_whole(owned_state, FIELD(score), 0);
    director->heat = message_int(owned_state, FIELD(heat));
}

// Once the scenes that are queued have played.
static void rest_at(gem_director *director, const cJSON *state) {
    cJSON *copy = cJSON_Duplicate(state, true);
    if (director->count == 0) {
        come_to_rest(director, copy);
        return;
    }
    director_slot *last = slot_at(director, director->count - 1);
    cJSON_Delete(last->state);
    last->state = copy;
}

void director_show(gem_director *director, const cJSON *state) {
    // Copied first, because it may be the director's own.
    cJSON *copy = cJSON_Duplicate(state, true);
    director_clear(director);
    director->frost.clock_ms = 0;
    learn(director, copy);
    come_to_rest(director, copy);
    director->board = director->latest;
    director->warned = director->frost.incoming;
    director->news = (director_news){0};
}

void director_enter(gem_director *director, scene_kind kind, const gems_board *before, double now_ms) {
    if (director->board.size > 0) {
        enqueue(director, scene_change(kind, before, &director->board), 1, now_ms);
    }
}

static int64_t points_of(const cJSON *steps) {
    int64_t points = 0;
    MESSAGE_EACH (step, steps, "") {
        points = min_i64(points + message_whole(step, FIELD(points), 0), INT64_MAX / 4);
    }
    return points;
}

// `last` is the scene that they follow, with the score until then, and becomes the last of them.
static bool enqueue_steps(gem_director *director, const cJSON *steps, gem_scene *last, double speed,
                          double now_ms) {
    MESSAGE_EACH (json, steps, "") {
        gems_step step;
        if (!gems_read_step(json, last->after.size, &step)) {
            return false;
        }
        gem_scene scene = scene_step(&last->after, &step, last->move, last->chain + 1);
        scene.score = min_i64(max_i64(0, last->score + step.points), INT64_MAX / 4);
        scene.skippable = last->skippable || last->kind == SCENE_FINALE;
        enqueue(director, scene, speed, now_ms);
        *last = scene;
    }
    return last->chain > 0;
}

static bool enqueue_outcome(gem_director *director, const cJSON *moved, gem_scene last, double speed,
                            double now_ms) {
    const cJSON *state = message_item(moved, FIELD(state));
    const cJSON *steps = message_item(moved, FIELD(steps));
    gem_scene *first = &slot_at(director, director->count)->scene;
    last.score = message_whole(state, FIELD(score), 0) - points_of(steps) -
                 points_of(message_item(state, FIELD(finale)));
    if (!enqueue_steps(director, steps, &last, speed, now_ms)) {
        return false;
    }
    first->heat = message_int(state, FIELD(heat));
    first->frost_sent = message_int(moved, FIELD(frost, sent));
    first->frost_cancelled = gems_read_set(message_item(moved, FIELD(frost, cancelled)), last.after.size);
    const char *reset = cJSON_GetStringValue(message_item(moved, FIELD(reset)));
    if (reset) {
        gems_board fresh;
        gems_read_board(state, &fresh);
        const scene_kind kind = strcmp(reset, "shuffle") == 0 ? SCENE_SHUFFLE : SCENE_LEVEL;
        enqueue(director, scene_change(kind, &last.after, &fresh), speed, now_ms);
    }
    return true;
}

// Leads to a state just learnt, by way of its finale and its verdict if it has only now ended.
static void enqueue_arrival(gem_director *director, const cJSON *state, bool was_over, double now_ms) {
    const double speed = director->speed > 0 ? director->speed : 1;
    const cJSON *finale = message_item(state, FIELD(finale));
    gems_board board;
    if (!was_over && message_count(finale, "") > 0 && gems_read_board(state, &board)) {
        gem_scene last = scene_change(SCENE_FINALE, &board, &board);
        last.score = message_whole(state, FIELD(score), 0) - points_of(finale);
        enqueue(director, last, speed, now_ms);
        enqueue_steps(director, finale, &last, speed, now_ms);
        last = scene_change(SCENE_HOLD, &director->latest, &director->latest);
        last.skippable = true;
        enqueue(director, last, speed, now_ms);
    }
    rest_at(director, state);
    if (!was_over && director->verdict) {
        enqueue(director, scene_change(SCENE_VERDICT, &director->latest, &director->latest), speed, now_ms);
    }
}

// A cascade that starts late, after a slow reply, runs faster to end by `readyMs`. Quick rules leave it less
// time, so it may hurry more.
static double catch_up(gem_director *director, int scenes, double now_ms) {
    const double left_ms =
        (double)director->ready_ms - director->clock_lead_ms - free_at_ms(director, now_ms);
    const double needed = step_ms(director) / fmax(1, swap_ms(director) + step_ms(director) - FREE_TRIP_MS);
    const double most = fmax(MATCH3_CATCH_UP_MAX, fmin(HASTE_MAX, needed));
    return fmin(most, fmax(1, scenes * step_ms(director) / fmax(1, left_ms)));
}

static bool enqueue_move(gem_director *director, const cJSON *moved, double speed, double now_ms) {
    const gems_board before = director->latest;
    const int steps = cJSON_GetArraySize(message_item(moved, FIELD(steps)));
    gems_move move;
    learn(director, message_item(moved, FIELD(state)));
    if (!gems_read_move(cJSON_GetStringValue(message_item(moved, FIELD(move))), before.size, &move) ||
        director->latest.size != before.size ||
        steps > DIRECTOR_SCENES_MAX - SCENES_BESIDE_STEPS - director->count) {
        return false;
    }
    const gem_scene swap = scene_swap(SCENE_SWAP, &before, move);
    if (director->awaiting && gems_same_swap(move, director->sent)) {
        speed *= catch_up(director, steps + (message_item(moved, FIELD(reset)) != NULL), now_ms);
    } else {
        if (director->awaiting) {
            gems_board swapped = before;
            gems_swap(&swapped, director->sent);
            enqueue(director, scene_swap(SCENE_REFUSAL, &swapped, director->sent), 1, now_ms);
        }
        enqueue(director, swap, speed, now_ms);
    }
    director->awaiting = false;
    return enqueue_outcome(director, moved, swap, speed, now_ms);
}

void director_play(gem_director *director, const cJSON *moved, double speed, double now_ms) {
    const cJSON *state = message_item(moved, FIELD(state));
    const bool is_rivals = message_text(moved, FIELD(move))[0] == '+';
    director_advance(director, now_ms);
    director->speed = fmin(SPEED_MAX, fmax(SPEED_MIN, speed));
    if (!cJSON_IsObject(state)) {
        director_refuse(director, now_ms);
    } else if (is_rivals) {
        director_update(director, state, now_ms);
    } else if (enqueue_move(director, moved, director->speed, now_ms)) {
        enqueue_arrival(director, state, false, now_ms);
    } else {
        director_show(director, state);
    }
}

void director_update(gem_director *director, const cJSON *state, double now_ms) {
    const bool was_over = director->over;
    if (!cJSON_IsObject(state)) {
        return;
    }
    director_advance(director, now_ms);
    if (message_has(state, FIELD(over))) {
        director_refuse(director, now_ms);
    }
    learn(director, state);
    enqueue_arrival(director, state, was_over, now_ms);
}

void director_refuse(gem_director *director, double now_ms) {
    if (director->awaiting) {
        const gem_scene swap = scene_swap(SCENE_SWAP, &director->latest, director->sent);
        director->awaiting = false;
        enqueue(director, scene_swap(SCENE_REFUSAL, &swap.after, director->sent), 1, now_ms);
    }
}

void director_request(gem_director *director, gems_move move) {
    director->held = move;
    director->holding = !director->over;
}

bool director_send(gem_director *director, double now_ms, int64_t clock_ms) {
    director->clock_lead_ms = (double)clock_ms - now_ms;
    if (director->awaiting) {
        return false;
    }
    director->frost.clock_ms = clock_ms;
    frost_land(&director->frost, &director->latest);
    director_advance(director, now_ms);
    if (!director->holding || director->count > 0 || clock_ms < director->ready_ms) {
        return false;
    }
    director->holding = false;
    const gems_set frozen = gems_swapped(director->held) & gems_frozen(&director->latest);
    if (frozen) {
        director->news.refused |= frozen;
        return false;
    }
    director->awaiting = true;
    director->sent = director->held;
    enqueue(director, scene_swap(SCENE_SWAP, &director->latest, director->sent), 1, now_ms);
    director_advance(director, now_ms);
    return true;
}

static void put_off(gem_director *director, double until_ms) {
    const double delay_ms = until_ms - slot_at(director, 0)->start_ms;
    for (int i = 0; i < director->count; i++) {
        slot_at(director, i)->start_ms += delay_ms;
        slot_at(director, i)->end_ms += delay_ms;
    }
}

// Frost that came while gems were moving shows once they stand still.
static void stand_still(gem_director *director, const gems_board *board) {
    director->news.frozen |= gems_frozen(board) & ~gems_frozen(&director->board);
    director->board = *board;
    warn(director, director->frost.incoming);
}

static void begin(gem_director *director, director_slot *slot) {
    const gem_scene *scene = &slot->scene;
    slot->begun = true;
    if (scene->kind == SCENE_STEP) {
        director->score = scene->score;
        director->heat = scene->heat > 0 ? scene->heat : director->heat;
        director->warned &= ~scene->frost_cancelled;
    } else if (scene->kind == SCENE_SWAP || scene->kind == SCENE_FINALE || scene->kind == SCENE_VERDICT) {
        stand_still(director, &scene->before);
    }
    if (director->on_scene) {
        director->on_scene(director->listener, &slot->scene, slot->start_ms);
    }
}

static void finish(gem_director *director, const director_slot *slot) {
    director->board = slot->scene.after;
    if (slot->state) {
        come_to_rest(director, slot->state);
    }
    director->first = (director->first + 1) % DIRECTOR_SCENES_MAX;
    director->count--;
}

void director_advance(gem_director *director, double now_ms) {
    while (director->count > 0) {
        director_slot *slot = slot_at(director, 0);
        if (!slot->begun && slot->scene.kind == SCENE_LEVEL && director->level_held) {
            put_off(director, now_ms);
            return;
        }
        if (!slot->begun) {
            begin(director, slot);
        }
        if (slot->end_ms > now_ms) {
            return;
        }
        finish(director, slot);
    }
    gems_board board = director->latest;
    if (director->awaiting) {
        gems_swap(&board, director->sent);
    }
    stand_still(director, &board);
}

void director_skip(gem_director *director, double now_ms) {
    director_advance(director, now_ms);
    while (director->count > 0 && slot_at(director, 0)->scene.skippable) {
        finish(director, slot_at(director, 0));
    }
    if (director->count > 0 && !director_is_moving(director)) {
        put_off(director, now_ms);
    }
    director_advance(director, now_ms);
}

const gem_scene *director_scene(const gem_director *director) {
    return director_is_moving(director) ? &director->slots[director->first].scene : NULL;
}

double director_scene_age_ms(const gem_director *director, double now_ms) {
    return now_ms - director->slots[director->first].start_ms;
}

void director_pose(const gem_director *director, double now_ms, gem_pose *pose) {
    const director_slot *slot = &director->slots[director->first];
    if (director_is_moving(director)) {
        const double t = (now_ms - slot->start_ms) / (slot->end_ms - slot->start_ms);
        scene_pose(&slot->scene, (float)(t * scene_length_ms(&slot->scene)), director->calm, pose);
    } else {
        scene_pose_still(&director->board, pose);
    }
}

bool director_is_moving(const gem_director *director) {
    return director->count > 0 && director->slots[director->first].begun;
}

bool director_is_busy(const gem_director *director) {
    return director->count > 0 || director->holding || director->awaiting;
}
