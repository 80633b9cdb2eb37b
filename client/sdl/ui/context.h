// What the toolkit's own files share.
#pragma once

#include <cJSON.h>
#include <math.h>

#include "client/sdl/ui/cache.h"
#include "client/sdl/ui/edit.h"
#include "client/sdl/ui/focus.h"
#include "client/sdl/ui/fonts.h"
#include "client/sdl/ui/paint.h"
#include "client/sdl/ui/ui.h"

enum {
    UI_TARGETS_MAX = 512,
    UI_NESTING_MAX = 16,
    UI_CONTROLLERS_MAX = 8,
    UI_TYPED_SIZE = 256,
    UI_HELD_KEYS_MAX = 8,
};

#define UI_NEVER INT64_MAX
#define UI_ROUND 1e4F // A radius that makes a pill or a disc.

// What happened for this frame alone.
typedef struct ui_moment {
    int64_t at_ms; // When it arrived, which may be well before its frame.
    bool pressed, released, right_pressed, repeat;
    int clicks;
    float wheel;
    ui_action action;
    SDL_Keycode key;
    SDL_Scancode scancode;
    uint16_t modifiers;
    uint32_t buttons; // A bit for the controller's button that went down.
    char typed[UI_TYPED_SIZE];
} ui_moment;

typedef struct ui_input {
    ui_moment moment;
    ui_point at, origin;
    int64_t pressed_ms;
    bool down, hovering, using_keys;
    bool spent; // This frame's click was used by a widget that does not repeat.
    char composition[UI_TYPED_SIZE];
    SDL_GameController *controllers[UI_CONTROLLERS_MAX];
    SDL_Scancode held_keys[UI_HELD_KEYS_MAX];
    uint32_t held_buttons;
    ui_point stick;
    ui_action stick_action, repeating;
    int64_t repeat_at_ms;
} ui_input;

// Widgets from least to most eager for typing.
typedef enum ui_typing {
    UI_NO_FIELD,
    UI_FIELD_SHOWN,
    UI_FIELD_FOCUSED
} ui_typing;

// What a frame turned out to hold. Input is routed by the last frame's.
typedef struct ui_scene {
    int layers;
    bool has_board, points_at_widget;
    ui_typing typing;
    int64_t ready_ms; // From when all of its widgets act.
} ui_scene;

typedef struct ui_readiness {
    ui_target known[UI_TARGETS_MAX]; // The last frame's.
    int known_count;
    ui_point clicked_at;
    int64_t click_ends_ms, drumming_ends_ms;
} ui_readiness;

typedef struct ui_scrolling {
    ui_scroll *scroll;
    ui_rect area;
    float range;
    int first_target;
} ui_scrolling;

typedef struct ui_editor {
    uint64_t id;
    ui_edit edit;
    float shift;
    int64_t touched_ms;
} ui_editor;

struct ui_context {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Cursor *hand;
    ui_fonts *fonts;
    ui_cache cache;
    ui_rect screen;
    ui_backdrop backdrop;
    float scale, window_scale, opacity;
    SDL_Point windowed_size; // Before the window last filled the screen.
    user_preferences preferences;

    int64_t now_ms, wake_at_ms;
    int frame_interval_ms;
    bool quit, settling;
    SDL_atomic_t woken;
    uint32_t wake_event;

    ui_input input;
    ui_scene scene, last_scene;
    ui_target targets[UI_TARGETS_MAX];
    int target_count;
    ui_target focus, held, focus_below_modal; // An id of 0 is none.
    bool focus_next, focus_moved, drag_taken;
    ui_readiness readiness;
    ui_editor editor;
    const ui_scroll *dragged;
    float drag_start_offset;

    // Depths count on beyond UI_NESTING_MAX, so that pushes and pops still pair.
    ui_rect clips[UI_NESTING_MAX];
    int layers[UI_NESTING_MAX];
    ui_scrolling scrolls[UI_NESTING_MAX];
    int clip_depth, layer_depth, scroll_depth;

    void (*on_click)(void *user);
    void *click_user;
    const char *log_path;
    cJSON *log_widgets, *log_texts, *log_drawn;
    int64_t middle_clicks; // They do nothing else, so a test sends one to learn that its input has been seen.
};

static inline int ui_level(int depth) {
    return SDL_clamp(depth, 0, UI_NESTING_MAX - 1);
}

// events.c and controller.c. True if the event needs a frame to itself.
bool ui_handle_event(ui_context *ui, const SDL_Event *event);
bool ui_handle_controller(ui_context *ui, const SDL_Event *event);
bool ui_repeat_controller(ui_context *ui);

// keys.c
void ui_note_key(ui_input *input, SDL_Scancode key, bool down);
// The key as the player means it, whatever the layout and Num Lock.
SDL_Keysym ui_meant_key(SDL_Keysym key);

// input.c
int ui_current_layer(const ui_context *ui);
bool ui_listening(const ui_context *ui);
bool ui_points_at(const ui_context *ui, ui_rect area, ui_point point);
ui_pointer ui_pointer_in(const ui_context *ui, ui_rect area);
bool ui_take_if(ui_context *ui, bool wanted);
// -1, 0 or 1.
int ui_take_sideways(ui_context *ui);
ui_point ui_direction(ui_action action);

// readiness.c
void ui_remember_targets(ui_context *ui);
void ui_time_target(ui_context *ui, ui_target *target);
void ui_note_click(ui_context *ui);
bool ui_is_second_click(const ui_context *ui);
// From when a click anywhere on it acts.
int64_t ui_clickable_ms(const ui_context *ui, const ui_target *target);
// Takes ACCEPT, and says whether it came in time to count.
bool ui_accept_from(ui_context *ui, int64_t ready_ms);

// widget.c
typedef struct ui_widget {
    const char *label;
    ui_rect area;
    bool disabled, is_default, pointer_only, repeats;
} ui_widget;
ui_state ui_interact(ui_context *ui, ui_widget widget);
void ui_focus_ring(ui_context *ui, ui_state state, ui_rect area, float radius);
void ui_set_focus(ui_context *ui, int index);
void ui_click(ui_context *ui);
void ui_settle_focus(ui_context *ui);

// screen_log.c
void ui_log_begin(ui_context *ui);
void ui_log_widget(ui_context *ui, const char *label, ui_rect area, bool enabled);
void ui_log_end(ui_context *ui);

// draw.c
int ui_pixels(const ui_context *ui, float points);
SDL_Rect ui_device_rect(const ui_context *ui, ui_rect area);
ui_rect ui_clip(const ui_context *ui);
void ui_blit(ui_context *ui, const ui_picture *picture, const SDL_Rect *part, SDL_Rect to, ui_color tint);
// Centred on a point, `zoom` times its size.
void ui_place(ui_context *ui, const ui_picture *picture, ui_point center, float zoom, ui_color tint,
              float degrees);

// box.c. Every member is four bytes wide, so a skin hashes without padding.
typedef struct ui_skin {
    ui_gradient face;
    float radius, border_width, glow_size, glow_drop, ledge_depth;
    ui_color border, glow, shine, ledge;
} ui_skin;
void ui_draw_skin(ui_context *ui, ui_rect area, const ui_skin *skin, ui_color tint);
// The same untinted, with its violets in the backdrop's hue.
void ui_draw_themed(ui_context *ui, ui_rect area, ui_skin skin);

// text.c
// As ui_text, but not logged.
float ui_label(ui_context *ui, ui_rect area, const char *text, ui_text_style style);
