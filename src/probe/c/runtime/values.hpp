// C++ values, told apart by what their types offer, since no header of the library is included.

#include "probe.h"

namespace recursee {

template <bool, class Type = void> struct If {};
template <class Type> struct If<true, Type> { typedef Type type; };

// Of two overloads that fit, the one with the higher rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> struct Kind {
    enum { value = recursee_unknown };
};
template <class T> struct Kind<const T> : Kind<T> {};
template <class T> struct Kind<volatile T> : Kind<T> {};
template <class T> struct Kind<const volatile T> : Kind<T> {};
template <class T> struct Kind<T *> {
    enum { value = recursee_pointer };
};

#define RECURSEE_KIND_OF(Type, kind) \
    template <> struct Kind<Type> { \
        enum { value = kind }; \
    };
#define RECURSEE_INTEGER(Type) \
    RECURSEE_KIND_OF(signed Type, recursee_signed) \
    RECURSEE_KIND_OF(unsigned Type, recursee_unsigned)
RECURSEE_INTEGER(char)
RECURSEE_INTEGER(short)
RECURSEE_INTEGER(int)
RECURSEE_INTEGER(long)
RECURSEE_INTEGER(long long)
#ifdef __SIZEOF_INT128__
RECURSEE_INTEGER(__int128)
#endif
RECURSEE_KIND_OF(wchar_t, recursee_unsigned)
RECURSEE_KIND_OF(bool, recursee_boolean)
RECURSEE_KIND_OF(char, recursee_character)
RECURSEE_KIND_OF(float, recursee_real)
RECURSEE_KIND_OF(double, recursee_real)
RECURSEE_KIND_OF(long double, recursee_real)
RECURSEE_KIND_OF(char *, recursee_string)
RECURSEE_KIND_OF(const char *, recursee_string)

template <class T> constexpr int kind_of() {
    return __is_enum(T) ? int(recursee_signed) : int(Kind<T>::value);
}

// The runtime finds the type's name in this.
template <class T> const char *spelled() {
    return __PRETTY_FUNCTION__;
}
template <class T> struct Label {
    static const char *text() {
        return spelled<T>();
    }
};
template <class T> struct Label<T *> {
    static const char *text() {
        return __is_class(T) ? spelled<T>() : "";
    }
};

// A class may have an `operator&` of its own.
template <class T> const void *address_of(const T &value) {
    return const_cast<const char *>(&reinterpret_cast<const volatile char &>(value));
}

template <class Work> void call_erased(const void *work) {
    (*static_cast<const Work *>(work))();
}

template <class T> void write(const T &value);

template <class T> void write_as(const T &value, Rank<0>) {
    recursee_scalar(kind_of<T>(), recursee::address_of(value), sizeof value, Label<T>::text());
}

// A node's label has the first of these fields that it has, if that is a number or a text.
template <class T> auto is_data(const T &) -> typename If<kind_of<T>() <= recursee_string>::type;
template <class T> auto is_data(const T &text) -> decltype(void(text.c_str()));

#define RECURSEE_FIELD(field, rank) \
    template <class T> \
    auto write_data(const T *node, Rank<rank>)->decltype(recursee::is_data(node->field)) { \
        recursee_words("("); \
        recursee::write(node->field); \
        recursee_words(")"); \
    }
RECURSEE_FIELD(val, 5)
RECURSEE_FIELD(value, 4)
RECURSEE_FIELD(data, 3)
RECURSEE_FIELD(key, 2)
RECURSEE_FIELD(item, 1)
inline void write_data(const void *, Rank<0>) {}

template <class T, class = typename If<__is_class(T)>::type>
void write_as(T *const &node, Rank<1>) {
    recursee::write_as(node, Rank<0>());
    auto add_data = [&] { recursee::write_data(node, Rank<5>()); };
    if (node) {
        recursee_if_possible(call_erased<decltype(add_data)>, &add_data);
    }
}

inline void write_as(decltype(nullptr), Rank<0>, int = 0) {
    recursee_words("NULL");
}

template <class T, class = typename T::iterator_category> void write_as(const T &, Rank<1>) {
    recursee_scalar(recursee_unknown, nullptr, 0, "iterator");
}

template <class Iterator, class End>
void write_items(const char *opening, Iterator item, End end, const char *closing) {
    recursee_words(opening);
    for (recursee_size index = 0; item != end && recursee_next_item(index); ++item, ++index) {
        recursee::write(*item);
    }
    recursee_words(closing);
}

template <class T, recursee_size N> void write_as(const T (&items)[N], Rank<2>) {
    recursee::write_items("[", &items[0], &items[0] + N, "]");
}

template <recursee_size N> void write_as(const char (&text)[N], Rank<3>) {
    recursee_text(text, N, true);
}

// A class of the program's own may have `begin`, but hardly all that a standard container has.
template <class T, class = typename T::value_type, class = typename T::const_reference,
          class = typename T::size_type>
auto write_as(const T &items, Rank<2>) -> decltype(void(items.begin() != items.end())) {
    recursee::write_items("[", items.begin(), items.end(), "]");
}

template <class T, class = typename T::key_type, class = typename T::allocator_type>
void write_as(const T &set, Rank<3>) {
    recursee::write_items("{", set.begin(), set.end(), "}");
}

template <class T, class = typename T::mapped_type, class = typename T::allocator_type>
void write_as(const T &map, Rank<4>) {
    recursee_size index = 0;
    recursee_words("{");
    for (auto entry = map.begin(); entry != map.end() && recursee_next_item(index++); ++entry) {
        recursee::write(entry->first);
        recursee_words(": ");
        recursee::write(entry->second);
    }
    recursee_words("}");
}

template <class T, class = typename T::traits_type>
auto write_as(const T &text, Rank<5>) -> decltype(recursee_text(text.data(), text.size(), false)) {
    recursee_text(text.data(), text.size(), false);
}

// A stack or a queue keeps its items in a protected member.
template <class T> struct Adaptor : T {
    static const typename T::container_type &items(const T &adaptor) {
        return adaptor.*&Adaptor::c;
    }
};

template <class T, class = typename T::container_type, class = typename T::size_type>
void write_as(const T &adaptor, Rank<6>) {
    recursee::write(Adaptor<T>::items(adaptor));
}

// Lets `get<0>(tuple)` be read as a call, which then finds `std::get`.
template <int> void get();

template <int I, int N> struct Members {
    template <class T> static void write_from(const T &tuple) {
        if (recursee_next_item(I)) {
            recursee::write(get<I>(tuple));
            Members<I + 1, N>::write_from(tuple);
        }
    }
};
template <int N> struct Members<N, N> {
    template <class T> static void write_from(const T &) {}
};

template <template <class...> class Tuple, class... Types>
auto write_as(const Tuple<Types...> &tuple, Rank<7>) -> decltype(void(get<0>(tuple))) {
    recursee_words("(");
    Members<0, sizeof...(Types)>::write_from(tuple);
    recursee_words(")");
}

// A variant has `get` too, but it throws.
template <class T>
auto write_as(const T &variant, Rank<8>) -> decltype(void(variant.valueless_by_exception())) {
    recursee::write_as(variant, Rank<0>());
}

template <class T, class = typename T::value_type>
auto write_as(const T &optional, Rank<9>) -> decltype(void(optional.has_value())) {
    optional.has_value() ? recursee::write(*optional) : recursee_words("nullopt");
}

template <class T, class = typename T::element_type>
auto write_as(const T &owner, Rank<10>) -> decltype(void(owner.get())) {
    recursee::write(owner.get());
}

template <class T, class = typename T::reference>
auto write_as(const T &bits, Rank<11>) -> decltype(void(bits.to_ullong())) {
    recursee_size index = bits.size();
    while (index > 0 && recursee_next_item(0)) {
        recursee_words(bits[--index] ? "1" : "0");
    }
}

// What a `vector<bool>` gives for an item.
template <class T>
auto write_as(const T &bit, Rank<12>) -> decltype(void(T(bit).flip()), void(bool(bit))) {
    recursee::write(bool(bit));
}

template <class T> void write(const T &value) {
    recursee::write_as(value, Rank<12>());
}

template <class T> void write_erased(const void *value) {
    recursee::write(*static_cast<const T *>(const_cast<void *>(value)));
}

template <class T> void show(const T &value) {
    const void *address = recursee::address_of(value);
    if (kind_of<T>() >= recursee_pointer) {
        recursee_compound(write_erased<T>, address);
    } else {
        recursee_value(kind_of<T>(), address, sizeof value, Label<T>::text());
    }
}

template <class Result, class... Arguments> void show(Result (&function)(Arguments...)) {
    recursee::show(&function);
}

inline void write_rest(recursee_size) {}

template <class First, class... Rest>
void write_rest(recursee_size index, const First &first, const Rest &...rest) {
    if (recursee_next_item(index)) {
        recursee::write(first);
        write_rest(index + 1, rest...);
    }
}

template <class... Types> void show_pack(const Types &...values) {
    auto write_all = [&] {
        recursee_words("(");
        recursee::write_rest(0, values...);
        recursee_words(")");
    };
    recursee_compound(call_erased<decltype(write_all)>, &write_all);
}

template <class T> double number(const T &value) {
    return recursee_number(kind_of<T>(), recursee::address_of(value), sizeof value);
}

} // namespace recursee
