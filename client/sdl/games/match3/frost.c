#include "client/sdl/games/match3/frost.h"

#include "client/sdl/net/message.h"

void frost_read(gem_frost *frost, const cJSON *state, int size) {
    frost->incoming = frost->untimed = 0;
    if (message_has(state, FIELD(over))) {
        return;
    }
    MESSAGE_EACH (warning, state, FIELD(incoming)) {
        const int cell = gems_read_cell(message_text(warning, FIELD(cell)), size);
        if (cell != GEMS_NO_CELL) {
            frost->incoming |= gems_only(cell);
            frost->untimed |= message_has(warning, FIELD(atMs)) ? 0 : gems_only(cell);
            frost->lands_ms[cell] = message_whole(warning, FIELD(atMs), INT64_MAX);
        }
    }
}

void frost_land(gem_frost *frost, gems_board *board) {
    for (int cell = 0; cell < GEMS_MAX; cell++) {
        if ((frost->incoming & gems_only(cell)) && frost->lands_ms[cell] <= frost->clock_ms) {
            frost->incoming &= ~gems_only(cell);
            board->at[cell].frozen = true;
        }
    }
}
