#include "server/lobby/session/notices.h"

#include "server/lobby/session/player.h"

typedef struct notices_state {
    store_job job; // It has a `done` while it is with the store.
    lobby *lobby;
    int64_t unseen;
    bool is_behind; // A look was asked for during the last.
    char standing[TEXT_SIZE];
} notices_state;

extern const lobby_part notices_part;

static notices_state *state_of(const lobby *self) {
    return lobby_state(self, &notices_part);
}

const server_about *lobby_about(const lobby *self) {
    return &self->options.about;
}

const char *notices_standing(const lobby *self) {
    const char *text = state_of(self)->standing;
    return text[0] ? text : NULL;
}

// A connection that is nothing yet expects its welcome first.
static void tell_everyone(lobby *self, const store_notice *notice) {
    json_writer out = lobby_message(self, "notice", NO_REQUEST_ID);
    json_string_field(&out, FIELD(text), notice->text[0] ? notice->text : NULL);
    json_bool_field(&out, FIELD(standing), notice->is_standing);
    json_close(&out, '}');
    for (list_link *link = self->clients.first; link; link = link->next) {
        lobby_client *client = CONTAINER_OF(link, lobby_client, link);
        if (client->player || client->following.tournament || client->console) {
            client_send_closed(client, &out);
        }
    }
}

bool lobby_hear_notice(lobby *self, store_job *job) {
    notices_state *state = state_of(self);
    const store_notice *notice = &job->notice;
    bool is_read = job->status == STORE_OK && !self->stopping;
    bool has_news = is_read && notice->text;
    state->unseen = is_read ? notice->next_unseen : state->unseen;
    if (has_news && notice->is_standing) {
        text_copy(state->standing, sizeof state->standing, notice->text);
    }
    if (has_news) {
        tell_everyone(self, notice);
    }
    store_job_release(job);
    return has_news;
}

static void on_read(store_job *job) {
    notices_state *state = CONTAINER_OF(job, notices_state, job);
    job->done = NULL;
    if (lobby_hear_notice(state->lobby, job) || state->is_behind) {
        lobby_check_notices(state->lobby);
    }
}

void lobby_check_notices(lobby *self) {
    notices_state *state = state_of(self);
    state->is_behind = state->job.done != NULL;
    if (!state->job.done && !self->stopping) {
        state->lobby = self;
        state->job.kind = STORE_READ_NOTICE;
        state->job.notice = (store_notice){.unseen = state->unseen};
        state->job.done = on_read;
        payer *outer = lobby_work_for(self, NULL);
        self->store->submit(self->store, &state->job);
        lobby_worked(self, outer);
    }
}

static void write_welcome(json_writer *out, const lobby_player *player) {
    about_write(out, lobby_about(player->lobby));
    json_string_field(out, FIELD(notice), notices_standing(player->lobby));
}

const lobby_part notices_part = {.state_size = sizeof(notices_state), .write_welcome = write_welcome};
