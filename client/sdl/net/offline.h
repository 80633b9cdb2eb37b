// The engine in this process, behind the protocol's messages. Its records, runs and events are in
// offline.json.
#pragma once

#include <cJSON.h>
#include <stdint.h>

typedef struct offline_host offline_host;

// Messages are added to `queue`, which must outlast it. `folder` is optional.
offline_host *offline_create(const char *folder, cJSON *queue);
// A run in progress is kept for the next `hello`.
void offline_destroy(offline_host *host);
// The reply is queued before it returns.
void offline_ask(offline_host *host, const cJSON *request);
// When offline_advance has something to do, by model_now_ms; negative for never.
int64_t offline_due_ms(const offline_host *host);
void offline_advance(offline_host *host);
