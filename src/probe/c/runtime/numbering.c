/* Addresses differ from run to run; their numbers, in the order of first sight, do not. Each
 * series, such as the pointers to one type, counts from 1, and keeps its count under no address. */

struct numbered {
    const void *address;
    size_t series;
    int number;
};

static struct numbered *numbers;
static size_t numbers_room, numbers_used;

static struct numbered *slot_for(const void *address, size_t series) {
    size_t slot = (size_t)(((size_t)address + series) * 0x9E3779B97F4A7C15ull >> 32);
    for (;; slot++) {
        struct numbered *found = &numbers[slot & (numbers_room - 1)];
        if (!found->number || (found->address == address && found->series == series)) {
            found->address = address;
            found->series = series;
            return found;
        }
    }
}

static void make_room_for_numbers(void) {
    struct numbered *old = numbers;
    size_t old_room = numbers_room;
    numbers_room = old_room ? 2 * old_room : 256;
    numbers = (struct numbered *)calloc(numbers_room, sizeof *old);
    if (!numbers) {
        _Exit(1);
    }
    for (size_t i = 0; i < old_room; i++) {
        if (old[i].number) {
            slot_for(old[i].address, old[i].series)->number = old[i].number;
        }
    }
    free(old);
}

static int number_of(const void *address, size_t series) {
    lock();
    if (2 * numbers_used >= numbers_room) {
        make_room_for_numbers();
    }
    if (!slot_for(address, series)->number) {
        int next = ++slot_for(NULL, series)->number;
        slot_for(address, series)->number = next;
        numbers_used += next == 1 ? 2 : 1;
    }
    int number = slot_for(address, series)->number;
    unlock();
    return number;
}
