/* What an instrumented C or C++ file calls. It includes no header, and so takes no name from the
 * program. Its macros use no type keyword, which a `#define int long long` would change. */

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ recursee_size;

/* The statement that is running. `flags` are those of `study/marks.rs`. */
struct recursee_place {
    int line, site, flags;
    /* Where its call's result starts in the thread's text. */
    unsigned base;
};

struct recursee_call {
    struct recursee_place caller;
    /* 0 for a call that only the probe has caused. */
    int depth;
    /* Its `base`, for after a `longjmp`. */
    unsigned base;
    /* The number of the statement that may have stopped it, or 0. */
    int decider;
    /* What its running statement has freed. */
    const void *freed;
    char gives_value, has_effect, has_stored, has_raised;
    /* The second is whether its running statement may change what a variable leads to. */
    char has_lines, is_storing;
    /* Whether it is the outermost of the calls that are left out where only results are wanted. */
    char is_silencing;
};

enum recursee_kind {
    recursee_signed,
    recursee_unsigned,
    recursee_boolean,
    recursee_character,
    recursee_real,
    recursee_string,
    recursee_pointer,
    recursee_unknown
};

/* What is known of a struct, or of the one that a pointer leads to. */
struct recursee_shape {
    const char *label;
    /* Null if its fields are unknown. */
    void (*put_fields)(const void *);
};

/* Where an array is. Only one that is pointed to comes without its size. */
enum { recursee_by_itself, recursee_in_a_field, recursee_pointed_to };

/* Which of its job's runs this is. */
int recursee_run(void);

/* If `enter` gives true, the arguments follow, and then `begin`, which asks for the gauges. */
int recursee_enter(struct recursee_call *call, int function, int line, int gives_value,
                   const void *receiver);
int recursee_begin(struct recursee_call *call);
void recursee_gauge(const char *line_and_relation, double gap);
/* With the gauges: where an argument is, which may be too large to be told apart by its text. */
void recursee_object(int index, const void *address);
/* Before each statement. It gives false, so that it can be the test of an `if`. */
int recursee_at(struct recursee_call *call, int line, int flags);
/* The line of a call that is not on its statement's first. It gives true. */
int recursee_from(int line);
/* If an `open` gives true, one value follows, and then its `close`. */
int recursee_open_result(void);
void recursee_close_result(void);
int recursee_open_note(const char *moment_and_name);
/* `only_one` is a variable that the method keeps for this. */
int recursee_open_receiver(const void **only_one, const void *receiver);
void recursee_close_note(void);
void recursee_leave(struct recursee_call *call);
/* Takes and gives back what a `scanf` gave. */
int recursee_scanned(int count, int is_checked);
/* Takes what a `freopen` of standard input gave. */
void recursee_reopened(const void *stream, const char *file);

/* Each takes an address, and gives it back. */
void *recursee_allocated(struct recursee_call *call, const volatile void *address);
void *recursee_freeing(struct recursee_call *call, const volatile void *address);
/* An array whose items all have values, until this call ends. A global has no call. */
void recursee_declared(const struct recursee_call *call, const volatile void *start,
                       recursee_size size, recursee_size item_size);

void recursee_value(int kind, const volatile void *value, recursee_size size,
                    struct recursee_shape shape);
/* After `rank` come the sizes of the array, of a row of it, and so on down to one item. */
void recursee_array(int place, const char *label, int kind, struct recursee_shape shape,
                    const volatile void *items, int rank, ...);
/* Inside a value: a field's name, and what follows it. */
void recursee_field(const char *name);
void recursee_part(int kind, const volatile void *value, recursee_size size,
                   struct recursee_shape shape);
void recursee_token(const char *token);
/* For a note: the address if it can be read. Else one of zeros, and the note is not sent. */
void *recursee_readable(const volatile void *address, recursee_size size);
/* Not a number, if the value is none. */
double recursee_number(int kind, const volatile void *value, recursee_size size);

/* For lines. `calling` comes before `enter`, and `lines` after `begin`. */
void recursee_calling(void);
void recursee_lines(struct recursee_call *call);
/* Before each statement, with the numbers of `study/lines.rs`. It gives false. */
int recursee_line(struct recursee_call *call, int line, int position, int flags);
/* At the end of a block that has variables. */
void recursee_look(struct recursee_call *call);
/* A variable exists from position `start` to `end`, or all through the call if both are 0. */
void recursee_see(struct recursee_call *call, const char *name, int flags, int start, int end,
                  int kind, const volatile void *address, recursee_size size,
                  struct recursee_shape shape, void (*write)(const void *));
/* As `recursee_array`. If the array's size is 0, `items` is where a pointer to them is. */
void recursee_see_array(struct recursee_call *call, const char *name, int flags, int start, int end,
                        int kind, struct recursee_shape shape, const volatile void *items, int rank,
                        ...);
/* These bytes are about to get a value; with size 0, any of their variable's. It gives `address`. */
void *recursee_setting(struct recursee_call *call, recursee_size size, const volatile void *address);
void recursee_begins(struct recursee_call *call, int formula);
/* Index -1 is the result. If it gives true, one value follows, and then the `close`. */
int recursee_open_operand(struct recursee_call *call, int formula, int index);
void recursee_close_operand(void);
int recursee_tested(struct recursee_call *call, int formula, int holds);

/* For `values.hpp`. */
void recursee_compound(void (*write)(const void *), const void *value);
void recursee_text(const char *text, recursee_size most, int ends_at_zero);
/* How many items of a container to send, if each is so many cells. */
recursee_size recursee_share(recursee_size count, recursee_size width);
int recursee_take_cell(void);
/* -1 is for an unknown number. */
void recursee_close(recursee_size left_out);
/* For a note: it is not sent if `work` crashes, or calls `recursee_no_value`. */
void recursee_attempt(void (*work)(const void *), const void *data);
void recursee_no_value(void);

#ifdef __cplusplus
/* Inside a `catch (...)`. */
void recursee_raise(struct recursee_call *call);
/* Likewise, in a `main` that nothing of the program has called. */
void recursee_terminate(void);
void recursee_raise_if_unwinding(struct recursee_call *call);
/* Around a `cin >> n` whose success the program does not test. */
void recursee_check_input(void);
}
#else

/* An argument's address is taken. */
#define register

#define RECURSEE_FRAME \
    struct recursee_call recursee_frame __attribute__((__cleanup__(recursee_leave)))

typedef char recursee_char;
typedef unsigned char recursee_u8;
typedef unsigned short recursee_u16;
typedef unsigned recursee_u32;
typedef unsigned long recursee_ulong;
typedef unsigned long long recursee_u64;

/* gcc and clang number the classes of types alike: integers 1 to 4, pointers 5, reals 8. */
#define RECURSEE_CLASS(class) \
    ((class) < 5 ? recursee_signed \
     : (class) == 5 ? recursee_pointer \
     : (class) == 8 ? recursee_real \
                    : recursee_unknown)

#define RECURSEE_KIND(value) \
    _Generic((value), \
        _Bool: recursee_boolean, \
        recursee_char: recursee_character, \
        recursee_char *: recursee_string, \
        const recursee_char *: recursee_string, \
        recursee_u8: recursee_unsigned, \
        recursee_u16: recursee_unsigned, \
        recursee_u32: recursee_unsigned, \
        recursee_ulong: recursee_unsigned, \
        recursee_u64: recursee_unsigned, \
        default: RECURSEE_CLASS(__builtin_classify_type(value)))

#define RECURSEE_HAS_TYPE(value, Type) __builtin_types_compatible_p(__typeof__(value), Type)

/* These are chained, and the last is followed by a label. */
#define RECURSEE_SHAPE(value, number) \
    RECURSEE_HAS_TYPE(value, recursee_struct_##number) || \
            RECURSEE_HAS_TYPE(value, recursee_struct_##number *) || \
            RECURSEE_HAS_TYPE(value, const recursee_struct_##number *) \
        ? recursee_shape_##number:
#define RECURSEE_LABEL(label) ((struct recursee_shape){label, 0})

#define RECURSEE_SHOW(shape, variable) \
    recursee_value(RECURSEE_KIND(variable), &(variable), sizeof(variable), shape)

/* A typedef may hide that a field is an array, which a comma turns into a pointer. */
#define RECURSEE_PART(shape, field) \
    (RECURSEE_HAS_TYPE(field, __typeof__((0, field))) \
         ? recursee_part(RECURSEE_KIND(field), &(field), sizeof(field), shape) \
         : recursee_part(recursee_unknown, 0, 0, RECURSEE_LABEL("array")))

#define RECURSEE_BITS(field) \
    ({ \
        __auto_type recursee_copy = (field) + 0; \
        RECURSEE_PART(RECURSEE_LABEL(""), recursee_copy); \
    })

#define RECURSEE_SAFE(...) \
    ({ \
        __auto_type recursee_address = (__VA_ARGS__); \
        recursee_size recursee_bytes = sizeof *recursee_address; \
        (__typeof__(recursee_address))recursee_readable(recursee_address, recursee_bytes); \
    })

#define RECURSEE_WATCH(shape, ...) \
    ({ \
        __auto_type recursee_copy = (__VA_ARGS__); \
        RECURSEE_SHOW(shape, recursee_copy); \
    })

#define RECURSEE_OPERAND(formula, index, shape, ...) \
    ({ \
        __auto_type recursee_copy = ((void)0, __VA_ARGS__); \
        if (recursee_open_operand(&recursee_frame, formula, index)) { \
            RECURSEE_SHOW(shape, recursee_copy); \
            recursee_close_operand(); \
        } \
        recursee_copy; \
    })

#define RECURSEE_NUMBER(...) \
    ({ \
        __auto_type recursee_copy = (__VA_ARGS__); \
        recursee_number(RECURSEE_KIND(recursee_copy), &recursee_copy, sizeof recursee_copy); \
    })

#endif
