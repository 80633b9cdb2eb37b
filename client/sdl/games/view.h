// A game's board on screen. A screen owns the HUD and the connection; a view owns its board, controls, input
// and effects. It copies what it needs of every message it is given, and trusts none of it.
#pragma once

#include "client/sdl/games/view_kind.h"

typedef struct game_view game_view;

// Null for a game that has no view.
game_view *view_create(const view_options *options);
void view_destroy(game_view *view);

// Drops any animation, held input and unanswered moves, and shows the state; with `deal`, the pieces make a
// short entrance. A state with no board is shown veiled.
void view_show(game_view *view, const cJSON *state, bool deal);
// Animates a message with `move`, `atMs`, `steps`, `reset` and `state`, after those already queued: the reply
// to the oldest unanswered move, or a move made elsewhere. `speed` is 1 for the rules' own timing.
void view_play(game_view *view, const cJSON *moved, float speed);
// The game has changed by time alone. Unanswered moves still stand.
void view_update(game_view *view, const cJSON *state);
// A move has been refused or lost, and every unanswered one with it. It is called once for them all.
void view_refuse(game_view *view);
// Off at first. While on, the board takes the keyboard and the controller unless a widget has the focus.
void view_set_input(game_view *view, bool enabled);
// Points out the one move that a tutorial will accept; null stops that. It is called before every frame.
void view_guide(game_view *view, const char *move);
// Marks a move that was made and a better one on a board at rest, for a game that is reviewed. Either may be
// null. They last until the next view_show or view_play.
void view_compare(game_view *view, const char *played, const char *better);
// While held, a new level's board waits, as for a score that is still counting up.
void view_hold_new_level(game_view *view, bool held);

// The player's own marks, in the form of the protocol's `notes`; "" for none.
void view_write_notes(const game_view *view, char notes[VIEW_NOTES_SIZE]);
// After view_show. What can't be read counts as none.
void view_read_notes(game_view *view, const char *notes);

// Takes input, and lays out and draws itself in `stage`, of any shape. `clock_ms` is the run's: it stands
// still in a pause and after the end, and is kept from going back but by view_show.
void view_frame(game_view *view, ui_context *ui, ui_rect stage, int64_t clock_ms);
// After view_frame, until it is false: the next move to send. Earlier ones may still be unanswered.
bool view_take_move(game_view *view, timed_move *move);

// The total that the animation has reached.
int64_t view_score(const game_view *view);
// The state of the board last at rest; null before view_show. It lasts until the next call on the view.
const cJSON *view_state(const game_view *view);
// Whether no move is animating or awaiting a reply. A result waits for this.
bool view_is_settled(const game_view *view);
