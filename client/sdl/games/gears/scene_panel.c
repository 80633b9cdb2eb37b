// What lies around the pegboard.
#include "client/sdl/games/gears/scene.h"

#include <math.h>

#include "client/sdl/games/gears/art.h"
#include "client/sdl/games/gears/words.h"

void gears_point_out(ui_context *ui, ui_rect area) {
    float pulse = 0.65F + 0.35F * sinf(FULL_TURN * (float)(ui_now_ms(ui) % GEARS_MOTION_BECKON_MS) /
                                       GEARS_MOTION_BECKON_MS);
    ui_box_style ring = {
        .radius = fminf(area.w, area.h) / 5, .top = 0xffc54a30U, .border = 0xfff3c4ffU, .border_width = 3};
    ui_set_opacity(ui, ui_motion_share(ui, pulse));
    ui_box(ui, area, ring);
    ui_set_opacity(ui, 1);
    ui_describe(ui, "pointed out", area);
    ui_animate(ui);
}

static void draw_plate(ui_context *ui, ui_rect area, const char *title, gear_speed speed, ui_color enamel) {
    ui_box(ui, area,
           (ui_box_style){.radius = 8,
                          .top = enamel,
                          .bottom = ui_mix(enamel, 0x000000ffU, 0.45F),
                          .border = GEARS_BRASS,
                          .border_width = 2});
    area = ui_inset(area, 5, 4);
    gears_draw_way(ui, ui_center(ui_cut_left(&area, 36)), 30, speed.over > 0, GEARS_GILT);
    ui_text(ui, ui_cut_top(&area, 13), title,
            UI_STYLE(.size = 9, .bold = true, .caps = true, .color = GEARS_GILT, .shrink = true));
    ui_text(ui, ui_cut_top(&area, 19), TR("gears:rpm", WITH(speed, gears_say_amount(speed).text)).text,
            UI_STYLE(.size = 17, .bold = true, .color = GEARS_CREAM, .shrink = true));
    ui_text(ui, area, tr(speed.over > 0 ? "gears:clockwise" : "gears:anticlockwise"),
            UI_STYLE(.size = 11, .color = GEARS_CREAM, .shrink = true));
}

static void draw_verdict(ui_context *ui, const gears_bench *bench, ui_rect area) {
    ui_color tone = bench->verdict == VERDICT_WON ? 0x9ff5d3ffU : 0xffb59cffU;
    ui_text_style style = {
        .size = 12, .bold = bench->running, .color = bench->running ? tone : 0xecd3abffU, .align = UI_CENTER};
    ui_box(ui, area,
           (ui_box_style){.radius = 8, .top = 0x140902a0U, .border = bench->running ? tone : 0xe2ac5440U});
    phrase_text words = gears_say_train(bench);
    float height = ui_paragraph_height(ui, area.w - 12, words.text, style);
    ui_paragraph(ui, ui_centered(area, area.w - 12, height), words.text, style);
}

static void draw_slot(ui_context *ui, const gears_scene *scene, int index) {
    const bench_stock *stock = &scene->bench->palette[index];
    ui_rect area = scene->places.slots[index];
    if (scene->hand && scene->hand->chosen == index && stock->left > 0) {
        ui_box(ui, area,
               (ui_box_style){
                   .radius = area.w / 5, .top = 0xffc54a38U, .border = GEARS_GILT, .border_width = 2});
    }
    gears_draw_piece(ui, stock->piece,
                     (gear_pose){.at = ui_center(area),
                                 .cell = area.w / 1.3F,
                                 .tint = stock->left > 0 ? UI_WHITE : 0xffffff38U});
    ui_rect corners = ui_inset(area, 4, 2);
    if (index < 10) {
        ui_textf(ui, ui_cut_top(&corners, 11), UI_STYLE(.size = 9, .color = 0xffe9b8a0U), "%d",
                 (index + 1) % 10);
    }
    if (stock->left > 1) {
        ui_text_style style = {
            .size = 11, .bold = true, .color = GEARS_CREAM, .outline = GEARS_INK, .align = UI_RIGHT};
        ui_textf(ui, ui_cut_bottom(&corners, 13), style, "×%d", stock->left);
    }
    char name[PIECE_NAME_SIZE];
    gears_name_piece(stock->piece, name);
    ui_describe(ui, phrase_of("piece %s", name).text, area);
}

static void draw_run(ui_context *ui, const gears_scene *scene) {
    ui_rect area = scene->places.run;
    float dimming = scene->bench->running ? 0.3F : 0;
    ui_box(ui, area,
           (ui_box_style){.radius = 9,
                          .top = ui_mix(0xffe9a6ffU, GEARS_INK, dimming),
                          .bottom = ui_mix(0xb57f26ffU, GEARS_INK, dimming),
                          .border = 0x5c380cffU,
                          .border_width = 2});
    ui_text(ui, area, tr("gears:run"),
            UI_STYLE(.size = 18, .bold = true, .caps = true, .color = GEARS_INK, .align = UI_CENTER));
}

static void draw_controls(ui_context *ui, const gears_scene *scene) {
    const gears_places *places = &scene->places;
    ui_box(ui, places->tray,
           (ui_box_style){.radius = 10,
                          .top = 0x1d0b07ffU,
                          .bottom = 0x32170fffU,
                          .border = 0x8a5a2bffU,
                          .border_width = 2});
    for (int index = 0; index < scene->bench->sorts; index++) {
        draw_slot(ui, scene, index);
    }
    draw_run(ui, scene);
    int guided = bench_stock_in(scene->bench, scene->guide);
    if (scene->hand && (guided >= 0 || text_equal(scene->guide, "run"))) {
        gears_point_out(ui, guided >= 0 ? places->slots[guided] : ui_inset(places->run, -4, -4));
    }
    if (scene->hand && scene->hand->carrying) {
        gears_draw_piece(ui, scene->hand->load,
                         (gear_pose){.at = scene->hand->at, .cell = 0.85F * places->cell, .tint = UI_WHITE});
    }
}

void gears_draw_panel(ui_context *ui, const gears_scene *scene) {
    draw_plate(ui, scene->places.plates[0], tr("gears:drive"), scene->bench->drive_speed, 0x7c2a17ffU);
    draw_plate(ui, scene->places.plates[1], tr("gears:targetNeeds"), scene->bench->goal, 0x1d7461ffU);
    draw_verdict(ui, scene->bench, scene->places.verdict);
    if (scene->places.tray.h > 0) {
        draw_controls(ui, scene);
    }
}
