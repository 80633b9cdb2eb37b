#include "server/lobby/session/ids.h"

void request_read_id(lobby_request *request, const char *field, char id[ID_SIZE]) {
    const char *given = json_require_string(request->message, field, &request->fault);
    if (!given || !given[0] || !text_copy(id, ID_SIZE, given)) {
        text_copy(id, ID_SIZE, "-");
    }
}
