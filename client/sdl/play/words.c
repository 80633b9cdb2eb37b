#include "client/sdl/play/words.h"

#include <inttypes.h>
#include <string.h>

#include "client/sdl/net/message.h"
#include "common/protocol/commitment.h"
#include "common/protocol/json_reader.h"

#define PAUSED_TERMS "Time counts here, so a paused run earns its stars but no leaderboard place."

int64_t play_count(const cJSON *object, const char *key, int64_t absent) {
    int64_t value = 0;
    return json_as_int(json_field(object, key), &value) && value >= 0 ? value : absent;
}

play_stakes play_stakes_of(const cJSON *started, bool offline, bool ghost) {
    if (offline) {
        return (play_stakes){"Offline", phrase_of("Scores stay on this device")};
    }
    if (message_flag(started, "rated")) {
        int64_t cut_off_s = play_count(started, "cutOffMs", 0) / 1000;
        return (play_stakes){"Rated duel", cut_off_s
                                               ? phrase_of("Ends at %s", phrase_seconds(cut_off_s, " s").text)
                                               : phrase_of("Counts for rating")};
    }
    if (message_flag(started, "ranked")) {
        bool daily = message_is(started, "mode", "daily");
        return (play_stakes){"Ranked", phrase_of("Counts for %s", daily ? "today’s board" : "high score")};
    }
    if (message_flag(started, "gaveUpRank")) {
        return (play_stakes){"Resumed", phrase_of("Stars, but no place")};
    }
    const char *alone = ghost ? "Ghost race" : "Practice";
    return (play_stakes){*message_text(started, "roomCode") ? "Friendly race" : alone,
                         phrase_of("No high score or rating")};
}

phrase_text play_pause_terms(const cJSON *started, bool offline) {
    bool costs_place = message_flag(started, "timeCounts") && message_flag(started, "ranked") && !offline;
    return phrase_of("The clock has stopped. This game waits for 30 days%s.%s",
                     offline ? "" : ", on any of your devices", costs_place ? "\n" PAUSED_TERMS : "");
}

const char *play_resigning_cost(bool rated, int rivals, int resigned) {
    if (resigned > 0) {
        return resigned == rivals ? "Everyone else has resigned, so you have already won."
                                  : "You will be placed below everyone who plays on.";
    }
    return rated ? "It counts as a loss for your rating." : "You will be placed last.";
}

bool play_day_has_passed(const cJSON *run, const cJSON *day) {
    return message_has(run, "date") && strcmp(message_text(run, "date"), message_text(day, "date")) < 0;
}

phrase_text play_heading(const cJSON *over, const char *loss) {
    static const char *const headings[][2] = {
        {"time", "Time's up!"},         {"moves", "No moves left!"},     {"won", "You win!"},
        {"abandoned", "Left too long"}, {"aborted", "Game interrupted"},
    };
    if (message_is(over, "mode", "campaign") && message_is(over, "reason", "won")) {
        if (play_sequel_of(over) == SEQUEL_MAP) {
            return phrase_of("Campaign won!");
        }
        return phrase_of("Level %" PRId64 " won!", play_count(over, "level", 1));
    }
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        if (message_is(over, "reason", headings[i][0])) {
            return phrase_of("%s", headings[i][1]);
        }
    }
    return phrase_of("%s", loss && message_is(over, "reason", "lost") ? loss : "Game over");
}

const char *play_remark(const cJSON *over, bool offline) {
    if (offline) {
        return PLAY_OFFLINE_NOTE;
    }
    if (!message_flag(over, "saved")) {
        return "Not saved yet: the server can’t reach its storage. It will keep trying.";
    }
    if (message_is(over, "reason", "aborted")) {
        return "The server had to stop this game. Sorry!";
    }
    if (message_flag(over, "gaveUpRank")) {
        return PAUSED_TERMS;
    }
    if (!message_flag(over, "ranked")) {
        return *message_text(over, "date") ? "Practice: only your first try of the day counts."
                                           : "A practice game doesn’t count for the leaderboard.";
    }
    return message_is(over, "leaderboard", "bots") ? "This game is on the bots’ leaderboard." : "";
}

play_sequel play_sequel_of(const cJSON *over) {
    if (!message_is(over, "mode", "campaign")) {
        return SEQUEL_AGAIN;
    }
    if (play_count(over, "nextLevel", 0) == 0) {
        return SEQUEL_MAP;
    }
    return message_is(over, "reason", "won") ? SEQUEL_NEXT_LEVEL : SEQUEL_RETRY;
}

play_proof play_proof_of(const char *seed, const char *commitment) {
    if (!seed || !*seed) {
        return PROOF_SECRET;
    }
    game_seed bytes;
    char expected[COMMITMENT_SIZE];
    if (!commitment || !seed_parse(seed, &bytes)) {
        return PROOF_BROKEN;
    }
    commitment_of(&bytes, expected);
    return strcmp(expected, commitment) == 0 ? PROOF_GOOD : PROOF_BROKEN;
}
