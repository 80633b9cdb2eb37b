// No control acts before it can be read, and the second half of a double click does nothing.
#include <string.h>

#include "client/sdl/ui/context.h"

#define DOUBLE_CLICK_SLOP 6.0F

void ui_remember_targets(ui_context *ui) {
    ui->readiness.known_count = ui->target_count;
    memcpy(ui->readiness.known, ui->targets, (size_t)ui->target_count * sizeof *ui->targets);
}

// Scrolling is the player's own doing, so it does not count as a move.
static ui_point place_of(const ui_context *ui, ui_rect area) {
    ui_point place = ui_center(area);
    for (int depth = 1; depth <= ui_level(ui->scroll_depth); depth++) {
        place.y += ui->scrolls[depth].scroll->offset;
    }
    return place;
}

static bool has_stayed(const ui_target *before, const ui_target *now) {
    return before->id == now->id && fabsf(now->place.x - before->place.x) <= now->area.w / 4 &&
           fabsf(now->place.y - before->place.y) <= now->area.h / 4;
}

void ui_time_target(ui_context *ui, ui_target *target) {
    target->place = place_of(ui, target->area);
    target->ready_ms = ui->now_ms + UI_READING_MS;
    for (int i = 0; i < ui->readiness.known_count; i++) {
        const ui_target *before = &ui->readiness.known[i];
        if (before->ready_ms && has_stayed(before, target)) {
            target->ready_ms = before->ready_ms;
        }
    }
    ui->scene.ready_ms = SDL_max(ui->scene.ready_ms, target->ready_ms);
}

void ui_note_click(ui_context *ui) {
    ui->input.spent = false;
    ui->readiness.clicked_at = ui->input.at;
    ui->readiness.click_ends_ms = ui->now_ms + UI_READING_MS;
}

bool ui_is_second_click(const ui_context *ui) {
    ui_rect near = ui_around(ui->readiness.clicked_at, 2 * DOUBLE_CLICK_SLOP, 2 * DOUBLE_CLICK_SLOP);
    return ui->input.pressed_ms < ui->readiness.click_ends_ms && ui_contains(near, ui->input.origin);
}

int64_t ui_clickable_ms(const ui_context *ui, const ui_target *target) {
    ui_rect reach = ui_inset(target->area, -DOUBLE_CLICK_SLOP, -DOUBLE_CLICK_SLOP);
    bool just_clicked = ui_contains(reach, ui->readiness.clicked_at);
    return SDL_max(target->ready_ms, just_clicked ? ui->readiness.click_ends_ms : 0);
}

bool ui_accept_from(ui_context *ui, int64_t ready_ms) {
    const ui_moment *moment = &ui->input.moment;
    if (moment->action != UI_ACTION_ACCEPT || !ui_listening(ui)) {
        return false;
    }
    bool early = moment->at_ms < SDL_max(ready_ms, ui->readiness.drumming_ends_ms);
    // Someone who is still drumming on a key has not read anything yet.
    if (early) {
        ui->readiness.drumming_ends_ms = moment->at_ms + UI_READING_MS;
    }
    return ui_take_if(ui, true) && !early;
}
