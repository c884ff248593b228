## Running a learner's program

program-unknown-language =
    '{ $file }' is not a kind of program that recursee can read.
    Give a source file that ends in { $endings }.
program-too-large = '{ $file }' is larger than the limit of 1 MB. Move its data into a file of its own.
program-too-many-functions = the file has more than { $most } functions, the most that can be traced. Trace a file with only the part that recurses.
program-not-text = '{ $file }' is not a text file. Give the source code, saved as UTF-8.
program-extra-word =
    { $word } is one word too many after the file.
    To type it into the program:
      recursee { $command } { $file } --input { $word }
    To pass it as an argument:
      recursee { $command } { $file } -- { $word }
subject-needs-quotes = a file's name that has a space needs double quotes around it: "{ $name }"
program-not-allowed = this block would run '{ $file }'. Add --allow-run if you trust this lesson.
program-cannot-run =
    cannot prepare the run in the temporary folder. { $reason }
    To use another folder, set TMPDIR (on Windows, TMP).
program-cannot-start = cannot start '{ $program }'. { $reason }
compiler-silent =
    '{ $program }' { $slow ->
        [1] did not finish in { $seconds } s.
       *[other] failed without a message.
    } See whether it compiles a small program without recursee.
program-has-its-code = your own program is shown as you wrote it, so there is no other language to choose.
only-for-programs =
    { $option } is for a program of your own.
    Leave it out, or name a file:
      recursee { $command } my.py
timeout-invalid = '{ $text }' is not a time. Give --timeout a number of seconds, up to 86400.
program-bad-only =
    --only names '{ $name }', and the file has no such function.
    Its functions: { $names }
program-bad-watch =
    --watch names '{ $text }', and the file has no such variable.
    Spell it as the program does, as in: --watch path
program-watch-unseen =
    --watch names '{ $text }', which no function can see as its call begins.
    In this language, watch a global variable, a field or a parameter; a field of another class as Class.name.
program-watch-harmful =
    --watch { $text } could change what the program does, since it assigns, divides by a variable or calls a function.
    Watch the variables themselves, an item such as memo[n], or a size such as "path.size()".
program-watch-rejected =
    --watch cannot work out { $text }: { $reason }
    Write it as the program would, as in: --watch count
program-watch-withheld = { $text } is left out wherever working it out could change what the program does. Watch the variables or fields that it is made from.
program-probe-failed =
    { $file } compiles, but not with recursee's probe. The fault is recursee's, not yours: { $reason }
    Try another compiler, or a JDK of version 11 or later.
program-probe-broke =
    recursee failed while tracing this program. The fault is recursee's, not yours: { $error }
    The program may well run without recursee. Try tracing a file with only the part that recurses.
program-slow-to-prepare =
    after { $seconds } s, recursee was still preparing to trace this program, which has not run at all.
    Trace a file with only the part that recurses, or allow more time with --timeout.
program-bad-call = --call cannot work out { $text }: { $reason }
program-definitions-need-a-call = --definitions-only leaves out the calls that the file makes, so it needs one from --call.
program-try-call = Write the call as the program would, in double quotes, as in: --call { $call }
program-call-names-none = It names none of the program's functions.
program-no-functions =
    { $file } defines no function, so there is no call to show.
    To see a recursion first: recursee trace factorial 4 --explain
program-nothing-traceable = { $file } calls no function that can be traced. Write the recursion as a plain function, or name one with --call.
program-calls-nothing = { $file } defines functions but never calls one. Say which call to make, with --call.
program-predefined = { $file } uses a name that LeetCode defines for you ({ $error }). With --call, recursee defines those names too.
program-call-recursed =
    recursee guessed these values, and the function recursed with them:
      recursee { $command } { $file } --call { $call }
program-call-guessed =
    These values are only guesses, and may not fit. Replace them with an example from your problem:
      recursee { $command } { $file } --call { $call }
program-no-input =
    { $file } reads input on line { $line }, and there was none left.
    Give each line with --input, or through a pipe:
      recursee { $command } { $file } --input 3
program-call-skips-input = To make only your call, without the lines that read input, add --definitions-only.
program-pipe-is-ours =
    { $file } reads input on line { $line }, and there was none left.
    Here a pipe holds your commands or answers. Give each line of input with --input:
      recursee { $command } { $file } --input 3
program-input-too-long = the input has more than { $most } lines. Try a smaller input.
program-no-file =
    on line { $line }, { $file } takes its input from '{ $name }', which is not in the current folder.
    Put that file here, or take the line out and give the input with --input.
program-mixed-output = this program turns off sync_with_stdio and prints with both cout and printf. The trace shows them in the order in which they ran; a plain run may print them in another.
program-sparing = This run passes so many large values that, from some point on, only their first 100 items were recorded. Try a smaller input to see them whole.
program-unflushed = the program ended with text still in its writer. That text is shown here, but without recursee it is lost. Call flush() after the last write, and before any System.exit.
program-place = { $file }:
program-progress = Running { $file }: { $seconds } s, calls so far: { $calls } (Ctrl-C stops it and shows them)
program-waits = ({ $file } is waiting for input: type it, and press Enter)
program-errors-skipped =
    { $lines ->
        [1] … 1 line of error output left out …
       *[other] … { $lines } lines of error output left out …
    }
program-untraced = { $name } on line { $line } is of a kind that cannot be traced, so its calls are not shown.
program-given-up = { $name } on line { $line } is not traced, because recursee's changes to it did not compile. The fault is recursee's, not yours.
program-exited = the program ended itself in the middle of a call, with exit status 0.
program-elsewhere = { $name }, from { $file }, is recursive, but only the functions of the file that you name are traced.
program-encoding = recursee can read { $file } as it is saved, but { $language } itself will refuse it: save it again as UTF-8, without a BOM.
encoding-guessed = recursee guessed that the file is in { $encoding }, since it does not say. If any letter looks wrong, save it as UTF-8.
program-no-recursion = no function called itself in this run, although one can. Try a larger input, or check the test before that call.
program-unreachable = Line { $line } can never run, as it comes right after the return on line { $after }. Check its indentation, and that of the lines below it.
program-generator-dropped = nothing recursed in this run. The call on line { $line } only makes a generator, and nothing takes its values, so it never runs. "yield from" hands them on.
program-no-self-call = no function called itself in this run.
program-iterative =
    no function called itself in this run. If { $file } solves the Tower of Hanoi with a stack of its own, check its moves, or see how such a stack does the work of the calls:
      recursee check { $file }
      recursee compare 3 --with { $file }
program-no-calls = There is no call to show in this run.
program-asked-result = { $call } returns { $value }. That call is not shown above; --all-functions shows it.

compiler-missing = no { $language } compiler was found (looked for { $commands }, or the one that { $variable } names). Visual Studio's cl is not supported.
compiler-install = Install gcc: on Windows from https://www.msys2.org, on macOS with "xcode-select --install", on Ubuntu with "sudo apt install build-essential".
compiler-broken = '{ $program }' cannot compile even an empty program, so nothing is known about yours. It said: { $reason }
java-missing = no JDK was found: there is no javac on the PATH, or in JAVA_HOME.
java-install = Install a JDK of version 11 or later, for example from https://adoptium.net
compiler-unfit =
    { $variable } is '{ $command }', which is not a gcc or a clang that can be found. Visual Studio's cl is not supported.
    Set { $variable } to the path of one, or unset it.
c-depth-hint = Hint: a { $language } program usually has 8 MB of stack (1 or 2 MB on Windows), and every waiting call keeps its variables there. Make the recursion shallower or its local arrays smaller, or write it as a loop.
c-depth-limit-hint = Trace a smaller input. If the program also crashes without recursee, its stack is full: a { $language } program usually has 8 MB (1 or 2 MB on Windows).
java-depth-hint = Hint: Java's usual stack overflows somewhere between 10,000 and 40,000 calls. Run the recursion in a thread with a larger one, new Thread(null, task, "", 1 << 28), or write it as a loop.

python-missing =
    Python 3.8 or later was not found as python3, python or py.
    Install it from https://www.python.org/downloads/ (on Windows, tick "Add python.exe to PATH"), or set RECURSEE_PYTHON to its path.
program-launcher-said = The last program that was tried said: { $text }
python-not-there =
    RECURSEE_PYTHON is '{ $python }', which does not start as Python 3.8 or later.
    Set it to the path of one that does, or unset it.
python-depth-hint = Hint: Python stops near depth 1,000 unless sys.setrecursionlimit says otherwise. Raise the limit, or trace a smaller input first.

## Telling its run. Line 0 is no line of the file.

column-watched = watched
with-watched = { $text } (now { $watched })
event-yielded = return, having yielded { $values }
summary-yields = Yields { $values }
summary-cut-short = Had not ended
summary-no-value = Returns no value
summary-prints-pieces =
    { $pieces ->
        [1] Prints once
       *[other] Prints { $pieces } times
    }
debug-try-watch = { $name } is not recorded. To record it as each call begins and ends, start again with --watch { $name }.
debug-not-recorded = '{ $name }' is not recorded in this call. These are: { $names }.
debug-watched-elsewhere = no value of { $name } is known at this step. A watched variable is recorded only as a call begins and as it ends, if it has a value then. "finish" goes to the end of this call.
debug-as-it-began = { $value } when this call began (it may have changed since)
frames-top-level = (outside every call)
frames-begins-cached = begins, and a cache answers
tree-yielded = yields { $values }
tree-cut-short = cut short
tree-raised = raised
tree-legend-may-differ = Calls that look alike are counted together here, although they depend on more than is shown and may go differently; each shows the first of them.
tree-from-cache = cached
runaway-gap-own =
    { $steps ->
        [1] … 1 more step (--limit all) …
       *[other] … { $steps } more steps (--limit all) …
    }
overview-more-calls =
    { $more ->
        [1] 1 more call is not listed.
       *[other] { $more } more calls are not listed.
    }
overview-dead-end = dead end, ×{ $times }
overview-never-stopped = No call in this run reached a base case: each branch came to a dead end.
overview-no-fault = This run shows no fault in the recursion. Whether its answer is the right one is for you to check.

own-idea =
    { $count ->
        [0] No function that is shown here calls itself in this run of { $file }.
        [1] In { $file }, { $names } calls itself:
       *[other] In { $file }, these functions are recursive: { $names }
    }
own-idea-holds =
    { $partial ->
        [1] line { $line }, if no other call is made: { $code }
       *[other] line { $line }, { $code }
    }
own-idea-fails =
    { $partial ->
        [1] when no other call is made and a test on line { $line } is false: { $code }
       *[other] when a test on line { $line } is false: { $code }
    }
own-idea-loop =
    { $partial ->
        [1] when no other call is made and the loop on line { $line } has nothing to call: { $code }
       *[other] when the loop on line { $line } has nothing to call: { $code }
    }
own-idea-no-base = none that stops; every path calls again
own-the-program = the program
own-enter-base =
    { $line ->
        [0] the recursion stops here
       *[other] stops at line { $line }
    }
own-dead-end = Dead end: { $text }
own-enter-dead-end =
    { $line ->
        [0] no loop makes a call
       *[other] the loop on line { $line } makes no call
    }
own-enter-one = needs { $call }
own-enter-several = makes { $calls } calls
own-enter-cached = uses a stored value
own-enter-stored-by = uses the value that { $call } stored earlier
own-enter-last = The deepest call; it does not return
own-enter-cut-short = The run stops inside this call
own-enter-plain =
    { $line ->
        [0] The first call
       *[other] Called from line { $line }
    }
own-leave-value = Line { $line } gives { $value } to { $caller }
own-leave-return = Line { $line } goes back to { $caller }
own-leave-end = Reaches its end; back to { $caller }
own-leave-yielded = The generator has given its last value
own-leave-raises = Raised on line { $line }
own-leave-passes = Not caught on line { $line }, so it goes on up
own-leave-exit = exit() ends this call too
own-print =
    { $line ->
        [0] Printed from outside the file
       *[other] Printed by line { $line }
    }
own-wait = { $call } has yet to end

## Its worksheet

own-goal = **Goal:** follow this program call by call, and say where its recursion stops.
own-ask-base = Where does this recursion stop? Give the line of each base case.
own-ask-fault = This program does not work as it should. What goes wrong when it runs, and why?
worksheet-no-recursion = no call in { $file } makes another in this run, so there is nothing to ask. Give it a larger input, with --input or --call.

## Notebooks

# It stands for the number in "line 3".
notebook-place = { $line } of cell { $cell }
notebook-cell = code cell { $cell }
notebook-left-out =
    { $count ->
        [1] recursee left out line { $line }, which works only in Jupyter: { $code }
       *[other] recursee left out { $count } commands that work only in Jupyter. The first is on line { $line }: { $code }
    }
notebook-too-large = '{ $file }' is larger than the limit of 50 MB. Clear the notebook's outputs, and save it again.
notebook-damaged = '{ $file }' is not a notebook that recursee can read. Open it in Jupyter or Colab, and download it again as .ipynb. If it is plain Python, rename it to end in .py.
notebook-not-python = '{ $file }' is a notebook in { $language }, and only Python notebooks can be run. Copy its code into a source file.
notebook-empty = '{ $file }' has no code. Write your function in a code cell, and save the notebook.
