// What a game gets from the engine and the server for being in the list. Each test runs once for each game.
#include <string.h>

#include "common/engine/local.h"
#include "common/games/games.h"
#include "common/protocol/commitment.h"
#include "tests/unit/support/any_game.h"
#include "tests/unit/support/racing.h"

static const game_def *game;

static visitor *starting(test_world *world, const char *mode) {
    visitor *ada = world_join(world, "Ada");
    say(ada, "{'type':'play','game':'%s','mode':'%s'}", game->id, mode);
    return ada;
}

static const cJSON *entry_in_games(visitor *who) {
    say(who, "{'type':'games'}");
    const cJSON *entry = item_at(hear_until(who, "games"), "games")->child;
    while (!text_equal(text_at(entry, "id"), game->id)) {
        entry = entry->next;
    }
    return entry;
}

static void its_tutorial_waits_for_the_learner_and_is_won_by_its_moves(void **state) {
    visitor *ada = starting(*state, "tutorial");
    for (const cJSON *step = item_at(hear(ada, "started"), "tutorial")->child; step; step = step->next) {
        world_pass(*state, (int64_t)10 * 60000);
        say(ada, "{'type':'move','move':'%s'}", text_at(step, "move"));
        hear(ada, "moved");
    }
    assert_has(hear(ada, "over"), "", "{'reason':'won','ranked':false}");
    say(ada, "{'type':'events'}");
    assert_has(hear(ada, "events"), "events.0", "{'eventName':'Tutorial_Complete'}");
    assert_string_equal(text_at(world_rejoin(ada)->welcome, "tutorialsSeen.0"), game->id);
}

static void a_won_level_is_ranked_recorded_and_opens_the_next(void **state) {
    visitor *ada = starting(*state, "campaign");
    assert_has(hear(ada, "started"), "", "{'level':1,'ranked':true}");
    const cJSON *over = play_suggested_out(ada);
    assert_has(over, "", "{'reason':'won','saved':true,'rank':1,'nextLevel':2,'leaderboard':'people'}");
    assert_in_range(int_at(over, "stars"), 1, STARS_MAX);
    assert_replay_verifies(*state, over);

    const cJSON *entry = entry_in_games(ada);
    assert_int_equal(int_at(entry, "won"), 1);
    assert_int_equal(int_at(entry, "stars"), int_at(over, "stars"));
    assert_true(strlen(text_at(entry, "summary")) > 0);
    say(ada, "{'type':'follow','game':'%s','mode':'campaign','level':1}", game->id);
    assert_int_equal(int_at(hear(ada, "leaderboard"), "entries.0.score"), int_at(over, "score"));
    say(ada, "{'type':'events'}");
    const cJSON *events = hear(ada, "events");
    assert_has(events, "events.0", "{'eventName':'Level_Complete','level':1}");
    assert_has(events, "events.1", "{'eventName':'Level_Start','level':1}");
    assert_string_equal(text_at(events, "events.0.gameId"), game->id);
    say(ada, "{'type':'play','game':'%s','mode':'campaign'}", game->id);
    assert_int_equal(int_at(hear(ada, "started"), "level"), 2);
}

static void nonsense_is_a_bad_move(void **state) {
    visitor *ada = starting(*state, "campaign");
    const char *const moves[] = {"", " ", "z9z9", "j1=1", "LEFT ", "a0=0", "é", "much too long for a move"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        assert_refused(ada, "bad_move", "{'type':'move','move':'%s'}", moves[i]);
    }
    assert_int_equal(int_at(play_suggested(ada), "state.ply"), 1);
}

static void a_run_that_is_left_alone_ends_or_is_put_aside_and_verifies(void **state) {
    visitor *ada = starting(*state, "campaign");
    play_suggested(ada);
    world_pass(*state, (int64_t)2 * 3600 * 1000);
    if (heard_count(ada, "paused")) {
        say(ada, "{'type':'resign','runId':'%s'}", text_at(hear_until(ada, "paused"), "runId"));
    }
    const cJSON *over = hear_until(ada, "over");
    assert_has(over, "", "{'stars':0,'nextLevel':1}");
    assert_replay_verifies(*state, over);
}

static void a_run_goes_on_after_a_drop_and_after_an_upgrade(void **state) {
    visitor *ada = starting(*state, "campaign");
    const cJSON *before = item_at(play_suggested(ada), "state");
    ada = world_rejoin(ada);
    assert_true(cJSON_Compare(item_at(hear(ada, "started"), "state"), before, true));
    world_pass(*state, 1700);
    before = heard_count(ada, "update") ? item_at(hear_latest(ada, "update"), "state") : before;
    world_upgrade(*state, 20000);
    ada = world_rejoin(ada);
    assert_true(cJSON_Compare(item_at(hear(ada, "started"), "state"), before, true));
    const cJSON *over = play_suggested_out(ada);
    assert_has(over, "", "{'reason':'won','ranked':true}");
    assert_replay_verifies(*state, over);
}

static void a_house_bot_races_it_to_the_end(void **state) {
    visitor *ada = world_join(*state, "Ada");
    say(ada, "{'type':'create_room','game':'%s','mode':'campaign','level':2}", game->id);
    say(ada, "{'type':'add_bot','strength':'strong'}");
    say(ada, "{'type':'ready'}");
    world_pass(*state, (int64_t)2 * 3600 * 1000);
    assert_true(heard_count(ada, "rival") > 1);
    const cJSON *standings = hear_until(ada, "standings");
    assert_has(standings, "places.0", "{'house':'strong','reason':'won'}");
    assert_replay_verifies(*state, item_at(standings, "places.0"));
}

static void a_rated_duel_hides_the_board_from_the_rival(void **state) {
    visitor *pair[] = {world_join(*state, "Ada"), world_join(*state, "Bob")};
    for (size_t i = 0; i < COUNT_OF(pair); i++) {
        say(pair[i], "{'type':'queue','game':'%s'}", game->id);
    }
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    const cJSON *dealt = item_at(hear_until(pair[0], "started"), "state");
    assert_true(cJSON_Compare(item_at(hear_until(pair[1], "started"), "state"), dealt, true));
    assert_true(cJSON_HasObjectItem(dealt, "board"));
    play_suggested(pair[0]);
    assert_false(cJSON_HasObjectItem(item_at(hear_until(pair[1], "rival"), "state"), "board"));
    for (size_t i = 0; i < COUNT_OF(pair); i++) {
        say(pair[i], "{'type':'resign'}");
    }
    assert_true(int_at(entry_of(hear_until(pair[0], "standings"), "places", pair[1]), "ratingAfter") > 1500);
}

static void duels_are_not_all_on_one_board(void **state) {
    const cJSON *first = NULL;
    bool varies = false;
    for (int duel = 0; duel < 6; duel++) {
        char names[][8] = {"Ada 0", "Bob 0"};
        names[0][4] = names[1][4] = (char)('0' + duel);
        visitor *pair[] = {world_join(*state, names[0]), world_join(*state, names[1])};
        for (size_t i = 0; i < COUNT_OF(pair); i++) {
            say(pair[i], "{'type':'queue','game':'%s'}", game->id);
        }
        world_pass(*state, COUNTDOWN_LENGTH_MS);
        const cJSON *dealt = item_at(hear_until(pair[0], "started"), "state");
        first = first ? first : dealt;
        varies = varies || !cJSON_Compare(dealt, first, true);
    }
    assert_true(varies);
}

static void a_loser_cannot_put_off_the_ratings(void **state) {
    visitor *pair[] = {world_join(*state, "Ada"), world_join(*state, "Bob")};
    for (size_t i = 0; i < COUNT_OF(pair); i++) {
        say(pair[i], "{'type':'queue','game':'%s'}", game->id);
    }
    world_pass(*state, COUNTDOWN_LENGTH_MS);
    const cJSON *started = hear_until(pair[1], "started");
    if (null_at(started, "state.deadlineMs")) {
        assert_int_equal(int_at(started, "cutOffMs"), 15 * 60 * 1000);
    }
    play_suggested(pair[0]);
    say(pair[0], "{'type':'resign'}");
    play_suggested(pair[1]);
    world_pass(*state, (int64_t)15 * 60 * 1000);
    const cJSON *staller = entry_of(hear_until(pair[0], "standings"), "places", pair[1]);
    assert_true(int_at(staller, "ratingAfter") > 1500);
    assert_replay_verifies(*state, staller);
}

typedef struct offline_notes {
    const level_book *levels;
    local_record saved;
} offline_notes;

static const game_campaign *give_campaign(void *context, const game_def *asked) {
    return levels_campaign(((offline_notes *)context)->levels, asked);
}

static void give_random(void *context, uint8_t *bytes, size_t count) {
    (void)context;
    memset(bytes, 7, count);
}

static void commit(void *context, const game_seed *seed, char text[COMMITMENT_SIZE]) {
    (void)context;
    commitment_of(seed, text);
}

static void require_json(void *context, const char *json) {
    (void)context;
    cJSON *message = cJSON_Parse(json);
    assert_non_null(message);
    assert_false(cJSON_HasObjectItem(message, "code"));
    cJSON_Delete(message);
}

static void keep_record(void *context, const local_record *record) {
    ((offline_notes *)context)->saved = *record;
}

static char kept_run[MESSAGE_SIZE_MAX];

static void keep_run(void *context, const char *name, const char *snapshot) {
    (void)context;
    if (text_equal(name, game->id)) {
        text_copy(kept_run, sizeof kept_run, snapshot ? snapshot : "");
    }
}

static bool recall_run(void *context, const char *name, char *snapshot, size_t size) {
    (void)context, (void)name;
    return text_copy(snapshot, size, kept_run);
}

static void a_level_won_offline_is_saved_however_often_it_is_paused(void **state) {
    static local_engine engine;
    offline_notes notes = {.levels = ((test_world *)*state)->levels};
    local_init(&engine, &(local_host){&notes, &game, 1, give_campaign, give_random, commit, require_json,
                                      keep_record, require_json, NULL, keep_run, recall_run});
    local_call call = {.request_id = 1};
    local_play(&engine, &call, &(play_request){.game = game, .mode = game_mode_of_kind(game, MODE_CAMPAIGN)});
    while (local_due_ms(&engine) >= 0) {
        unsigned char before[GAME_STATE_MAX];
        memcpy(before, engine.state, game->state_size);
        local_pause(&engine, &call, NULL, NULL);
        local_resume(&engine, &call, game);
        assert_memory_equal(engine.state, before, game->state_size);
        char move[MOVE_TEXT_SIZE];
        game->suggest(engine.state, BOT_STRONG, 0, move);
        local_move(&engine, &call, &(move_request){.text = move, .ply = -1, .made_at_ms = -1});
        call.now_ms += 100;
        local_advance(&engine, &call);
    }
    assert_ptr_equal(notes.saved.game, game);
    assert_int_equal(notes.saved.level, 1);
    assert_in_range(notes.saved.stars, 1, STARS_MAX);
}

int main(void) {
    const struct CMUnitTest for_each[] = {
        world_test(its_tutorial_waits_for_the_learner_and_is_won_by_its_moves),
        world_test(a_won_level_is_ranked_recorded_and_opens_the_next),
        world_test(nonsense_is_a_bad_move),
        world_test(a_run_that_is_left_alone_ends_or_is_put_aside_and_verifies),
        world_test(a_run_goes_on_after_a_drop_and_after_an_upgrade),
        world_test(a_house_bot_races_it_to_the_end),
        world_test(a_rated_duel_hides_the_board_from_the_rival),
        world_test(duels_are_not_all_on_one_board),
        world_test(a_loser_cannot_put_off_the_ratings),
        world_test(a_level_won_offline_is_saved_however_often_it_is_paused),
    };
    int failed = 0;
    for (size_t i = 0; i < game_count; i++) {
        game = games[i];
        print_message("%s\n", game->title);
        failed += cmocka_run_group_tests_name(game->id, for_each, NULL, NULL);
    }
    return failed;
}
