// An area scrolled by wheel, drag, its bar, keys, or the focus moving through it.
#include "client/sdl/ui/context.h"

#define STEP 64.0F
#define DRAG_SLOP 8.0F
#define BAR_GRIP 12.0F
#define FOCUS_MARGIN 10.0F

static ui_rect thumb_of(const ui_scrolling *view) {
    ui_rect area = view->area;
    float height = fmaxf(28, area.h * area.h / (area.h + view->range));
    return (ui_rect){area.x + area.w + 3, area.y + (area.h - height) * view->scroll->offset / view->range, 4,
                     height};
}

static void follow_drag(ui_context *ui, const ui_scrolling *view, ui_pointer pointer) {
    float moved = pointer.at.y - pointer.origin.y;
    if ((pointer.down || pointer.released) && !ui->drag_taken && fabsf(moved) > DRAG_SLOP) {
        ui->drag_taken = true;
        ui->dragged = view->scroll;
        ui->drag_start_offset = view->scroll->offset;
        ui->held = (ui_target){0};
    }
    if (ui->dragged == view->scroll) {
        bool by_bar = pointer.origin.x > view->area.x + view->area.w;
        float gearing = by_bar ? view->range / fmaxf(1, view->area.h - thumb_of(view).h) : -1;
        view->scroll->offset = ui->drag_start_offset + moved * gearing;
    }
}

ui_rect ui_begin_scroll(ui_context *ui, ui_rect area, ui_scroll *scroll, float content_height) {
    ui_scrolling *view = &ui->scrolls[ui_level(++ui->scroll_depth)];
    *view = (ui_scrolling){scroll, area, fmaxf(0, content_height - area.h), ui->target_count};
    if (view->range > 0) {
        ui_pointer pointer = ui_pointer_in(ui, ui_inset(area, -BAR_GRIP, 0));
        follow_drag(ui, view, pointer);
        scroll->offset -= pointer.hover ? ui->input.moment.wheel * STEP : 0;
        scroll->offset += 0.9F * area.h * (float)(ui_key(ui, SDLK_PAGEDOWN) - ui_key(ui, SDLK_PAGEUP));
    }
    scroll->offset = ui_clamp(scroll->offset, 0, view->range);
    // Wider than the area, to leave room for focus rings.
    ui_push_clip(ui, ui_inset(area, -6, 0));
    float whole_pixels = (float)ui_pixels(ui, scroll->offset) / ui->scale;
    return (ui_rect){area.x, area.y - whole_pixels, area.w, content_height};
}

static float distance_to_reveal(ui_rect view, ui_rect target) {
    float above = target.y - FOCUS_MARGIN - view.y;
    float below = target.y + target.h + FOCUS_MARGIN - view.y - view.h;
    return above < 0 ? above : ui_clamp(below, 0, above);
}

static bool scroll_by(ui_context *ui, const ui_scrolling *view, float distance) {
    float before = view->scroll->offset;
    view->scroll->offset = ui_clamp(before + distance, 0, view->range);
    ui_animate(ui);
    return view->scroll->offset != before;
}

// Up and down go through the widgets inside, then to the content's end, and only then out of the area.
static void follow_keys(ui_context *ui, const ui_scrolling *view) {
    const ui_target *inside = ui->targets + view->first_target;
    int count = ui->target_count - view->first_target;
    int focused = ui_focus_find(inside, count, ui->focus.id);
    if (focused >= 0 && ui->focus_moved) {
        ui->focus_moved = false;
        scroll_by(ui, view, distance_to_reveal(view->area, inside[focused].area));
    }
    ui_action action = ui->input.moment.action;
    ui_point way = ui_direction(action);
    if (way.y == 0 || (focused < 0 && ui_focus_first(inside, count) >= 0)) {
        return;
    }
    int next = focused < 0 ? -1 : ui_focus_toward(inside, count, inside[focused].area, way);
    if (next >= 0) {
        ui_set_focus(ui, view->first_target + next);
    }
    if (next >= 0 || scroll_by(ui, view, way.y * STEP)) {
        ui_take(ui, action);
    }
}

void ui_end_scroll(ui_context *ui) {
    const ui_scrolling *view = &ui->scrolls[ui_level(ui->scroll_depth--)];
    ui_pop_clip(ui);
    if (view->range > 0) {
        ui_fill(ui, thumb_of(view), UI_ROUND,
                ui_themed(ui, ui->dragged == view->scroll ? UI_SOFT : 0x7a5bd0ff));
        if (ui_listening(ui)) {
            follow_keys(ui, view);
        }
    }
}
