// SQLite's secure_delete overwrites a row where it is deleted. But when SQLite rebuilds a page, old copies of
// rows that have moved stay in the page's unused middle, and outlive the row. This layer over SQLite's file
// access zeroes that middle in every page on its way into a database file.
#pragma once

// Makes it the default for the connections that are opened from now on. Call it once.
void scrubbing_install(void);
