#include "server/store/clubs.h"

#include <stdlib.h>

void store_club_release(store_club *job) {
    free(job->clubs);
    free(job->members);
    free(job->entries);
    free(job->seasons);
    free(job->tournaments);
    *job = (store_club){.asked = job->asked};
}
