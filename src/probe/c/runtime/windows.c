/* What the probe needs of Windows. `unix.c` offers the same. */

#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <sys/stat.h>
#include <windows.h>

#define OVERFLOW_NAME "STACK_OVERFLOW"

static const int is_forked = 0;
static int output_file;
static const char *stack_start;
static __thread CONTEXT *recovery;

static char *map_channel(size_t bytes) {
    HANDLE file = CreateFileW(_wgetenv(L"RECURSEE_CHANNEL"), GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READWRITE, 0, 0, NULL);
    return (char *)MapViewOfFile(mapping, FILE_MAP_WRITE, 0, 0, bytes);
}

static int redirect_output(void) {
    const wchar_t *path = _wgetenv(L"RECURSEE_OUTPUT");
    int flags = _O_WRONLY | _O_CREAT | _O_TRUNC | _O_APPEND | _O_TEXT;
    int writer = path ? _wopen(path, flags, _S_IREAD | _S_IWRITE) : -1;
    output_file = writer >= 0 ? _wopen(path, _O_RDONLY | _O_BINARY | _O_NOINHERIT) : -1;
    return output_file >= 0 && _dup2(writer, 1) == 0;
}

static size_t take_output(char *room, size_t most) {
    /* `_read` may remember that it has met the end. */
    DWORD length = 0;
    ReadFile((HANDLE)_get_osfhandle(output_file), room, (DWORD)most, &length, NULL);
    return length;
}

static void wait_a_moment(void) {
    Sleep(1);
}

static LONG WINAPI on_any_exception(EXCEPTION_POINTERS *about) {
    if (!recovery || about->ExceptionRecord->ExceptionCode != EXCEPTION_ACCESS_VIOLATION) {
        return EXCEPTION_CONTINUE_SEARCH;
    }
    *about->ContextRecord = *recovery;
    return EXCEPTION_CONTINUE_EXECUTION;
}

/* The C library's own filter is set later than ours would be, so this looks at them first. */
static LONG WINAPI on_fatal_exception(EXCEPTION_POINTERS *about) {
    switch (about->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION: crashed("bad-address", "ACCESS_VIOLATION"); break;
    case EXCEPTION_STACK_OVERFLOW: crashed("overflow", OVERFLOW_NAME); break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO: crashed("division", "INT_DIVIDE_BY_ZERO"); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION: crashed("error", "ILLEGAL_INSTRUCTION"); break;
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    (void)number;
    crashed("error", "SIGABRT");
}

static void catch_crashes(void) {
    /* Older MinGW headers do not declare it. */
    FARPROC guarantee = GetProcAddress(GetModuleHandleW(L"kernel32"), "SetThreadStackGuarantee");
    ULONG spare_stack = 1 << 17;
    if (guarantee) {
        ((BOOL(WINAPI *)(ULONG *))(void (*)(void))guarantee)(&spare_stack);
    }
    signal(SIGABRT, on_abort);
    AddVectoredExceptionHandler(1, on_any_exception);
    AddVectoredExceptionHandler(0, on_fatal_exception);
}

/* Whether `work` ended without touching memory that is not there. */
__attribute__((noinline)) static int survives(void (*work)(const void *), const void *data) {
    CONTEXT here;
    CONTEXT *volatile outer = recovery;
    volatile int tries = 0;
    RtlCaptureContext(&here);
    if (tries++ == 0) {
        recovery = &here;
        work(data);
    }
    recovery = outer;
    return tries == 1;
}

/* That of a judge. Windows itself gives less. */
static size_t stack_without_us(void) {
    return 8 << 20;
}

/* The linker has done it. */
static void enlarge_stacks(size_t bytes) {
    (void)bytes;
}
