/* What the probe needs of Linux and macOS. `windows.c` offers the same. */

#include <fcntl.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#define OVERFLOW_NAME "SIGSEGV"

/* A forked child would write over its parent's events. */
static int is_forked;
static int output_file;
static off_t output_taken;
static pid_t supervisor;
static rlim_t own_stack, enlarged_stack;
static const char *stack_start;
static __thread sigjmp_buf *recovery;

static char *map_channel(size_t bytes) {
    const char *path = getenv("RECURSEE_CHANNEL");
    int file = path ? openat(AT_FDCWD, path, O_RDWR | O_CLOEXEC) : -1;
    void *map = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return map == MAP_FAILED ? NULL : (char *)map;
}

/* A file, not a pipe: the thread that writes is the one that would have to empty it. */
static int redirect_output(void) {
    const char *path = getenv("RECURSEE_OUTPUT");
    int flags = O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC;
    output_file = path ? openat(AT_FDCWD, path, flags, 0600) : -1;
    return output_file >= 0 && dup2(output_file, STDOUT_FILENO) >= 0;
}

static size_t take_output(char *room, size_t most) {
    /* The file is nearly always as it was, and asking its size costs much less than a read. */
    if (lseek(output_file, 0, SEEK_END) == output_taken) {
        return 0;
    }
    ssize_t length = pread(output_file, room, most, output_taken);
    output_taken += length > 0 ? length : 0;
    if (length < (ssize_t)most && output_taken > 1 << 24 && ftruncate(output_file, 0) == 0) {
        output_taken = 0;
    }
    return length > 0 ? (size_t)length : 0;
}

static void wait_a_moment(void) {
    struct timespec moment = {0, 200000};
    nanosleep(&moment, NULL);
    if (getppid() != supervisor) {
        _Exit(1);
    }
}

static void on_signal(int number, siginfo_t *about, void *context) {
    (void)context;
    if (number == SIGSEGV || number == SIGBUS) {
        if (recovery) {
            siglongjmp(*recovery, 1);
        }
        /* A fault this close below the stack is a frame that did not fit. */
        size_t below = (size_t)(stack_start - (const char *)about->si_addr);
        crashed(below < 1u << 30 ? "overflow" : "bad-address",
                number == SIGBUS ? "SIGBUS" : "SIGSEGV");
    }
    if (number == SIGFPE) {
        crashed("division", "SIGFPE");
    }
    crashed("error", number == SIGABRT ? "SIGABRT" : number == SIGILL ? "SIGILL" : "SIGTRAP");
}

static void handle_crashes_by(const struct sigaction *action) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        sigaction(signals[i], action, NULL);
    }
}

static void on_fork(void) {
    static struct sigaction usual;
    usual.sa_handler = SIG_DFL;
    handle_crashes_by(&usual);
    is_forked = 1;
}

static void catch_crashes(void) {
    static char spare_stack[1 << 17];
    static stack_t spare;
    static struct sigaction action;
    spare.ss_sp = spare_stack;
    spare.ss_size = sizeof spare_stack;
    sigaltstack(&spare, NULL);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    handle_crashes_by(&action);
    pthread_atfork(NULL, NULL, on_fork);
    supervisor = getppid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

/* Whether `work` ended without touching memory that is not there. */
static int survives(void (*work)(const void *), const void *data) {
    sigjmp_buf here;
    sigjmp_buf *outer = recovery;
    if (is_forked || sigsetjmp(here, 0)) {
        recovery = outer;
        return 0;
    }
    recovery = &here;
    work(data);
    recovery = outer;
    return 1;
}

/* The stack that the program would have without us, which it may change as it runs. */
static size_t stack_without_us(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    rlim_t bytes = limit.rlim_cur == enlarged_stack ? own_stack : limit.rlim_cur;
    return bytes < 1 << 29 ? (size_t)bytes : 1 << 29;
}

/* On macOS the linker has done it for the first thread. */
static void enlarge_stacks(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    own_stack = limit.rlim_cur;
    if (limit.rlim_cur < bytes) {
        limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    }
    enlarged_stack = setrlimit(RLIMIT_STACK, &limit) == 0 ? limit.rlim_cur : own_stack;
#ifdef __GLIBC__
    pthread_attr_t threads;
    pthread_attr_init(&threads);
    pthread_attr_setstacksize(&threads, bytes);
    pthread_setattr_default_np(&threads);
#endif
}
