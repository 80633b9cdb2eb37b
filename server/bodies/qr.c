#include "server/bodies/qr.h"

#include <qrencode.h>

enum {
    QR_WIDTH_MAX = 177
};

void qr_write(json_writer *out, const char *key, const char *text) {
    // Medium correction survives glare on a screen, and keeps the modules large.
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_M, QR_MODE_8, true);
    ENGINE_ASSERT(code && code->width <= QR_WIDTH_MAX);
    json_key(out, key);
    json_open(out, '[');
    for (int y = 0; y < code->width; y++) {
        char row[QR_WIDTH_MAX + 1] = {0};
        for (int x = 0; x < code->width; x++) {
            row[x] = code->data[y * code->width + x] & 1 ? '1' : '0';
        }
        json_string(out, row);
    }
    json_close(out, ']');
    QRcode_free(code);
}
