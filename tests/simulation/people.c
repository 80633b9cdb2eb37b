// What the players do. They mostly do what suits their situation, and sometimes anything at all.
#include <inttypes.h>

#include "tests/simulation/parts.h"

enum {
    NAMES_COUNT = 60, // Few, so that they clash.
    LEAD_MAX_MS = 3000,
    DISTRACTION_ODDS = 16,
};

typedef enum situation {
    IDLE,
    IN_ROOM,
    QUEUED,
    PLAYING,
    SITUATION_COUNT
} situation;

static const char *const solo_terms[] = {
    ",'mode':'classic'",  ",'mode':'daily'",    ",'mode':'daily'",
    ",'mode':'goals'",    ",'mode':'campaign'", ",'mode':'campaign','level':2",
    ",'mode':'tutorial'", ",'rules':{}",        (",'seed':'" PRACTICE_SEED "'"),
    ",'game':'blocks'",   ",'mode':'blitz'",
};
static const char *const room_terms[] = {
    ",'seats':2",
    ",'seats':4,'mode':'goals'",
    ",'seats':3,'mode':'campaign','level':1",
    ",'seats':3,'rules':{'seconds':10}",
    ",'seats':2,'rules':{'seconds':10}",
    ",'mode':'battle','rules':{'seconds':20,'lead':1000},'bestOf':3",
    ",'seats':3,'rules':{'seconds':5},'bestOf':3,'public':true",
    ",'seats':3,'game':'blocks','rules':{'height':8,'width':6,'linesTarget':1}",
    (",'seed':'" PRACTICE_SEED "'"),
};

static void play(connection *link) {
    wire_ask(link, "play", "started", "%s", PICK(link->sim, solo_terms));
}

static void move(connection *link) {
    const person *who = link->owner;
    const char *text = who->hint[0] && !one_in(link->sim, 20) ? who->hint : "a1a2";
    int64_t at_ms = who->clock_ms + draw(link->sim, LEAD_MAX_MS);
    if (one_in(link->sim, 2)) {
        wire_ask(link, "move", "moved", ",'move':'%s'", text);
    } else {
        wire_ask(link, "move", "moved", ",'move':'%s','ply':%" PRId64 ",'atMs':%" PRId64, text, who->ply,
                 at_ms);
    }
}

static void resume(connection *link) {
    wire_ask(link, "resume", "started", "%s", one_in(link->sim, 3) ? ",'game':'blocks'" : "");
}

static void create_room(connection *link) {
    wire_ask(link, "create_room", "room", "%s", PICK(link->sim, room_terms));
}

static void queue(connection *link) {
    static const char *const terms[] = {"", "", ",'mode':'battle'", ",'mode':'battle'", ",'game':'blocks'"};
    wire_ask(link, "queue", "queued", "%s", PICK(link->sim, terms));
}

static void join_room(connection *link) {
    const char *code = PICK(link->sim, link->sim->recent_rooms);
    wire_ask(link, "join_room", "room", ",'code':'%s','watch':%s", code,
             one_in(link->sim, 3) ? "true" : "false");
}

static void set_room(connection *link) {
    wire_ask(link, "set_room", "room", "%s", PICK(link->sim, room_terms));
}

static void add_bot(connection *link) {
    static const char *const strengths[] = {"simple", "simple", "simple", "medium", "medium", "strong"};
    wire_ask(link, "add_bot", "room", ",'strength':'%s'", PICK(link->sim, strengths));
}

static void remove_player(connection *link) {
    wire_ask(link, "remove_player", "room", ",'playerId':'%s'", link->owner->neighbour_id);
}

static void emote(connection *link) {
    wire_ask(link, "emote", "emoted", ",'emote':'gg'");
}

static void follow(connection *link) {
    static const char *const modes[] = {"classic", "daily", "goals", "campaign"};
    const char *mode = PICK(link->sim, modes);
    const char *period = board_period_name((board_period)draw(link->sim, PERIOD_COUNT));
    wire_ask(link, "follow", "leaderboard", ",'mode':'%s','period':'%s','board':'%s'", mode, period,
             one_in(link->sim, 4) ? "bots" : "people");
}

static void rename_self(connection *link) {
    wire_ask(link, "rename", "renamed", ",'name':'Gem %u'", draw(link->sim, NAMES_COUNT));
}

static void erase(connection *link) {
    wire_ask(link, "erase", "erased", ",'confirm':true");
}

static void drop(connection *link) {
    tally("client", "drop");
    wire_drop(link);
}

static void greet(connection *link) {
    const known_player *player = link->owner->player;
    if (!player) {
        wire_ask(link, "hello", "welcome", ",'protocol':1,'bot':%s", one_in(link->sim, 6) ? "true" : "false");
    } else if (one_in(link->sim, 8)) {
        wire_ask(link, "hello", "welcome", ",'protocol':1,'recoveryCode':'%s'", player->recovery_code);
    } else {
        wire_ask(link, "hello", "welcome", ",'protocol':1,'token':'%s'", player->token);
    }
}

static void take_over(connection *link) {
    connection *other = &link->owner->connections[link == link->owner->connections];
    if (!other->client) {
        tally("client", "takeover");
        wire_connect(link->sim, link->owner, other);
        greet(other);
    }
}

// Each is a function, or a request with no fields; then how often it is chosen in each situation.
static const struct {
    void (*act)(connection *link);
    const char *type;
    const char *reply;
    uint8_t weights[SITUATION_COUNT];
} habits[] = {
    {play, NULL, NULL, {60, 4, 1, 1}},
    {move, NULL, NULL, {2, 2, 1, 160}},
    {create_room, NULL, NULL, {16, 1, 1, 1}},
    {join_room, NULL, NULL, {36, 6, 1, 1}},
    {set_room, NULL, NULL, {1, 4, 0, 1}},
    {add_bot, NULL, NULL, {1, 10, 0, 1}},
    {remove_player, NULL, NULL, {0, 4, 0, 1}},
    {follow, NULL, NULL, {4, 1, 1, 1}},
    {rename_self, NULL, NULL, {4, 2, 1, 1}},
    {erase, NULL, NULL, {3, 3, 1, 1}},
    {drop, NULL, NULL, {4, 4, 2, 4}},
    {take_over, NULL, NULL, {4, 4, 2, 4}},
    {garbage_send, NULL, NULL, {8, 8, 4, 6}},
    {NULL, "resign", "over", {1, 1, 1, 16}},
    {NULL, "ready", "room", {1, 70, 1, 1}},
    {queue, NULL, NULL, {24, 4, 1, 1}},
    {NULL, "leave", "left", {1, 14, 2, 2}},
    {NULL, "ping", "pong", {1, 1, 20, 2}},
    {NULL, "daily", "daily", {3, 1, 1, 1}},
    {NULL, "unfollow", "unfollowed", {4, 4, 1, 4}},
    {NULL, "events", "events", {1, 1, 0, 0}},
    {NULL, "progress", "progress", {1, 0, 0, 0}},
    {NULL, "pause", "paused", {1, 1, 0, 12}},
    {resume, NULL, NULL, {20, 2, 1, 1}},
    {NULL, "start_race", "room", {1, 8, 0, 0}},
    {NULL, "end_race", NULL, {0, 4, 0, 3}},
    {NULL, "activity", "activity", {6, 1, 1, 0}},
    {emote, NULL, NULL, {1, 3, 0, 2}},
};

static situation situation_of(const person *who) {
    if (who->hint[0]) {
        return PLAYING;
    }
    if (who->room_code[0]) {
        return IN_ROOM;
    }
    return who->queued ? QUEUED : IDLE;
}

static bool is_competitor(const connection *link) {
    return link->owner >= link->sim->people + CASUAL_COUNT;
}

static void follow_habit(connection *link) {
    situation now = situation_of(link->owner);
    // Where there is nothing to play, a competitor has little time for anything but tournaments.
    if (is_competitor(link) && (now == PLAYING ? link->owner->hosted_code[0] && one_in(link->sim, 2)
                                               : !one_in(link->sim, DISTRACTION_ODDS))) {
        competitors_act(link);
        return;
    }
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        total += habits[i].weights[now];
    }
    size_t chosen = 0;
    for (size_t roll = draw(link->sim, total); roll >= habits[chosen].weights[now]; chosen++) {
        roll -= habits[chosen].weights[now];
    }
    if (habits[chosen].act) {
        habits[chosen].act(link);
    } else {
        wire_ask(link, habits[chosen].type, habits[chosen].reply, "%s", "");
    }
}

void people_act(simulation *sim, person *who) {
    connection *link = &who->connections[draw(sim, CONNECTIONS_EACH)];
    if (!link->client) {
        link = &who->connections[link == who->connections];
    }
    if (!link->client) {
        tally("client", who->player ? "return" : "arrival");
        wire_connect(sim, who, link);
    }
    if (!link->player && !link->unanswered && !one_in(sim, 20)) {
        greet(link);
    } else if (!link->player && is_competitor(link)) {
        competitors_show_screen(link);
    } else {
        follow_habit(link);
    }
    for (size_t i = 1; i < PIPELINE_MAX && link->client && one_in(sim, 5); i++) {
        tally("client", "pipeline");
        follow_habit(link);
    }
}

// Falling Blocks, which is here for changing with time alone, has no hint and takes any key.
static void note_state(simulation *sim, person *who, const cJSON *message) {
    static const char *const keys[] = {"drop", "drop", "drop", "left", "cw", "hold"};
    const cJSON *state = json_field(message, "state");
    bool has_hints = cJSON_HasObjectItem(state, "hint") || json_field(state, "over");
    text_copy(who->hint, sizeof who->hint, has_hints ? text_of(state, "hint") : PICK(sim, keys));
    who->ply = number_of(state, "ply", 0);
    who->clock_ms = number_of(message, "clockMs", 0);
}

static void note_room(connection *link, const cJSON *message) {
    person *who = link->owner;
    if (!text_equal(who->room_code, text_of(message, "code"))) {
        text_copy(who->room_code, sizeof who->room_code, text_of(message, "code"));
        text_copy(PICK(link->sim, link->sim->recent_rooms), WORD_SIZE, who->room_code);
    }
    who->queued = false;
    text_copy(who->neighbour_id, sizeof who->neighbour_id,
              text_of(cJSON_GetArrayItem(json_field(message, "players"), 1), "id"));
}

void people_hear(connection *link, const char *type, const cJSON *message) {
    person *who = link->owner;
    competitors_hear(link, type, message);
    if (text_equal(type, "welcome")) {
        who->player = link->player;
        who->hint[0] = who->room_code[0] = '\0';
        who->queued = false;
    } else if (text_equal(type, "started") || text_equal(type, "moved")) {
        note_state(link->sim, who, message);
    } else if ((text_equal(type, "over") || text_equal(type, "paused")) && link->player &&
               !link->player->run) {
        who->hint[0] = '\0';
    } else if (text_equal(type, "room")) {
        note_room(link, message);
    } else if (text_equal(type, "activity") && json_field(message, "duel")) {
        text_copy(PICK(link->sim, link->sim->recent_rooms), WORD_SIZE,
                  text_of(json_field(message, "duel"), "code"));
    } else if (text_equal(type, "left") || text_equal(type, "queued")) {
        who->room_code[0] = '\0';
        who->queued = text_equal(type, "queued");
    } else if (text_equal(type, "erased") || (text_equal(text_of(message, "code"), "bad_token") &&
                                              who->player && who->player->asked_to_erase)) {
        who->player = NULL;
    }
}
