// The pegboard: pegs, pieces, meshes, belts, speeds and steam.
#include "client/sdl/games/gears/scene.h"

#include <math.h>

#include "client/sdl/games/gears/art.h"
#include "client/sdl/games/gears/words.h"

// A belt's wheel is small, and sits this far towards what drives it, clear of the teeth beyond.
#define BELT_SHIFT GEARS_BELT_SHIFT
#define DROP_S (GEARS_MOTION_DROP_MS / 1000.0F)
#define SHUDDER_S (GEARS_MOTION_SHUDDER_MS / 1000.0F)
#define PUFF_S (GEARS_MOTION_PUFF_MS / 1000.0F)
#define GHOSTLY 0xffffff73U

static ui_point between(ui_point from, ui_point to, float share) {
    return (ui_point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static ui_point middle_of(const gears_scene *scene, int peg) {
    return ui_center(gears_square_of(&scene->places, peg));
}

static ui_point shaft_of(const gears_scene *scene, int peg) {
    const gears_bench *bench = scene->bench;
    for (int i = 0; bench->pegs[peg].piece.kind == PIECE_BELT && i < bench->mesh_count; i++) {
        if (bench->meshes[i].to == peg && bench->meshes[i].kind == MESH_TEETH) {
            return between(middle_of(scene, peg), middle_of(scene, bench->meshes[i].from), BELT_SHIFT);
        }
    }
    return middle_of(scene, peg);
}

static gear_pose pose_on(const gears_scene *scene, int peg, ui_color tint) {
    return (gear_pose){.at = shaft_of(scene, peg),
                       .cell = scene->places.cell,
                       .odd = (peg / SIDE_MAX + peg % SIDE_MAX) % 2,
                       .tint = tint};
}

static void draw_ground(ui_context *ui, const gears_scene *scene, int peg) {
    bool blocked = scene->bench->pegs[peg].piece.kind == PIECE_BLOCK;
    (blocked ? gears_draw_block : gears_draw_peg)(ui, middle_of(scene, peg), scene->places.cell);
    char name[PEG_NAME_LENGTH + 1];
    gears_name_peg((uint8_t)peg, name);
    ui_describe(ui, phrase_of("cell %s", name).text, gears_square_of(&scene->places, peg));
}

static void draw_mounted(ui_context *ui, const gears_scene *scene, int peg) {
    const bench_peg *mounted = &scene->bench->pegs[peg];
    bool lifted = scene->hand && scene->hand->carrying && scene->hand->pressed == peg;
    gear_pose pose = pose_on(scene, peg, mounted->powered ? UI_WHITE : 0xc4c4c4ffU);
    pose.tint = lifted ? GHOSTLY : pose.tint;
    pose.degrees = scene->degrees[peg];
    if (peg == scene->dropped && scene->since_s < DROP_S) {
        pose.at.y -= 0.15F * pose.cell * (1 - scene->since_s / DROP_S);
        pose.degrees -= 14 * (1 - scene->since_s / DROP_S);
        ui_animate(ui);
    }
    if (bench_says(scene->bench, VERDICT_JAMMED) && mounted->powered && scene->since_s < SHUDDER_S) {
        pose.degrees += (pose.odd ? 3.0F : -3.0F) * sinf(45 * scene->since_s);
    }
    if (bench_says(scene->bench, VERDICT_WON) && mounted->piece.kind == PIECE_TARGET) {
        ui_glow(ui, pose.at, pose.cell, 0x6dffcfc0U);
    }
    gears_draw_piece(ui, mounted->piece, pose);
}

static void draw_bead(ui_context *ui, ui_point at, float cell, ui_color color) {
    ui_circle(ui, at, 0.07F * cell, GEARS_INK);
    ui_circle(ui, at, 0.055F * cell, color);
}

static void draw_mesh(ui_context *ui, const gears_scene *scene, gear_mesh mesh) {
    float cell = scene->places.cell;
    ui_point from = middle_of(scene, mesh.from);
    ui_point to = middle_of(scene, mesh.to);
    ui_point at = between(from, to, 0.5F);
    if (mesh.kind == MESH_BELT) {
        gears_draw_strap(ui, shaft_of(scene, mesh.from), shaft_of(scene, mesh.to), cell);
    }
    if (mesh.binds) {
        ui_glow(ui, at, 0.6F * cell, ui_fade(0xff2a10ffU, 0.85F + 0.15F * sinf(7 * scene->since_s)));
        ui_glow(ui, at, 0.3F * cell, 0xffd34affU);
        ui_glow(ui, at, 0.15F * cell, UI_WHITE);
        ui_describe(ui, "jam", ui_around(at, cell / 2, cell / 2));
    } else if (mesh.kind == MESH_IDLE) {
        draw_bead(ui, at, cell, 0xb3ad9fffU);
    } else if (mesh.kind == MESH_TEETH && !scene->bench->running) {
        gears_draw_dart(ui, at, 0.3F * cell, 360 * atan2f(to.y - from.y, to.x - from.x) / FULL_TURN);
    }
}

// Lettering on a small plate, behind a round arrow if `way` is not 0.
static void draw_tag(ui_context *ui, ui_point at, const char *text, float size, int way, ui_color ground) {
    ui_text_style style = {
        .size = size, .bold = true, .caps = !way, .color = GEARS_CREAM, .align = UI_CENTER};
    ui_rect area = ui_around(at, ui_text_width(ui, text, style) + (way ? 1.9F : 0.9F) * size, 1.4F * size);
    ui_box(ui, area,
           (ui_box_style){.radius = area.h / 2, .top = ground, .border = ui_fade(GEARS_GILT, 0.6F)});
    if (way) {
        gears_draw_way(ui, (ui_point){area.x + 0.8F * size, at.y}, size, way > 0, GEARS_GILT);
        ui_cut_left(&area, size);
    }
    ui_text(ui, area, text, style);
}

static void draw_tags(ui_context *ui, const gears_scene *scene, int peg) {
    const bench_peg *mounted = &scene->bench->pegs[peg];
    float cell = scene->places.cell;
    ui_point at = shaft_of(scene, peg);
    ui_color ground = 0x1d0e04eeU;
    if (!piece_is_loose(mounted->piece)) {
        bool drives = mounted->piece.kind == PIECE_DRIVE;
        ground = drives ? 0x5c190cffU : 0x0c4a3effU;
        draw_tag(ui, (ui_point){at.x, at.y - 0.31F * cell}, tr(drives ? "gears:drive" : "gears:target"),
                 fmaxf(7, 0.11F * cell), 0, ground);
    }
    if (mounted->speed.over) {
        draw_tag(ui, (ui_point){at.x, at.y + 0.32F * cell}, gears_say_amount(mounted->speed).text,
                 fmaxf(10, 0.16F * cell), mounted->speed.over, ground);
    }
}

static void draw_steam(ui_context *ui, const gears_scene *scene, int peg) {
    ui_point from = middle_of(scene, peg);
    float cell = scene->places.cell;
    for (int puff = 0; puff < GEARS_MOTION_PUFFS; puff++) {
        float age = fmodf(scene->since_s / PUFF_S - (float)puff / GEARS_MOTION_PUFFS, 1);
        ui_point at = {from.x + cell * (0.2F + 0.1F * (float)puff * age), from.y - cell * (0.35F + age)};
        if (age > 0) {
            ui_glow(ui, at, cell * (0.12F + 0.55F * age),
                    ui_fade(UI_WHITE, fminf(5 * age, 0.8F * (1 - age))));
        }
    }
}

// A piece where it would go, and what it would mesh with there.
static void draw_ghost(ui_context *ui, const gears_scene *scene, gear_piece piece, int peg, int lifted) {
    if (!piece_is_loose(piece) || !bench_is_free(scene->bench, peg)) {
        return;
    }
    gears_draw_piece(ui, piece, pose_on(scene, peg, GHOSTLY));
    uint8_t near[NEIGHBOURS_MAX];
    for (size_t i = gears_neighbours((uint8_t)peg, near); i-- > 0;) {
        if (near[i] != lifted && piece_turns(scene->bench->pegs[near[i]].piece)) {
            ui_point at = between(middle_of(scene, peg), middle_of(scene, near[i]), 0.5F);
            ui_glow(ui, at, 0.25F * scene->places.cell, 0x5dffc8ffU);
            draw_bead(ui, at, scene->places.cell, UI_WHITE);
        }
    }
}

static void draw_aim(ui_context *ui, const gears_scene *scene) {
    const gears_hand *hand = scene->hand;
    int awaited = bench_stock_in(scene->bench, scene->awaited);
    bool keyed = ui_using_keys(ui);
    uint8_t peg;
    if (awaited >= 0 && gears_read_peg(scene->awaited, &peg)) {
        draw_ghost(ui, scene, scene->bench->palette[awaited].piece, peg, -1);
    } else {
        draw_ghost(ui, scene, gears_hand_piece(hand, scene->bench), keyed ? hand->cursor : hand->hover,
                   hand->pressed);
    }
    if (gears_read_peg(scene->guide, &peg)) {
        gears_point_out(ui, gears_square_of(&scene->places, peg));
    }
    if (keyed) {
        ui_box_style ring = {.radius = scene->places.cell / 5, .border = UI_WHITE, .border_width = 2.5F};
        ui_box(ui, gears_square_of(&scene->places, hand->cursor), ring);
    }
}

static void draw_each_piece(ui_context *ui, const gears_scene *scene,
                            void (*draw)(ui_context *, const gears_scene *, int)) {
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        if (piece_turns(scene->bench->pegs[peg].piece)) {
            draw(ui, scene, peg);
        }
    }
}

void gears_draw_board(ui_context *ui, const gears_scene *scene) {
    const gears_bench *bench = scene->bench;
    gears_draw_wood(ui, scene->places.wood, bench->side);
    for (int peg = 0; peg < PEG_COUNT; peg++) {
        if (bench_has(bench, peg)) {
            draw_ground(ui, scene, peg);
        }
    }
    draw_each_piece(ui, scene, draw_mounted);
    for (int i = 0; i < bench->mesh_count; i++) {
        draw_mesh(ui, scene, bench->meshes[i]);
    }
    draw_each_piece(ui, scene, draw_tags);
    if (scene->hand) {
        draw_aim(ui, scene);
    }
    if (bench->running) {
        draw_steam(ui, scene, bench->drive);
    }
    if (bench_says(bench, VERDICT_WON)) {
        draw_steam(ui, scene, bench->target);
    }
}

void gears_draw_thumbnail(ui_context *ui, const gears_bench *bench, ui_rect area) {
    static const int route[] = {2 * SIDE_MAX, 2 * SIDE_MAX + 1, SIDE_MAX + 1, 1, 2};
    static const uint8_t kinds[] = {PIECE_DRIVE, PIECE_GEAR, PIECE_GEAR, PIECE_GEAR, PIECE_TARGET};
    gears_places places = gears_lay_out_board(area, SIDE_MIN);
    gears_draw_wood(ui, places.wood, SIDE_MIN);
    for (int i = 0; i < (int)COUNT_OF(route); i++) {
        bool lit = 100 * i / ((int)COUNT_OF(route) - 1) <= bench->reach_percent;
        gear_pose pose = {.at = ui_center(gears_square_of(&places, route[i])),
                          .cell = places.cell,
                          .odd = i % 2,
                          .unlabelled = true,
                          .tint = lit ? UI_WHITE : 0xffffff38U};
        gears_draw_piece(ui, (gear_piece){kinds[i], 12, 12}, pose);
    }
}
