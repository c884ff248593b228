## check: what cannot be checked

check-what =
    there is nothing to check. Give a list of moves, a program or a folder:
      recursee check moves.txt
      recursee check my.py --judge boj-11729
check-file-and-command = give either files or a command after --, not both.
check-nothing-found = there is no file in or matching '{ $word }'. Look at the spelling, and at the folder that you are in.
check-too-many = that is more than the limit of { $most } files. Name the folder that holds only the submissions.
check-template-lacks = to read moves, --template needs {"{to}"}, and either {"{from}"} or {"{disc}"}.
check-no-command = '{ $command }' is not a program that can be started. Give its path.
scratch-full = The disk is full. Free some space.
compiler-broke-down = '{ $program }' broke down, which says nothing about the program. It said: { $text }
check-endless-input = it goes on past the limit of 2 GB. If a program prints it, look for a loop or a recursion that never ends; if the list really is that long, save it and check the file.
check-not-text = it is neither text nor source code. Give the list of moves as text, or the program's source.
check-is-built =
    it is neither text nor source code, but a built program. To run it and check what it prints:
      recursee check -- { $command }
check-is-source = it is source code, so no move is read from it. Give what the program prints, or save the code under its language's ending, such as .py or .js, and check that file.
foreign-language = recursee cannot trace or build '{ $file }' ({ $language }).
foreign-run-it =
    If it solves the Tower of Hanoi, { $installed ->
        [1] check it as a command:
       *[other] install { $program } and check it as a command:
    }
      recursee check -- { $command }
foreign-build-it = If it solves the Tower of Hanoi, build it yourself. Then check the built program, or a file with what it prints.
foreign-endings = A file that can be traced ends in { $endings }.
check-is-an-archive = it is an archive. Unpack it into the folder, and check again.
check-is-a-document = it is a document. Save the moves as a .txt file, or the program as its source file.
check-is-a-picture = it is a picture. Mark it by hand, or ask for the moves as text.
check-misnamed = it is named like a program, but with one ending too many. Rename it to '{ $name }'.
check-empty = it is empty. Save the moves in it, one a line, such as: A -> C
check-no-moves = no move was found in it. A move names two pegs, as in "A -> C" or "1 3". For other names use --pegs, and for another wording --template.
check-prints-no-moves =
    { $lines ->
        [0] Given { $discs }, the program printed nothing.
       *[other] Given { $discs }, the program printed no move. Its output begins:
    }
check-prints-no-moves-hint = It should read the number of discs, call its function, and print the two pegs of each move, as in "A -> C" or "1 3".
check-prints-no-text = what the program printed is not text. Print the two pegs of each move, as in "A -> C" or "1 3".
check-no-solution = The program printed no moves that are like a solution's.
check-not-hanoi =
    It does not look like a Tower of Hanoi program. For any other exercise, say what is right: with --against and a right program, or with --input and --expect. To see its calls, and any fault in its recursion:
      recursee trace { $file }
check-not-hanoi-command = It does not look like a Tower of Hanoi program. For any other exercise, give the program as a file in Python, C, C++ or Java, and say what is right with --against or --expect.
check-if-it-is-hanoi = If it is meant to be one, it should read the number of discs and print the two pegs of each move, as in "A -> C" or "1 3".
check-wants-other-input = The program is given only the number of discs, { $discs }, and wanted other input. It made no move, and ended with:
check-other-arguments = The program looks at its arguments, but made no move with none, nor with the number of discs, { $discs }, as the only one. Run it yourself, and check what it prints.
check-reads-twice = The program reads more than the number of discs, as a menu does, so it cannot be checked. Run it yourself, and check what it prints.
check-needs-something = The program needs a file, a library or a screen that is not here, so it cannot be checked. It ended with:
check-needs-jupyter = The notebook stopped, perhaps only because recursee runs it outside Jupyter, so there is no verdict.
check-exported-notebook = The file has a line that works only in Jupyter or Colab. Check the notebook itself (.ipynb), or put # before that line.
check-cell-value = Only what a notebook prints is checked, not the value that Jupyter shows under a cell.
check-other-exercises = The notebook did not run as a Hanoi answer should, but it has another exercise too ({ $name }), which may be the cause. Copy the Hanoi cells to a notebook of their own, and check that.
check-command-failed = The command failed before it made a move, and nothing shows that a Tower of Hanoi program has run. See whether it works without recursee, when it is given { $discs }.
check-no-main = The program has no main function, so it cannot be run. Add one that reads the number of discs and calls your function.
check-several-files = The program needs { $file }, and only one file is built. Put all of it into one file, or build it yourself and check it as a command, after --. The compiler said:
check-for-windows = The program uses { $name }, which only compilers for Windows have, so it cannot be built here. Take that out, or check it on Windows. The compiler said:
check-ended-from-outside = Given { $discs }, the program was ended from outside ({ $signal }), as when the computer runs out of memory. That says nothing about the program; check it again.
check-no-virtual-machine = Java itself did not start, which says nothing about the program. It said:
check-our-fault = recursee itself failed while it checked this. The fault is recursee's, and says nothing about the answer.
check-limit-time = Given { $discs }, the program was stopped at the time limit of { $seconds } s. A right one can take that long, so this is no verdict.
check-limit-time-hint = Give it longer with --timeout, or choose a smaller size with --discs.
check-limit-output = The program was stopped at recursee's limit on output, after { $kilobytes } KB. Its moves were right so far, so this is no verdict.
check-limit-output-hint = Have it solve fewer discs, or save what it prints and check that file.
check-limit-memory = Given { $discs }, the program ran out of the memory that it can have here ({ $megabytes } MB used). A right one can need that much, so this is no verdict.
check-damaged = line { $line } looks like a move, but cannot be read: "{ $text }". The rest of the list is worded "{ $template }". Mend that line, or take it out.
check-ambiguous =
    "{ $text }" can be read in two ways, and its words do not tell which is meant.
    If the disc leaves the peg that is named first (then the list breaks the rules):
      --template { $forwards }
    If it goes to the peg that is named first:
      --template { $backwards }

## How the list was read

check-standard-input = standard input
check-read-as =
    { $moves ->
        [1] Read 1 move, as { $templates }.
       *[other] Read { $moves } moves, as { $templates }.
    }
check-read-count = Line { $line } gives the count, { $text }.
check-read-others =
    { $lines ->
        [1] Line { $line } is not a move: "{ $text }".
       *[other] { $lines } other lines are not moves, such as line { $line }: "{ $text }".
    }
check-several-runs =
    The output holds { $runs } separate runs (discs: { $sizes }). This report is on run { $shown }{ $shown ->
        [1] .
       *[other] ; every run before it is right.
    }
check-middle-peg = The tower ends on the middle peg, { $end }. That is fine unless your task asks for { $goal }; to check for that, add --to { $typed }.
check-may-be-half = This is also the first half of a solution for { $discs } discs: if you meant that many, the list is unfinished (--discs { $discs }).
check-ignores-input = The program does the same whatever its input is, so it was checked once, at its own size.
check-asks-for-more = After its answer the program asked for more input, and there was none. A judge would call that a runtime error.
check-called-size = The program calls { $name } for n = { $discs }, but its moves are the solution for n = { $solved }.
check-called-size-hint = Look at the base case, and at the size of the smaller calls: one disc takes exactly one move, and no disc takes none.
check-small-size-hint = It does print moves for more discs. What does its base case do with the last disc?
check-told-to-quit = After its answer the program waits for more input, so it was also given a 0. A judge gives none, and the program would never end there.
check-own-limit = Given { $discs }, the program ended without solving that size, as one with a limit of its own does. If your task needs that many, check it with --discs { $discs }.
check-takes-an-argument =
    The program takes the number of discs as an argument, so it was given that way.{ $judge ->
        [1] {" "}The judge gives it only on standard input: read it from there before you submit.
       *[other] {""}
    }
check-void-main = Line { $line }: the judge's g++ refuses void main. Write int main.
check-void-main-in-c = Line { $line }: void main leaves the exit status to chance, and the judge calls any but 0 a runtime error. Write int main.
check-windows-only = Line { $line }: only compilers for Windows have { $name }, so the judge's will refuse it. Use standard C instead, such as scanf for scanf_s.
check-package = Line { $line }: Baekjoon cannot start a class that is in a package. Take out the package line before you submit.
check-class-name = Line { $line }: Baekjoon starts only a class named Main. Rename { $name } to Main before you submit.
check-reads-nothing = The program did not read its input. It is given the number of discs there.

## The moves

check-illegal = Move { $number } is the first that breaks a rule. { $why }
check-unknown-peg = It names a peg that is not one of { $pegs }.
check-names-disc = It names disc { $disc }.
check-not-shortest =
    Every move is legal and the tower arrives, but in { $moves } moves where { $needed ->
        [1] 1 is
       *[other] { $needed } are
    } enough. { $count ->
        [1] It loses time at move { $first }, which does not bring the goal nearer.
       *[other] It loses time at { $count } moves that do not bring the goal nearer: { $first }
    }
check-wrong-goal = Every move is legal, but the tower ends on peg { $end }, and should end on peg { $goal }.
check-wrong-goal-hint = If a program printed it, look at the call in the main program: does it pass the goal and the spare in the order that the function takes them?
check-unfinished = Every move is legal, but the list ends before the tower is on peg { $goal }. Moves made: { $moves }. Still needed: { $left }.
check-astray = Every move is legal, but after the last one the tower is not on peg { $goal }. Moves made: { $moves }. Still needed from there: { $left }.
check-other-size = This is the solution for n = { $solved }, not for n = { $discs }.
check-other-size-hint = Look at the n that the main program passes, and at whether a base case for n = 0 moves a disc.
check-reversed = Likely mistake: every move names its pegs backwards. Read the other way round, the list is right, so look at the order in your print.
check-argument-order =
    Likely mistake: the { $step ->
        [1] first
       *[other] second
    } recursive call (part { $step }) passes the pegs in the wrong roles. It moves the top n-1 discs from the { $from } peg to the { $to } peg, and should move them from the { $right_from } peg to the { $right_to } peg.
check-written = line { $line }:
check-should-be = should be:
check-first-call = Likely mistake: the function is right, but the call that starts it, in the main program, passes the pegs in the wrong order. It moves the tower from peg { $from } to peg { $to }, and should move it from peg { $right_from } to peg { $right_to }.
check-missing-first = Likely mistake: part 1 is left out. Nothing moves the smaller discs out of the way before the largest one moves.
check-missing-third = Likely mistake: part 3 is left out. Nothing brings the smaller discs from the spare peg onto the largest one.
check-missing-calls = Likely mistake: parts 1 and 3 are left out. The function moves the largest disc and never calls itself.
check-missing-move = Likely mistake: part 2 is left out. Both calls are made, but the largest disc's move between them is never printed.
check-wrong-move = Likely mistake: the calls are right, but part 2 names the wrong peg. It moves the largest disc from the { $from } peg to the { $to } peg, and should move it from the start peg to the goal peg.
check-wrong-base = Likely mistake: the calls are right, but the base case names the wrong peg. It moves its disc from the { $from } peg to the { $to } peg, and should move it from the start peg to the goal peg.
check-step-order = Likely mistake: the three parts are done in the order { $order }. The largest disc must move between the two calls.

## The count

check-count = The count is given as { $text }, but for n = { $discs } it is { $right }.
check-count-wrong = Each disc doubles the moves and adds one.
check-count-power = That is 2ⁿ; one must still be taken off.
check-count-xor = In this language ^ is not a power, but XOR. Write (1 << n) - 1, or in Python 2**n - 1.
check-count-linear = That is 2n - 1, which equals 2ⁿ - 1 only for one and two discs.
check-count-precision = It has gone through a floating-point number, as the result of pow does. Such a number is printed with a point or an exponent, and from 54 discs it loses digits. Compute with whole numbers.
check-count-overflow = It does not fit into the integer type: 32 bits hold the count for up to 31 discs, and 64 bits for up to 63. Use a wider type, or a big integer.

## A judge's format

check-format-hint =
    The judge compares the output letter by letter. To see what it expects:
      recursee moves { $discs } --judge { $judge }
check-format-no-count = The moves are right, but the count is missing. The first line must be the number of moves, { $expected }.
check-format-count-last = The moves are right, but the count comes last. It must be the first line: it is 2ⁿ - 1, which is known before any move is made.
check-format-prompt = The moves are right, but line { $line } is "{ $found }" where the judge expects just "{ $expected }". Print no prompt and no words.
check-format-none = The moves are right, but line { $line } is "{ $found }". The function prints its moves itself and returns None, so do not print its result.
check-format-extra = The answer is right, but line { $line }, "{ $found }", comes after its end. Print nothing more.
check-format-line = The moves are right, but line { $line } is "{ $found }" where the judge expects "{ $expected }".
check-format-one-line = The moves are right, but they are not on lines of their own. End each move with a line break.
check-format-from-zero = With the pegs counted from 0, the moves are right. Add 1 to each peg that is printed.
check-judges-pegs = The judge's pegs are 1, 2 and 3, and it accepts no other names.
check-format-nested = The moves are right, but they must be returned as a list of pairs, such as [[1,2],[1,3],[2,3]], and nothing else.
check-format-too-many = Above { $most } discs the judge wants the count alone, and this answer lists moves. Make the moves only when n is at most { $most }.

## The run

check-does-not-compile = The program does not compile:
check-crashed = Given { $discs }, the program failed, with exit status { $status }.
check-killed = Given { $discs }, the program crashed ({ $reason }).
check-overflow-hint = A recursion that never reaches its base case ends this way. Does every call make n smaller, and does the base case return?
check-too-slow = Given { $discs }, the program was still running after { $seconds } s, and was stopped.
check-too-slow-hint =
    { $discs ->
        [1] Look for a loop that never ends, or a wait for more input.
       *[other] Look for a loop that never ends. If only the count is asked for at this size, do not make the moves at all.
    }
check-too-many-to-list = Given { $discs }, the program lists its moves, and was stopped: they can be checked only up to { $most } discs. Choose a smaller --discs.
check-too-much-output = Given { $discs }, the program printed far more than the answer needs, and was stopped after { $kilobytes } KB:
check-too-much-output-hint = Look for a recursion or a loop that never ends.
check-too-much-memory = Given { $discs }, the program used too much memory ({ $megabytes } MB).
check-too-much-memory-hint = A list of all the moves doubles with each disc. Print each move as it is made, and make none when only the count is asked for.

## The report

verdict-heading = { $file }: { $verdict }
verdict-correct = correct
verdict-wrong = wrong
verdict-unreadable = unreadable
verdict-puzzle =
    { $discs ->
        [1] The puzzle: 1 disc from peg { $from } to peg { $to }, in 1 move.
       *[other] The puzzle: { $discs } discs from peg { $from } to peg { $to }, in { $moves } moves.
    }
verdict-differs = Move { $number }, "{ $text }" on line { $line }, is the first that differs from the shortest solution.
verdict-output-differs = Move { $number }, "{ $text }" on line { $line } of the output, is the first that differs from the shortest solution.
verdict-stops = The list is the shortest solution as far as it goes, but move { $number } is missing.
verdict-should = It should take disc { $disc } from peg { $from } to peg { $to }.
verdict-was-solved = The puzzle was solved already.
verdict-step-1 = clear the way
verdict-step-3 = put back on top
verdict-in-base-case = In that solution, the move is the base case { $call }, which is part { $step } ({ $name }) of { $caller }.
verdict-in-only-call = In that solution, the move is the base case { $call }.
verdict-in-step-two = In that solution, the move is part 2 (move the largest) of { $call }.
verdict-before = Before move { $number } ({ $text })
verdict-debug = To step through the shortest solution from that move:
verdict-trace-and-debug = To see your own calls, and to step through the shortest solution (whose parameters may be in another order than yours):
verdict-may-be-too-slow = So the judge may find it too slow. Printing line by line is the usual cause: collect the lines and print them at once, and in C++ end them with "\n", not endl.
verdict-right-sizes = Right for n = { $sizes }.
verdict-wrong-size = The smallest size that failed is n = { $discs }.
verdict-measured = On this computer: at most { $seconds } s (for n = { $discs }) and { $megabytes } MB.
verdict-limits = The limits of { $judge } are { $seconds } s and { $megabytes } MB; its computers differ, and it gives slower languages more time.
verdict-no-limits = The limits of { $judge } are not known.

## A class

check-rights =
    { $programs ->
        [1] 1 program will now be run with your own rights, so it can read and change your files. Ctrl-C stops.
       *[other] { $programs } programs will now be run with your own rights, so they can read and change your files. Ctrl-C stops.
    }
check-progress =
    { $discs ->
        [0] Checking { $number } of { $all }: { $file }
       *[other] Checking { $number } of { $all }: { $file }, n = { $discs }
    }
check-wrote-feedback = Reports written to { $folder }: { $count }
verdict-column-file = file
verdict-column-verdict = verdict
verdict-column-first = at move
verdict-column-findings = findings
verdict-source-files =
    { $count ->
        [1] 1 file is source code that was not run, { $file }:
       *[other] { $count } files are source code that was not run, such as { $file }:
    }
verdict-other-homework =
    { $count ->
        [1] 1 file does not look like a Hanoi program, { $file }:
       *[other] { $count } files do not look like Hanoi programs, such as { $file }:
    }
verdict-totals = Correct: { $correct }. Wrong: { $wrong }. Unreadable: { $unreadable }.
verdict-wrong-files = Wrong: { $files }
verdict-doubtful-files = Correct, but worth a look: { $files }

## Each finding in a few words, by its code

caveat-middle-peg = ends on the middle peg
caveat-ignores-input = ignores its input
caveat-asks-for-more = asks for more input
caveat-own-limit = does not take n = { $discs }
caveat-several-runs = has several solutions
caveat-source-code = source code that was not run
caveat-not-hanoi = does not look like Hanoi
caveat-takes-an-argument = takes n as an argument
caveat-void-main = the judge refuses void main
caveat-void-main-in-c = the judge may refuse void main
caveat-windows-only = the judge refuses { $name }
caveat-package = the judge refuses a package
caveat-class-name = the judge wants the class Main
caveat-encoding = not saved as UTF-8
short-empty-peg = takes from an empty peg
short-larger-on-smaller = larger on smaller
short-unknown-peg = unknown peg
short-same-peg = stays on its peg
short-wrong-disc = names the wrong disc
short-unfinished = unfinished
short-not-shortest = not the shortest
short-wrong-goal = ends on the wrong peg
short-argument-order = argument order
short-first-call = first call passes wrong pegs
short-from-to-reversed = pegs named backwards
short-missing-call = a call is missing
short-missing-move = part 2 is missing
short-wrong-move = prints the wrong peg
short-step-order = parts out of order
short-wrong-size = solves another size
short-count-wrong = wrong count
short-count-precision = count in floating point
short-count-overflow = count overflows
short-output-format = output format
short-too-slow = too slow
short-too-much-memory = too much memory
short-too-much-output = too much output
short-crashed = crashed
short-does-not-compile = does not compile
short-pasted-spaces = pasted spaces
short-no-base-case = no base case
short-base-case-missed = base case missed
short-base-case-falls-through = base case does not stop
short-not-shrinking = does not shrink
short-too-deep = too deep
short-result-dropped = result dropped
short-shared-list = one list stored again
short-missing-return = a return is missing
short-repeated-work = repeats work
short-interrupted = interrupted
short-not-text = not text
short-no-moves = no moves
short-ambiguous = ambiguous wording
short-unreadable-line = a damaged line
short-cannot-check = could not be checked
