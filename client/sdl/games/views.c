// The games that the desktop client can show.
#include "client/sdl/core/text.h"
#include "client/sdl/games/view_kind.h"

extern const view_kind gears_view_kind;
extern const view_kind match3_view_kind;
extern const view_kind sudoku_view_kind;
extern const view_kind blocks_view_kind;

static const view_kind *const kinds[] = {
    &match3_view_kind,
    &sudoku_view_kind,
    &blocks_view_kind,
    &gears_view_kind,
};

const view_kind *view_kind_at(size_t index) {
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}

const view_kind *view_kind_of(const char *game) {
    for (size_t i = 0; game && i < COUNT_OF(kinds); i++) {
        if (text_equal(kinds[i]->game, game)) {
            return kinds[i];
        }
    }
    return NULL;
}

view_stat view_stat_of(const char *label_key, const char *value, bool alarming) {
    view_stat stat = {.label = tr(label_key), .alarming = alarming};
    text_copy(stat.value, sizeof stat.value, value);
    return stat;
}
