#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/sdl/ui/context.h"
#include "common/base/system.h"

enum {
    WIDTH_MIN = 360,
    HEIGHT_MIN = 480,
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 760,
    ICON_SIDE = 128,
    FRAME_MS = 16,
};

static bool has_display(void) {
    const char *asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen =
        strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0;
    if (unseen && !(asked && strstr(asked, driver))) {
        SDL_SetError("neither DISPLAY nor WAYLAND_DISPLAY leads to one");
        return false;
    }
    return true;
}

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 && has_display();
}

static SDL_Window *create_window(const ui_options *options) {
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    int height = SDL_min(room.h, SDL_max(USUAL_HEIGHT, room.h * 7 / 10));
    int width = SDL_min(room.w, height * USUAL_WIDTH / USUAL_HEIGHT);
    uint32_t flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    return SDL_CreateWindow(options->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            options->width > 0 ? options->width : width,
                            options->height > 0 ? options->height : height, flags);
}

static int frame_interval_ms(const ui_context *ui) {
    SDL_RendererInfo info;
    SDL_DisplayMode mode;
    bool synced = SDL_GetRendererInfo(ui->renderer, &info) == 0 && (info.flags & SDL_RENDERER_PRESENTVSYNC);
    // Drivers may promise vsync and not wait, so frames are held to just over the display's rate anyway.
    if (synced && SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(ui->window), &mode) == 0 &&
        mode.refresh_rate > 0) {
        return 900 / mode.refresh_rate;
    }
    return FRAME_MS;
}

static void show(ui_context *ui) {
    SDL_Surface *icon = ui_load_svg("gems/blue.svg", ICON_SIDE, ICON_SIDE);
    if (icon) {
        SDL_SetWindowIcon(ui->window, icon);
        SDL_FreeSurface(icon);
    }
    SDL_SetWindowMinimumSize(ui->window, WIDTH_MIN, HEIGHT_MIN);
    SDL_ShowWindow(ui->window);
    SDL_StopTextInput();
    ui->hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
    ui->frame_interval_ms = frame_interval_ms(ui);
}

// Returns what is lacking, or null.
static const char *start(ui_context *ui, const ui_options *options) {
    if (!start_video()) {
        return "no display";
    }
    // The game is playable without controllers.
    (void)SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    ui->wake_event = SDL_RegisterEvents(1);
    ui->fonts = ui_fonts_open();
    if (!ui->fonts) {
        SDL_SetError("install one, such as DejaVu Sans");
        return "no font";
    }
    ui->window = create_window(options);
    ui->cache.renderer = ui->renderer =
        ui->window ? SDL_CreateRenderer(ui->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    return ui->renderer ? NULL : "no window";
}

ui_context *ui_open(const ui_options *options, char *error, size_t error_size) {
    ui_context *ui = system_allocate(sizeof *ui);
    const char *lack = start(ui, options);
    if (lack) {
        snprintf(error, error_size, "%s: %s", lack, SDL_GetError());
        ui_close(ui);
        return NULL;
    }
    ui->scale = ui->window_scale = 1;
    ui->log_path = getenv("GEMRACE_SCREEN_LOG");
    ui->preferences = preferences_read(NULL);
    show(ui);
    return ui;
}

void ui_close(ui_context *ui) {
    if (!ui) {
        return;
    }
    ui_cache_clear(&ui->cache);
    ui_fonts_close(ui->fonts);
    cJSON_Delete(ui->log_widgets);
    cJSON_Delete(ui->log_texts);
    SDL_FreeCursor(ui->hand);
    SDL_DestroyRenderer(ui->renderer);
    SDL_DestroyWindow(ui->window);
    SDL_Quit();
    free(ui);
}

ui_cache *ui_pictures(ui_context *ui) {
    return &ui->cache;
}

SDL_Renderer *ui_renderer(const ui_context *ui) {
    return ui->renderer;
}

bool ui_is_hidden(const ui_context *ui) {
    return SDL_GetWindowFlags(ui->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

bool ui_has_keyboard(const ui_context *ui) {
    return SDL_GetWindowFlags(ui->window) & SDL_WINDOW_INPUT_FOCUS;
}

bool ui_fullscreen(const ui_context *ui) {
    return (SDL_GetWindowFlags(ui->window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void ui_set_fullscreen(ui_context *ui, bool on) {
    ui->windowed_size = ui_window_size(ui);
    SDL_SetWindowFullscreen(ui->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    ui_animate(ui);
}

SDL_Point ui_window_size(const ui_context *ui) {
    SDL_Point size = ui->windowed_size;
    if (!ui_fullscreen(ui)) {
        SDL_GetWindowSize(ui->window, &size.x, &size.y);
    }
    return size;
}

void ui_set_window_size(ui_context *ui, SDL_Point size) {
    int display = SDL_max(0, SDL_GetWindowDisplayIndex(ui->window));
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(display, &room);
    SDL_RestoreWindow(ui->window);
    SDL_SetWindowSize(ui->window, SDL_min(size.x, room.w), SDL_min(size.y, room.h));
    SDL_SetWindowPosition(ui->window, middle, middle);
    ui_animate(ui);
}

void ui_set_title(ui_context *ui, const char *title) {
    SDL_SetWindowTitle(ui->window, title);
}

void ui_copy(const char *text) {
    SDL_SetClipboardText(text);
}
