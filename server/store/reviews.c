#include "server/store/reviews.h"

#include <stdlib.h>

void store_reviews_release(store_reviews *batch) {
    for (size_t i = 0; i < batch->count; i++) {
        free(batch->items[i].replay);
    }
    free(batch->items);
    *batch = (store_reviews){0};
}
