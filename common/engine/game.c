#include "common/engine/game.h"

#include "common/engine/fields.h"
#include "common/engine/json_lookup.h"

const char *end_reason_name(end_reason reason) {
    static const char *const names[END_REASON_COUNT] = {
        [END_TIME] = "time",       [END_MOVES] = "moves",       [END_WON] = "won",
        [END_LOST] = "lost",       [END_RESIGNED] = "resigned", [END_ABANDONED] = "abandoned",
        [END_ABORTED] = "aborted",
    };
    return names[reason];
}

end_reason end_reason_in(const char *state_json) {
    char name[sizeof "abandoned"] = "";
    json_lookup_text(state_json, FIELD(over), name, sizeof name);
    for (int each = END_NONE + 1; each < END_REASON_COUNT; each++) {
        if (text_equal(name, end_reason_name((end_reason)each))) {
            return (end_reason)each;
        }
    }
    return END_NONE;
}

const game_mode *game_mode_of_kind(const game_def *game, mode_kind kind) {
    for (size_t i = 0; i < game->mode_count; i++) {
        if (game->modes[i].kind == kind) {
            return &game->modes[i];
        }
    }
    return NULL;
}

const game_mode *game_mode_named(const game_def *game, const char *id) {
    for (size_t i = 0; i < game->mode_count; i++) {
        if (!id || text_equal(game->modes[i].id, id)) {
            return &game->modes[i];
        }
    }
    for (size_t i = 0; id && i < game->lesson_count; i++) {
        if (text_equal(game->lessons[i].mode.id, id)) {
            return &game->lessons[i].mode;
        }
    }
    return id && game->tutorial && text_equal(id, game->tutorial->mode.id) ? &game->tutorial->mode : NULL;
}
