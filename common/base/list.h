// A doubly linked list whose links live inside its members.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct list_link {
    struct list_link *previous;
    struct list_link *next;
} list_link;

// Zeroed, it is empty.
typedef struct list {
    list_link *first;
    list_link *last;
    size_t count;
} list;

static inline void list_append(list *members, list_link *link) {
    *link = (list_link){.previous = members->last};
    *(members->last ? &members->last->next : &members->first) = link;
    members->last = link;
    members->count++;
}

static inline void list_remove(list *members, list_link *link) {
    *(link->previous ? &link->previous->next : &members->first) = link->next;
    *(link->next ? &link->next->previous : &members->last) = link->previous;
    members->count--;
}
