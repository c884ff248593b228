/* Turns whatever reaches standard output into events, each with the line that printed it.
 *
 * Descriptor 1 is a file, which is emptied after each statement that may have printed. That works
 * for any way to print. Where a library's buffer can be read, that saves it the write. */

#ifdef __GLIBC__
#include <stdio_ext.h>
#endif

static char output_buffer[1 << 14];

/* The start of a character whose other bytes are yet to be printed. */
static char held_bytes[4];
static size_t held_length;

#ifdef __cplusplus
static void empty_streams(int line, int may_take);
#endif

static void send_printed(const char *word, int line, const char *bytes, size_t length) {
    size_t start = text_length;
    put(word);
    put_field(line);
    put_char('\t');
    for (size_t i = 0; i < held_length; i++) {
        put_char(held_bytes[i]);
    }
    for (size_t i = 0; i < length; i++) {
        bytes[i] ? put_char(bytes[i]) : put("\xE2\x90\x80");
    }
    size_t begun = 1;
    while (begun < 3 && (text[text_length - begun] & 0xC0) == 0x80) {
        begun++;
    }
    held_length = *word == 't' && character_length(text[text_length - begun]) > begun ? begun : 0;
    text_length -= held_length;
    for (size_t i = 0; i < held_length; i++) {
        held_bytes[i] = text[text_length + i];
    }
    send_from(start);
}

static void printed(int line, const char *bytes, size_t length) {
    size_t start = 0;
    for (size_t end = 0; end < length; end++) {
        if (bytes[end] == '\n') {
            send_printed("line", line, bytes + start, end - start);
            start = end + 1;
        }
    }
    if (start < length) {
        send_printed("text", line, bytes + start, length - start);
    }
}

static void empty_file(int line) {
    static char room[1 << 16];
    size_t length;
    do {
        length = take_output(room, sizeof room);
        printed(line, room, length);
    } while (length == sizeof room);
}

/* False once the program has reopened `stdout`, or given it a buffer of its own. */
static int can_take_from_stdout(void) {
#ifdef __GLIBC__
    return stdout->_IO_buf_base == output_buffer && stdout->_mode <= 0;
#else
    return 0;
#endif
}

static void collect_output(int line) {
    if (is_forked) {
        return;
    }
    int programs_errno = errno, may_take = can_take_from_stdout();
#ifdef __GLIBC__
    /* Before our own, as a program that holds it would take them. */
    flockfile(stdout);
#endif
    lock();
    if (!may_take) {
        fflush(stdout);
    }
    empty_file(line);
#ifdef __GLIBC__
    if (may_take && __fpending(stdout) > 0) {
        printed(line, stdout->_IO_write_base, __fpending(stdout));
        __fpurge(stdout);
    }
#endif
#ifdef __cplusplus
    empty_streams(line, may_take);
#endif
    unlock();
#ifdef __GLIBC__
    funlockfile(stdout);
#endif
    errno = programs_errno;
}

static int capture_output(void) {
    fflush(stdout);
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
    return redirect_output();
}
