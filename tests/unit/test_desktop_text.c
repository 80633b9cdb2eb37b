// Text in every script, judged by the pixels drawn on SDL's dummy display. It needs DejaVu Sans, a Devanagari
// font and a colour emoji font.
#include <stdlib.h>

#include "client/sdl/core/phrase.h"
#include "client/sdl/ui/ui.h"
#include "tests/unit/support/test.h"

enum {
    WIDTH = 400,
    HEIGHT = 100,
    FIELD_TEXT_X = 13,
    // Out of 255. How an edge is smoothed depends a little on what else is in the line.
    SHADE_TOLERANCE = 32,
};

#define LARGE UI_STYLE(.size = 32)

typedef struct picture {
    ui_color columns[WIDTH][HEIGHT];
    int text_width;
} picture;

static const ui_rect AREA = {0, 0, WIDTH, HEIGHT};
static ui_context *ui;
static picture first, second;
static char typed[64];

static void begin(void) {
    ui_animate(ui);
    assert_true(ui_begin_frame(ui));
    SDL_SetRenderDrawColor(ui_renderer(ui), 0, 0, 0, 255);
    SDL_RenderClear(ui_renderer(ui));
}

static void end(picture *into) {
    static ui_color rows[HEIGHT][WIDTH];
    SDL_Rect area = {0, 0, WIDTH, HEIGHT};
    assert_int_equal(
        SDL_RenderReadPixels(ui_renderer(ui), &area, SDL_PIXELFORMAT_RGBA8888, rows, sizeof *rows), 0);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        into->columns[i % WIDTH][i / WIDTH] = rows[i / WIDTH][i % WIDTH];
    }
    ui_end_frame(ui);
}

static void draw(picture *into, float room, const char *text, ui_text_style style) {
    begin();
    into->text_width = (int)ui_text(ui, (ui_rect){0, 0, room, HEIGHT}, text, style);
    end(into);
}

static int count_pixels(const picture *drawn, int left, int right, bool (*counts)(ui_color)) {
    int count = 0;
    for (int i = left * HEIGHT; i < right * HEIGHT; i++) {
        count += counts(drawn->columns[i / HEIGHT][i % HEIGHT]);
    }
    return count;
}

static int red_of(ui_color color) {
    return (int)(color >> 24);
}

static bool is_lit(ui_color color) {
    return color >> 8 != 0;
}

static bool is_fiery(ui_color color) {
    return red_of(color) > 0xe0 && (color >> 8 & 0xff) < 0x60;
}

static bool is_selected(ui_color color) {
    return color == UI_VIOLET;
}

// Whether the first picture has `part` at its left end. The next letter may reach into the last few columns.
static bool shows_leftmost(const char *part) {
    draw(&second, WIDTH, part, LARGE);
    int columns = second.text_width - 4;
    assert_true(count_pixels(&second, 0, columns, is_lit) > 0);
    int unlike = 0;
    for (int x = 0; x < columns; x++) {
        for (int y = 0; y < HEIGHT; y++) {
            unlike += abs(red_of(first.columns[x][y]) - red_of(second.columns[x][y])) > SHADE_TOLERANCE;
        }
    }
    return unlike == 0;
}

static bool is_leftmost(const char *part, const char *whole) {
    draw(&first, WIDTH, whole, LARGE);
    return shows_leftmost(part);
}

static float width_of(const char *text) {
    return ui_text_width(ui, text, LARGE);
}

static void hebrew_and_arabic_run_leftwards_and_arabic_joins(void **state) {
    (void)state;
    assert_true(is_leftmost("ם", "שלום"));
    assert_false(is_leftmost("ש", "שלום"));
    assert_true(is_leftmost("!", "שלום!"));
    assert_true(is_leftmost("علي", "محمد علي"));
    // The initial, medial and final forms, and then the lone ones.
    assert_true(is_leftmost("\ufee3\ufea4\ufee4\ufeaa", "محمد"));
    assert_false(is_leftmost("\ufee1\ufea1\ufee1\ufea9", "محمد"));
}

static void devanagari_puts_a_short_i_before_its_conjunct(void **state) {
    (void)state;
    assert_true(width_of("प्र") < width_of("पर"));
    assert_true(is_leftmost("प्र", "प्रा"));
    assert_false(is_leftmost("प्र", "प्रिया"));
    assert_true(is_leftmost("प्रि", "प्रिया"));
}

static void a_name_moves_nothing_round_it(void **state) {
    (void)state;
    assert_true(is_leftmost("שלום", "שלום wins"));
    assert_true(is_leftmost("שלום", phrase_of("%s · 1,200", phrase_name("שלום").text).text));
    assert_true(
        is_leftmost("Ghost of علي", phrase_of("Ghost of %s · 90", phrase_name("محمد علي").text).text));
    assert_true(is_leftmost("!", phrase_of("%s wins", phrase_name("שלום!").text).text));
    assert_true(width_of(phrase_name("שלום").text) == width_of("שלום"));
}

static void emoji_keep_their_colours_in_any_style(void **state) {
    (void)state;
    draw(&first, WIDTH, "🔥", LARGE);
    int fiery = count_pixels(&first, 0, WIDTH, is_fiery);
    assert_true(fiery > 200);
    const ui_text_style styles[] = {{.color = UI_CYAN}, {.gold = true}, {.outline = UI_INK}};
    for (size_t i = 0; i < SDL_arraysize(styles); i++) {
        ui_text_style style = styles[i];
        style.size = LARGE.size;
        draw(&second, WIDTH, "🔥 Ada", style);
        assert_int_equal(count_pixels(&second, 0, first.text_width, is_fiery), fiery);
    }
    draw(&second, WIDTH, "🔥 Ada", UI_STYLE(.size = 32, .color = 0xff0000ff));
    assert_true(count_pixels(&second, first.text_width, WIDTH, is_fiery) > 200);
    draw(&second, WIDTH, "🔥", UI_STYLE(.size = 32, .color = ui_fade(UI_WHITE, 0.5F)));
    assert_true(count_pixels(&second, 0, WIDTH, is_lit) > 200);
    assert_int_equal(count_pixels(&second, 0, WIDTH, is_fiery), 0);
    assert_true(width_of("👩🏽\u200d💻") == width_of("👩"));
}

static void markup_controls_and_bad_bytes_are_only_text(void **state) {
    (void)state;
    assert_true(is_leftmost("<b>&amp;", "<b>&amp;</b>"));
    assert_true(is_leftmost("a b?c", "a\nb\xff"
                                     "c"));
}

static void a_long_line_loses_its_end_whichever_side_that_is(void **state) {
    (void)state;
    draw(&first, 150, "Wolfgang Amadeus", LARGE);
    assert_in_range(first.text_width, 110, 150);
    assert_true(shows_leftmost("Wolf"));
    draw(&first, 150, "שלום עולם ומלואו", LARGE);
    assert_in_range(first.text_width, 110, 150);
    assert_true(shows_leftmost("…"));
}

static int lines_of(const char *text, float room) {
    return (int)SDL_lroundf(ui_paragraph_height(ui, room, text, LARGE) /
                            ui_paragraph_height(ui, 99, "a", LARGE));
}

static void paragraphs_wrap_between_words_or_else_inside_one(void **state) {
    (void)state;
    assert_int_equal(lines_of("", 100), 0);
    assert_int_equal(lines_of("one two\n", width_of("one two")), 1);
    assert_int_equal(lines_of("one two\n\none", width_of("one two") - 2), 4);
    assert_int_equal(lines_of("000000000", width_of("000")), 3);
}

static void a_name_that_is_wrapped_moves_nothing_on_its_second_line(void **state) {
    (void)state;
    float line = ui_paragraph_height(ui, WIDTH, "a", LARGE);
    ui_rect second_line = ui_centered(AREA, WIDTH, line);
    begin();
    ui_push_clip(ui, second_line);
    ui_paragraph(ui, (ui_rect){0, second_line.y - line, width_of("Ghost of שלום"), 0},
                 phrase_of("Ghost of %s · 90", phrase_name("שלום עולם").text).text, LARGE);
    ui_pop_clip(ui);
    end(&first);
    assert_true(shows_leftmost("עולם"));
}

static void draw_field(void) {
    begin();
    ui_field(ui, AREA, "Name", NULL, typed, sizeof typed);
    end(&first);
}

static void send(SDL_Event event) {
    SDL_PushEvent(&event);
    do {
        draw_field();
    } while (SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEBUTTONUP));
}

static void click(int x) {
    send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = 1, .state = SDL_PRESSED, .x = x, .y = 50}});
    send((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = 1, .x = x, .y = 50}});
}

static void press(SDL_Keycode key, uint16_t modifiers) {
    send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

// Returns where its right end is drawn.
static int fill_field(const char *text) {
    SDL_strlcpy(typed, text, sizeof typed);
    draw_field();
    SDL_Delay(UI_READING_MS + 2);
    click(WIDTH - 1);
    return FIELD_TEXT_X + (int)ui_text_width(ui, text, UI_STYLE(.size = 16));
}

static void a_field_erases_what_is_seen_as_one_character(void **state) {
    (void)state;
    fill_field("aप्रिया🇮🇳🇧🇷");
    static const char *const left[] = {"aप्रिया🇮🇳", "aप्रिया", "aप्रि", "a"};
    for (size_t i = 0; i < SDL_arraysize(left); i++) {
        press(SDLK_BACKSPACE, 0);
        assert_string_equal(typed, left[i]);
    }
}

static void a_field_follows_text_that_runs_leftwards(void **state) {
    (void)state;
    int right = fill_field("שלום");
    int middle = (FIELD_TEXT_X + right) / 2;
    press(SDLK_LEFT, KMOD_LSHIFT);
    assert_int_equal(count_pixels(&first, 0, middle, is_selected), 0);
    assert_true(count_pixels(&first, middle, right, is_selected) > 50);
    press(SDLK_DELETE, 0);
    assert_string_equal(typed, "לום");
    click(2);
    press(SDLK_BACKSPACE, 0);
    assert_string_equal(typed, "לו");
}

static void a_selection_across_two_directions_is_drawn_in_two_parts(void **state) {
    (void)state;
    int right = fill_field("aשלום");
    press(SDLK_HOME, 0);
    press(SDLK_RIGHT, KMOD_LSHIFT);
    press(SDLK_RIGHT, KMOD_LSHIFT);
    assert_true(count_pixels(&first, FIELD_TEXT_X, FIELD_TEXT_X + 8, is_selected) > 50);
    assert_int_equal(count_pixels(&first, FIELD_TEXT_X + 12, right - 14, is_selected), 0);
    assert_true(count_pixels(&first, right - 10, right, is_selected) > 50);
}

static int open_window(void **state) {
    (void)state;
    char error[128];
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    ui = ui_open(&(ui_options){.title = "Text", .width = 720, .height = 520}, error, sizeof error);
    assert_non_null(ui);
    return 0;
}

static int close_window(void **state) {
    (void)state;
    ui_close(ui);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hebrew_and_arabic_run_leftwards_and_arabic_joins),
        cmocka_unit_test(devanagari_puts_a_short_i_before_its_conjunct),
        cmocka_unit_test(a_name_moves_nothing_round_it),
        cmocka_unit_test(emoji_keep_their_colours_in_any_style),
        cmocka_unit_test(markup_controls_and_bad_bytes_are_only_text),
        cmocka_unit_test(a_long_line_loses_its_end_whichever_side_that_is),
        cmocka_unit_test(paragraphs_wrap_between_words_or_else_inside_one),
        cmocka_unit_test(a_name_that_is_wrapped_moves_nothing_on_its_second_line),
        cmocka_unit_test(a_field_erases_what_is_seen_as_one_character),
        cmocka_unit_test(a_field_follows_text_that_runs_leftwards),
        cmocka_unit_test(a_selection_across_two_directions_is_drawn_in_two_parts),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
