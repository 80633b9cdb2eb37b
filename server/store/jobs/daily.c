// The daily board: its seed, who has had their try, and how it stands.
#include "common/engine/calendar.h"
#include "server/store/jobs/jobs.h"

static bool has_tried(database *db, const store_day *today) {
    return sql_scalar(&db->sql,
                      "SELECT 1 FROM runs WHERE player = ? AND day = ? AND day != 0 AND ranked AND game = ?",
                      SQL_VALUES(sql_int(players_row(db, today->player_id)), sql_int(today->day),
                                 sql_text(today->board.game->id)));
}

// Runs that were stored out of order leave a streak in several parts.
int64_t daily_streak_from(database *db, int64_t player, const game_def *game, int64_t day) {
    for (int64_t earlier = day; earlier;) {
        day = earlier;
        earlier = sql_scalar(&db->sql,
                             "SELECT CASE streak_from WHEN 0 THEN day ELSE streak_from END FROM runs"
                             " WHERE player = ? AND day = ? AND day != 0 AND ranked AND game = ?",
                             SQL_VALUES(sql_int(player), sql_int(day - 1), sql_text(game->id)));
    }
    return day;
}

bool daily_is_published(database *db, const char *game, int64_t day) {
    return sql_scalar(&db->sql, "SELECT published FROM daily_seeds WHERE game = ? AND day = ?",
                      SQL_VALUES(sql_text(game), sql_int(day)));
}

void daily_publish(database *db, const char *run_id) {
    sql_run(&db->sql,
            "UPDATE daily_seeds SET published = true"
            " WHERE (game, day) = (SELECT game, day FROM runs WHERE public_id = ?)",
            SQL_VALUES(sql_text(run_id)));
}

store_status daily_publish_replay(database *db, store_job *job) {
    daily_publish(db, job->replay.run_id);
    job->replay.published = true;
    return STORE_OK;
}

store_status daily_open(database *db, store_job *job) {
    store_day *today = &job->day;
    char seed[SEED_TEXT_SIZE];
    seed_format(&today->seed, seed);
    const char *game = today->board.game->id;
    // A day whose seed is out has come again because the date was set back.
    sql_run(&db->sql,
            "INSERT INTO daily_seeds (game, day, seed) VALUES (?1, ?2, ?3)"
            " ON CONFLICT (game, day) DO UPDATE SET seed = ?3, published = false"
            " WHERE daily_seeds.published AND daily_seeds.seed != ?3",
            SQL_VALUES(sql_text(game), sql_int(today->day), sql_text(seed)));
    sql_rows *row = sql_row(&db->sql, "SELECT seed FROM daily_seeds WHERE game = ? AND day = ?",
                            SQL_VALUES(sql_text(game), sql_int(today->day)));
    if (row) {
        sql_column_copy(row, 0, seed, sizeof seed);
        seed_parse(seed, &today->seed);
    }
    today->tried = has_tried(db, today) || daily_is_published(db, game, today->day);
    return STORE_OK;
}

// Reads a player's row, or with no player the top one, and returns how many rows the board has.
static int64_t read_entry(database *db, board_key board, const char *player_id, board_entry *entry) {
    store_job job = {.kind = STORE_READ_BOARD, .page = {.board = board, .limit = 1}};
    text_copy(job.page.around, sizeof job.page.around, player_id);
    boards_read(db, &job);
    *entry = job.page.count ? job.page.entries[0] : (board_entry){0};
    store_job_release(&job);
    return job.page.total;
}

store_status daily_read(database *db, store_job *job) {
    store_day *today = &job->day;
    board_key board = today->board;
    board.period = PERIOD_DAY;
    board.at_ms = today->day * CALENDAR_DAY_MS;
    today->tried = has_tried(db, today);
    today->streak_before =
        today->day - daily_streak_from(db, players_row(db, today->player_id), board.game, today->day);
    today->total = read_entry(db, board, today->player_id, &today->mine);
    if (today->tried && !today->mine.rank) {
        board.bots = !board.bots;
        today->total = read_entry(db, board, today->player_id, &today->mine);
    }
    board.bots = false;
    board.at_ms -= CALENDAR_DAY_MS;
    read_entry(db, board, "", &today->yesterday);
    return STORE_OK;
}
