#include "server/store/staff.h"

#include <stdlib.h>

void store_staff_release(store_staff *job) {
    free(job->players);
    free(job->names);
    free(job->clubs);
    free(job->reports.items);
    free(job->deeds);
}
