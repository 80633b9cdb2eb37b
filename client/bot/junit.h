// The results of scenario files as JUnit XML, a test case to a file.
#pragma once

#include <stdio.h>

#include "client/bot/outcome.h"

void junit_write(FILE *out, const outcome *outcomes, int count);
