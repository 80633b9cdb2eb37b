#include "client/sdl/records/rows.h"

#include "client/sdl/net/message.h"

const cJSON *rows_at(const cJSON *page, int index) {
    return cJSON_GetArrayItem(message_item(page, FIELD(entries)), index - message_int(page, FIELD(offset)));
}

int rows_find(const cJSON *page, const char *player_id) {
    int index = message_int(page, FIELD(offset));
    MESSAGE_EACH (entry, page, FIELD(entries)) {
        if (message_is(entry, FIELD(playerId), player_id)) {
            return index;
        }
        index++;
    }
    return -1;
}

int rows_page_offset(int first, int last) {
    int offset = (first + last + 1 - ROWS_A_PAGE) / 2;
    return offset > 0 ? offset : 0;
}
