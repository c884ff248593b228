## A problem names its cause, then the next step.

error-prefix = error:
note-prefix = note:
recap-prefix = In short:
did-you-mean = Did you mean { $word }?

usage-unknown-command =
    '{ $word }' is not a command.
    The commands are { $commands }.
usage-unknown-option = '{ $option }' is not an option or argument here.
usage-option-elsewhere = { $option } does not apply here. It can go after: { $commands }.
usage-missing-value = { $option } needs a value after it.
usage-invalid-value = { $option } cannot be '{ $value }'. Choose from { $values }.
usage-takes-no-value = { $option } takes no value. Give it alone.
usage-conflict = { $option } cannot be used with { $other }. Leave one of them out.
usage-not-text = an argument is not valid text. Type it again, or switch the terminal to UTF-8.
usage-other = the command line could not be understood.
usage-see-help = For help: { $command } --help
language-unknown = '{ $text }' is not a language that recursee speaks. Use --lang en or --lang ko.

subject-missing =
    the subject is missing: a number of discs, or an example. For instance:
      recursee { $command } 3
subject-extra-word =
    '{ $word }' is one word too many: the Tower of Hanoi takes only the number of discs.
    To choose the pegs, use --pegs, --from and --to.
subject-unknown =
    '{ $word }' is neither a number of discs nor an example.
    For discs, write a whole number from 0 to { $most } in digits.
only-for-hanoi =
    '{ $command }' is only for the Tower of Hanoi. For this subject, try:
      recursee trace { $subject } --explain
      recursee explain { $subject }
discs-not-a-number =
    '{ $text }' is not a number of discs.
    Write a whole number from 0 to { $most } in digits.
discs-too-many =
    { $text } discs are too many.
    Choose from 0 to { $most }.

stdin-prompt = Number of discs:
stdin-empty =
    standard input holds no number of discs.
    Give one from 0 to 120 there, or on the command line: recursee moves 3
stdin-not-text =
    standard input is not a short text.
    It should hold only the number of discs, from 0 to 120.
stdin-several =
    standard input holds more than one word: '{ $text }'.
    It should hold only the number of discs, from 0 to 120.

pegs-not-three =
    --pegs needs three names, and '{ $text }' is not three.
    Separate them with commas: --pegs A,B,C
pegs-repeated =
    --pegs names '{ $name }' twice.
    Give three different names: --pegs A,B,C
pegs-bad-name =
    '{ $name }' cannot be a peg's name.
    Use 1 to { $most } visible characters.
pegs-unknown =
    there is no peg '{ $peg }'.
    The pegs are { $pegs }; --pegs gives them other names.
pegs-equal =
    the start and the goal are the same peg, { $peg }.
    Choose two different pegs from { $pegs }.

position-none =
    this run has no { $unit ->
        [move] moves
       *[step] steps
    }, so '{ $text }' cannot be found. Leave the option out, or use --step.
position-not-a-number =
    '{ $text }' is not a { $unit ->
        [move] move
       *[step] step
    } number.
    Choose from 1 to { $last }, written like 1000, 1e27 or last.
position-out-of-range =
    there is no { $unit ->
        [move] move
       *[step] step
    } { $text }.
    Choose from 1 to { $last }, or last.
limit-not-a-number =
    '{ $text }' is not a number of rows.
    Give --limit a whole number from 0 up, or all.
depth-invalid =
    '{ $text }' is not a depth.
    Give --depth a whole number from 1 up; the first call has depth 1.
too-many-rows =
    that is { $rows } rows, and the limit is { $most } (--limit all lifts it).
    Look at a part of it:
      recursee { $command } { $subject } --limit 20{ $arguments }
      recursee { $command } { $subject } --step { $step } --limit 20{ $arguments }
too-many-rows-fold =
    Or see the whole run with the deep calls folded:
      recursee trace { $subject } --depth 3{ $arguments }

template-field =
    the template has an unknown field, { $field }.
    The fields are {"{move}, {disc}, {from} and {to}"}.
template-brace =
    the template '{ $text }' has a brace without a partner.
    The fields are {"{move}, {disc}, {from} and {to}; {{ and }} print a brace"}.
template-no-field =
    the template '{ $text }' has no field, so every move would look the same.
    Use {"{move}, {disc}, {from} or {to}"}.
template-unprintable = the template '{ $text }' has a control character. Use visible text on one line.
judge-unknown =
    '{ $name }' is not a known judge.
    Choose from { $judges }.
judge-lists-no-moves =
    { $judge } lists no moves above { $most } discs.
    To see a part of the moves, leave --judge out.
judge-range = { $judge } only asks for { $least } to { $most } discs.

format-not-available =
    this result cannot be written as '{ $format }'.
    Choose from { $formats }.
format-use-tree = For a picture, use "recursee tree".
binary-to-terminal = { $format } cannot be shown in a terminal. Write it to a file: -o out.{ $format }
wrote-file = Wrote { $file }
cannot-write-file = cannot write '{ $file }'. Any file that was there is unchanged.
cannot-write-output = cannot write the output.
io-no-folder = Its folder does not exist. Create the folder, or choose another path.
io-no-permission = Writing there is not allowed. Close any program that has the file open, or choose another path.
io-in-use = Another program has the file open. Close it there and try again.
io-is-folder = That is a folder. Add a file name to it.
io-bad-name = The name is too long, or has a character that file names may not have. Choose another.
io-disk-full = The disk is full, or the file grew too large. Free some space, or write less with --limit.
io-no-program = The program is not there.
io-not-runnable = The system, or an antivirus program, does not let it run.
io-other = The system says: { $reason }. Try another path.

examples-are = The built-in examples are { $names }.
examples-unknown = '{ $name }' is not a built-in example.
examples-needs-name =
    name the example whose code you want. For example:
      recursee examples hanoi --code java
examples-no-variants = { $name } has no such version. Use --variant stack, or leave --variant out.
examples-java-name = its class is Main, so javac needs the file to be named Main.java.
example-count =
    { $count ->
        [0] { $name } was given no number.
        [1] { $name } was given one number.
       *[other] { $name } was given { $count } numbers.
    }
example-number = { $name } cannot take '{ $text }'.
example-comma = '{ $text }' could be one number or several. Leave the commas out, and put spaces between numbers.
example-advice =
    It takes { $takes }. For example:
      recursee { $command } { $sample }
too-many-nodes =
    that picture would have { $nodes } calls, and the limit is { $most }.
too-many-nodes-at-top =
    The program itself makes too many calls. Give it a smaller input, or see a part of the run:
      recursee trace { $subject } --limit 100{ $arguments }
too-many-nodes-fold =
    Fold the deep calls:
      recursee tree { $subject } --depth { $depth }{ $arguments }
too-many-nodes-share =
    Or draw each distinct call once:
      recursee tree { $subject } --shared{ $arguments }
picture-too-tangled =
    the arrows of that picture would have more than { $most } pieces, which nobody could follow.
    Use a smaller input or --depth, or show the tree as text.
png-too-large =
    the picture is { $width } by { $height } pixels, and a PNG may have 50 million.
    Write it as SVG, or make it smaller with --depth or --shared.
png-no-font =
    no installed font has the character '{ $character }', so the PNG would show an empty box.
    Install one (for Korean: Noto Sans CJK or Nanum Gothic), or write the picture as SVG.
stdin-bad-line = a line of the input is not text, or is endless. Save the input as UTF-8, a line each.
