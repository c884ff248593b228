/* What the instrumented functions call as they run. This is the hot path. */

/* As in `study/marks.rs`. */
enum {
    PRINTS = 1,
    READS = 2,
    CHANGES = 4,
    ASSIGNS = 8,
    RETURNS = 16,
    LOOKS_UP = 32,
    STORES = 64,
    PASSES = 128,
    ENDS = 256,
    DECIDES = 512,
    DECIDER_SHIFT = 10
};

enum {
    /* In the last so many calls before a limit, the distance to the base case is measured. */
    LAST_STRETCH = 40,
    /* A frame is larger with the probe in it, and without optimisation. So the stack overflows
     * only at twice its size, with this many more bytes a call. */
    PROBES_SHARE = 256
};

static int has_started, wants_only_results, has_input_run_out, last_reading_line;
static unsigned long long readings;
static size_t allowed_stack;
static int deepest;

static __thread struct recursee_place now;
static __thread int depth, is_first_thread;
/* While it is set, the program's code runs only for the probe's sake, and is not reported. */
static __thread int is_busy;
/* For lines: whether anything but a number in a variable may have changed. */
static __thread int is_dirty;
static __thread size_t record_start;
static __thread const char *watched;
static __thread int has_withheld;
/* The exception that is on its way up, and the line that threw it. */
static __thread char error[200];
static __thread int error_line;

static void report_failure(const char *kind, int line, const char *words) {
    size_t start = text_length;
    put("failed\t");
    put(kind);
    put_field(line);
    put_char('\t');
    put(words);
    send_from(start);
}

static void crashed(const char *kind, const char *name) {
    static __thread int times;
    is_busy = 1;
    if (times++ == 0) {
        collect_output(now.line);
    }
    if (times < 3) {
        report_failure(kind, now.line, name);
    }
    _Exit(1);
}

static void finish(void) {
    is_busy = 1;
    collect_output(now.line);
    is_busy = 0;
}

#ifdef __cplusplus
static void start_library(void);
#endif

/* Before the program's own globals are made, where the system has priorities. */
__attribute__((constructor(101))) static void start_probe(void) {
    if (has_started) {
        return;
    }
    has_started = is_first_thread = 1;
    wants_only_results = getenv("RECURSEE_ONLY_RESULTS") != NULL;
    thread_number = threads_seen++;
    /* Code that we do not see may print before the first call, as a header's globals do. */
    now.flags = PRINTS;
    stack_start = (const char *)__builtin_frame_address(0);
    channel = map_channel(RECURSEE_CHANNEL_BYTES);
    if (!channel || !capture_output()) {
        perror("recursee");
        _Exit(1);
    }
    enlarge_stacks(RECURSEE_STACK_BYTES);
    allowed_stack = 2 * stack_without_us();
    catch_crashes();
#ifdef __cplusplus
    start_library();
#endif
    atexit(finish);
    errno = 0;
}

int recursee_run(void) {
    int number = 0;
    for (const char *digit = getenv("RECURSEE_RUN"); digit && *digit; digit++) {
        number = 10 * number + (*digit - '0');
    }
    return number;
}

/* Reports what the running statement has done so far. */
static void catch_up(void) {
    if (now.flags & PRINTS) {
        collect_output(now.line);
    }
    if (now.flags & READS) {
        send_word("read");
        now.flags &= ~READS;
    }
}

static void end_lines(struct recursee_call *call);

static void note_effect(struct recursee_call *call) {
    is_dirty |= !call->has_lines;
    if (!call->has_effect) {
        call->has_effect = 1;
        send_word("effect");
    }
}

/* A `longjmp` leaves calls without a word. */
static void return_to(const struct recursee_call *call) {
    for (; depth > call->depth; depth--) {
        size_t start = text_length;
        put("raise");
        put_field(now.line);
        put("\tlongjmp");
        send_from(start);
        forget_arrays_from(depth);
        now.line = now.flags = 0;
    }
}

/* In bytes, and never less than none. */
static size_t stack_left(size_t used) {
    size_t allowed = allowed_stack + (size_t)depth * PROBES_SHARE;
    return allowed > used ? allowed - used : 0;
}

/* Not by a variable's address, which a sanitizer may put on the heap. */
static size_t stack_used(void) {
    const char *here = (const char *)__builtin_frame_address(0);
    return is_first_thread && here < stack_start ? (size_t)(stack_start - here) : 0;
}

int recursee_enter(struct recursee_call *call, int function, int line, int gives_value,
                   const void *receiver) {
    call->depth = 0;
    call->freed = NULL;
    call->is_silencing = 0;
    if (is_busy) {
        return 0;
    }
    is_busy = 1;
    if (wants_only_results && depth > 0) {
        call->is_silencing = 1;
        now.flags |= PRINTS;
        return 0;
    }
    start_probe();
    catch_up();
    if (stack_left(stack_used()) == 0) {
        allowed_stack = 2 * stack_without_us();
        if (stack_left(stack_used()) == 0) {
            crashed("overflow", OVERFLOW_NAME);
        }
    }
    call->caller = now;
    call->depth = ++depth;
    now.base = call->base = (unsigned)text_length;
    call->gives_value = (char)gives_value;
    call->decider = call->has_effect = call->has_stored = call->has_raised = 0;
    call->has_lines = call->is_storing = 0;
    deepest = depth > deepest ? depth : deepest;
    put("call");
    put_field(function);
    put_field(now.site);
    put_field(receiver ? number_of(receiver, RECEIVER_SERIES) : 0);
    now.line = now.site = line;
    now.flags = 0;
    return 1;
}

int recursee_begin(struct recursee_call *call) {
    send_from(call->base);
    is_busy = 0;
    size_t used = stack_used();
    return depth > RECURSEE_MAX_DEPTH - LAST_STRETCH ||
           stack_left(used) * (size_t)depth < LAST_STRETCH * used;
}

void recursee_gauge(const char *line_and_relation, double gap) {
    size_t start = text_length;
    put("gap\t");
    put(line_and_relation);
    put_char('\t');
    gap == gap ? put_real(gap, 0) : put("?");
    send_from(start);
}

void recursee_object(int index, const void *address) {
    size_t start = text_length;
    put("object");
    put_field(index);
    put_field(number_of(address, ARGUMENT_SERIES));
    send_from(start);
}

int recursee_at(struct recursee_call *call, int line, int flags) {
    if (is_busy || !call->depth) {
        /* Showing a value has led into the program's own code, which may only read. */
        if (recovery && flags & (PRINTS | READS | CHANGES | ASSIGNS)) {
            has_withheld = 1;
            recursee_no_value();
        }
        return 0;
    }
    is_busy = 1;
    catch_up();
    return_to(call);
    if (call->freed) {
        note_freed(call);
    }
    text_length = now.base = call->base;
    if (now.flags & ASSIGNS || flags & CHANGES) {
        note_effect(call);
    }
    if (flags & PASSES) {
        put("evidence\tpassed");
        put_field(line);
        send_from(call->base);
    }
    if (flags & READS) {
        last_reading_line = line;
        readings++;
        send_word("waiting");
    }
    call->decider = flags & DECIDES ? flags >> DECIDER_SHIFT : call->decider;
    if (flags & STORES) {
        call->has_stored = 1;
        send_word("memoised");
    }
    now.line = now.site = line;
    now.flags = flags;
    error_line = 0;
    return is_busy = 0;
}

int recursee_from(int line) {
    now.site = is_busy ? now.site : line;
    return 1;
}

int recursee_open_result(void) {
    if (is_busy) {
        return 0;
    }
    text_length = now.base;
    return is_busy = 1;
}

void recursee_close_result(void) {
    is_busy = 0;
}

int recursee_open_note(const char *moment_and_name) {
    if (is_busy) {
        return 0;
    }
    is_busy = 1;
    has_no_value = has_withheld = 0;
    record_start = text_length;
    put(watched = moment_and_name);
    return 1;
}

int recursee_open_receiver(const void **only_one, const void *receiver) {
    if (*only_one == receiver || is_busy) {
        return 0;
    }
    /* From the second on, no receiver is equal to it. */
    *only_one = *only_one ? (const void *)only_one : receiver;
    is_receiver = 1;
    return recursee_open_note("receiver");
}

void recursee_close_note(void) {
    if (!has_no_value) {
        send_from(record_start);
    }
    text_length = record_start;
    if (has_withheld && !is_receiver) {
        put("withheld");
        put(watched + sizeof "opening" - 1);
        send_from(record_start);
    }
    is_busy = is_receiver = 0;
}

/* Going on would compute with a variable that nothing has set. A later read may be a pause, or may
 * mean the end of the input to leave its variable as it is. */
static void run_out_of_input(int is_checked) {
    has_input_run_out = 1;
    if (!is_checked && readings == 1 && deepest <= depth) {
        crashed("no-input", "EOF");
    }
}

int recursee_scanned(int count, int is_checked) {
    if (count == EOF) {
        run_out_of_input(is_checked);
    }
    return count;
}

void recursee_reopened(const void *stream, const char *file) {
    if (!stream) {
        crashed("no-file", file);
    }
}

void recursee_leave(struct recursee_call *call) {
    if (!call->depth) {
        is_busy = is_busy && !call->is_silencing;
        return;
    }
    is_busy = 1;
    catch_up();
    return_to(call);
    note_freed(call);
    if (call->has_lines) {
        end_lines(call);
    }
    forget_arrays_from(depth);
    if (now.flags & ASSIGNS && !call->has_raised) {
        note_effect(call);
    }
    size_t start = text_length, result_end = call->has_raised ? call->base : start;
    if (call->decider) {
        put("stopped");
        put_field(call->decider);
        send_from(start);
    }
    int gives_up = deepest == 1 && has_input_run_out && result_end > call->base &&
                   text[call->base + 1] != '0';
    put(call->has_raised                            ? "raise"
        : now.flags & ENDS                          ? "end"
        : now.flags & LOOKS_UP && !call->has_stored ? "cached"
                                                    : "return");
    put_field(now.line);
    for (size_t i = call->base; i < result_end; i++) {
        put_char(text[i]);
    }
    if (call->has_raised) {
        put_char('\t');
        put(error);
    } else if (call->gives_value && result_end == call->base && !(now.flags & (RETURNS | ENDS))) {
        /* The `return` was inside a macro. */
        put("\t~?");
    }
    send_from(start);
    /* As in `if (scanf("%d", &n) != 1) return 1;`. */
    if (gives_up) {
        report_failure("no-input", last_reading_line, "EOF");
    }
    text_length = call->base;
    now = call->caller;
    depth--;
    is_busy = 0;
}
