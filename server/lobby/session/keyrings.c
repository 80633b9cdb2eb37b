#include "server/lobby/session/keyrings.h"

#include <stdlib.h>
#include <string.h>

#include "server/lobby/session/connection.h"
#include "server/lobby/session/errand.h"
#include "server/lobby/session/player.h"

enum {
    RETRY_MS = 1000
};

// It lasts while its player is connected, or the store has something to do for it.
typedef struct keyring {
    char player_id[ID_SIZE];
    lobby *lobby;
    lobby_client *client;
    char token[TOKEN_SIZE];
    int renewals;                 // That are with the store.
    char awaited_salt[SALT_SIZE]; // Of a renewal with no key, until the ping behind its reply is answered.
    char ended_salt[SALT_SIZE];   // Of one whose old token has ended, until that is stored.
    bool is_ending;               // That job is with the store, or waits to be tried again.
    timer retry;
} keyring;

typedef struct ending {
    store_job job;
    keyring *ring;
} ending;

typedef struct renewal {
    errand task;
    keyring *ring;
    void (*errand_done)(store_job *job);
    credentials given;
    char new_token[TOKEN_SIZE];
} renewal;

extern const lobby_part keyrings_part;

void credentials_read_key(credentials *given, lobby_request *request) {
    const char *key = json_read_string(request->message, FIELD(retryKey), &request->fault);
    if (key && (strlen(key) < RETRY_KEY_MIN || !text_copy(given->key, sizeof given->key, key))) {
        json_fail(&request->fault, "\"retryKey\" must have %d to %d characters", RETRY_KEY_MIN,
                  RETRY_KEY_SIZE - 1);
    }
}

store_token credentials_hashed(const credentials *given) {
    store_token hashed = {.has_key = given->key[0]};
    code_hash_token(given->token, hashed.hash);
    code_hash_token(given->key, hashed.key_hash);
    return hashed;
}

static table *rings_of(const lobby *self) {
    return lobby_state(self, &keyrings_part);
}

static keyring *ring_for(lobby *self, const char *player_id) {
    keyring *ring = table_get(rings_of(self), player_id);
    if (!ring) {
        ring = system_allocate(sizeof *ring);
        ring->lobby = self;
        text_copy(ring->player_id, sizeof ring->player_id, player_id);
        table_put(rings_of(self), ring->player_id, ring);
    }
    return ring;
}

static keyring *ring_of(const lobby_client *client) {
    return client->player ? table_get(rings_of(client->lobby), client->player->record.id) : NULL;
}

static void on_ended(store_job *job);

// Has an old token's end stored, or frees the ring if nothing needs it.
static void tend(keyring *ring) {
    if (ring->is_ending) {
        return;
    }
    if (ring->ended_salt[0]) {
        ending *next = system_allocate(sizeof *next);
        store_token *token = &next->job.account.token;
        next->ring = ring;
        next->job.kind = STORE_END_OLD_TOKEN;
        next->job.done = on_ended;
        text_copy(token->player_id, sizeof token->player_id, ring->player_id);
        text_copy(token->salt, sizeof token->salt, ring->ended_salt);
        ring->is_ending = true;
        ring->lobby->store->submit(ring->lobby->store, &next->job);
    } else if (!ring->client && !ring->renewals) {
        table_remove(rings_of(ring->lobby), ring->player_id);
        free(ring);
    }
}

static void on_retry(timer *fired) {
    keyring *ring = CONTAINER_OF(fired, keyring, retry);
    ring->is_ending = false;
    tend(ring);
}

static void on_ended(store_job *job) {
    ending *done = CONTAINER_OF(job, ending, job);
    keyring *ring = done->ring;
    if (job->status == STORE_UNAVAILABLE) {
        lobby_after_real(ring->lobby, &ring->retry, RETRY_MS, on_retry);
    } else {
        if (text_equal(job->account.token.salt, ring->ended_salt)) {
            ring->ended_salt[0] = '\0';
        }
        on_retry(&ring->retry);
    }
    free(done);
}

void keyring_open(lobby_client *client, const char *token) {
    keyring *ring = ring_for(client->lobby, client->player->record.id);
    ring->client = client;
    text_copy(ring->token, sizeof ring->token, token);
}

const char *keyring_token(const lobby_client *client) {
    return ring_of(client)->token;
}

bool keyring_is_renewing(const lobby *self, const char *player_id) {
    const keyring *ring = table_get(rings_of(self), player_id);
    return ring && ring->renewals > 0;
}

// While the ping is out, the old token may be a thief's, or its owner's back from a line that has died
// unseen.
error_code keyring_bars_old_token(const lobby *self, const char *player_id, const char *salt) {
    const keyring *ring = table_get(rings_of(self), player_id);
    if (ring && text_equal(ring->ended_salt, salt)) {
        return ERROR_TOKEN_ENDED;
    }
    return ring && text_equal(ring->awaited_salt, salt) ? ERROR_UNAVAILABLE : ERROR_NONE;
}

void keyring_end_old_token(lobby *self, const char *player_id, const char *salt) {
    keyring *ring = ring_for(self, player_id);
    text_copy(ring->ended_salt, sizeof ring->ended_salt, salt);
    tend(ring);
}

static void send_recovery(const keyring *ring, int64_t request_id) {
    char recovery_code[RECOVERY_CODE_SIZE];
    code_spell_token(ring->token, recovery_code);
    json_writer out = lobby_message(ring->lobby, "recovery", request_id);
    json_string_field(&out, FIELD(token), ring->token);
    json_string_field(&out, FIELD(recoveryCode), recovery_code);
    client_send(ring->client, &out);
    if (ring->awaited_salt[0]) {
        ring->lobby->host.measure_round_trip(ring->client->socket);
    }
}

static bool finish_renewal(errand *task) {
    const renewal *asked = CONTAINER_OF(task, renewal, task);
    const store_token *found = &task->job.account.token;
    keyring *ring = asked->ring;
    if (task->job.status != STORE_OK) {
        client_refuse(task->client, task->request_id, ERROR_TOKEN_ENDED);
        return true;
    }
    if (found->renewed) {
        text_copy(ring->token, sizeof ring->token, asked->new_token);
        text_copy(ring->awaited_salt, sizeof ring->awaited_salt, found->has_key ? "" : found->salt);
    } else if (found->standing == TOKEN_RETRIED) {
        code_derive_token(asked->given.token, asked->given.key, found->found_salt, ring->token);
    }
    send_recovery(ring, task->request_id);
    return true;
}

// An errand says nothing of a job that failed or was abandoned, and the ring must hear of all.
static void on_renewal_done(store_job *job) {
    const renewal *asked = CONTAINER_OF(job, renewal, task.job);
    keyring *ring = asked->ring;
    asked->errand_done(job);
    ring->renewals--;
    tend(ring);
}

static void on_new_recovery_code(lobby_request *request) {
    keyring *ring = ring_of(request->client);
    credentials given = {0};
    credentials_read_key(&given, request);
    if (request_is_malformed(request) || !request_is_within(request, LIMIT_STORE)) {
        return;
    }
    // Only one token can be spare, so a second press must not make a third before the first reply has come.
    if (ring->awaited_salt[0]) {
        send_recovery(ring, request->id);
        return;
    }
    renewal *asked = system_allocate(sizeof *asked);
    errand *task = &asked->task;
    errand_prepare(task, request, STORE_RENEW_TOKEN, finish_renewal);
    text_copy(given.token, sizeof given.token, ring->token);
    store_token *token = &task->job.account.token;
    *token = credentials_hashed(&given);
    code_generate(request->lobby, token->salt, sizeof token->salt);
    if (token->has_key) {
        code_derive_token(given.token, given.key, token->salt, asked->new_token);
    } else {
        code_generate(request->lobby, asked->new_token, sizeof asked->new_token);
    }
    code_hash_token(asked->new_token, token->new_hash);
    asked->ring = ring;
    asked->given = given;
    asked->errand_done = task->job.done;
    task->job.done = on_renewal_done;
    task->irrevocable = true;
    errand_start(task);
    ring->renewals += request->client->errand != NULL;
}

static void on_answered(lobby_client *client) {
    keyring *ring = ring_of(client);
    if (ring && ring->awaited_salt[0]) {
        keyring_end_old_token(ring->lobby, ring->player_id, ring->awaited_salt);
        ring->awaited_salt[0] = '\0';
    }
}

static void on_disconnected(lobby_client *client) {
    keyring *ring = ring_of(client);
    if (ring) {
        ring->client = NULL;
        ring->awaited_salt[0] = '\0';
        tend(ring);
    }
}

// Their game waits for them as after any lost connection.
static void obey(lobby *self, const player_order *order) {
    const keyring *ring = table_get(rings_of(self), order->player.id);
    if (!ring || !ring->client || order->status != STORE_OK) {
        return;
    }
    unsigned char hash[TOKEN_HASH_BYTES];
    code_hash_token(ring->token, hash);
    if (memcmp(hash, order->token_hash, sizeof hash) != 0) {
        lobby_player *player = ring->client->player;
        connection_dismiss(ring->client, ERROR_TOKEN_ENDED, CLOSE_EXPELLED);
        player_announce(player, PLAYER_DROPPED);
    }
}

static void close_rings(lobby *self) {
    size_t cursor = 0;
    for (keyring *ring; (ring = table_next(rings_of(self), &cursor));) {
        timer_cancel(&self->real_timers, &ring->retry);
        free(ring);
    }
    table_free(rings_of(self));
}

const lobby_part keyrings_part = {
    .requests = {{"new_recovery_code", on_new_recovery_code}},
    .state_size = sizeof(table),
    .obey = obey,
    .answered = on_answered,
    .disconnected = on_disconnected,
    .close = close_rings,
};
