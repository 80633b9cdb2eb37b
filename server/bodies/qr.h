// A QR code as JSON.
#pragma once

#include "common/engine/json_writer.h"

enum {
    QR_TEXT_MAX = 300 // Bytes.
};

// Writes its rows as that field, for a text of 1 to QR_TEXT_MAX bytes.
void qr_write(json_writer *out, const char *key, const char *text);
