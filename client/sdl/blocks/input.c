#include "client/sdl/blocks/input.h"

#include <math.h>

enum {
    TAP_MS = 350,
    FLICK_MS = 300,
    STEP_MIN = 18, // A drag on a well of tiny cells would be too twitchy.
};

// In steps.
#define TAP_REACH 0.4F
#define FLICK_REACH 2.0F

// What presses each key, besides its button. 0 is nothing.
static const struct {
    ui_action action;
    SDL_Keycode letters[2];
    SDL_GameControllerButton pad;
} sources[BLOCKS_KEY_COUNT] = {
    [BLOCKS_LEFT] = {UI_ACTION_LEFT, {SDLK_a}, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_RIGHT] = {UI_ACTION_RIGHT, {SDLK_d}, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_CW] = {UI_ACTION_UP, {SDLK_x, SDLK_w}, SDL_CONTROLLER_BUTTON_A},
    [BLOCKS_CCW] = {UI_ACTION_NONE, {SDLK_z, SDLK_q}, SDL_CONTROLLER_BUTTON_X},
    [BLOCKS_DOWN] = {UI_ACTION_DOWN, {SDLK_s}, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_DROP] = {UI_ACTION_ACCEPT, {0}, SDL_CONTROLLER_BUTTON_Y},
    [BLOCKS_HOLD] = {UI_ACTION_NONE, {SDLK_c, SDLK_LSHIFT}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
};

static void add(blocks_presses *presses, blocks_key key) {
    if (presses->count < BLOCKS_PRESSES_MAX) {
        presses->keys[presses->count++] = key;
    }
}

// BLOCKS_KEY_COUNT if there is none. The pad's buttons come first, since some stand for actions too.
static blocks_key take_press(ui_context *ui, const blocks_layout *layout) {
    for (int key = 0; key < BLOCKS_KEY_COUNT; key++) {
        const SDL_Keycode *letters = sources[key].letters;
        if ((sources[key].pad != SDL_CONTROLLER_BUTTON_INVALID && ui_pad(ui, sources[key].pad)) ||
            (letters[0] && ui_key(ui, letters[0])) || (letters[1] && ui_key(ui, letters[1])) ||
            ui_claim_pointer(ui, layout->buttons[key]).pressed) {
            return (blocks_key)key;
        }
    }
    bool repeat = ui_is_repeat(ui);
    ui_action action = ui_take_action(ui);
    for (int key = 0; action && !repeat && key < BLOCKS_KEY_COUNT; key++) {
        if (sources[key].action == action) {
            return (blocks_key)key;
        }
    }
    ui_point at;
    return ui_right_click(ui, layout->well, &at) ? BLOCKS_CCW : BLOCKS_KEY_COUNT;
}

static bool is_held(ui_context *ui, const blocks_layout *layout, blocks_key key) {
    ui_action action = sources[key].action;
    const SDL_Keycode *letters = sources[key].letters;
    return (action && action != UI_ACTION_ACCEPT && ui_direction_held(ui, action)) ||
           (letters[0] && ui_key_held(ui, letters[0])) || (letters[1] && ui_key_held(ui, letters[1])) ||
           ui_claim_pointer(ui, layout->buttons[key]).down;
}

// A frame that comes late repeats twice at most, so that it doesn't throw the piece across the well.
static void repeat(blocks_input *input, ui_context *ui, blocks_key key, blocks_presses *presses) {
    if (!input->pressed_ms[key]) {
        return;
    }
    int64_t *due_ms = &input->due_ms[key];
    *due_ms = max_i64(*due_ms, ui_now_ms(ui) - BLOCKS_REPEAT_MS);
    for (; *due_ms <= ui_now_ms(ui); *due_ms += BLOCKS_REPEAT_MS) {
        add(presses, key);
    }
    ui_wake_at(ui, *due_ms);
}

// A step on one axis forgives the drift on the other, so that a flick doesn't slip a column.
static void drag(blocks_input *input, ui_point at, float step, blocks_presses *presses) {
    ui_point way = {(at.x - input->anchor.x) / step, (at.y - input->anchor.y) / step};
    bool sideways = fabsf(way.x) > fabsf(way.y);
    float steps = truncf(sideways ? way.x : way.y);
    if (steps == 0) {
        return;
    }
    input->anchor = sideways ? (ui_point){input->anchor.x + steps * step, at.y}
                             : (ui_point){at.x, input->anchor.y + steps * step};
    blocks_key across = steps < 0 ? BLOCKS_LEFT : BLOCKS_RIGHT;
    for (int i = 0; i < (int)(sideways ? fabsf(steps) : steps); i++) {
        add(presses, sideways ? across : BLOCKS_DOWN);
    }
}

// Drag to slide or lower the piece, tap to turn it, flick to drop or hold it.
static void follow_gesture(blocks_input *input, ui_context *ui, const blocks_layout *layout,
                           blocks_presses *presses) {
    ui_pointer pointer = ui_claim_pointer(ui, layout->well);
    if (pointer.pressed) {
        input->touched_ms = ui_now_ms(ui);
        input->anchor = pointer.origin;
        input->strayed = false;
    }
    if (!input->touched_ms || !(pointer.down || pointer.released)) {
        return;
    }
    float step = fmaxf(STEP_MIN, layout->cell);
    ui_point way = {(pointer.at.x - pointer.origin.x) / step, (pointer.at.y - pointer.origin.y) / step};
    int64_t took_ms = ui_now_ms(ui) - input->touched_ms;
    input->strayed |= hypotf(way.x, way.y) > TAP_REACH;
    if (!pointer.down && took_ms <= FLICK_MS && fabsf(way.y) >= fmaxf(FLICK_REACH, 2 * fabsf(way.x))) {
        add(presses, way.y > 0 ? BLOCKS_DROP : BLOCKS_HOLD);
    } else if (pointer.down || input->strayed) {
        drag(input, pointer.at, step, presses);
    } else if (took_ms <= TAP_MS) {
        add(presses, BLOCKS_CW);
    }
}

blocks_presses blocks_input_read(blocks_input *input, ui_context *ui, const blocks_layout *layout,
                                 bool repeats) {
    blocks_presses presses = {0};
    blocks_key pressed = take_press(ui, layout);
    if (pressed != BLOCKS_KEY_COUNT) {
        add(&presses, pressed);
        input->pressed_ms[pressed] = ui_now_ms(ui);
        input->due_ms[pressed] = ui_now_ms(ui) + BLOCKS_REPEAT_DELAY_MS;
    }
    for (int key = 0; key < BLOCKS_KEY_COUNT; key++) {
        input->pressed_ms[key] = is_held(ui, layout, (blocks_key)key) ? input->pressed_ms[key] : 0;
    }
    if (repeats) {
        bool left_is_later = input->pressed_ms[BLOCKS_LEFT] > input->pressed_ms[BLOCKS_RIGHT];
        repeat(input, ui, left_is_later ? BLOCKS_LEFT : BLOCKS_RIGHT, &presses);
        repeat(input, ui, BLOCKS_DOWN, &presses);
    }
    follow_gesture(input, ui, layout, &presses);
    return presses;
}
