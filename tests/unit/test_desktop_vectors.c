// The desktop's model against tests/vectors/*.steps, which the page plays too. This file is linked in place
// of net/clock.c and net/network.c.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "client/sdl/core/text.h"
#include "client/sdl/net/compose.h"
#include "client/sdl/net/model.h"
#include "client/sdl/net/network.h"
#include "client/sdl/net/settings.h"
#include "common/engine/base.h"
#include "tests/unit/support/test.h"

enum {
    LINES_MAX = 2000,
    LINE_SIZE = 256,
    CLOSE_LOST = 1006,
};

typedef struct step_line {
    char text[LINE_SIZE];
    const char *file;
    int number;
} step_line;

static step_line lines[LINES_MAX];
static const step_line *current;

static struct {
    client_model *model;
    char folder[32];
    int64_t now_ms;
    int channel; // 0 while there is no line.
    int dials;
    network_event event; // Its channel is 0 unless it waits to be taken.
    cJSON *unchecked;    // The requests that no step has named yet.
    cJSON *unanswered;
    cJSON *pings;
    cJSON *asked; // The types of the steps' own requests, by id.
    cJSON *seen;
} rig;

#define REQUIRE(holds, ...)                                                                                  \
    do {                                                                                                     \
        if (!(holds)) {                                                                                      \
            fail_msg("%s.steps:%d: %s\n%s", current->file, current->number, current->text,                   \
                     phrase_of(__VA_ARGS__).text);                                                           \
        }                                                                                                    \
    } while (0)

static void renew(cJSON **tree, cJSON *fresh) {
    cJSON_Delete(*tree);
    *tree = fresh;
}

// As a crash at this moment would leave it.
static phrase_text stored_retry_key(void) {
    saved_file settings;
    saved_open(&settings, rig.folder, SETTINGS_FILE, NULL);
    const cJSON *servers = message_item(settings.root, "servers");
    phrase_text key = phrase_of("%s", message_text(servers ? servers->child : NULL, "retryKey"));
    saved_close(&settings);
    return key;
}

// The clock and the network.

int64_t model_now_ms(void) {
    return rig.now_ms;
}

int64_t model_unix_ms(void) {
    return rig.now_ms;
}

network_thread *network_create(void (*wake)(void *context), void *context) {
    (void)wake;
    (void)context;
    return (network_thread *)&rig;
}

void network_destroy(network_thread *network) {
    (void)network;
}

bool network_open(network_thread *network, int channel, const link_address *address, const char *path,
                  const network_download *download) {
    (void)network;
    (void)address;
    assert_true(!path && !download);
    rig.channel = channel;
    rig.dials++;
    renew(&rig.unanswered, cJSON_CreateArray());
    renew(&rig.pings, cJSON_CreateArray());
    return true;
}

bool network_send(network_thread *network, int channel, const char *text) {
    (void)network;
    assert_int_equal(channel, rig.channel);
    cJSON *request = cJSON_Parse(text);
    if (message_has(request, "token") || message_is(request, "type", "new_recovery_code")) {
        assert_string_equal(message_text(request, "retryKey"), stored_retry_key().text);
    }
    bool is_ping = message_is(request, "type", "ping");
    cJSON_AddItemToArray(is_ping ? rig.pings : rig.unanswered, request);
    return is_ping || cJSON_AddItemToArray(rig.unchecked, cJSON_Parse(text));
}

void network_close(network_thread *network, int channel) {
    (void)network;
    assert_int_equal(channel, rig.channel);
    rig.channel = 0;
}

bool network_has_event(network_thread *network) {
    (void)network;
    return rig.event.channel != 0;
}

bool network_take(network_thread *network, network_event *event) {
    bool waiting = network_has_event(network);
    *event = rig.event;
    rig.event = (network_event){0};
    return waiting;
}

// Fields.

// Reads the next `path=value`, and moves past it. The caller owns the value; null after the last.
static cJSON *next_field(const char **text, char path[LINE_SIZE]) {
    const char *equals = strchr(*text, '=');
    if (!equals) {
        return NULL;
    }
    *text += strspn(*text, " ");
    text_copy(path, (size_t)(equals - *text) + 1, *text);
    cJSON *value = cJSON_ParseWithOpts(equals + 1, text, false);
    if (value && (**text == ' ' || !**text)) {
        return value;
    }
    cJSON_Delete(value);
    *text = equals + strcspn(equals, " ");
    return cJSON_CreateString(phrase_of("%.*s", (int)(*text - equals - 1), equals + 1).text);
}

static void plant(cJSON *tree, char *path, cJSON *value) {
    char *rest = path;
    const char *key = strsep(&rest, ".");
    cJSON *branch = (cJSON *)message_item(tree, key);
    if (!branch) {
        branch = !rest ? value : *rest >= '0' && *rest <= '9' ? cJSON_CreateArray() : cJSON_CreateObject();
        cJSON_IsArray(tree) ? cJSON_AddItemToArray(tree, branch) : cJSON_AddItemToObject(tree, key, branch);
    }
    if (rest) {
        plant(branch, rest, value);
    }
}

static cJSON *build(const char *fields) {
    cJSON *tree = cJSON_CreateObject();
    char path[LINE_SIZE];
    for (cJSON *value; (value = next_field(&fields, path));) {
        plant(tree, path, value);
    }
    return tree;
}

static bool fits(const cJSON *found, const cJSON *wanted) {
    const char *range = message_text(wanted, "");
    const char *dots = strstr(range, "..");
    if (dots) {
        return found && found->valueint >= strtol(range, NULL, 10) &&
               found->valueint <= strtol(dots + 2, NULL, 10);
    }
    return found ? cJSON_Compare(found, wanted, true) : cJSON_IsNull(wanted);
}

// Takes the tree.
static void check(cJSON *tree, const char *fields) {
    char path[LINE_SIZE];
    for (cJSON *wanted; (wanted = next_field(&fields, path)); cJSON_Delete(wanted)) {
        const cJSON *found = message_item(tree, path);
        REQUIRE(fits(found, wanted), "%s is %s", path, found ? cJSON_PrintUnformatted(found) : "null");
    }
    cJSON_Delete(tree);
}

// The model, as screens see it.

static void note(cJSON *object, const char *key, const cJSON *value) {
    compose_set(object, key, cJSON_Duplicate(value, true));
}

static void take_messages(void) {
    for (const cJSON *message; (message = model_next_message(rig.model));) {
        const char *asked = message_text(rig.asked, phrase_of("%d", message_int(message, "id")).text);
        bool refused = message_is(message, "type", "error");
        if (asked[0]) {
            note(compose_member(rig.seen, "answers", cJSON_Object), asked,
                 message_item(message, refused ? "code" : "type"));
            note(rig.seen, "refusal", message_item(message, "message"));
        } else if (message_is(message, "type", "toast")) {
            note(rig.seen, "told", message_item(message, "text"));
        } else if (message_is(message, "type", "notice") && !message_flag(message, "standing")) {
            note(rig.seen, "passing", message_item(message, "text"));
        } else if (message_is(message, "type", "deserted")) {
            note(rig.seen, "deserted", message_item(message, "game"));
        }
    }
}

static cJSON *observe(void) {
    static const char *const statuses[] = {
        [MODEL_CONNECTING] = "connecting", [MODEL_ONLINE] = "online", [MODEL_RECONNECTING] = "connecting",
        [MODEL_REPLACED] = "replaced",     [MODEL_BANNED] = "banned", [MODEL_OFFLINE] = "offline",
    };
    const client_model *model = rig.model;
    const cJSON *run_id = message_item(model_started(model), "runId");
    cJSON *view = cJSON_Duplicate(rig.seen, true);
    cJSON_AddStringToObject(view, "status", statuses[model_status(model)]);
    cJSON_AddNumberToObject(view, "dials", rig.dials);
    cJSON_AddNumberToObject(view, "pings", cJSON_GetArraySize(rig.pings));
    note(view, "player", message_item(model_welcome(model), "player.id"));
    cJSON_AddNumberToObject(view, "best", (double)model_best(model));
    note(view, "run", model_is_playing(model) ? run_id : NULL);
    note(view, "ply", message_item(model_state(model), "ply"));
    note(view, "score", message_item(model_state(model), "score"));
    cJSON_AddNumberToObject(view, "clockMs", (double)model_clock_ms(model));
    cJSON_AddBoolToObject(view, "waiting", model_is_paused(model));
    cJSON_AddStringToObject(view, "notes", model_run_notes(model));
    note(view, "result", message_item(model_over(model), "runId"));
    note(view, "aside", model_is_put_aside(model) ? run_id : NULL);
    MESSAGE_EACH (paused, model_welcome(model), "paused") {
        const char *game = message_text(paused, "game");
        note(compose_member(view, "shelf", cJSON_Object), game,
             message_item(model_paused_run(model, game), "runId"));
    }
    note(view, "room", message_item(model_room(model), "code"));
    cJSON_AddBoolToObject(view, "seated", model_my_seat(model) != NULL);
    cJSON_AddBoolToObject(view, "queued", model_queued(model) != NULL);
    cJSON_AddNumberToObject(view, "countdownMs", (double)model_countdown_ms(model));
    note(view, "barred", model_barred(model));
    note(view, "standings", model_standings(model));
    note(view, "tournament", message_item(model_tournament(model), "code"));
    cJSON_AddBoolToObject(view, "entered", model_is_entered(model));
    note(view, "shut", message_item(model_shut_out(model), "message"));
    cJSON_AddBoolToObject(view, "retrying", stored_retry_key().text[0] != '\0');
    cJSON_AddBoolToObject(view, "ended", model_is_signed_out(model));
    cJSON_AddBoolToObject(view, "nameLocked", model_is_name_locked(model));
    note(view, "notice", message_item(model_welcome(model), "notice"));
    note(view, "banReason", message_item(model_ban(model), "reason"));
    return view;
}

static void launch(void) {
    if (rig.model) {
        model_destroy(rig.model);
    }
    rig.dials = 0;
    renew(&rig.asked, cJSON_CreateObject());
    renew(&rig.seen, cJSON_CreateObject());
    rig.model = model_create(&(model_options){.settings_folder = rig.folder});
    take_messages();
}

static void await_answer(int id, const char *type) {
    cJSON_AddStringToObject(rig.asked, phrase_of("%d", id).text, type);
}

static void act_on_run(client_model *model, const char *action, const cJSON *given) {
    const char *game = message_text(given, "game");
    if (text_equal(action, "play")) {
        model_condemn_run(model);
        model_leave_run(model);
        model_request(model, "play", "game:s mode:s", game, message_text(given, "mode"));
    } else if (text_equal(action, "move")) {
        model_move(model, message_text(given, "move"), model_clock_ms(model));
    } else if (text_equal(action, "note")) {
        model_set_run_notes(model, message_text(given, "text"));
    } else if (text_equal(action, "pause")) {
        model_pause(model);
    } else if (text_equal(action, "resume")) {
        model_request(model, "resume", "game:s", game);
    } else if (text_equal(action, "giveUp")) {
        model_resign(model);
    } else if (text_equal(action, "leave")) {
        model_leave_run(model);
    } else {
        REQUIRE(text_equal(action, "acknowledge"), "there is no such action");
        model_mark_result_seen(model);
    }
}

static void act(client_model *model, const char *action, const cJSON *given) {
    if (text_equal(action, "relaunch")) {
        launch();
    } else if (text_equal(action, "reconnect")) {
        model_reconnect(model);
    } else if (text_equal(action, "signIn")) {
        await_answer(model_sign_in(model, message_text(given, "code")), "hello");
    } else if (text_equal(action, "newCode")) {
        await_answer(model_new_recovery_code(model), "new_recovery_code");
    } else if (text_equal(action, "ask")) {
        await_answer(model_request(model, message_text(given, "type"), ""), message_text(given, "type"));
    } else if (text_equal(action, "join")) {
        model_join_room(model, message_text(given, "code"), message_flag(given, "watch"));
    } else if (text_equal(action, "leaveRoom")) {
        model_leave_room(model);
    } else if (text_equal(action, "dismiss")) {
        model_dismiss_standings(model);
    } else if (text_equal(action, "look")) {
        model_follow_tournament(model, message_text(given, "code"));
    } else if (text_equal(action, "enter")) {
        model_enter_tournament(model, message_text(given, "code"), message_text(given, "name"));
    } else if (text_equal(action, "offer")) {
        note(rig.seen, "ghost", message_item(model_closest_ghost(model, given), "runId"));
    } else {
        act_on_run(model, action, given);
    }
}

// The server, and time.

static void deliver(network_event_kind kind, int code, cJSON *json) {
    REQUIRE(rig.channel, "there is no line");
    rig.event = (network_event){
        .kind = kind, .channel = rig.channel, .at_ms = rig.now_ms, .code = code, .json = json};
    take_messages();
}

// Takes the request that this answers, if any.
static void say(const char *type, const cJSON *fields, cJSON *request) {
    cJSON *message = cJSON_Duplicate(fields, true);
    cJSON_AddStringToObject(message, "type", type);
    note(message, "id", message_item(request, "id"));
    cJSON_Delete(request);
    deliver(NETWORK_RECEIVED, 0, message);
}

static void wait_until(int64_t until_ms) {
    while (rig.now_ms < until_ms) {
        int due_in_ms = model_wait_ms(rig.model);
        rig.now_ms = due_in_ms < 0 ? until_ms : min_i64(until_ms, rig.now_ms + due_in_ms);
        take_messages();
    }
}

// Returns how long it took.
static int64_t await_dial(void) {
    int64_t from_ms = rig.now_ms;
    for (int dials = rig.dials; rig.dials == dials;) {
        REQUIRE(model_wait_ms(rig.model) > 0, "it waits for nothing");
        wait_until(rig.now_ms + model_wait_ms(rig.model));
    }
    return rig.now_ms - from_ms;
}

static void serve(const char *verb, const char *word, const cJSON *given) {
    if (text_equal(verb, "accept")) {
        deliver(NETWORK_OPENED, 0, NULL);
    } else if (text_equal(verb, "close")) {
        deliver(NETWORK_ENDED, message_int(given, "code"), NULL);
    } else if (text_equal(verb, "hear")) {
        say(word, given, NULL);
    } else if (text_equal(verb, "reply")) {
        REQUIRE(rig.unanswered->child, "no request awaits a reply");
        say(word, given, compose_take_first(rig.unanswered));
    } else if (text_equal(verb, "pong")) {
        while (rig.pings->child) {
            say("pong", given, compose_take_first(rig.pings));
        }
    } else if (text_equal(verb, "wait")) {
        wait_until(rig.now_ms + message_int(given, "ms"));
    } else {
        REQUIRE(text_equal(verb, "down"), "there is no such step");
        for (int64_t left_ms = message_int(given, "ms"); left_ms > 0; left_ms -= await_dial()) {
            deliver(NETWORK_ENDED, CLOSE_LOST, NULL);
        }
    }
}

// Steps.

static void require_all_named(void) {
    REQUIRE(!rig.unchecked->child, "it has sent %s", cJSON_PrintUnformatted(rig.unchecked));
}

static void take_step(const char *verb, char *rest) {
    const char *word = rest[strcspn(rest, " =")] == '=' ? "" : strsep(&rest, " ");
    const char *fields = rest ? rest : "";
    if (text_equal(verb, "sent")) {
        check(compose_take_first(rig.unchecked), phrase_of("type=%s %s", word, fields).text);
        return;
    }
    require_all_named();
    if (text_equal(verb, "state")) {
        check(observe(), fields);
    } else if (text_equal(verb, "redials")) {
        check(compose("", "afterMs:l", await_dial()), fields);
    } else if (text_equal(verb, "told")) {
        REQUIRE(message_is(rig.seen, "told", tr(word)), "the notice is “%s”", message_text(rig.seen, "told"));
    } else {
        cJSON *given = build(fields);
        text_equal(verb, "do") ? act(rig.model, word, given) : serve(verb, word, given);
        cJSON_Delete(given);
        take_messages();
    }
}

static bool is_title(const step_line *line) {
    return line->text[0] == '=' || line->text[0] == '-';
}

static const char *title_of(const step_line *line) {
    return line->text + strlen("== ");
}

static const step_line *find_case(const char *title) {
    const step_line *line = lines;
    while (line->file && !(is_title(line) && text_equal(title_of(line), title))) {
        line++;
    }
    REQUIRE(line->file, "there is no such case");
    return line;
}

static void play(const step_line *title) {
    for (const step_line *line = title + 1; line->file && !is_title(line); line++) {
        phrase_text copy = phrase_of("%s ", line->text);
        char *rest = copy.text;
        const char *verb = strsep(&rest, " ");
        verb = text_equal(verb, "desktop:") ? strsep(&rest, " ") : verb;
        current = line;
        if (text_equal(verb, "given")) {
            play(find_case(strstr(line->text, "given ") + strlen("given ")));
        } else if (!text_equal(verb, "page:")) {
            take_step(verb, rest);
        }
    }
}

static void play_case(void **title) {
    launch();
    play(*title);
    require_all_named();
}

static int set_up(void **unused) {
    (void)unused;
    rig.now_ms = 1000;
    rig.unchecked = cJSON_CreateArray();
    text_copy(rig.folder, sizeof rig.folder, "/tmp/gemrace-vectors-XXXXXX");
    return mkdtemp(rig.folder) == NULL;
}

static int tear_down(void **unused) {
    (void)unused;
    model_destroy(rig.model);
    cJSON *trees[] = {rig.unchecked, rig.unanswered, rig.pings, rig.asked, rig.seen};
    for (size_t i = 0; i < COUNT_OF(trees); i++) {
        cJSON_Delete(trees[i]);
    }
    unlink(phrase_of("%s/" SETTINGS_FILE, rig.folder).text);
    int fault = rmdir(rig.folder);
    memset(&rig, 0, sizeof rig);
    return fault;
}

// Keeps the titles and steps. Returns where the next file's go.
static step_line *read_lines(const char *name, step_line *next) {
    FILE *file = fopen(phrase_of(TESTS_DIR "/vectors/%s.steps", name).text, "r");
    assert_non_null(file);
    char text[LINE_SIZE];
    for (int number = 1; fgets(text, sizeof text, file); number++) {
        assert_true(strchr(text, '\n') && next + 1 < lines + LINES_MAX);
        if (text[0] != '#' && text[0] != '\n') {
            *next = (step_line){.file = name, .number = number};
            text_copy((next++)->text, strlen(text), text);
        }
    }
    assert_int_equal(fclose(file), 0);
    return next;
}

int main(void) {
    static struct CMUnitTest tests[LINES_MAX];
    size_t count = 0;
    read_lines(
        "account",
        read_lines("tournament", read_lines("race", read_lines("session", read_lines("connection", lines)))));
    for (step_line *line = lines; line->file; line++) {
        if (line->text[0] == '=') {
            tests[count++] = (struct CMUnitTest){title_of(line), play_case, set_up, tear_down, line};
        }
    }
    return _cmocka_run_group_tests("vectors", tests, count, NULL, NULL);
}
