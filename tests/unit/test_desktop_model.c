// The whole model offline, and its files.

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/sdl/net/model.h"
#include "client/sdl/net/parts.h"
#include "client/sdl/net/settings.h"
#include "common/protocol/text_file.h"
#include "tests/unit/support/test.h"

static char folder[64];
static char notice[1024];
static int notice_count;

static const char *path_of(const char *name) {
    static char path[512];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static int make_folder(void **unused) {
    (void)unused;
    snprintf(folder, sizeof folder, "/tmp/gemrace-model-XXXXXX");
    notice_count = 0;
    return mkdtemp(folder) == NULL;
}

static int remove_folder(void **unused) {
    (void)unused;
    DIR *listing = opendir(folder);
    if (!listing) {
        return 1;
    }
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        unlink(path_of(entry->d_name));
    }
    closedir(listing);
    return rmdir(folder);
}

static void write_file(const char *name, const char *text) {
    FILE *stream = fopen(path_of(name), "wb");
    assert_non_null(stream);
    fputs(text, stream);
    assert_int_equal(fclose(stream), 0);
}

static void assert_file(const char *name, const char *text) {
    text_file file;
    assert_true(text_file_read(path_of(name), 1024, &file, &(json_fault){0}));
    assert_string_equal(file.text, text);
    free(file.text);
}

// The reply to that request; or, for 0, null once every message has been taken.
static const cJSON *reply_to(client_model *model, int id) {
    const cJSON *message = model_next_message(model);
    for (; message && !model_answers(message, id); message = model_next_message(model)) {
        if (message_is(message, "type", "toast")) {
            snprintf(notice, sizeof notice, "%s", message_text(message, "text"));
            notice_count++;
        }
    }
    assert_true(message || !id);
    return message;
}

static client_model *open_model(const char *where, const char *server) {
    client_model *model =
        model_create(&(model_options){.offline = true, .settings_folder = where, .server = server});
    assert_non_null(model);
    reply_to(model, 0);
    assert_true(model_is_ready(model));
    return model;
}

static void offline_play_is_kept_even_when_the_program_is_closed_in_mid_run(void **unused) {
    (void)unused;
    client_model *model = open_model(folder, NULL);
    assert_int_equal(model_wait_ms(model), -1);
    reply_to(model, model_request(model, "play", "mode:s", "tutorial"));
    model_leave_run(model);
    reply_to(model, model_request(model, "play", "mode:s", "classic"));
    assert_in_range(model_wait_ms(model), 1, 60000);
    int id = model_move(model, message_text(model_state(model), "hint"), model_clock_ms(model));
    assert_true(model_is_pending(model, id));
    int64_t score = message_long(reply_to(model, id), "state.score");
    assert_false(model_is_pending(model, id));
    assert_true(score > 0);
    model_destroy(model);

    model = open_model(folder, NULL);
    assert_true(model_has_seen_tutorial(model, "match3"));
    assert_int_equal(message_long(model_state(model), "score"), score);
    assert_true(model_is_playing(model));
    model_pause(model);
    assert_false(model_is_put_aside(model));
    reply_to(model, model_resign(model));
    assert_int_equal(model_best(model), score);
    model_destroy(model);

    model = open_model(folder, NULL);
    assert_null(model_started(model));
    assert_int_equal(model_best(model), score);
    model_destroy(model);
}

static void start_sudoku(client_model *model) {
    reply_to(model, model_request(model, "play", "game:s mode:s", "sudoku", "campaign"));
    assert_true(model_can_pause(model));
}

static void closing_pauses_a_level_with_its_notes_and_only_one_with_work_in_it(void **unused) {
    (void)unused;
    client_model *model = open_model(folder, NULL);
    start_sudoku(model);
    model_pause(model);
    assert_true(model_has_work(model));
    model_condemn_run(model);
    model_leave_run(model);
    start_sudoku(model);
    assert_false(model_has_work(model));
    model_destroy(model);

    model = open_model(folder, NULL);
    assert_null(model_paused_run(model, "sudoku"));
    start_sudoku(model);
    model_set_run_notes(model, "1ff");
    model_destroy(model);

    // As on another device, the notes can only come with the run.
    assert_int_equal(unlink(path_of(SETTINGS_FILE)), 0);
    model = open_model(folder, NULL);
    assert_int_equal(message_int(model_paused_run(model, "sudoku"), "level"), 1);
    reply_to(model, model_request(model, "resume", "game:s", "sudoku"));
    assert_string_equal(model_run_notes(model), "1ff");
    assert_null(model_paused_run(model, "sudoku"));
    model_condemn_run(model);
    model_leave_run(model);
    start_sudoku(model);
    assert_null(model_paused_run(model, "sudoku"));
    assert_string_equal(model_run_notes(model), "");
    model_destroy(model);
}

static void what_needs_a_server_gets_one_refusal_offline(void **unused) {
    (void)unused;
    client_model *model = open_model(NULL, NULL);
    assert_false(model_offers(model, "rooms"));
    assert_true(model_offers(model, "offline"));
    const int ids[] = {model_request(model, "queue", ""), model_get(model, "games"),
                       model_sign_in(model, "x")};
    for (size_t i = 0; i < sizeof ids / sizeof ids[0]; i++) {
        assert_contains(message_text(reply_to(model, ids[i]), "message"), "needs a server");
    }
    assert_null(model_next_message(model));
    model_destroy(model);
}

static void two_windows_keep_each_others_settings_in_a_private_file(void **unused) {
    (void)unused;
    client_model *first = open_model(folder, "games.example");
    client_model *second = open_model(folder, NULL);
    model_set_setting(first, MODEL_MUTED, true);
    model_set_setting(second, MODEL_FULL_SCREEN, true);
    model_set_note(second, "ghost", "k3x9");
    model_destroy(first);
    model_destroy(second);
    client_model *model = open_model(folder, NULL);
    assert_string_equal(model_server(model), "games.example");
    assert_true(model_setting(model, MODEL_MUTED) && model_setting(model, MODEL_FULL_SCREEN));
    assert_false(model_setting(model, MODEL_RESULT_SEEN));
    assert_string_equal(model_note(model, "ghost"), "k3x9");
    model_set_note(model, "ghost", NULL);
    assert_string_equal(model_note(model, "ghost"), "");
    model_destroy(model);
    struct stat about;
    assert_int_equal(stat(path_of(SETTINGS_FILE), &about), 0);
    assert_int_equal(about.st_mode & 0777, 0600);
}

static const char *token_for(const client_model *model, const char *server) {
    link_address address;
    assert_null(link_address_parse(server, &address));
    return message_text(settings_of(&model->settings, &address), "token");
}

static void a_token_is_for_one_server_and_an_editors_file_opens(void **unused) {
    (void)unused;
    write_file(
        SETTINGS_FILE,
        "\xef\xbb\xbf{\"version\": 1,\r\n\"servers\": {\"wss://a.example:443/ws\": {\"token\": \"t\"}}}\r\n");
    client_model *model = open_model(folder, NULL);
    assert_int_equal(notice_count, 0);
    assert_string_equal(token_for(model, "https://A.example/#/room/ABCDE"), "t");
    const char *others[] = {"ws://a.example:443", "https://a.example:444", "https://a.example/b",
                            "https://b.example"};
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++) {
        assert_string_equal(token_for(model, others[i]), "");
    }
    model_destroy(model);
}

// Returns how many notices came.
static int change_settings_in(const char *where) {
    notice_count = 0;
    client_model *model = open_model(where, NULL);
    model_set_setting(model, MODEL_MUTED, true);
    model_set_setting(model, MODEL_RESULT_SEEN, true);
    reply_to(model, 0);
    assert_true(model_setting(model, MODEL_MUTED));
    model_destroy(model);
    return notice_count;
}

static void a_damaged_or_newer_file_is_never_overwritten(void **unused) {
    (void)unused;
    write_file(SETTINGS_FILE, "{\"version\": 1, \"serv");
    assert_int_equal(change_settings_in(folder), 1);
    write_file(SETTINGS_FILE, "[]");
    assert_int_equal(change_settings_in(folder), 1);
    assert_contains(notice, "settings.json.damaged-2");
    assert_file(SETTINGS_FILE ".damaged-1", "{\"version\": 1, \"serv");
    assert_file(SETTINGS_FILE ".damaged-2", "[]");
    write_file(SETTINGS_FILE, "{\"version\": 2}");
    assert_int_equal(change_settings_in(folder), 1);
    assert_contains(notice, "newer");
    assert_file(SETTINGS_FILE, "{\"version\": 2}");
}

static void a_folder_that_cannot_be_written_warns_once(void **unused) {
    (void)unused;
    write_file("plain", "");
    assert_int_equal(change_settings_in(path_of("plain/below")), 1);
    assert_contains(notice, "Not a directory");
}

static void links_are_made_and_read_back(void **unused) {
    (void)unused;
    char link[MODEL_LINK_SIZE];
    char id[MODEL_ID_SIZE];
    client_model *model = open_model(NULL, "wss://games.example/gems/ws");
    assert_string_equal(model_link(model, "room", "AB3DE", link), "https://games.example/gems/r/AB3DE");
    assert_true(model_read_room_code(link, id));
    assert_string_equal(id, "AB3DE");
    assert_true(model_read_room_code(" xy-z 23\n", id));
    assert_string_equal(id, "XYZ23");
    assert_true(model_read_room_code("「ｘｙ４２３」。", id));
    assert_string_equal(id, "XY423");
    assert_true(model_read_room_code("(\"xy-z 23\").", id));
    assert_string_equal(id, "XYZ23");
    assert_false(model_read_room_code("ABCDEF", id) || model_read_room_code("AB/DE", id));
    assert_int_equal(model_read_code("abc def", id), CODE_TOURNAMENT);
    assert_int_equal(model_read_code("Join us: https://games.example/#/t/abcdef!", id), CODE_TOURNAMENT);
    assert_int_equal(model_read_code("https://games.example/screen#ABCDEF", id), CODE_TOURNAMENT);
    assert_string_equal(id, "ABCDEF");
    assert_int_equal(model_read_code("https://games.example/#/invite/ABCD2345", id), CODE_INVITE);
    assert_int_equal(model_read_code("https://games.example/#/club/k3X9/members", id), CODE_CLUB);
    assert_string_equal(id, "k3X9");
    assert_int_equal(model_read_code("ABCDEFG", id), CODE_NONE);
    static const struct {
        const char *text;
        model_code_kind kind;
        const char *code;
    } PASTED[] = {
        {"https://games.example/#/room/ab3de", CODE_ROOM, "AB3DE"},
        {"https://games.example/t/#/room/AB3DE", CODE_ROOM, "AB3DE"},
        {"https://games.example/r/r/AB3DE", CODE_ROOM, "AB3DE"},
        {"https://games.example/p/gems/t/ABCDEF.", CODE_TOURNAMENT, "ABCDEF"},
        {"https://games.example/replay/k3X9", CODE_RUN, "k3X9"},
        {"https://games.example/#/replay/k3X9", CODE_RUN, "k3X9"},
        {"https://games.example/p/k3X9", CODE_PLAYER, "k3X9"},
        {"https://games.example/#/profile/k3X9", CODE_PLAYER, "k3X9"},
        {"https://games.example/#/link/ABC234XYZ", CODE_LINK, "ABC234XYZ"},
        {"abc-234 xyz", CODE_LINK, "ABC234XYZ"},
    };
    for (size_t i = 0; i < sizeof PASTED / sizeof *PASTED; i++) {
        assert_int_equal(model_read_code(PASTED[i].text, id), PASTED[i].kind);
        assert_string_equal(id, PASTED[i].code);
    }
    char server[LINK_URL_SIZE];
    assert_false(model_read_other_server(model, "Here: https://GAMES.example/gems/#/link/ABC234XYZ", server));
    assert_false(model_read_other_server(model, "ABC234XYZ", server));
    assert_true(model_read_other_server(model, "(https://games.example/#/link/ABC234XYZ)", server));
    assert_string_equal(server, "https://games.example/");
    model_destroy(model);
    model = open_model(NULL, "[::1]");
    assert_string_equal(model_link(model, "replay", "k3X9", link), "http://[::1]:8080/replay/k3X9");
    model_destroy(model);
    assert_true(model_read_run_id(link, id));
    assert_string_equal(id, "k3X9");
    assert_true(model_read_run_id(" k3x9\n", id));
    assert_false(model_read_run_id("two words", id) || model_read_run_id("", id));
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

static void only_web_and_mail_addresses_are_opened(void **unused) {
    (void)unused;
    char link[MODEL_LINK_SIZE];
    assert_true(link_of_contact("mods+eu@games.example", link));
    assert_string_equal(link, "mailto:mods+eu@games.example");
    assert_true(link_of_contact("HTTPS://games.example/@mods?page=1", link));
    assert_string_equal(link, "HTTPS://games.example/@mods?page=1");
    static const char *const REFUSED[] = {"",
                                          "Ask Ada @ the desk",
                                          "games.example",
                                          "file:///notes.txt",
                                          "javascript:go()",
                                          "ftp://games.example",
                                          "--help",
                                          "https://games.example/a b",
                                          "https://games.example/\n",
                                          "mailto:mods@games.example?attach=notes.txt"};
    for (size_t i = 0; i < sizeof REFUSED / sizeof *REFUSED; i++) {
        assert_false(link_is_safe(REFUSED[i]) || link_of_contact(REFUSED[i], link));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(offline_play_is_kept_even_when_the_program_is_closed_in_mid_run),
        IN_FOLDER(closing_pauses_a_level_with_its_notes_and_only_one_with_work_in_it),
        cmocka_unit_test(what_needs_a_server_gets_one_refusal_offline),
        IN_FOLDER(two_windows_keep_each_others_settings_in_a_private_file),
        IN_FOLDER(a_token_is_for_one_server_and_an_editors_file_opens),
        IN_FOLDER(a_damaged_or_newer_file_is_never_overwritten),
        IN_FOLDER(a_folder_that_cannot_be_written_warns_once),
        cmocka_unit_test(links_are_made_and_read_back),
        cmocka_unit_test(only_web_and_mail_addresses_are_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
