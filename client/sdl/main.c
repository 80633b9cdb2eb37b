#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/link/address.h"
#include "client/sdl/app/loop.h"
#include "client/sdl/app/settings.h"
#include "client/sdl/features.h"
#include "client/sdl/race/race.h"
#include "common/engine/base.h"
#include "common/protocol/flags.h"

enum {
    GO_ON = -1,
    EXIT_USAGE = 2,
};

static const char usage[] =
    "Usage: gemrace [--server ADDRESS] [--offline] [--game ID]\n\n"
    "  --server ADDRESS   host, host:port, or an http, https, ws or wss address; it is remembered\n"
    "  --offline          play the solo modes with no server\n"
    "  --game ID          open that game's levels\n"
    "  --help, --version\n";

static int refuse(const char *subject, const char *cause) {
    (void)fprintf(stderr, "gemrace: %s: %s (see --help)\n", subject, cause);
    return EXIT_USAGE;
}

// Returns GO_ON, or the status to exit with.
static int read_arguments(int argc, char **argv, model_options *options, const view_kind **game) {
    static const struct option flags[] = {
        {"server", required_argument, NULL, 's'}, {"offline", no_argument, NULL, 'o'},
        {"game", required_argument, NULL, 'g'},   {"help", no_argument, NULL, FLAGS_HELP},
        {"version", no_argument, NULL, 'v'},      {0},
    };
    const char *word = NULL;
    for (int flag; (flag = flags_next(argc, argv, flags, &word)) != FLAGS_END;) {
        switch (flag) {
        case FLAGS_HELP:
            return fputs(usage, stdout) < 0;
        case 'v':
            return puts("gemrace " GEMRACE_VERSION) < 0;
        case 'o':
            options->offline = true;
            break;
        case 'g':
            *game = view_kind_of(optarg);
            if (!*game) {
                return refuse(word, "it needs the id of a game");
            }
            break;
        case 's':
            if (!optarg || text_starts_with(optarg, "--")) {
                return refuse(word, "it needs an address");
            }
            options->server = optarg;
            break;
        default:
            return refuse(word, "there is no such flag");
        }
    }
    link_address address;
    const char *fault = options->server ? link_address_parse(options->server, &address) : NULL;
    return fault ? refuse(options->server, fault) : GO_ON;
}

static void wake(void *ui) {
    ui_wake(ui);
}

static void click(void *sound) {
    sound_play(sound, "click", 0);
}

static void play(ui_context *ui, model_options options, const view_kind *game) {
    char *folder = SDL_GetPrefPath(NULL, "gemrace");
    if (!folder) {
        (void)fprintf(stderr, "gemrace: settings will not be kept: %s\n", SDL_GetError());
    }
    options.settings_folder = folder;
    options.wake = wake;
    options.wake_context = ui;
    desktop_app app = {.ui = ui, .model = model_create(&options), .game = game};
    SDL_free(folder);
    app.sound = sound_open();
    ui_set_click_hook(ui, click, app.sound);
    features_add(&app);
    settings_restore(&app);
    SDL_Point opened = ui_window_size(ui);
    app_run(&app);
    SDL_Point closed = ui_window_size(ui);
    if (closed.x != opened.x || closed.y != opened.y) {
        settings_remember_window(&app);
    }
    race_close();
    model_destroy(app.model);
    sound_close(app.sound);
}

int main(int argc, char **argv) {
    model_options options = {0};
    const view_kind *game = NULL;
    int status = read_arguments(argc, argv, &options, &game);
    if (status != GO_ON) {
        return status;
    }
    (void)signal(SIGPIPE, SIG_IGN);
    char fault[256] = "the system has no source of random numbers";
    ui_context *ui =
        sodium_init() < 0 ? NULL : ui_open(&(ui_options){.title = "Gemrace"}, fault, sizeof fault);
    if (!ui) {
        (void)fprintf(stderr, "gemrace: %s\n", fault);
        return EXIT_FAILURE;
    }
    play(ui, options, game);
    ui_close(ui);
    return EXIT_SUCCESS;
}
