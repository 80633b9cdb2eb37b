// What a game tells the screens around it. Each has its own in kind.c, and views.c lists them.
#pragma once

#include <cJSON.h>

#include "client/sdl/sound/sound.h"
#include "client/sdl/ui/ui.h"
#include "common/engine/run.h"

enum {
    VIEW_STATS_MAX = 3,
    VIEW_STAT_SIZE = 24,
    VIEW_NOTES_SIZE = 1025, // The most that the protocol takes, and a terminator.
};

typedef struct view_options {
    const char *game;
    const cJSON *rules;  // Optional: the run's. setup_read_rules makes game_rules of them, texts included.
    int rules_version;   // The run's; 0 for the newest.
    bool compact;        // A square thumbnail, such as a rival's board: no controls, particles or input.
    bool watching;       // Whole, but never played on, as in a replay: it needs no controls.
    sound_player *sound; // Optional. It has the cues of client/assets/ID/sounds.json too.
} view_options;

// A figure that the HUD shows beside Score, Time and Level.
typedef struct view_stat {
    const char *label; // In the player's words.
    char value[VIEW_STAT_SIZE];
    bool alarming;
} view_stat;

// Help, like the rest of a kind's texts, holds keys of the catalogue.
typedef struct help_card {
    const char *name;
    const char *text;    // It names keys as for bindings_spell.
    const char *picture; // Optional: for the kind's draw_help_picture.
} help_card;

typedef struct help_topic {
    const char *title;
    const char *lead;
    const help_card *cards;
    size_t count;
} help_topic;

typedef struct view_kind {
    const char *game;        // Its id in common/games, which has its title.
    const char *how_to_play; // One line, for rooms and the head of its help.
    const help_topic *help;
    size_t help_count;
    ui_backdrop backdrop; // Behind its game, map and replays; all zero for the night sky.
    ui_color accent;      // A light colour, for its card and its name.
    const struct view_ops *ops;

    // The rest is optional.
    const char *loss; // The heading of a run that is lost.
    // Returns how many it filled. The state may be veiled, and the rules null.
    size_t (*stats)(const cJSON *state, const cJSON *rules, view_stat stats[VIEW_STATS_MAX]);
    // Up to two figures about a level, for its card on the map.
    size_t (*facts)(const cJSON *rules, view_stat facts[VIEW_STATS_MAX]);
    void (*draw_help_picture)(ui_context *ui, ui_rect row, const char *picture);
    bool needs_attention; // It goes on without the player, so it pauses when the window loses the focus.
    // It needs only a square stage, and has the HUD of moves, goals and rising levels in place of `stats`.
    bool classic_table;
    bool draws_veiled; // Its thumbnail has something to show of a veiled state, or of none.
} view_kind;

// The first is the front door. Null past the last.
const view_kind *view_kind_at(size_t index);
// Null for a game that this client can't show.
const view_kind *view_kind_of(const char *game);

view_stat view_stat_of(const char *label_key, const char *value, bool alarming);
