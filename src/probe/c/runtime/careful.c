/* Values that may not be there: behind a pointer, in an array, or asked for by `--watch`. */

int recursee_if_possible(void (*work)(const void *), const void *data) {
    size_t start = text_length;
    int is_possible = survives(work, data);
    text_length = is_possible ? text_length : start;
    return is_possible;
}

void recursee_attempt(void (*work)(const void *), const void *data) {
    has_no_value |= !survives(work, data);
}

static void touch(const void *address) {
    (void)*(const volatile char *)address;
}

/* It leaves the work in the same way as a crash. */
void recursee_no_value(void) {
    const void *volatile nowhere = NULL;
    touch(nowhere);
}

void *recursee_readable(const volatile void *address, size_t size) {
    static __thread void *zeros;
    static __thread size_t zeros_size;
    const char *first = (const char *)address;
    if (survives(touch, first) && survives(touch, first + (size ? size - 1 : 0))) {
        return (void *)first;
    }
    has_no_value = 1;
    if (size >= zeros_size) {
        zeros = calloc(1, zeros_size = size + 1);
    }
    return zeros;
}

/* A reference may lead nowhere, in a program that never follows it. */
void recursee_compound(void (*put_value)(const void *), const void *value) {
    start_value();
    if (!recursee_if_possible(put_value, value)) {
        text[value_start] = '~';
        put_char('?');
        has_no_value = 1;
    }
}

void recursee_data(int kind, const volatile void *field, size_t size) {
    if (kind <= recursee_string && survives(touch, (const void *)field)) {
        put_char('(');
        recursee_scalar(kind, field, size, "");
        put_char(')');
    }
}

struct array {
    int kind, rank;
    const volatile char *items;
    const size_t *sizes;
};

static void put_array(const void *whole) {
    const struct array *array = (const struct array *)whole;
    const size_t *sizes = array->sizes;
    if (array->rank == 0) {
        recursee_scalar(array->kind, array->items, sizes[0], "");
    } else if (array->rank == 1 && array->kind == recursee_character) {
        recursee_text((const char *)array->items, sizes[0], 1);
    } else {
        put_char('[');
        for (size_t i = 0; i * sizes[1] < sizes[0] && recursee_next_item(i); i++) {
            struct array item = {array->kind, array->rank - 1, array->items + i * sizes[1],
                                 sizes + 1};
            put_array(&item);
        }
        put_char(']');
    }
}

void recursee_array(int kind, const volatile void *items, const size_t *sizes, int rank) {
    struct array array = {kind, rank, (const volatile char *)items, sizes};
    recursee_compound(put_array, &array);
}
