// A player's data as a download, for themselves or for an admin.
#include <stdio.h>
#include <stdlib.h>

#include "server/api/accounts.h"
#include "server/api/query.h"
#include "server/bodies/data_file.h"
#include "server/lobby/session/codes.h"

enum {
    FILES_A_PLAYER_MAX = 2, // At once, so that a double click fails neither.
    HELD_BYTES_MAX = 256 * 1000 * 1000,
    COST_MIN_BYTES = 1000 * 1000,
    RETRY_AFTER_MS = 10000,
    HEADERS_SIZE = 256,
};

// It is in memory from its first page until the last byte has been sent.
typedef struct held_file {
    query_form as_form;
    list_link link;
    char player_id[ID_SIZE]; // Empty until it has begun.
    byte_buffer text;
    int64_t charged_bytes;
} held_file;

static list held_files;

static held_file *file_of(const api_query *query) {
    return CONTAINER_OF(query->form, held_file, as_form);
}

static void free_file(void *owner) {
    held_file *file = owner;
    if (file->player_id[0]) {
        list_remove(&held_files, &file->link);
    }
    buffer_clear(&file->text);
    free(file);
}

static bool has_room_for(const char *player_id) {
    size_t bytes = 0;
    size_t theirs = 0;
    for (const list_link *link = held_files.first; link; link = link->next) {
        const held_file *file = CONTAINER_OF(link, held_file, link);
        bytes += file->text.length;
        theirs += text_equal(file->player_id, player_id);
    }
    return bytes < HELD_BYTES_MAX && theirs < FILES_A_PLAYER_MAX;
}

// A file that has begun is finished, whatever that costs.
static bool begin(api_query *query) {
    held_file *file = file_of(query);
    const char *player_id = query->job.account.data.player_id;
    if (!query_is_within(query, LIMIT_DOWNLOADS)) {
        return false;
    }
    if (!has_room_for(player_id)) {
        query_refuse_for(query, 429, ERROR_TOO_MANY_EXPORTS, RETRY_AFTER_MS);
        return false;
    }
    text_copy(file->player_id, sizeof file->player_id, player_id);
    list_append(&held_files, &file->link);
    return true;
}

static void send_file(api_query *query) {
    held_file *file = file_of(query);
    char headers[HEADERS_SIZE];
    (void)snprintf(headers, sizeof headers,
                   PRIVATE_HEADERS "Content-Disposition: attachment; filename=\"gemrace-%s.json\"\r\n",
                   file->player_id);
    query->form = NULL;
    query_respond(query, &(net_response){.status = 200,
                                         .content_type = "application/json",
                                         .body = file->text.bytes,
                                         .length = file->text.length,
                                         .release = free_file,
                                         .owner = file,
                                         .headers = headers});
}

static bool is_secret(const void *context, const data_seed *seed) {
    return lobby_is_secret(context, seed->race_id, seed->game, seed->day);
}

static void take_page(api_query *query) {
    held_file *file = file_of(query);
    if (!file->player_id[0] && !begin(query)) {
        return;
    }
    bool is_whole = data_file_take(&file->text, &query->job, is_secret, query->api->lobby);
    int64_t cost = max_i64((int64_t)file->text.length, COST_MIN_BYTES);
    payer_charge(query->payer, LIMIT_DOWNLOADS, cost - file->charged_bytes);
    file->charged_bytes = cost;
    if (is_whole) {
        send_file(query);
    } else {
        query->api->store->submit(query->api->store, &query->job);
    }
}

static void free_unsent(api_query *query) {
    free_file(file_of(query));
}

static void submit(api_query *query) {
    held_file *file = system_allocate(sizeof *file);
    file->as_form = (query_form){take_page, free_unsent};
    file->text = data_file_open(lobby_date_ms(query->api->lobby));
    query->form = &file->as_form;
    query_submit(query);
}

void route_own_data(api_call *call) {
    if (call->request->is_cross_origin) {
        call_refuse(call->exchange, 403, ERROR_FOREIGN_ORIGIN);
        return;
    }
    api_query *query = query_create(call, STORE_READ_DATA, NULL);
    query->not_found = ERROR_BAD_TOKEN;
    code_hash_token(span_of(call->request->bearer).start, query->job.account.data.token_hash);
    submit(query);
}

void route_console_data(api_call *call) {
    api_query *query = query_create_for_staff(call, STAFF_ADMIN, STORE_READ_DATA, NULL);
    if (query) {
        query->not_found = ERROR_NO_SUCH_PLAYER;
        call_copy_id(query->job.account.data.player_id, call->parts[0]);
        submit(query);
    }
}
