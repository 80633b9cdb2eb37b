#include "server/bodies/data_file.h"

#include <string.h>

enum {
    DATA_FILE_FORMAT = 1,
    HEAD_SIZE = 128,
};

byte_buffer data_file_open(int64_t unix_ms) {
    char head[HEAD_SIZE];
    json_writer out = json_writer_over(head, sizeof head);
    json_open(&out, '{');
    json_int_field(&out, "format", DATA_FILE_FORMAT);
    json_time_field(&out, "exportedAt", unix_ms);
    byte_buffer file = {0};
    buffer_append(&file, out.data, out.length);
    return file;
}

// Returns whether a day's seed is left in that the store must first note as given out, so that it is never
// ranked again.
static bool hide_secrets(store_data *page, data_file_censor *is_secret, const void *context) {
    bool must_publish = false;
    for (data_seed *seed = page->seeds; seed < page->seeds + page->seed_count; seed++) {
        if (is_secret(context, seed)) {
            store_data_hide_seeds(page->text.bytes + seed->offset, seed->length);
            seed->awaits_publishing = false;
        }
        must_publish |= seed->awaits_publishing;
    }
    return must_publish;
}

bool data_file_take(byte_buffer *file, store_job *job, data_file_censor *is_secret, const void *context) {
    store_data *page = &job->account.data;
    if (job->kind == STORE_READ_DATA && (hide_secrets(page, is_secret, context) || page->awaits_audit)) {
        job->kind = STORE_PUBLISH_DATA;
        return false;
    }
    buffer_append(file, page->text.bytes, page->text.length);
    if (page->is_last) {
        buffer_append(file, "}\n", strlen("}\n"));
    }
    job->kind = STORE_READ_DATA;
    page->from = page->next;
    return page->is_last;
}
