#include "client/sdl/games/blocks/input.h"

#include <math.h>

#include "generated/blocks_effects.h"

// What presses each key on a controller.
static const struct {
    ui_action direction;
    SDL_GameControllerButton button;
} pad[BLOCKS_KEY_COUNT] = {
    [BLOCKS_LEFT] = {UI_ACTION_LEFT, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_RIGHT] = {UI_ACTION_RIGHT, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_CW] = {UI_ACTION_UP, SDL_CONTROLLER_BUTTON_A},
    [BLOCKS_CCW] = {UI_ACTION_NONE, SDL_CONTROLLER_BUTTON_X},
    [BLOCKS_DOWN] = {UI_ACTION_DOWN, SDL_CONTROLLER_BUTTON_INVALID},
    [BLOCKS_DROP] = {UI_ACTION_NONE, SDL_CONTROLLER_BUTTON_Y},
    [BLOCKS_HOLD] = {UI_ACTION_NONE, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
};

const SDL_Scancode *blocks_bound_keys(const ui_context *ui, blocks_key key) {
    return bindings_of_move(&ui_preferences(ui)->keys, blocks_key_name(key))->keys;
}

static void add(blocks_presses *presses, blocks_key key) {
    if (presses->count < BLOCKS_PRESSES_MAX) {
        presses->keys[presses->count++] = key;
    }
}

static bool take_own_press(ui_context *ui, const blocks_layout *layout, blocks_key key) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (ui_key_at(ui, blocks_bound_keys(ui, key)[slot])) {
            return true;
        }
    }
    return (pad[key].button != SDL_CONTROLLER_BUTTON_INVALID && ui_pad(ui, pad[key].button)) ||
           ui_claim_pointer(ui, layout->buttons[key]).pressed;
}

// BLOCKS_KEY_COUNT if there is none. Keys and buttons come first, since some stand for actions too.
static blocks_key take_press(ui_context *ui, const blocks_layout *layout) {
    blocks_key pressed = 0;
    while (pressed < BLOCKS_KEY_COUNT && !take_own_press(ui, layout, pressed)) {
        pressed++;
    }
    bool typed = ui_action_is_typed(ui);
    ui_action action = ui_take_action(ui);
    for (blocks_key key = 0; action && !typed && key < BLOCKS_KEY_COUNT; key++) {
        pressed = pad[key].direction == action ? key : pressed;
    }
    if (ui_right_click(ui, layout->well, &(ui_point){0})) {
        return BLOCKS_CCW;
    }
    return ui_is_repeat(ui) ? BLOCKS_KEY_COUNT : pressed;
}

static bool is_held(ui_context *ui, const blocks_layout *layout, blocks_key key) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (ui_key_held(ui, blocks_bound_keys(ui, key)[slot])) {
            return true;
        }
    }
    return ui_direction_held(ui, pad[key].direction) || ui_claim_pointer(ui, layout->buttons[key]).down;
}

// A frame that comes late repeats twice at most, so that it doesn't throw the piece across the well.
static void repeat(blocks_input *input, ui_context *ui, blocks_key key, blocks_presses *presses) {
    if (!input->pressed_ms[key]) {
        return;
    }
    int every_ms = ui_preferences(ui)->numbers[PREFERENCE_REPEAT_MS].value;
    int64_t *due_ms = &input->due_ms[key];
    *due_ms = max_i64(*due_ms, ui_now_ms(ui) - every_ms);
    for (; *due_ms <= ui_now_ms(ui); *due_ms += every_ms) {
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
    // A drag on a well of tiny cells would be too twitchy.
    float step = fmaxf(BLOCKS_GESTURE_STEP_MIN_PX, layout->cell);
    ui_point way = {(pointer.at.x - pointer.origin.x) / step, (pointer.at.y - pointer.origin.y) / step};
    int64_t took_ms = ui_now_ms(ui) - input->touched_ms;
    input->strayed |= hypotf(way.x, way.y) > BLOCKS_GESTURE_TAP_REACH;
    if (!pointer.down && took_ms <= BLOCKS_GESTURE_FLICK_MS &&
        fabsf(way.y) >= fmaxf(BLOCKS_GESTURE_FLICK_REACH, 2 * fabsf(way.x))) {
        add(presses, way.y > 0 ? BLOCKS_DROP : BLOCKS_HOLD);
    } else if (pointer.down || input->strayed) {
        drag(input, pointer.at, step, presses);
    } else if (took_ms <= BLOCKS_GESTURE_TAP_MS) {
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
        input->due_ms[pressed] =
            ui_now_ms(ui) + ui_preferences(ui)->numbers[PREFERENCE_REPEAT_DELAY_MS].value;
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
