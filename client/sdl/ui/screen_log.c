// What is on screen as JSON, for tests that drive the real window. Widgets come before texts.
#include <limits.h>
#include <stdio.h>

#include "client/sdl/ui/context.h"

void ui_log_begin(ui_context *ui) {
    if (ui->log_path) {
        ui->log_widgets = cJSON_CreateArray();
        ui->log_texts = cJSON_CreateArray();
        ui->log_drawn = cJSON_CreateArray();
    }
}

static void add(ui_context *ui, cJSON *list, const char *label, ui_rect area, bool enabled) {
    if (!list || !label || !ui_visible(ui, area)) {
        return;
    }
    area = ui_intersect(area, ui_clip(ui));
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "label", label);
    cJSON_AddNumberToObject(item, "x", roundf(area.x * ui->window_scale));
    cJSON_AddNumberToObject(item, "y", roundf(area.y * ui->window_scale));
    cJSON_AddNumberToObject(item, "w", roundf(area.w * ui->window_scale));
    cJSON_AddNumberToObject(item, "h", roundf(area.h * ui->window_scale));
    cJSON_AddBoolToObject(item, "enabled", enabled && ui_listening(ui));
    cJSON_AddBoolToObject(item, "widget", list == ui->log_widgets);
    cJSON_AddItemToArray(list, item);
}

void ui_describe(ui_context *ui, const char *label, ui_rect area) {
    add(ui, ui->log_texts, label, area, true);
}

void ui_log_widget(ui_context *ui, const char *label, ui_rect area, bool enabled) {
    add(ui, ui->log_widgets, label, area, enabled);
}

static void replace_file(const char *path, const char *text) {
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "w");
    if (!file) {
        return;
    }
    bool written = fputs(text, file) >= 0;
    if (fclose(file) != 0 || !written || rename(draft, path) != 0) {
        remove(draft);
    }
}

// Whether a click or ACCEPT might still be too early. A frame shows when that ends.
static bool is_settling(ui_context *ui) {
    const ui_readiness *readiness = &ui->readiness;
    int64_t ready_ms =
        SDL_max(ui->scene.ready_ms, SDL_max(readiness->click_ends_ms, readiness->drumming_ends_ms));
    if (ready_ms > ui->now_ms) {
        ui_wake_at(ui, ready_ms);
    }
    return ready_ms > ui->now_ms || ui->scene.layers != ui->last_scene.layers;
}

void ui_log_end(ui_context *ui) {
    if (!ui->log_path) {
        return;
    }
    while (ui->log_widgets && ui->log_texts && ui->log_texts->child) {
        cJSON_AddItemToArray(ui->log_widgets, cJSON_DetachItemFromArray(ui->log_texts, 0));
    }
    cJSON *log = cJSON_CreateObject();
    cJSON_AddNumberToObject(log, "frame", (double)ui->cache.frame);
    cJSON_AddNumberToObject(log, "middleClicks", (double)ui->middle_clicks);
    cJSON_AddBoolToObject(log, "settling", is_settling(ui));
    cJSON_AddNumberToObject(log, "width", roundf(ui->screen.w * ui->window_scale));
    cJSON_AddNumberToObject(log, "height", roundf(ui->screen.h * ui->window_scale));
    cJSON_AddStringToObject(log, "title", SDL_GetWindowTitle(ui->window));
    cJSON_AddItemToObject(log, "items", ui->log_widgets);
    cJSON_AddItemToObject(log, "drawn", ui->log_drawn);
    char *text = cJSON_PrintUnformatted(log);
    if (text) {
        replace_file(ui->log_path, text);
    }
    cJSON_free(text);
    cJSON_Delete(log);
    cJSON_Delete(ui->log_texts);
    ui->log_widgets = ui->log_texts = ui->log_drawn = NULL;
}
