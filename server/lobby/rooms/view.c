#include "server/lobby/rooms/view.h"

#include <string.h>

#include "common/engine/replay.h"
#include "server/bodies/label.h"
#include "server/lobby/rooms/placing.h"

static void close_with_view(json_writer *out, view_subject who, const racer_view *view, bool veiled) {
    int64_t since_ms = who.game->status(view->state).over ? 0 : max_i64(0, who.now_ms - view->at_ms);
    json_string_field(out, FIELD(runId), who.run_id);
    json_int_field(out, FIELD(clockMs), view->clock_ms + since_ms);
    json_key(out, FIELD(state));
    who.game->write_state(view->state, veiled || who.game->is_puzzle, out);
    json_close(out, '}');
}

json_writer view_open_watching(lobby *self, watched_race race) {
    json_writer out = lobby_message(self, "watching", NO_REQUEST_ID);
    message_setup_fields(&out, race.setup);
    json_string_field(&out, FIELD(commitment), race.commitment);
    json_int_field(&out, FIELD(clockMs), max_i64(0, race.clock_ms - race.delay_ms));
    json_bool_field(&out, FIELD(rated), race.rated);
    json_bool_field(&out, FIELD(byTime), placing_is_by_time(race.setup));
    json_int_field(&out, FIELD(delayMs), race.delay_ms);
    json_open_field(&out, FIELD(racers), '[');
    return out;
}

void view_write_racer(json_writer *out, view_subject who, const racer_view *view) {
    json_open(out, '{');
    player_write_label(out, FIELD(playerId), who.record);
    close_with_view(out, who, view, false);
}

void view_close_watching(json_writer *out) {
    json_close(out, ']');
    json_close(out, '}');
}

static json_writer open_rival(view_subject who) {
    json_writer out = lobby_message(who.lobby, "rival", NO_REQUEST_ID);
    json_string_field(&out, FIELD(playerId), who.record->id);
    return out;
}

json_writer view_write_rival(view_subject who, const racer_view *view, bool veiled) {
    json_writer out = open_rival(who);
    close_with_view(&out, who, view, veiled);
    return out;
}

// Playing the move again on the shown board gives its steps, and needs nothing kept but the move.
json_writer view_show(view_subject who, racer_view *view, view_change change) {
    json_writer out = open_rival(who);
    if (change.state) {
        memcpy(view->state, change.state, who.game->state_size);
    } else {
        json_writer *told = who.game->is_puzzle || is_arrival(&change.move) ? NULL : &out;
        if (told) {
            json_string_field(told, FIELD(move), change.move.text);
            json_int_field(told, FIELD(atMs), change.move.at_ms);
        }
        const char *fault = replay_step(who.game, view->state, &change.move, told);
        ENGINE_ASSERT(!fault);
    }
    view->clock_ms = change.move.at_ms;
    view->at_ms = who.now_ms;
    close_with_view(&out, who, view, false);
    return out;
}

view_change view_change_of(const live_run *live, const timed_move *move) {
    int64_t at_ms = run_status(&live->run).over ? live->run.end_ms : live->run.latest_ms;
    return move ? (view_change){.move = *move} : (view_change){{.at_ms = at_ms}, live->state};
}

int64_t view_wait_ms(const lobby *self, rate_account *pace, const payer *who) {
    int64_t delay_ms = payer_delay_ms(who, LIMIT_LOOP);
    bool is_due = delay_ms == 0 && rate_allow(pace, VIEW_PACE, lobby_now_ms(self));
    return is_due ? 0 : max_i64(VIEW_PACE.interval_ms, delay_ms);
}
