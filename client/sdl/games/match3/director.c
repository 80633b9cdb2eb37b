#include "client/sdl/games/match3/director.h"

#include <math.h>
#include <string.h>

#include "client/sdl/net/message.h"

// A cascade that starts late, after a slow reply, runs up to this much faster to end by `readyMs`.
static const double CATCH_UP_MAX = MATCH3_CATCH_UP_MAX;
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

static void enqueue(gem_director *director, gem_scene scene, double speed, double now_ms) {
    if (director->count < DIRECTOR_SCENES_MAX) {
        const double start_ms = free_at_ms(director, now_ms);
        *slot_at(director, director->count++) =
            (director_slot){scene, start_ms, start_ms + scene_length_ms(&scene) / speed, false, NULL};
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

static void learn(gem_director *director, const cJSON *state) {
    gems_read_board(state, &director->latest);
    director->ready_ms = message_whole(state, FIELD(readyMs), 0);
    director->over = message_item(state, FIELD(over)) != NULL;
    director->holding = director->holding && !director->over;
}

static void come_to_rest(gem_director *director, cJSON *owned_state) {
    cJSON_Delete(director->state);
    director->state = owned_state;
    director->score = message_whole(owned_state, FIELD(score), 0);
    gems_read_board(owned_state, &director->board);
}

void director_show(gem_director *director, const cJSON *state) {
    // Copied first, because it may be the director's own.
    cJSON *copy = cJSON_Duplicate(state, true);
    director_clear(director);
    learn(director, copy);
    come_to_rest(director, copy);
}

void director_enter(gem_director *director, scene_kind kind, const gems_board *before, double now_ms) {
    if (director->board.size > 0) {
        enqueue(director, scene_change(kind, before, &director->board), 1, now_ms);
    }
}

static bool enqueue_outcome(gem_director *director, const cJSON *moved, gems_board board, gems_move move,
                            double speed, double now_ms) {
    const cJSON *steps = message_item(moved, FIELD(steps));
    const cJSON *json = NULL;
    int64_t score = message_whole(moved, FIELD(state, score), 0);
    cJSON_ArrayForEach(json, steps) {
        score -= message_whole(json, FIELD(points), 0);
    }
    int chain = 0;
    cJSON_ArrayForEach(json, steps) {
        gems_step step;
        if (!gems_read_step(json, board.size, &step)) {
            return false;
        }
        gem_scene scene = scene_step(&board, &step, move, ++chain);
        score += step.points;
        scene.score = score > 0 ? score : 0;
        board = scene.after;
        enqueue(director, scene, speed, now_ms);
    }
    const char *reset = cJSON_GetStringValue(message_item(moved, FIELD(reset)));
    if (reset) {
        const scene_kind kind = strcmp(reset, "shuffle") == 0 ? SCENE_SHUFFLE : SCENE_LEVEL;
        enqueue(director, scene_change(kind, &board, &director->latest), speed, now_ms);
    }
    return chain > 0;
}

static double catch_up(gem_director *director, int scenes, double now_ms) {
    const double left_ms =
        (double)director->ready_ms - director->clock_lead_ms - free_at_ms(director, now_ms);
    return fmin(CATCH_UP_MAX, fmax(1, scenes * MATCH3_STEP_MS / fmax(1, left_ms)));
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
    return enqueue_outcome(director, moved, swap.after, move, speed, now_ms);
}

void director_play(gem_director *director, const cJSON *moved, double speed, double now_ms) {
    const cJSON *state = message_item(moved, FIELD(state));
    director_advance(director, now_ms);
    if (!cJSON_IsObject(state)) {
        director_refuse(director, now_ms);
    } else if (enqueue_move(director, moved, fmin(SPEED_MAX, fmax(SPEED_MIN, speed)), now_ms)) {
        slot_at(director, director->count - 1)->state = cJSON_Duplicate(state, true);
    } else {
        director_show(director, state);
    }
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
    if (!director->holding || director->awaiting || director->count > 0 || clock_ms < director->ready_ms) {
        return false;
    }
    director->holding = false;
    director->awaiting = true;
    director->sent = director->held;
    enqueue(director, scene_swap(SCENE_SWAP, &director->board, director->sent), 1, now_ms);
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

static void begin(gem_director *director, director_slot *slot) {
    slot->begun = true;
    if (slot->scene.kind == SCENE_STEP) {
        director->score = slot->scene.score;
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
