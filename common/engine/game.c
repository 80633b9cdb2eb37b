#include "common/engine/game.h"

const char *end_reason_name(end_reason reason) {
    static const char *const names[END_REASON_COUNT] = {
        [END_TIME] = "time",       [END_MOVES] = "moves",       [END_WON] = "won",
        [END_LOST] = "lost",       [END_RESIGNED] = "resigned", [END_ABANDONED] = "abandoned",
        [END_ABORTED] = "aborted",
    };
    return names[reason];
}
