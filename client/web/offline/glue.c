// Turns the page's plain arguments into the typed requests of common/engine/local.
#include "client/web/offline/glue.h"

#include "common/engine/rules.h"
#include "common/games/games.h"

enum {
    TEXTS_SIZE = 8192
};

static const char no_such_game[] = "there is no such game";

static local_engine engine;

static struct shelf {
    game_campaign campaign;
    campaign_level levels[LEVELS_MAX];
    char descriptions[LEVELS_MAX][DESCRIPTION_BYTES_MAX + 1];
} shelves[LOCAL_GAMES_MAX];

// What has been gathered since glue_begin.
static struct gathered {
    local_call call;
    const char *fault;
    bool has_rules;
    bool has_board;
    game_rules rules;
    given_board board;
    size_t texts_used;
} given;
static char texts[TEXTS_SIZE];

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

void glue_init(void) {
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

void glue_begin(double request_id, double now_ms, double unix_ms) {
    given = (struct gathered){.call = {(int64_t)request_id, (int64_t)now_ms, (int64_t)unix_ms},
                              .rules = rules_no_changes()};
}

char *glue_reserve(size_t size) {
    if (size > sizeof texts - given.texts_used) {
        return NULL;
    }
    given.texts_used += size;
    return texts + given.texts_used - size;
}

void glue_rules(void) {
    given.has_rules = true;
}

void glue_rule(const char *game_id, const char *name, int32_t value, const char *text) {
    const game_def *game = games_find(game_id);
    size_t index = game ? rules_index(game, name) : 0;
    if (!game || index == game->rule_count) {
        given.fault = game ? "the game has no rule of that name" : no_such_game;
    } else if (!rules_is_text(game, index) && !text) {
        given.rules.values[index] = value;
    } else if (!rules_is_text(game, index) || !text || !rules_set_text(game, &given.rules, index, text)) {
        given.fault = "a rule is of the wrong kind, or out of range";
    }
}

void glue_board(void) {
    given.has_board = true;
}

void glue_row(const char *row) {
    given_board *board = &given.board;
    if (board->row_count == BOARD_ROWS_MAX ||
        !text_copy(board->rows[board->row_count++], BOARD_ROW_SIZE, row)) {
        given.fault = "the board is too large";
    }
}

void glue_mark(const char *cell, const char *kind) {
    given_board *board = &given.board;
    if (board->mark_count == BOARD_MARKS_MAX) {
        given.fault = "the board has too many specials";
        return;
    }
    size_t index = board->mark_count++;
    if (!text_copy(board->marks[index].cell, sizeof board->marks[index].cell, cell) ||
        !text_copy(board->marks[index].kind, sizeof board->marks[index].kind, kind)) {
        given.fault = "\"specials\" must map cells to kinds";
    }
}

bool glue_add_level(const char *game_id, const char *description) {
    const game_def *game = games_find(game_id);
    const game_mode *mode = game ? game_mode_of_kind(game, MODE_CAMPAIGN) : NULL;
    if (!mode || given.fault || shelf_of(game)->campaign.count == LEVELS_MAX) {
        return false;
    }
    struct shelf *shelf = shelf_of(game);
    int32_t index = shelf->campaign.count;
    campaign_level *level = &shelf->levels[index];
    *level = (campaign_level){.rules = mode->rules};
    rules_apply(&level->rules, &given.rules);
    if (description) {
        text_copy(shelf->descriptions[index], sizeof shelf->descriptions[index], description);
        level->description = shelf->descriptions[index];
    }
    shelf->campaign = (game_campaign){shelf->levels, index + 1};
    return true;
}

void glue_restore(const char *game_id, const char *mode_id, int32_t level, int32_t stars, double best) {
    const game_def *game = games_find(game_id);
    const game_mode *mode = game ? games_find_mode(game, mode_id) : NULL;
    local_restore(&engine, &(local_record){game, mode, level, stars, (int64_t)best});
}

static void reject(const char *fault) {
    local_refuse(&engine, &given.call, fault ? ERROR_INVALID : ERROR_BAD_REQUEST, fault);
}

void glue_hello(int32_t protocol) {
    if (protocol == PROTOCOL_VERSION) {
        local_hello(&engine, &given.call);
    } else {
        local_refuse(&engine, &given.call, ERROR_BAD_PROTOCOL, NULL);
    }
}

void glue_play(const char *game_id, const char *mode_id, int32_t level, const char *seed_text) {
    game_seed seed;
    play_request request = {.game = games_find(game_id),
                            .level = level,
                            .seed = seed_text ? &seed : NULL,
                            .rules = given.has_rules ? &given.rules : NULL,
                            .board = given.has_board ? &given.board : NULL};
    request.mode = request.game ? games_find_mode(request.game, mode_id) : NULL;
    if (!request.mode) {
        reject(request.game ? "the game has no such mode" : no_such_game);
    } else if (seed_text && !seed_parse(seed_text, &seed)) {
        reject("\"seed\" must be 32 hex digits");
    } else if (given.fault) {
        reject(given.fault);
    } else {
        local_play(&engine, &given.call, &request);
    }
}

void glue_move(const char *move, const char *run_id, int32_t ply) {
    local_move(&engine, &given.call,
               &(move_request){.text = move, .run_id = run_id, .ply = ply, .made_at_ms = -1});
}

void glue_resign(const char *run_id) {
    local_resign(&engine, &given.call, run_id);
}

void glue_pause(const char *run_id, const char *notes) {
    local_pause(&engine, &given.call, run_id, notes);
}

void glue_resume(const char *game_id) {
    const game_def *game = games_find(game_id);
    if (game) {
        local_resume(&engine, &given.call, game);
    } else {
        reject(no_such_game);
    }
}

void glue_ping(void) {
    local_ping(&engine, &given.call);
}

void glue_progress(const char *game_id, int32_t from) {
    const game_def *game = games_find(game_id);
    if (game) {
        local_progress(&engine, &given.call, game, from);
    } else {
        reject(no_such_game);
    }
}

void glue_games(void) {
    local_games(&engine, &given.call);
}

void glue_events(int32_t limit) {
    local_events(&engine, &given.call, limit);
}

void glue_unknown(void) {
    local_refuse(&engine, &given.call, ERROR_NEEDS_SERVER, NULL);
}

void glue_malformed(void) {
    reject(NULL);
}

void glue_advance(void) {
    local_advance(&engine, &given.call);
}

void glue_suspend(void) {
    local_suspend(&engine, &given.call);
}

double glue_due_ms(void) {
    return (double)local_due_ms(&engine);
}
