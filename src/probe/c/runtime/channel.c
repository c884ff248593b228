/* The probe's end of the event channel, which `probe/channel.rs` describes, and the text in which
 * each thread puts its records together. */

static char *channel;
static size_t channel_used;
static char channel_lock;
static int threads_seen, last_thread;

static __thread int thread_number = -1;
static __thread int locks_held;

/* A stack: a call's result waits in it while the calls of its destructors come and go. */
static __thread char *text;
static __thread size_t text_length, text_room;

static void put_char(char character) {
    if (text_length == text_room) {
        text_room = 2 * text_room + 4096;
        text = (char *)realloc(text, text_room);
        if (!text) {
            _Exit(1);
        }
    }
    text[text_length++] = character;
}

static void put(const char *words) {
    while (*words) {
        put_char(*words++);
    }
}

static void put_digits(unsigned long long number) {
    if (number > 9) {
        put_digits(number / 10);
    }
    put_char((char)('0' + number % 10));
}

static void put_field(int number) {
    put_char('\t');
    put_digits((unsigned)number);
}

/* A thread may take it again, as it does when it crashes while it holds it. */
static void lock(void) {
    if (locks_held++ == 0) {
        while (__atomic_test_and_set(&channel_lock, __ATOMIC_ACQUIRE)) {
            wait_a_moment();
        }
    }
}

static void unlock(void) {
    if (--locks_held == 0) {
        __atomic_clear(&channel_lock, __ATOMIC_RELEASE);
    }
}

static void transmit(size_t start, size_t end) {
    volatile char *bytes = channel;
    while (start < end) {
        if (channel_used == RECURSEE_CHANNEL_BYTES) {
            while (__atomic_load_n(channel, __ATOMIC_ACQUIRE)) {
                wait_a_moment();
            }
            channel_used = 0;
        }
        bytes[channel_used++] = text[start++];
    }
}

/* Sends the text from `start` on as a record, and takes it off the stack. */
static void send_from(size_t start) {
    put_char('\n');
    size_t end = text_length;
    if (!is_forked) {
        lock();
        thread_number = thread_number < 0 ? threads_seen++ : thread_number;
        if (thread_number != last_thread) {
            put("thread");
            put_field(last_thread = thread_number);
            put_char('\n');
            transmit(end, text_length);
        }
        transmit(start, end);
        unlock();
    }
    text_length = start;
}

static void send_word(const char *word) {
    size_t start = text_length;
    put(word);
    send_from(start);
}
