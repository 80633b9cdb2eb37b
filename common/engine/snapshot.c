#include "common/engine/snapshot.h"

#include "common/engine/calendar.h"
#include "common/engine/json_lookup.h"
#include "common/engine/rules.h"

enum {
    FIELDS_SIZE_MAX = 512,
    WORD_SIZE = 33,
};

const char *snapshot_notes_fault(const char *notes) {
    size_t length = 0;
    while (notes && notes[length] >= ' ' && notes[length] <= '~' && notes[length] != '"' &&
           notes[length] != '\\') {
        length++;
    }
    return notes && (notes[length] || length >= NOTES_SIZE)
               ? "\"notes\" must be at most 1,024 printable ASCII characters, with no quote or backslash"
               : NULL;
}

size_t snapshot_size_max(const game_run *run) {
    return FIELDS_SIZE_MAX + NOTES_SIZE + replay_size_max(&(replay){.move_count = run->log.count});
}

void snapshot_write_replay(json_writer *out, replay recorded) {
    recorded.reason = recorded.reason ? recorded.reason : END_ABORTED;
    recorded.commitment = recorded.commitment ? recorded.commitment : "";
    json_key(out, "replay");
    replay_write(&recorded, out);
}

void snapshot_write_fields(json_writer *out, const game_run *run, int64_t now_ms) {
    json_string_field(out, "runId", run->id);
    json_int_field(out, "clockMs", run_clock_ms(run, now_ms));
    json_bool_field(out, "ranked", run->ranked);
    json_bool_field(out, "wasPaused", run->was_aside);
    json_bool_field(out, "gaveUpRank", run->gave_up_rank);
    json_int_field(out, "takenUpMs", run->taken_up_ms);
    json_int_field(out, "day", run->day);
    json_int_field(out, "pushedMs", run->pushed_ms);
    json_int_field(out, "unclockedMs", run->unclocked_ms);
    json_bool_field(out, "outpaced", run->outpaced);
    json_int_field(out, "givenBackMs", run->given_back_ms);
    // Its moves don't tell what time alone has done since the last of them.
    json_int_field(out, "changedMs", run->latest_ms);
    snapshot_write_replay(out, replay_of(run));
}

void snapshot_open(json_writer *out, const game_run *run, int64_t now_ms, int64_t unix_ms,
                   const char *notes) {
    json_open(out, '{');
    json_int_field(out, "atMs", unix_ms);
    json_string_field(out, "notes", notes);
    snapshot_write_fields(out, run, now_ms);
}

// What is missing reads as 0, or false: earlier builds wrote fewer fields.
static int64_t number(const char *json, const char *path, int64_t max) {
    int64_t value = 0;
    return json_lookup_int(json, path, 0, max, &value) ? value : 0;
}

static bool flag(const char *json, const char *path) {
    bool value = false;
    return json_lookup_bool(json, path, &value) && value;
}

static bool has_word(const char *json, const char *path, const char *word) {
    char found[WORD_SIZE];
    return json_lookup_text(json, path, found, sizeof found) && text_equal(found, word);
}

static const game_mode *read_mode(const char *recorded, const game_def *game) {
    char id[WORD_SIZE];
    return json_lookup_text(recorded, "mode", id, sizeof id) ? game_mode_named(game, id) : NULL;
}

bool snapshot_read_board(const char *json, given_board *board) {
    *board = (given_board){0};
    for (const char *row = json_lookup_first(json, "rows"); row; row = json_lookup_next(row)) {
        if (board->row_count == BOARD_ROWS_MAX ||
            !json_lookup_text(row, "", board->rows[board->row_count++], BOARD_ROW_SIZE)) {
            return false;
        }
    }
    const char *specials = json_lookup(json, "specials");
    for (const char *key = json_lookup_first(specials, ""); key; key = json_lookup_next(key)) {
        size_t at = board->mark_count++;
        if (at == BOARD_MARKS_MAX ||
            !json_lookup_text(key, "", board->marks[at].cell, sizeof board->marks[at].cell) ||
            !json_lookup_text(specials, board->marks[at].cell, board->marks[at].kind,
                              sizeof board->marks[at].kind)) {
            return false;
        }
    }
    return true;
}

bool snapshot_read_plan(const char *snapshot, const game_def *game, game_run *run, given_board *board) {
    *run = (game_run){
        .ranked = flag(snapshot, "ranked"),
        .day = number(snapshot, "day", INT32_MAX),
        .was_aside = flag(snapshot, "wasPaused"),
        .gave_up_rank = flag(snapshot, "gaveUpRank"),
    };
    run_setup *setup = &run->setup;
    const char *recorded = json_lookup(snapshot, "replay");
    const char *given = json_lookup(recorded, "board");
    *setup = (run_setup){
        .game = game,
        .mode = read_mode(recorded, game),
        .level = (int32_t)number(recorded, "level", INT32_MAX),
        .board = given ? board : NULL,
    };
    char seed[SEED_TEXT_SIZE];
    int32_t version = (int32_t)number(recorded, "rulesVersion", game->rules_version);
    rules_set_version(game, &setup->rules, version);
    return has_word(recorded, "game", game->id) && setup->mode && version &&
           json_lookup_text(recorded, "seed", seed, sizeof seed) && seed_parse(seed, &setup->seed) &&
           rules_look_up(json_lookup(recorded, "rules"), game, &setup->rules) &&
           !rules_fault(game, &setup->rules) && (!given || snapshot_read_board(given, board));
}

uint32_t snapshot_move_count(const char *snapshot) {
    uint32_t count = 0;
    for (const char *move = json_lookup_first(snapshot, "replay.moves"); move;
         move = json_lookup_next(move)) {
        count++;
    }
    return count;
}

static bool read_moves(const char *snapshot, game_run *run) {
    for (const char *pair = json_lookup_first(snapshot, "replay.moves"); pair;
         pair = json_lookup_next(pair)) {
        timed_move move = {.at_ms = number(pair, "0", RUN_CLOCK_MAX_MS)};
        if (run->log.count == run->log.capacity ||
            !json_lookup_text(pair, "1", move.text, sizeof move.text) ||
            replay_step(run->setup.game, run->state, &move, NULL)) {
            return false;
        }
        run->log.moves[run->log.count++] = move;
        run->end_ms = move.at_ms;
    }
    return true;
}

bool snapshot_read_progress(const char *snapshot, game_run *run) {
    if (!json_lookup_text(snapshot, "runId", run->id, sizeof run->id) || !read_moves(snapshot, run)) {
        return false;
    }
    if (run_status(run).change_ms) {
        run->setup.game->advance(run->state, number(snapshot, "changedMs", RUN_CLOCK_MAX_MS));
    }
    run->taken_up_ms = number(snapshot, "takenUpMs", RUN_CLOCK_MAX_MS);
    run->pushed_ms = number(snapshot, "pushedMs", RUN_CLOCK_MAX_MS);
    int64_t unclocked_ms = 0;
    json_lookup_int(snapshot, "unclockedMs", -RUN_CLOCK_MAX_MS, RUN_CLOCK_MAX_MS, &unclocked_ms);
    run->unclocked_ms = unclocked_ms;
    run->outpaced = flag(snapshot, "outpaced");
    run->given_back_ms = number(snapshot, "givenBackMs", LAG_PER_RUN_MAX_MS);
    run->observed_level = run_status(run).level;
    run->latest_ms = max_i64(run->end_ms, number(snapshot, "clockMs", RUN_CLOCK_MAX_MS));
    run_pause(run, number(snapshot, "clockMs", RUN_CLOCK_MAX_MS));
    return !run_status(run).over;
}

bool snapshot_read_replay(const char *snapshot, game_run *run, replay *recorded) {
    if (run_deal(&run->setup, run->state) || !read_moves(snapshot, run)) {
        return false;
    }
    *recorded = replay_of(run);
    recorded->end_ms = number(snapshot, "replay.endMs", RUN_CLOCK_MAX_MS);
    for (int each = END_NONE + 1; each < END_REASON_COUNT; each++) {
        if (has_word(snapshot, "replay.reason", end_reason_name((end_reason)each))) {
            recorded->reason = (end_reason)each;
        }
    }
    replay_finish(recorded, run->state);
    recorded->score = run_status(run).score;
    return recorded->reason && run_status(run).over == recorded->reason;
}

bool snapshot_is_of(const char *snapshot, const char *run_id) {
    return has_word(snapshot, "runId", run_id);
}

int64_t snapshot_age_ms(const char *snapshot, int64_t unix_ms) {
    return max_i64(0, unix_ms - number(snapshot, "atMs", JSON_INT_MAX));
}

bool snapshot_has_expired(const char *snapshot, int64_t unix_ms) {
    return snapshot_age_ms(snapshot, unix_ms) >= (int64_t)PAUSED_KEPT_DAYS * CALENDAR_DAY_MS;
}

static void copy_word(json_writer *out, const char *key, const char *json) {
    char word[WORD_SIZE];
    json_string_field(out, key, json_lookup_text(json, key, word, sizeof word) ? word : NULL);
}

void snapshot_write_summary(json_writer *out, const char *snapshot) {
    const char *recorded = json_lookup(snapshot, "replay");
    copy_word(out, "runId", snapshot);
    copy_word(out, "game", recorded);
    json_int_field(out, "level", number(recorded, "level", INT32_MAX));
    json_int_field(out, "score", number(recorded, "score", JSON_INT_MAX));
    json_int_field(out, "clockMs", number(snapshot, "clockMs", RUN_CLOCK_MAX_MS));
    json_bool_field(out, "ranked", flag(snapshot, "ranked"));
    json_time_field(out, "until",
                    number(snapshot, "atMs", JSON_INT_MAX) + (int64_t)PAUSED_KEPT_DAYS * CALENDAR_DAY_MS);
}

const char *snapshot_notes(const char *snapshot, char notes[NOTES_SIZE]) {
    return json_lookup_text(snapshot, "notes", notes, NOTES_SIZE) ? notes : NULL;
}
