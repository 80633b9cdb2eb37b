#include "client/bot/scratch_server.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "common/base/system.h"

#define PROGRAM "gemrace-server"
#define GREETING "listening on "

enum {
    FILE_PATH_SIZE = PATH_MAX + 32,
    EXIT_POLL_MS = 2,
    EXIT_NOT_FOUND = 127,
    PATIENCE_MIN_S = 15, // A short --timeout is about answers, not about how fast a program starts.
};

extern char **environ;

static char *file_path(const scratch_server *self, const char *name, char path[FILE_PATH_SIZE]) {
    snprintf(path, FILE_PATH_SIZE, "%s/%s", self->folder, name);
    return path;
}

static int64_t deadline_ms(const scratch_server *self) {
    return system_monotonic_ms() + max_i64(self->timeout_s, PATIENCE_MIN_S) * 1000;
}

// The user's own settings must not reach it: they could name a real backup folder.
static void drop_settings(void) {
    char **kept = environ;
    for (char **each = environ; *each; each++) {
        if (strncmp(*each, "GEMRACE_", strlen("GEMRACE_")) != 0) {
            *kept++ = *each;
        }
    }
    *kept = NULL;
}

static _Noreturn void become_server(char *const *arguments) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    drop_settings();
    char path[FILE_PATH_SIZE] = "";
    char *slash = readlink("/proc/self/exe", path, PATH_MAX) > 0 ? strrchr(path, '/') : NULL;
    if (slash) {
        memcpy(slash + 1, PROGRAM, sizeof PROGRAM);
        execv(path, arguments);
    }
    execvp(PROGRAM, arguments);
    _exit(EXIT_NOT_FOUND);
}

// Its errors go to the log, and so does its output if `output` is -1.
static pid_t spawn(const scratch_server *self, char *const *arguments, int output, json_fault *fault) {
    char path[FILE_PATH_SIZE];
    int log = open(file_path(self, "log", path), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    pid_t pid = log < 0 ? -1 : fork();
    if (pid == 0) {
        dup2(output < 0 ? log : output, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        become_server(arguments);
    }
    if (pid < 0) {
        json_fail(fault, "cannot start " PROGRAM ": %s", strerror(errno));
    }
    if (log >= 0) {
        close(log);
    }
    return pid < 0 ? 0 : pid;
}

static bool await_exit(const scratch_server *self, pid_t pid, link_hub *hub, json_fault *fault) {
    int status = 0;
    for (int64_t until_ms = deadline_ms(self); waitpid(pid, &status, WNOHANG) == 0;) {
        if (system_monotonic_ms() > until_ms) {
            kill(pid, SIGKILL);
        }
        if (hub) {
            link_service(hub, EXIT_POLL_MS);
        } else {
            poll(NULL, 0, EXIT_POLL_MS);
        }
    }
    if (!WIFEXITED(status)) {
        return json_fail(fault, PROGRAM " was ended by signal %d", WTERMSIG(status));
    }
    if (WEXITSTATUS(status) == EXIT_NOT_FOUND) {
        return json_fail(fault,
                         PROGRAM " is neither beside gemrace-bot nor on PATH; install it, or give --url");
    }
    return WEXITSTATUS(status) == 0 || json_fail(fault, PROGRAM " exited with %d", WEXITSTATUS(status));
}

static bool make_folder(scratch_server *self, json_fault *fault) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    snprintf(self->folder, sizeof self->folder, "%s/gemrace-scenario-XXXXXX", parent);
    if (mkdtemp(self->folder)) {
        return true;
    }
    self->folder[0] = '\0';
    return json_fail(fault, "cannot make a folder in %s: %s", parent, strerror(errno));
}

// The server writes its one line at once.
static bool read_address(scratch_server *self, int output, json_fault *fault) {
    char line[LINK_URL_SIZE] = "";
    struct pollfd wanted = {.fd = output, .events = POLLIN};
    bool spoke = poll(&wanted, 1, (int)(deadline_ms(self) - system_monotonic_ms())) > 0;
    if (spoke && read(output, line, sizeof line - 1) == 0) {
        await_exit(self, self->pid, NULL, fault);
        self->pid = 0;
    }
    return (strncmp(line, GREETING, strlen(GREETING)) == 0 &&
            !link_address_parse(line + strlen(GREETING), &self->address)) ||
           json_fail(fault, PROGRAM " did not start to listen");
}

bool scratch_server_start(scratch_server *self, json_fault *fault) {
    int ends[2];
    if ((!self->folder[0] && !make_folder(self, fault)) || pipe(ends) != 0) {
        return json_fail(fault, "cannot start " PROGRAM ": %s", strerror(errno));
    }
    char db[FILE_PATH_SIZE];
    char *limits = self->rate_limits ? NULL : "--no-rate-limits";
    char *arguments[] = {PROGRAM, "--test-mode", "--port", "0", "--db", file_path(self, "db", db),
                         limits,  NULL};
    self->pid = spawn(self, arguments, ends[1], fault);
    close(ends[1]);
    bool listening = self->pid && read_address(self, ends[0], fault);
    close(ends[0]);
    return listening;
}

bool scratch_server_stop(scratch_server *self, link_hub *hub, json_fault *fault) {
    pid_t pid = self->pid;
    self->pid = 0;
    if (pid) {
        kill(pid, SIGTERM);
    }
    return !pid || await_exit(self, pid, hub, fault);
}

bool scratch_server_command(scratch_server *self, link_hub *hub, const char *command, const char *operand,
                            json_fault *fault) {
    char db[FILE_PATH_SIZE];
    char *arguments[] = {PROGRAM, (char *)command, "--db", file_path(self, "db", db),
                         "--",    (char *)operand, NULL};
    pid_t pid = spawn(self, arguments, -1, fault);
    return pid && await_exit(self, pid, hub, fault);
}

void scratch_server_log(const scratch_server *self, char *text, size_t size) {
    char path[FILE_PATH_SIZE];
    int log = self->folder[0] ? open(file_path(self, "log", path), O_RDONLY) : -1;
    ssize_t length = 0;
    if (log >= 0) {
        length = pread(log, text, size - 1, max_i64(0, lseek(log, 0, SEEK_END) - (off_t)(size - 1)));
        close(log);
    }
    text[max_i64(length, 0)] = '\0';
}

void scratch_server_remove(scratch_server *self) {
    DIR *folder = self->folder[0] ? opendir(self->folder) : NULL;
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
    rmdir(self->folder);
    self->folder[0] = '\0';
}
