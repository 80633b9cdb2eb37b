#include "client/sdl/play/layout.h"

#include <math.h>

#include "client/sdl/games/match3/tug.h"

static const float TOOLS_HEIGHT = 72;
static const float ROUND_TOOLS_HEIGHT = 44;

static ui_rect stack(ui_rect *column, float height, float gap) {
    ui_rect row = {column->x, column->y, column->w, height};
    column->y += height + gap;
    return row;
}

// Returns the height taken.
static float fill_left_wing(play_layout *layout, ui_rect wing, play_parts parts) {
    float em = layout->em;
    float top = wing.y;
    layout->logo = stack(&wing, 5 * em, 0);
    if (parts.tutorial) {
        layout->coach = stack(&wing, 12 * em + 64, 1.1F * em);
        ui_rect figures = stack(&wing, 6.6F * em, 0);
        if (parts.heat) {
            layout->moves = ui_cut_right(&figures, 6.6F * em);
            ui_cut_right(&figures, 0.8F * em);
        }
        layout->score = figures;
        return wing.y - top;
    }
    layout->badge = stack(&wing, fmaxf(28, 2.3F * em), 0.8F * em);
    if (parts.brief) {
        layout->brief = stack(&wing, (parts.whole_stage ? 5 : 3.8F) * em, 0.6F * em);
    }
    layout->score = stack(&wing, 6.6F * em, 0.8F * em);
    ui_rect limits = stack(&wing, (parts.whole_stage ? 5.4F : 8.4F) * em, 0.8F * em);
    layout->time = ui_cut_left(&limits, 8.4F * em);
    layout->moves = ui_cut_right(&limits, limits.w - (0.8F * em));
    if (!parts.levelless) {
        layout->level = stack(&wing, 4.9F * em, 0);
    }
    return wing.y - top;
}

static float fill_right_wing(play_layout *layout, ui_rect wing, play_parts parts) {
    float top = wing.y;
    float gap = 1.1F * layout->em;
    if (parts.rivals) {
        layout->rivals = stack(&wing, layout->board.h + layout->tug.h - TOOLS_HEIGHT - gap, gap);
    } else if (parts.chase) {
        layout->chase = stack(&wing, 18.9F * layout->em, gap);
    }
    layout->tools = stack(&wing, TOOLS_HEIGHT, 0);
    return wing.y - top;
}

static play_layout lay_out_wide(ui_rect area, play_parts parts) {
    float tug_room = parts.tug ? TUG_HEIGHT + TUG_GAP : 0;
    float side = fminf(area.h - tug_room, 0.56F * area.w);
    float width = fminf(0.205F * area.w, 0.45F * (side + tug_room));
    play_layout layout = {.em = width / 16, .board = ui_centered(area, side, side + tug_room)};
    if (parts.tug) {
        layout.tug = ui_cut_top(&layout.board, TUG_HEIGHT);
        ui_cut_top(&layout.board, TUG_GAP);
    }
    if (parts.whole_stage) {
        side = fminf(area.w - (2 * width) - (2.4F * layout.em), 1.25F * area.h);
        layout.board = ui_centered(area, side, area.h);
    }
    float spare = (0.97F * area.w) - side - (2 * width);
    float gap =
        parts.whole_stage ? 1.2F * layout.em : fminf((0.015F * area.w) + (spare / 5), 2.4F * layout.em);
    ui_rect left = {layout.board.x - gap - width, ui_center(area).y, width, 0};
    ui_rect right = {layout.board.x + side + gap, left.y, width, 0};
    // Each is filled once to measure it, and again in the middle.
    fill_left_wing(&layout, ui_offset(left, 0, -fill_left_wing(&layout, left, parts) / 2), parts);
    fill_right_wing(&layout, ui_offset(right, 0, -fill_right_wing(&layout, right, parts) / 2), parts);
    return layout;
}

static void fill_head(play_layout *layout, ui_rect *column, play_parts parts, float gap) {
    float em = layout->em;
    ui_rect brand = stack(column, fmaxf(44, 3.6F * em), gap);
    if (parts.rivals) {
        layout->tools = ui_cut_right(&brand, parts.pausable ? 184 : 150);
    } else if (parts.brief) {
        layout->brief = ui_cut_left(&brand, 11 * em);
    } else {
        layout->logo = ui_cut_left(&brand, 11 * em);
    }
    layout->badge = brand;
    ui_rect stats = stack(column, (parts.whole_stage ? 4.4F : 6.4F) * em, 0.55F * em);
    layout->time = ui_cut_left(&stats, 6.4F * em);
    layout->moves = ui_cut_right(&stats, 6.4F * em);
    layout->score = ui_inset(stats, 0.55F * em, 0);
    if (!parts.levelless) {
        layout->level = stack(column, 2.3F * em, gap);
    }
}

static float fill_column(play_layout *layout, ui_rect column, play_parts parts) {
    float top = column.y;
    float gap = 0.7F * layout->em;
    if (parts.tutorial) {
        layout->coach = stack(&column, (6 * layout->em) + 56, gap);
    } else {
        fill_head(layout, &column, parts, gap);
    }
    if (parts.tutorial && parts.heat) {
        layout->moves = stack(&column, 2.6F * layout->em, gap);
    }
    if (parts.tug) {
        layout->tug = stack(&column, TUG_HEIGHT, gap);
    }
    float foot = parts.rivals ? 8 * layout->em : ROUND_TOOLS_HEIGHT;
    layout->board =
        stack(&column, parts.whole_stage ? column.h - (column.y - top) - gap - foot : column.w, gap);
    if (parts.rivals) {
        layout->rivals = stack(&column, fminf(12 * layout->em, column.h - (column.y - top)), 0);
    } else {
        layout->tools = stack(&column, parts.whole_stage ? foot : TOOLS_HEIGHT, 0);
    }
    return column.y - top;
}

static play_layout lay_out_tall(ui_rect area, play_parts parts) {
    float side = fminf(area.w, (parts.rivals ? 0.5F : 0.55F) * area.h);
    if (parts.tutorial && parts.tug) {
        side = fminf(side, 0.48F * area.h);
    }
    play_layout layout = {.tall = true, .em = side / 26};
    ui_rect column = ui_centered(area, parts.whole_stage ? area.w : side, area.h);
    fill_column(&layout, ui_offset(column, 0, (area.h - fill_column(&layout, column, parts)) / 2), parts);
    return layout;
}

play_layout play_lay_out(ui_rect bounds, play_parts parts) {
    float edge = fmaxf(8, 0.024F * fminf(bounds.w, bounds.h));
    ui_rect area = ui_inset(bounds, edge, edge);
    return bounds.h > bounds.w ? lay_out_tall(area, parts) : lay_out_wide(area, parts);
}
