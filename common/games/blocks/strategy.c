#include "common/games/blocks/strategy.h"

#include "common/games/blocks/turn.h"

// A place costs more the higher, rougher and more holed it leaves the well: Dellacherie's measures.
enum {
    HEIGHT_COST = 45,
    ROW_EDGE_COST = 32,
    COLUMN_EDGE_COST = 93,
    HOLE_COST = 79,
    SHAFT_COST = 34,
    CLEAR_GAIN = 34,
    HOLD_COST = 40,
    TOP_OUT_COST = 1000000,
};

// How far each bot may misjudge a place.
static const uint32_t blur[BOT_STRENGTH_COUNT] = {[BOT_SIMPLE] = 330, [BOT_MEDIUM] = 170, [BOT_STRONG] = 1};

typedef struct plan {
    int cost;
    int keys;
    blocks_key first;
} plan;

static int column_cost(const blocks_well *well, int x, int top) {
    int cost = 0;
    int shaft = 0;
    bool covered = false;
    for (int y = top; y < well->height; y++) {
        bool solid = blocks_well_is_solid(well, x, y);
        bool left = blocks_well_is_solid(well, x - 1, y);
        bool right = blocks_well_is_solid(well, x + 1, y);
        shaft = !solid && left && right ? shaft + 1 : 0;
        covered = covered || solid;
        cost += ROW_EDGE_COST * ((solid != left) + (x == well->width - 1 && !solid)) +
                COLUMN_EDGE_COST * (solid != blocks_well_is_solid(well, x, y + 1)) +
                HOLE_COST * (covered && !solid) + SHAFT_COST * shaft;
    }
    return cost;
}

// The rows high above the stack need no look: each has only its two edges at the walls.
static int well_cost(const blocks_well *well) {
    int top = 0;
    while (top + 1 < well->height && !well->rows[top] && !well->rows[top + 1]) {
        top++;
    }
    int cost = 2 * ROW_EDGE_COST * top;
    for (int x = 0; x < well->width; x++) {
        cost += column_cost(well, x, top);
    }
    return cost;
}

// The same place is misjudged alike until the piece locks, or the bot would dither.
static int misjudgement(const blocks_state *game, blocks_piece landed, bot_strength strength) {
    static const game_seed no_secret = {{0}};
    uint32_t place = (uint32_t)((landed.x + BLOCKS_BOX_MAX) * BLOCKS_TURNS + landed.turn);
    return (int)random_draw(&no_secret, (uint32_t)game->lock.count, &place, blur[strength]);
}

static int landing_cost(const blocks_state *game, blocks_piece piece, bot_strength strength) {
    blocks_well well = game->well;
    piece = blocks_piece_moved(piece, 0, blocks_well_depth(&well, piece));
    blocks_row_set cleared = 0;
    int cost = blocks_well_settle(&well, piece, &cleared) ? 0 : TOP_OUT_COST;
    blocks_cells cells = blocks_piece_cells(piece);
    for (size_t i = 0; i < BLOCKS_PIECE_CELLS; i++) {
        cost += HEIGHT_COST * (well.height - cells.at[i].y) / BLOCKS_PIECE_CELLS;
    }
    cost += well_cost(&well) - CLEAR_GAIN * __builtin_popcountll(cleared);
    return cost + misjudgement(game, piece, strength);
}

// Of two as good, the shorter: then each key brings the drop nearer.
static plan better(plan a, plan b) {
    return b.cost < a.cost || (b.cost == a.cost && b.keys < a.keys) ? b : a;
}

static plan with_key(plan so_far, blocks_key key) {
    return (plan){.keys = so_far.keys + 1, .first = so_far.keys ? so_far.first : key};
}

static plan best_column(const blocks_state *game, blocks_piece piece, plan turned, bot_strength strength) {
    plan best = with_key(turned, BLOCKS_DROP);
    best.cost = landing_cost(game, piece, strength);
    for (int way = -1; way <= 1; way += 2) {
        plan route = turned;
        for (blocks_piece slid = piece; blocks_well_shift(&game->well, &slid, way);) {
            route = with_key(route, way < 0 ? BLOCKS_LEFT : BLOCKS_RIGHT);
            plan dropped = with_key(route, BLOCKS_DROP);
            dropped.cost = landing_cost(game, slid, strength);
            best = better(best, dropped);
        }
    }
    return best;
}

static plan best_plan(const blocks_state *game, blocks_piece piece, bot_strength strength) {
    plan best = best_column(game, piece, (plan){0}, strength);
    for (int way = 1; way >= -1; way -= 2) {
        plan route = {0};
        blocks_piece turned = piece;
        while (route.keys < (way > 0 ? 2 : 1) && blocks_turn(game, &turned, way)) {
            route = with_key(route, way > 0 ? BLOCKS_CW : BLOCKS_CCW);
            best = better(best, best_column(game, turned, route, strength));
        }
    }
    return best;
}

blocks_key blocks_choose(const blocks_state *game, bot_strength strength) {
    if (!game->piece.kind) {
        return BLOCKS_DROP;
    }
    plan best = best_plan(game, game->piece, strength);
    blocks_piece other = blocks_piece_entering(game->hold ? game->hold : game->next[0], game->well.width);
    bool may_hold =
        strength == BOT_STRONG && game->can_hold && other.kind && blocks_well_fits(&game->well, other);
    return may_hold && best_plan(game, other, strength).cost + HOLD_COST < best.cost ? BLOCKS_HOLD
                                                                                     : best.first;
}
