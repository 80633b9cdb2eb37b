// A game, as the engine sees it: a table of functions over a block of state that the caller owns. A game
// has no I/O, clock, heap, floating point or mutable globals, and knows nothing of players or sockets.
// Its state holds no pointers into itself, so it may be copied.
#pragma once

#include "common/engine/errors.h"
#include "common/engine/json_writer.h"
#include "common/engine/random.h"

enum {
    RULES_MAX = 20,
    RULE_TEXTS_MAX = 2,
    RULE_TEXT_SIZE = 64,
    MOVE_TEXT_SIZE = 12, // A move's text and its terminator.
    TUTORIAL_STEPS_MAX = 8,
    STARS_MAX = 3,
    GAME_STATE_MAX = 1024,
    BOARD_ROWS_MAX = 24,
    BOARD_ROW_SIZE = 25,
    BOARD_MARKS_MAX = 64,
    REVIEW_CHOICES_MAX = 224,
};

typedef enum end_reason {
    END_NONE,
    END_TIME,
    END_MOVES,
    END_WON,
    END_LOST,
    END_RESIGNED,
    END_ABANDONED,
    END_ABORTED,
    END_REASON_COUNT
} end_reason;

// The protocol's word for it; null for END_NONE.
const char *end_reason_name(end_reason reason);
// The `over` of a state's JSON, for a game's `load`.
end_reason end_reason_in(const char *state_json);

// For a rule that is a text, the range is of its length.
typedef struct rule_spec {
    const char *name;
    int32_t min;
    int32_t max;
    bool optional; // 0, for "not set", is allowed besides the range.
} rule_spec;

// One value for each of a game's rule_specs, in their order.
typedef struct game_rules {
    int32_t values[RULES_MAX];                  // 0 for a text.
    char texts[RULE_TEXTS_MAX][RULE_TEXT_SIZE]; // Printable ASCII, with zeros to the end.
    // The rules version less 1, so that the first needs no mention. A game plays each of its revisions for
    // ever, and a mode keeps its leaderboards until its own changes.
    int32_t revision;
} game_rules;

typedef enum mode_kind {
    MODE_FRESH,    // The mode's rules, on a new seed each run.
    MODE_DAILY,    // The mode's rules, on one seed a day.
    MODE_CAMPAIGN, // A level's rules, laid over the mode's.
    MODE_BATTLE,   // The mode's rules, against one rival, with no leaderboard.
    MODE_TUTORIAL, // The game's tutorial or a lesson, which are not among its listed modes.
} mode_kind;

typedef struct game_mode {
    const char *id;
    const char *title;
    mode_kind kind;
    game_rules rules;
} game_mode;

// A short real game, which its moves win. The engine runs it, and accepts no other move.
typedef struct game_tutorial {
    game_mode mode;
    game_seed seed;
    size_t step_count;
    struct {
        const char *move;
        const char *text;
    } steps[TUTORIAL_STEPS_MAX];
    const char *arrivals[TUTORIAL_STEPS_MAX]; // In a battle's lesson, any that follows each step.
} game_tutorial;

// A starting board that a player gave: the protocol's `rows` and `specials`, not yet checked by the game.
typedef struct given_board {
    size_t row_count;
    char rows[BOARD_ROWS_MAX][BOARD_ROW_SIZE];
    size_t mark_count;
    struct {
        char cell[4];
        char kind[12];
    } marks[BOARD_MARKS_MAX];
} given_board;

typedef struct game_status {
    int64_t score;
    int64_t ready_ms;    // The earliest time of the next move.
    int64_t deadline_ms; // When the run ends by itself; negative with no time limit.
    int32_t ply;
    int32_t level;
    end_reason over;
    int64_t change_ms; // When time alone next changes a live game, as a piece falls; 0 if never.
} game_status;

// What stands out in a game so far. It is all zeros before the first move.
typedef struct game_highlights {
    char best_move[MOVE_TEXT_SIZE];
    int32_t best_points;
    int32_t longest_chain;
} game_highlights;

// In a battle each move brings the rival an arrival: a text that their run logs among its moves.
#define ARRIVAL_MARK '+'
#define ARRIVAL_LEFT "+left" // The rival has resigned, or been away too long.

typedef struct game_battle {
    bool (*applies)(const game_rules *rules);
    // The arrival that the last move brings.
    void (*send)(const void *state, char arrival[MOVE_TEXT_SIZE]);
    // For a live game that has been advanced to that time, which it may end. False, changing nothing, for a
    // text that no rival could have sent.
    bool (*receive)(void *state, const char *arrival, int64_t at_ms);
} game_battle;

// What a review needs of a game with chance in it: see review.h.
typedef struct game_reviewer {
    // Every legal move of a live game, up to REVIEW_CHOICES_MAX. Returns how many.
    size_t (*list_moves)(const void *state, char moves[][MOVE_TEXT_SIZE]);
    // Whether the two texts are one move in this position.
    bool (*is_same_move)(const void *state, const char *one, const char *other);
    // Puts another seed in place of the real one, for what is yet to come.
    void (*reseed)(void *state, const game_seed *seed);
    // What a move has left for later, in points.
    int64_t (*promise)(const void *before, const void *after);
} game_reviewer;

typedef enum bot_strength {
    BOT_SIMPLE,
    BOT_MEDIUM,
    BOT_STRONG,
    BOT_STRENGTH_COUNT
} bot_strength;

// Texts that these functions return are static clauses, such as "the board has a line", for a player to read.
typedef struct game_def {
    const char *id;
    const char *title;
    int32_t rules_version; // The newest.
    size_t state_size;
    const rule_spec *rules;
    size_t rule_count;
    const game_mode *modes; // The first is the default.
    size_t mode_count;
    const game_tutorial *tutorial;

    // Given rules that are each in range, says why they don't go together; null if they do.
    const char *(*check_rules)(const game_rules *rules);
    // Given rules that pass check_rules, says why they won't do for a campaign level; null if they will.
    const char *(*check_level)(const game_rules *rules);
    // `level` is the campaign's, or 0.
    void (*init)(void *state, const game_rules *rules, int32_t level);
    // Deals, or takes `board` if there is one. Says why the board won't do; null on success.
    const char *(*start)(void *state, const game_seed *seed, const given_board *board);
    // Plays a move in a live game, at a time from ready_ms up to the deadline. On success it writes the
    // fields `steps` and `reset` to `effects`, if given. A refused move changes and writes nothing.
    error_code (*move)(void *state, const char *move, int64_t at_ms, json_writer *effects);
    // Brings a live game up to `clock_ms`, which may end it. The result is the same however the time is cut
    // up, and a change moves ready_ms up to its time.
    void (*advance)(void *state, int64_t clock_ms);
    // Ends a live game for a reason of the engine's, such as END_RESIGNED.
    void (*stop)(void *state, end_reason reason);
    game_status (*status)(const void *state);
    // How well a game that is won was won: 1 to STARS_MAX.
    int32_t (*stars)(const void *state);
    // Writes the protocol's `state` object. `veiled` leaves out what a rival could copy.
    void (*write_state)(const void *state, bool veiled, json_writer *out);
    // Picks a legal move in a live game, from what a player can see: never from the seed. `whim` is a
    // random number of the bot's own.
    void (*suggest)(const void *state, bot_strength strength, uint64_t whim, char move[MOVE_TEXT_SIZE]);
    // Forgets the game, seed included. The block may then be freed, or given to `init`.
    void (*destroy)(void *state);

    // The rest is optional.
    // For each rule, the first revision that has it. Under earlier ones it is 0, and is not written.
    uint8_t rule_revisions[RULES_MAX];
    bool rules_of_mode[RULES_MAX]; // Those that say what a score means, so that no player may change them.
    size_t text_rule_count;        // That many of the first rules are texts, which check_rules must check.
    const char *alias;             // Another name for it in a levels file.
    int32_t think_percent;         // How long house bots think, against the usual second or two.
    int32_t duel_levels; // If the seed changes nothing: a duel is on any one of that many first levels.
    bool is_puzzle;      // Its boards and moves are answers, so a race shows only veiled states.
    bool deals_slowly;   // Its `start` may take a millisecond or more, which a server must not wait for.
    bool is_timed;       // Time counts for its score, whatever the rules.
    // Says why `move` gave ERROR_BAD_MOVE, as one of that code's reasons.
    error_code (*explain)(const void *state, const char *move);
    // Whether these rules are a race to a target, so that who gets there first counts, and not by how much.
    bool (*has_target)(const game_rules *rules);
    // For a predictor: after `init`, takes up the game from the JSON that write_state wrote, unveiled. What
    // that doesn't tell stays unknown. False for text that no game of these rules could have written.
    bool (*load)(void *state, const char *json);
    const char *summary;          // A line about it, for the arcade.
    const game_tutorial *lessons; // Each teaches one mode.
    size_t lesson_count;
    const game_battle *battle;
    const game_reviewer *reviewer;
    game_highlights (*highlights)(const void *state);
    // Its pace: the least time in which a person could bring a game this far, well beyond the best players.
    // What a held or hammered key can do must cost nothing. Without it, only early moves are judged.
    int64_t (*least_ms)(const void *state);
} game_def;

// The first such mode, or null.
const game_mode *game_mode_of_kind(const game_def *game, mode_kind kind);
// A listed mode, the tutorial or a lesson; null if there is none such. A null `id` gives the default.
const game_mode *game_mode_named(const game_def *game, const char *id);

// For a mode of the kind MODE_TUTORIAL, which is its tutorial's first member.
static inline const game_tutorial *game_tutorial_of(const game_mode *mode) {
    return (const game_tutorial *)mode;
}
