// What C++ adds to the runtime: `cout`, `cin` and exceptions.

#include <cxxabi.h>

#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <typeinfo>
#ifdef __GLIBCXX__
#include <ext/stdio_filebuf.h>
#endif

static std::terminate_handler usual_ending;
static __thread bool is_out_of_range;

// Reaches the protected members of any stream's buffer.
struct Pending : std::streambuf {
    static bool exists(std::streambuf *buffer) {
        return (buffer->*&Pending::pptr)() != (buffer->*&Pending::pbase)();
    }

    static void take(std::streambuf *buffer, int line) {
        char *start = (buffer->*&Pending::pbase)();
        int length = int((buffer->*&Pending::pptr)() - start);
        printed(line, start, size_t(length));
        (buffer->*&Pending::pbump)(-length);
    }
};

// After `sync_with_stdio(false)`, `cout` has a buffer of its own.
static void empty_streams(int line, int may_take) {
    std::streambuf *buffer = std::cout.rdbuf();
    if (!buffer || !Pending::exists(buffer)) {
        return;
    }
#ifdef __GLIBCXX__
    auto *own = dynamic_cast<__gnu_cxx::stdio_filebuf<char> *>(buffer);
    if (may_take && own && own->file() == stdout) {
        return Pending::take(buffer, line);
    }
#endif
    (void)may_take;
    buffer->pubsync();
    empty_file(line);
}

void recursee_check_input(void) {
    if (std::cin.fail() && std::cin.eof()) {
        run_out_of_input(false);
    }
}

static void set_error(const char *type, const char *reason) {
    snprintf(error, sizeof error, "%s%s%s", type, *reason ? ": " : "", reason);
    for (char *at = error; *at; at++) {
        *at = static_cast<unsigned char>(*at) < ' ' ? ' ' : *at;
    }
}

static void describe_exception() {
    set_error("exception", "");
    is_out_of_range = false;
#if __cpp_exceptions
    // A thread that is being cancelled has none, and that must not be caught for good.
    if (!std::current_exception()) {
        return;
    }
    const char *mangled = abi::__cxa_current_exception_type()->name();
    char *spelled = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    const char *type = spelled ? spelled : mangled;
    try {
        throw;
    } catch (const std::exception &thrown) {
        is_out_of_range = dynamic_cast<const std::out_of_range *>(&thrown);
        set_error(type, thrown.what());
    } catch (const std::string &thrown) {
        set_error("std::string", thrown.c_str());
    } catch (const char *thrown) {
        set_error("const char*", thrown ? thrown : "");
    } catch (int thrown) {
        set_error(type, std::to_string(thrown).c_str());
    } catch (...) {
        set_error(type, "");
    }
    free(spelled);
#endif
}

void recursee_raise(recursee_call *call) {
    if (call->depth) {
        is_busy = 1;
        describe_exception();
        error_line = error_line ? error_line : now.line;
        call->has_raised = 1;
        is_busy = 0;
    }
}

void recursee_raise_if_unwinding(recursee_call *call) {
#if __cpp_lib_uncaught_exceptions
    call->has_raised = std::uncaught_exceptions() > 0;
#else
    call->has_raised = std::uncaught_exception();
#endif
    if (call->has_raised && !error_line) {
        set_error("exception", "");
        error_line = now.line;
    }
}

static void on_terminate() {
    is_busy = 1;
    collect_output(now.line);
    describe_exception();
    const char *kind = is_out_of_range ? "out-of-range" : "error";
    report_failure(kind, error_line ? error_line : now.line, error);
    usual_ending();
}

// With MinGW, an exception that is thrown on from `main` would not get to the handler.
void recursee_terminate(void) {
    if (depth == 1 && std::current_exception()) {
        std::terminate();
    }
}

static void start_library(void) {
    static std::ios_base::Init streams;
    usual_ending = std::set_terminate(on_terminate);
}
