/* An immediate-mode toolkit with the look of the page. Units are logical points (the page's 1rem is 16).
 *
 *     while (ui_begin_frame(ui)) { ...draw, ask widgets...; ui_end_frame(ui); }
 *
 * The context owns the window and every texture. Strings are UTF-8 and only borrowed for the call; NULL
 * counts as empty. All but ui_wake belongs to the thread that called ui_open. */
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "client/sdl/ui/layout.h"
#include "client/sdl/ui/preferences.h"

typedef struct ui_context ui_context;

/* Window and frames */

typedef struct ui_options {
    const char *title;
    int width, height; /* 0: a size that suits the display */
} ui_options;

/* NULL on failure, with the cause in `error`. */
ui_context *ui_open(const ui_options *options, char *error, size_t error_size);
void ui_close(ui_context *ui);
/* Sleeps until a frame is due. False once the window is closed, or a signal came. */
bool ui_begin_frame(ui_context *ui);
void ui_end_frame(ui_context *ui);
/* Call when another screen is shown: forgets the focus, a held pointer and this frame's input. */
void ui_reset(ui_context *ui);

int64_t ui_now_ms(const ui_context *ui);        /* monotonic, fixed for the frame */
void ui_animate(ui_context *ui);                /* asks for one more frame */
void ui_wake_at(ui_context *ui, int64_t at_ms); /* asks for a frame at that time; ask in every frame */
void ui_wake(ui_context *ui);                   /* asks for a frame, from any thread */

ui_rect ui_screen(const ui_context *ui);
bool ui_portrait(const ui_context *ui);
float ui_scale(const ui_context *ui); /* device pixels per point */
/* The renderer works in device pixels: multiply by ui_scale. */
SDL_Renderer *ui_renderer(const ui_context *ui);
struct ui_cache *ui_pictures(ui_context *ui);
/* Minimised, or otherwise off the screen. A change of either of these brings a frame. */
bool ui_is_hidden(const ui_context *ui);
bool ui_has_keyboard(const ui_context *ui);
bool ui_fullscreen(const ui_context *ui);
void ui_set_fullscreen(ui_context *ui, bool on);
/* Its size when it does not fill the screen. One that is set is kept within the display. */
SDL_Point ui_window_size(const ui_context *ui);
void ui_set_window_size(ui_context *ui, SDL_Point size);
void ui_set_title(ui_context *ui, const char *title);
void ui_copy(const char *text);
/* `on_click` is called whenever a widget is used. */
void ui_set_click_hook(ui_context *ui, void (*on_click)(void *user), void *user);
/* Adds an item to the screen log named by $GEMRACE_SCREEN_LOG. Widgets and texts add themselves. */
void ui_describe(ui_context *ui, const char *label, ui_rect area);

void ui_set_preferences(ui_context *ui, user_preferences preferences);
const user_preferences *ui_preferences(const ui_context *ui);
/* An animation's progress or zoom, as it is to be shown: with reduced motion, always the 1 that it ends on.
 */
float ui_motion_share(const ui_context *ui, float share);

/* Input. A frame carries at most one press, release, key or action. Below a modal layer there is none. */

typedef enum ui_action {
    UI_ACTION_NONE,
    UI_ACTION_UP,
    UI_ACTION_DOWN,
    UI_ACTION_LEFT,
    UI_ACTION_RIGHT,
    UI_ACTION_ACCEPT,  /* Enter, Space, A */
    UI_ACTION_BACK,    /* Escape, B */
    UI_ACTION_NEXT,    /* Tab, Start, right shoulder */
    UI_ACTION_PREVIOUS /* Shift+Tab, left shoulder */
} ui_action;

typedef struct ui_pointer {
    ui_point at, origin; /* where it is, and where it was pressed */
    bool hover;          /* inside the area */
    bool pressed;        /* went down inside the area in this frame */
    bool down;           /* held since a press inside the area, wherever it is */
    bool released;       /* such a hold ended in this frame */
} ui_pointer;

/* The mouse or finger as `area` sees it. A press that a widget took is left out. */
ui_pointer ui_claim_pointer(ui_context *ui, ui_rect area);
/* For a board: takes a direction or ACCEPT while no widget has the focus, else UI_ACTION_NONE.
 * Tab then leads to the widgets, and past the last one (or BACK) to the board again. */
ui_action ui_take_action(ui_context *ui);
/* Takes this frame's action if it is `action` and nothing took it before. ACCEPT counts only once every
 * widget could be read. */
bool ui_take(ui_context *ui, ui_action action);
bool ui_back(ui_context *ui);
/* Takes a named key (SDLK_HOME); never while a text field has the focus. */
bool ui_key(ui_context *ui, SDL_Keycode key);
/* The same by its place, as for every letter. A focused widget keeps the keys that work it. */
bool ui_key_at(ui_context *ui, SDL_Scancode place);
/* Takes whatever key went down, and gives its place; else SDL_SCANCODE_UNKNOWN. */
SDL_Scancode ui_take_any_key(ui_context *ui);
/* Whether this frame's action is a key's, not a controller's. */
bool ui_action_is_typed(const ui_context *ui);
bool ui_shift_held(const ui_context *ui);
/* Takes a digit of the top row or the keypad, with or without Shift; else -1. */
int ui_take_digit(ui_context *ui);
/* Whether this frame's direction comes of its being held, not of a fresh press. No other key repeats. */
bool ui_is_repeat(const ui_context *ui);
/* For a board. Letting go brings a frame. Nothing is held while a widget has the focus, or the window has
 * lost it. A direction is held by the pad or the stick. */
bool ui_key_held(const ui_context *ui, SDL_Scancode key);
bool ui_direction_held(const ui_context *ui, ui_action direction);
/* Takes a controller's button, and with it any action that it stands for. */
bool ui_take_pad(ui_context *ui, SDL_GameControllerButton button);
/* The same for a board: only while no widget has the focus. */
bool ui_pad(ui_context *ui, SDL_GameControllerButton button);
/* Takes a press of the right button inside `area`, and says where. */
bool ui_right_click(ui_context *ui, ui_rect area, ui_point *at);
/* Whether the latest input came from keys or a controller. */
bool ui_using_keys(const ui_context *ui);
/* Gives the focus to the next widget drawn; call it once, not in every frame. */
void ui_focus_next(ui_context *ui);
void ui_clear_focus(ui_context *ui);

/* Dims the screen. Only what is drawn between the two calls gets input; layers nest or follow each other,
 * and the last one wins. */
void ui_begin_modal(ui_context *ui);
void ui_end_modal(ui_context *ui);

/* Drawing */

typedef uint32_t ui_color; /* 0xRRGGBBAA */

#define UI_NIGHT 0x0b0620ffU
#define UI_TEXT 0xf5f0ffffU
#define UI_SOFT 0xc3b5eeffU
#define UI_GOLD 0xffd25effU
#define UI_DANGER 0xff8797ffU
#define UI_GOOD 0x8ff0b5ffU
#define UI_CYAN 0x5fe0ffffU
#define UI_PINK 0xff5fd2ffU
#define UI_VIOLET 0x7650dcffU
#define UI_INK 0x461d00ffU /* text on gold */
#define UI_WHITE 0xffffffffU
#define UI_LINE 0xbea0ff38U
#define UI_WELL 0x08031c8cU

ui_color ui_fade(ui_color color, float opacity);
ui_color ui_mix(ui_color from, ui_color to, float share);

typedef struct ui_box_style {
    float radius;
    ui_color top, bottom; /* bottom 0: flat */
    ui_color border;
    float border_width; /* 0: one point */
    ui_color glow;
    float glow_size;
} ui_box_style;

/* All zero is the night sky. */
typedef struct ui_backdrop {
    ui_color middle, edge;        /* opaque; the ground runs from one to the other */
    ui_color high_glow, low_glow; /* faint lights at the top left and the bottom right */
    bool stars;
    const char *horizon; /* optional: an SVG asset, repeated along the bottom */
} ui_backdrop;

/* It also gives its hue to the frame's panels, wells and buttons, and to texts and icons in UI_SOFT. */
void ui_background(ui_context *ui, ui_backdrop backdrop);
/* One of the night sky's violets, as light as it was but in the hue of that backdrop, or of the frame's. */
ui_color ui_recolor(ui_color violet, ui_backdrop backdrop);
ui_color ui_themed(const ui_context *ui, ui_color violet);
void ui_box(ui_context *ui, ui_rect area, ui_box_style style);
void ui_fill(ui_context *ui, ui_rect area, float radius, ui_color color);
void ui_panel(ui_context *ui, ui_rect area);     /* a dialog or page: opaque, with a gold edge */
void ui_glass(ui_context *ui, ui_rect area);     /* a card of the HUD */
void ui_well(ui_context *ui, ui_rect area);      /* a dark inset */
void ui_highlight(ui_context *ui, ui_rect area); /* the gold row that is the player's own */
void ui_circle(ui_context *ui, ui_point center, float radius, ui_color color);
void ui_glow(ui_context *ui, ui_point center, float radius, ui_color color);
/* Clockwise from the top over `share` (0 to 1) of the circle; `radius` is the outer one. */
void ui_ring(ui_context *ui, ui_point center, float radius, float width, float share, ui_color color);
/* In a well. Colour 0 is the page's pink to gold. */
void ui_progress(ui_context *ui, ui_rect area, float share, ui_color color);
/* Smooth, and painted once for each shape: for what keeps still. */
void ui_polyline(ui_context *ui, const ui_point *points, int count, float width, ui_color color);
/* These have hard edges and cost no painting: for what moves. Every point must be in sight of the first. */
void ui_polygon(ui_context *ui, const ui_point *points, int count, ui_color color);
void ui_line(ui_context *ui, ui_point from, ui_point to, float width, ui_color color);

/* A picture of the caller's own, painted once for each name, subject and size (see pigment.h and paint.h). */
typedef struct ui_sprite_art {
    const char *name;
    SDL_Surface *(*paint)(const void *subject, int width_px, int height_px); /* the toolkit frees it */
    const void *subject; /* optional; known by its bytes, so it has no padding */
    size_t subject_size;
    float zoom; /* for animation: stretches it about its middle; 0: 1 */
} ui_sprite_art;
void ui_sprite(ui_context *ui, const ui_sprite_art *art, ui_rect area, ui_color tint, float degrees);

/* `asset` names an SVG of client/assets ("gems/red.svg"), which is fitted into `area`. */
void ui_image(ui_context *ui, const char *asset, ui_rect area);
/* `tint` multiplies colour and alpha: ui_fade(UI_WHITE, 0.5F) is half transparent. */
void ui_image_ex(ui_context *ui, const char *asset, ui_rect area, ui_color tint, float degrees);
/* Fills `area` with the middle of a picture, and rounds its corners. */
void ui_image_cover(ui_context *ui, const char *asset, ui_rect area, float radius);
/* By the page's names: "home", "trophy", ... (client/assets/icons). */
void ui_icon(ui_context *ui, const char *name, ui_rect area, ui_color color);
/* The word "MATCH-3" fitted into `area`: 3:1 alone, about 2:1 under its arc of gems. */
void ui_logo(ui_context *ui, ui_rect area, bool with_gems);

/* Clips nest, and bound input too. */
void ui_push_clip(ui_context *ui, ui_rect area);
void ui_pop_clip(ui_context *ui);
/* Multiplies the alpha of all that is drawn afterwards; every frame starts at 1. */
void ui_set_opacity(ui_context *ui, float opacity);

/* Text */

typedef enum ui_align {
    UI_LEFT,
    UI_CENTER,
    UI_RIGHT
} ui_align;

typedef struct ui_text_style {
    float size;     /* 0: 16 */
    ui_color color; /* 0: UI_TEXT */
    ui_align align;
    bool bold;
    bool caps;        /* spaced capitals */
    bool gold;        /* the gradient and shadow of titles; only the alpha of `color` counts */
    bool shrink;      /* too long a line gets smaller before it gets an ellipsis */
    ui_color outline; /* 0: none */
    float zoom;       /* for animation: stretches the cached picture about its middle; 0: 1 */
} ui_text_style;

/* ui_text(ui, row, name, UI_STYLE(.size = 14, .bold = true, .align = UI_RIGHT)) */
#define UI_STYLE(...) ((ui_text_style){__VA_ARGS__})

/* One line, centred vertically, with an ellipsis if too long. Returns the width drawn. */
float ui_text(ui_context *ui, ui_rect area, const char *text, ui_text_style style);
float ui_textf(ui_context *ui, ui_rect area, ui_text_style style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
float ui_text_width(ui_context *ui, const char *text, ui_text_style style);
/* Wrapped from the top of `area`, whose height is ignored; '\n' breaks a line. Returns the height. */
float ui_paragraph(ui_context *ui, ui_rect area, const char *text, ui_text_style style);
float ui_paragraph_height(ui_context *ui, float width, const char *text, ui_text_style style);
void ui_title(ui_context *ui, ui_rect area, const char *text);   /* gold, centred, 28 points */
void ui_caption(ui_context *ui, ui_rect area, const char *text); /* small soft capitals, centred */

/* Widgets. Each returns true when it was used or changed. A widget is known by its label and its order among
 * those of the same label. Tab follows the order of drawing.
 *
 * A widget that has just appeared, moved or been enabled ignores clicks and ACCEPT for UI_READING_MS. For as
 * long after a click on one, a second click in that place reaches nothing, unless the widget repeats. */

enum {
    UI_READING_MS = 400
};

#define UI_BUTTON_HEIGHT 44.0F
#define UI_TOOL_SIZE 72.0F /* a tool with its caption */

typedef enum ui_button_kind {
    UI_BUTTON_VIOLET,
    UI_BUTTON_GOLD,
    UI_BUTTON_ROUND, /* the icon alone; the label names it in the log */
    UI_BUTTON_TOOL,  /* round, with the label below */
    UI_BUTTON_TILE,  /* a card with icon, label and subtitle */
    UI_BUTTON_LINK,
    UI_BUTTON_SMALL
} ui_button_kind;

typedef struct ui_button_style {
    ui_button_kind kind;
    const char *icon;    /* an icon's name, or an asset if it ends in ".svg" */
    const char *caption; /* shown in place of the label, where several buttons would read the same */
    const char *subtitle;
    bool disabled;
    bool is_default; /* takes ACCEPT while no widget has the focus */
    bool repeats;    /* every click of a quick series counts, as on a stepper */
} ui_button_style;

#define UI_BUTTON(...) ((ui_button_style){__VA_ARGS__})

bool ui_button_ex(ui_context *ui, ui_rect area, const char *label, ui_button_style style);
bool ui_button(ui_context *ui, ui_rect area, const char *label);
bool ui_primary(ui_context *ui, ui_rect area, const char *label); /* gold, and the default */
bool ui_tool(ui_context *ui, ui_rect area, const char *icon, const char *label);
bool ui_link(ui_context *ui, ui_rect area, const char *label);
/* A round back button and a title, cut off the top of `area`. True on that button or BACK. */
bool ui_header(ui_context *ui, ui_rect *area, const char *title);

/* A focusable area that the caller draws; only the focus ring, of `radius`, is added. */
typedef struct ui_state {
    bool hover, held, focused, clicked;
} ui_state;
ui_state ui_hotspot(ui_context *ui, ui_rect area, const char *label, float radius);

bool ui_tabs(ui_context *ui, ui_rect area, const char *const *labels, int count, int *selected);
/* "< value >": returns -1, 0 or 1. The arrows are logged as "LABEL previous" and "LABEL next". */
int ui_stepper(ui_context *ui, ui_rect area, const char *label, const char *value);
/* `value` runs from 0 to 1; a key moves it by `step`. */
bool ui_slider(ui_context *ui, ui_rect area, const char *label, float *value, float step);
/* Draws the row's ground alone; the caller draws its content afterwards. */
bool ui_list_row(ui_context *ui, ui_rect area, const char *label, bool highlighted);

/* Owned by the caller; starts zeroed. */
typedef struct ui_scroll {
    float offset;
} ui_scroll;
/* Clips to `area` and returns where the content, `content_height` tall, is to be drawn. */
ui_rect ui_begin_scroll(ui_context *ui, ui_rect area, ui_scroll *scroll, float content_height);
void ui_end_scroll(ui_context *ui);
/* Whether any of `area` is inside the clip. */
bool ui_visible(const ui_context *ui, ui_rect area);

typedef enum ui_field_event {
    UI_FIELD_IDLE,
    UI_FIELD_CHANGED,
    UI_FIELD_SUBMITTED
} ui_field_event;
/* Edits the caller's string in place; `size` counts its terminator. */
ui_field_event ui_field(ui_context *ui, ui_rect area, const char *label, const char *placeholder, char *text,
                        size_t size);
/* The same, with stars in place of the text. */
ui_field_event ui_masked_field(ui_context *ui, ui_rect area, const char *label, const char *placeholder,
                               char *text, size_t size);

typedef enum ui_answer {
    UI_UNANSWERED,
    UI_YES,
    UI_NO
} ui_answer;
/* A modal question. Call it last in every frame until it is answered; BACK is UI_NO. */
ui_answer ui_confirm(ui_context *ui, const char *title, const char *text, const char *yes, const char *no);
/* The same for what can't be undone: the default is UI_NO. */
ui_answer ui_confirm_loss(ui_context *ui, const char *title, const char *text, const char *yes,
                          const char *no);
/* The same with nothing to choose. True once it is closed. */
bool ui_tell(ui_context *ui, const char *title, const char *text, const char *close);

void ui_spinner(ui_context *ui, ui_rect area);
void ui_stars(ui_context *ui, ui_rect area, int earned, int total);
/* A place in a ranking: a medal for 1 to 3, else the number. */
void ui_medal(ui_context *ui, ui_rect area, int64_t rank);
void ui_stat(ui_context *ui, ui_rect area, const char *caption, const char *value);
