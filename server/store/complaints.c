#include "server/store/complaints.h"

#include <stdlib.h>

void store_complaint_release(store_complaint *job) {
    for (size_t i = 0; job->words && i < job->count; i++) {
        free(job->words[i]);
    }
    free((void *)job->words);
    free(job->text);
    free(job->items);
    free(job->players);
    free(job->levels);
}
