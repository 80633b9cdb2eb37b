#include "server/api/qr.h"

#include <string.h>

#include "common/engine/fields.h"
#include "server/bodies/qr.h"

void route_qr(api_call *call) {
    const char *text = call_text(call, "text");
    if (!text || strlen(text) > QR_TEXT_MAX) {
        json_fail(&call->fault, "\"text\" must have from 1 to %d bytes", QR_TEXT_MAX);
    }
    if (!call_is_malformed(call)) {
        json_writer out = call_body();
        qr_write(&out, FIELD(rows), text);
        call_respond(call->exchange, 200, &out);
    }
}
