// Hands the features' screens to the app, which knows them only by their ids.
#pragma once

#include "client/sdl/app/app.h"

void features_add(desktop_app *app);
