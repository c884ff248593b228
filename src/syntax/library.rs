//! The names in the libraries of C, C++ and Java, by what they do.

pub const PURE: &str = "
    abs fabs llabs labs max min fmax fmin pow sqrt floor ceil round log log2 log10 exp gcd __gcd
    strlen strcmp strncmp strchr atoi stoi stoll to_string isalpha isdigit isalnum isspace isupper
    islower toupper tolower assert static_cast make_pair make_tuple string vector pair size length
    empty isEmpty at get front back top peek begin end rbegin rend find count contains containsKey
    getOrDefault substr substring c_str charAt equals equalsIgnoreCase compareTo indexOf startsWith
    endsWith repeat trim split toCharArray toString valueOf parseInt parseLong format copyOf
    copyOfRange subList asList of multiply subtract divide mod shiftLeft intValue longValue
    accumulate max_element min_element lower_bound upper_bound setw setfill setprecision clone";
pub const PRINTERS: &str = "
    printf printf_s fprintf puts fputs putchar putc fputc fflush print println write newLine flush";
pub const MUTATORS: &str = "
    push_back pop_back emplace_back emplace push pop insert erase clear resize assign swap sort
    reverse fill memset memcpy strcpy strcat malloc calloc free add addAll addLast remove removeLast
    put set offer poll";
pub const READERS: &str = "scanf scanf_s getchar gets gets_s getch _getch read system";
