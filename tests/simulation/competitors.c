// What those do who came for the tournaments: organise them, enter them, watch them and play.
#include "tests/simulation/parts.h"

enum {
    START_WITHIN_MS = 12000,
    ALIASES_COUNT = 4, // Few, so that they clash.
};

typedef enum standing {
    OUTSIDE,
    ENTERED,
    HOSTING,
    STANDING_COUNT
} standing;

static const char *const terms[] = {
    ",'format':'rounds','rounds':2,'minutes':1,'auto':true",
    ",'format':'rounds','rounds':3,'minutes':1,'mode':'campaign','level':1",
    ",'format':'rounds','rounds':1,'mode':'goals','name':'One round'",
    ",'format':'rounds','rounds':4,'game':'blocks'",
    ",'format':'arena','minutes':1,'mode':'battle'",
    ",'format':'arena','minutes':2,'mode':'classic'",
};

static void create(connection *link) {
    simulation *sim = link->sim;
    const char *chosen = PICK(sim, terms);
    char starts_at[CALENDAR_TIME_SIZE];
    calendar_format(simulation_unix_ms(sim) + 1 + draw(sim, START_WITHIN_MS), starts_at);
    wire_ask(link, "create_tournament", "tournament", one_in(sim, 2) ? "%s,'startsAt':'%s'" : "%s", chosen,
             starts_at);
}

static void enter(connection *link) {
    const char *code = PICK(link->sim, link->sim->recent_tournaments);
    uint32_t alias = draw(link->sim, ALIASES_COUNT);
    wire_ask(link, "join_tournament", "tournament", alias ? ",'code':'%s','name':'Sam %u'" : ",'code':'%s'",
             code, alias);
}

static void watch(connection *link) {
    wire_ask(link, "join_tournament", "tournament", ",'code':'%s','watch':true",
             PICK(link->sim, link->sim->recent_tournaments));
}

static void ask_as_host(connection *link, const char *type, const char *fields) {
    wire_ask(link, type, "tournament", ",'code':'%s','playerId':'%s'%s", link->owner->hosted_code,
             link->owner->neighbour_id, fields);
}

static void start(connection *link) {
    ask_as_host(link, "start_tournament", "");
}

static void end_round(connection *link) {
    ask_as_host(link, "end_round", "");
}

static void end(connection *link) {
    ask_as_host(link, "end_tournament", "");
}

static void change(connection *link) {
    static const char *const changes[] = {",'locked':true", ",'locked':false", ",'locked':false",
                                          ",'auto':true",   ",'rounds':2",     ",'minutes':1"};
    ask_as_host(link, "set_tournament", PICK(link->sim, changes));
}

static void rename_entrant(connection *link) {
    ask_as_host(link, "rename_entrant", ",'name':'Sam 1'");
}

static void remove_entrant(connection *link) {
    known_player *player = table_get(&link->sim->players, link->owner->neighbour_id);
    if (player) {
        player->may_be_removed = true;
    }
    ask_as_host(link, "remove_entrant", "");
}

static void set_cohost(connection *link) {
    ask_as_host(link, "set_cohost", one_in(link->sim, 4) ? ",'cohost':false" : ",'cohost':true");
}

static void list_mine(connection *link) {
    wire_ask(link, "tournaments", "tournaments", "%s", "");
}

static void look_for_the_arena(connection *link) {
    wire_ask(link, "activity", "activity", "%s", "");
}

static void wait(connection *link) {
    wire_ask(link, "ping", "pong", "%s", "");
}

// With how often each is chosen in each standing.
static const struct {
    void (*act)(connection *link);
    uint8_t weights[STANDING_COUNT];
} habits[] = {
    {create, {3, 0, 0}},     {enter, {40, 1, 1}},         {watch, {6, 1, 1}},
    {start, {1, 0, 20}},     {end_round, {0, 0, 10}},     {end, {0, 0, 2}},
    {change, {0, 0, 3}},     {rename_entrant, {0, 0, 3}}, {remove_entrant, {0, 0, 2}},
    {set_cohost, {0, 0, 2}}, {list_mine, {2, 1, 1}},      {look_for_the_arena, {2, 0, 0}},
    {wait, {0, 40, 0}},
};

void competitors_act(connection *link) {
    const person *who = link->owner;
    standing now = who->hosted_code[0] ? HOSTING : who->entered_code[0] ? ENTERED : OUTSIDE;
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        total += habits[i].weights[now];
    }
    size_t chosen = 0;
    for (size_t roll = draw(link->sim, total); roll >= habits[chosen].weights[now]; chosen++) {
        roll -= habits[chosen].weights[now];
    }
    habits[chosen].act(link);
}

// As the big screen does, with no `hello`.
void competitors_show_screen(connection *link) {
    watch(link);
}

// A finished one gives way to the next, and now and then one that is not.
static void spread_the_word(simulation *sim, const char *code) {
    char *slot = PICK(sim, sim->recent_tournaments);
    for (size_t i = 0; i < RECENT_TOURNAMENTS; i++) {
        if (text_equal(sim->recent_tournaments[i], code)) {
            return;
        }
        slot = sim->recent_tournaments[i][0] ? slot : sim->recent_tournaments[i];
    }
    text_copy(slot, WORD_SIZE, code);
}

static void remember(char *remembered, const char *code, bool applies) {
    if (applies || text_equal(remembered, code)) {
        text_copy(remembered, WORD_SIZE, applies ? code : "");
    }
}

static void note_tournament(connection *link, const cJSON *message) {
    simulation *sim = link->sim;
    person *who = link->owner;
    const char *code = text_of(message, "code");
    bool is_open = !text_equal(text_of(message, "phase"), "finished");
    remember(who->hosted_code, code, is_open && json_field(message, "role"));
    remember(who->entered_code, code, is_open && flag_of(message, "entered"));
    for (size_t i = 0; i < RECENT_TOURNAMENTS && !is_open; i++) {
        remember(sim->recent_tournaments[i], code, false);
    }
    if (text_equal(who->hosted_code, code)) {
        const cJSON *entries = json_field(message, "entries");
        int chosen = (int)draw(sim, (size_t)cJSON_GetArraySize(entries) + 1);
        text_copy(who->neighbour_id, WORD_SIZE, text_of(cJSON_GetArrayItem(entries, chosen), "playerId"));
        if (link->asked.id == number_of(message, "id", NO_ID) && !number_of(message, "total", 0)) {
            spread_the_word(sim, code);
        }
    }
}

void competitors_hear(connection *link, const char *type, const cJSON *message) {
    person *who = link->owner;
    const cJSON *arena = json_field(message, "arena");
    if (text_equal(type, "tournament")) {
        note_tournament(link, message);
    } else if (text_equal(type, "welcome") ||
               (text_equal(type, "left") && json_field(message, "tournamentCode"))) {
        who->entered_code[0] = '\0';
    } else if (text_equal(type, "activity") && text_equal(text_of(arena, "phase"), "playing")) {
        spread_the_word(link->sim, text_of(arena, "code"));
    } else if (text_equal(text_of(message, "code"), "no_tournament") ||
               text_equal(text_of(message, "code"), "not_host") ||
               text_equal(text_of(message, "code"), "closed")) {
        who->hosted_code[0] = '\0';
    }
}
