// Turns the page's messages into the typed requests of common/engine/local.
#include "client/web/offline/glue.h"

#include "common/engine/fields.h"
#include "common/engine/json_lookup.h"
#include "common/engine/rules.h"
#include "common/engine/telemetry.h"
#include "common/games/games.h"

enum {
    TEXT_SIZE = 8192
};

static local_engine engine;

static struct shelf {
    game_campaign campaign;
    campaign_level levels[LEVELS_MAX];
    char descriptions[LEVELS_MAX][DESCRIPTION_BYTES_MAX + 1];
} shelves[LOCAL_GAMES_MAX];

static char message[TEXT_SIZE];
static bool is_malformed; // A field that has been read is of the wrong kind.

static struct shelf *shelf_of(const game_def *game) {
    size_t index = 0;
    while (games[index] != game) {
        index++;
    }
    return &shelves[index];
}

static const game_campaign *host_campaign(void *context, const game_def *game) {
    (void)context;
    return &shelf_of(game)->campaign;
}

static void host_commit(void *context, const game_seed *seed, char text[COMMITMENT_SIZE]) {
    (void)context;
    page_commit(seed->bytes, SEED_BYTES, text, COMMITMENT_SIZE);
}

static void host_save(void *context, const local_record *record) {
    (void)context;
    page_save(record->game->id, record->mode->id, record->level, record->stars, (double)record->best);
}

EXPORTED void glue_init(void) {
    ENGINE_ASSERT(game_count <= LOCAL_GAMES_MAX);
    local_init(&engine, &(local_host){.games = games,
                                      .game_count = game_count,
                                      .campaign = host_campaign,
                                      .random = page_random,
                                      .commit = host_commit,
                                      .send = page_send,
                                      .save = host_save,
                                      .log_event = page_log_event,
                                      .recall_event = page_recall_event,
                                      .keep_run = page_keep_run,
                                      .recall_run = page_recall_run});
}

char *glue_text(void) {
    return message;
}

size_t glue_text_size(void) {
    return sizeof message;
}

// Null if it is absent. Its copy stands at the same place in a second buffer, so no two overlap.
static const char *text_of(const char *key) {
    static char copies[TEXT_SIZE];
    const char *given = json_lookup(message, key);
    char *copy = given ? copies + (given - message) : NULL;
    is_malformed |= given && !json_lookup_text(given, "", copy, (size_t)(message + TEXT_SIZE - given));
    return copy;
}

static int32_t int_of(const char *key, int32_t least, int32_t absent) {
    int64_t value = absent;
    is_malformed |= json_lookup(message, key) && !json_lookup_int(message, key, least, INT32_MAX, &value);
    return (int32_t)value;
}

const game_def *glue_game(void) {
    return games_find(text_of(FIELD(game)));
}

static const char *read_rules(const game_def *game, game_rules *rules) {
    for (const char *key = json_lookup_first(message, FIELD(rules)); key; key = json_lookup_next(key)) {
        char name[RULE_TEXT_SIZE];
        if (!json_lookup_text(key, "", name, sizeof name) || rules_index(game, name) == game->rule_count) {
            return "the game has no rule of that name";
        }
    }
    const char *given = json_lookup(message, FIELD(rules));
    return (!given || *given == '{') && rules_look_up(given, game, rules)
               ? NULL
               : "a rule is of the wrong kind, or out of range";
}

// The text is {game, rules}, and after its terminator any description. Levels are added in order.
EXPORTED bool glue_add_level(void) {
    const game_def *game = glue_game();
    const game_mode *mode = game ? game_mode_of_kind(game, MODE_CAMPAIGN) : NULL;
    if (!mode || shelf_of(game)->campaign.count == LEVELS_MAX) {
        return false;
    }
    struct shelf *shelf = shelf_of(game);
    int32_t index = shelf->campaign.count;
    char *description = shelf->descriptions[index];
    text_copy(description, sizeof *shelf->descriptions, message + text_length(message) + 1);
    shelf->levels[index] =
        (campaign_level){.rules = mode->rules, .description = *description ? description : NULL};
    shelf->campaign = (game_campaign){shelf->levels, index + 1};
    return !read_rules(game, &shelf->levels[index].rules);
}

// The text is {game, mode}.
EXPORTED void glue_restore(int32_t level, int32_t stars, double best) {
    const game_def *game = glue_game();
    const game_mode *mode = game ? games_find_mode(game, text_of(FIELD(mode))) : NULL;
    local_restore(&engine, &(local_record){game, mode, level, stars, (int64_t)best});
}

static void play(const local_call *call, const game_def *game) {
    game_seed seed;
    game_rules rules = rules_no_changes();
    given_board board;
    const char *seed_text = text_of(FIELD(seed));
    play_request request = {.game = game,
                            .mode = games_find_mode(game, text_of(FIELD(mode))),
                            .level = int_of(FIELD(level), 1, 0),
                            .rival = text_of(FIELD(rival)),
                            .rules_version = int_of(FIELD(rulesVersion), 1, 0),
                            .seed = seed_text ? &seed : NULL,
                            .rules = json_lookup(message, FIELD(rules)) ? &rules : NULL,
                            .board = json_lookup(message, FIELD(board)) ? &board : NULL};
    const char *fault = request.mode ? read_rules(game, &rules) : "the game has no such mode";
    if (seed_text && !seed_parse(seed_text, &seed)) {
        fault = "\"seed\" must be 32 hex digits";
    } else if (!snapshot_read_board(json_lookup(message, FIELD(board)), &board)) {
        fault = "the board is too large, or its rows or specials are not texts";
    }
    if (is_malformed || fault) {
        local_refuse(&engine, call, is_malformed ? ERROR_BAD_REQUEST : ERROR_INVALID,
                     is_malformed ? NULL : fault);
    } else {
        local_play(&engine, call, &request);
    }
}

// The text is a request.
EXPORTED void glue_receive(double request_id, double now_ms, double unix_ms) {
    const local_call *call = &(local_call){(int64_t)request_id, (int64_t)now_ms, (int64_t)unix_ms};
    is_malformed = false;
    const char *type = text_of(FIELD(type));
    const game_def *game = glue_game();
    const char *notes = text_of(FIELD(notes));
    move_request move = {.text = text_of(FIELD(move)),
                         .run_id = text_of(FIELD(runId)),
                         .ply = int_of(FIELD(ply), 0, -1),
                         .made_at_ms = -1};
    int32_t protocol = int_of(FIELD(protocol), 0, 0);
    int32_t from = int_of(FIELD(from), 0, 1);
    int32_t limit = int_of(FIELD(limit), 0, EVENTS_DEFAULT_LIMIT);
    if (is_malformed || !type || (text_equal(type, "move") && !move.text)) {
        local_refuse(&engine, call, ERROR_BAD_REQUEST, NULL);
    } else if (!game) {
        local_refuse(&engine, call, ERROR_INVALID, "there is no such game");
    } else if (text_equal(type, "hello") && protocol != PROTOCOL_VERSION) {
        local_refuse(&engine, call, ERROR_BAD_PROTOCOL, NULL);
    } else if (text_equal(type, "hello")) {
        local_hello(&engine, call);
    } else if (text_equal(type, "play")) {
        play(call, game);
    } else if (text_equal(type, "move")) {
        local_move(&engine, call, &move);
    } else if (text_equal(type, "resign")) {
        local_resign(&engine, call, move.run_id);
    } else if (text_equal(type, "pause")) {
        local_pause(&engine, call, move.run_id, notes);
    } else if (text_equal(type, "resume")) {
        local_resume(&engine, call, game);
    } else if (text_equal(type, "ping")) {
        local_ping(&engine, call);
    } else if (text_equal(type, "progress")) {
        local_progress(&engine, call, game, from);
    } else if (text_equal(type, "games")) {
        local_games(&engine, call);
    } else if (text_equal(type, "review")) {
        local_review(&engine, call, move.run_id);
    } else if (text_equal(type, "playback")) {
        local_playback(&engine, call, move.run_id);
    } else if (text_equal(type, "events")) {
        local_events(&engine, call, limit);
    } else {
        local_refuse(&engine, call, ERROR_NEEDS_SERVER, NULL);
    }
}

EXPORTED void glue_advance(double now_ms, double unix_ms) {
    local_advance(&engine, &(local_call){NO_REQUEST_ID, (int64_t)now_ms, (int64_t)unix_ms});
}

EXPORTED void glue_suspend(double now_ms, double unix_ms) {
    local_suspend(&engine, &(local_call){NO_REQUEST_ID, (int64_t)now_ms, (int64_t)unix_ms});
}

EXPORTED double glue_due_ms(void) {
    return (double)local_due_ms(&engine);
}
