#include "common/games/match3/frost.h"

#include "common/games/match3/deal.h"

enum {
    FROST_FOR_STRIPED = 1,
    FROST_FOR_FIVE = 2,
    FROST_FOR_COMBO = 3,
};

unsigned match3_frost_of(const match3_step *step) {
    if (step->combo || !step->made) {
        return step->combo ? FROST_FOR_COMBO : 0;
    }
    int striped = cells_count(step->made_gems.row_marks ^ step->made_gems.column_marks);
    return (unsigned)(FROST_FOR_STRIPED * striped + FROST_FOR_FIVE * (cells_count(step->made) - striped));
}

static cell_index take_soonest(match3_warnings *warnings) {
    cell_index cell = warnings->cells[0];
    warnings->count--;
    for (size_t i = 0; i < warnings->count; i++) {
        warnings->cells[i] = warnings->cells[i + 1];
        warnings->at_ms[i] = warnings->at_ms[i + 1];
    }
    return cell;
}

cell_set match3_cancel_frost(match3_state *game, unsigned frost) {
    cell_set spared = 0;
    for (; frost > 0 && game->warnings.count > 0; frost--) {
        spared |= cells_of(take_soonest(&game->warnings));
    }
    return spared;
}

void match3_warn(match3_state *game, unsigned frost, int64_t at_ms) {
    match3_warnings *warnings = &game->warnings;
    cell_set open = cells_of_grid(game->rules.size) & ~game->board.frozen;
    for (size_t i = 0; i < warnings->count; i++) {
        open &= ~cells_of(warnings->cells[i]);
    }
    for (; frost > 0 && open && warnings->count < MATCH3_WARNINGS_MAX; frost--) {
        cell_index cell = match3_draw_frost_cell(game, open);
        open ^= cells_of(cell);
        // A live game is short of its deadline, so this fits.
        warnings->at_ms[warnings->count] =
            game->rules.seconds ? (int32_t)(at_ms + game->rules.warning_ms) : 0;
        warnings->cells[warnings->count++] = cell;
    }
}

int64_t match3_landing_ms(const match3_state *game) {
    return game->warnings.count > 0 ? game->warnings.at_ms[0] : 0;
}

// Frost that would take the last move melts instead.
static void land(match3_state *game) {
    cell_set before = game->board.frozen;
    game->board.frozen |= cells_of(take_soonest(&game->warnings));
    if (!match3_find_hint(game)) {
        game->board.frozen = before;
    }
}

void match3_land_due(match3_state *game, int64_t clock_ms) {
    for (int64_t at_ms; (at_ms = match3_landing_ms(game)) && at_ms <= clock_ms;) {
        game->ready_ms = max_i64(game->ready_ms, at_ms);
        land(game);
    }
}

void match3_land_all(match3_state *game) {
    while (game->warnings.count > 0) {
        land(game);
    }
}
