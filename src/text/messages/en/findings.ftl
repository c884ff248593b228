## A finding states what is wrong; its hint says where to look, and never gives the solution.

finding-line = line { $line }: { $code }
finding-step = step { $step }: { $call }

finding-no-base-case = Stack overflow: there is no base case, so no call ever returns. Each waiting call takes room on the call stack, and Python gives up near depth { $depth } with a RecursionError. Add a condition that returns without calling, and an argument that moves towards it: see "recursee trace countdown 3".
finding-repeated-work = Repeated work: { $call } is worked out { $times } times. A cache of finished results would save { $saved } of the { $calls } calls: see "recursee trace fib-memo 5".
finding-endless = No base case: every path through { $name } calls again, so no call can ever return.
finding-endless-hint = Hint: for which input is the answer so plain that it needs no further call? That test must come before any call, and must end the function.
finding-missed = The base case is missed: { $name } has one on line { $line }, but the arguments step past it, or never come nearer.
finding-missed-hint = Hint: follow the arguments of these calls. Does the test ever become true? Look at the test, and at how each call changes them.
finding-falls-through = The base case does not stop: in { $call } the branch on line { $line } ran, and the function then carried on with the lines below it.
finding-falls-through-hint = Hint: after that branch has done its work, what keeps the rest of the function from running?
finding-not-shrinking = The problem does not shrink: { $call } leads to the very same call again, with nothing changed, so it will do so for ever.
finding-not-shrinking-hint = Hint: compare what line { $line } passes on with what this call was given. What should be smaller? If nothing can be, a base case must stop this call.
finding-too-deep =
    Too deep: { $name } is heading for its base case on line { $line }, but was stopped at depth { $depth }. { $needed ->
        [0] These calls may only need more room.
       *[other] These calls would get there at a depth of about { $needed }.
    } Try a small input too: if that overflows, a later call never stops.
finding-maybe-too-deep = Too deep: { $name } was stopped at depth { $depth }. It has a way to stop and no call is seen to repeat, so it may only need more room. If it overflows on a small input too, its base case is never met.
finding-revisits = Stack overflow at depth { $depth }: the recursion comes back to { $call } while that call is still running.
finding-revisits-counting = Stack overflow at depth { $depth }: while { $call } is still running, the recursion comes round to { $again }, which differs only in a counter.
finding-revisits-hint = Hint: something should keep it from coming back to the same place. Is that marked, and tested, before the call? --watch shows a variable at each call.
finding-result-dropped = A result is dropped: { $inner } returns { $value } to line { $line }, but { $outer } does not hand it on, and ends with no value.
finding-result-replaced = A result is dropped: { $inner } returns { $value } to line { $line }, but { $outer } does not hand it on, and returns { $other }.
finding-missing-return = A return is missing: { $name } is declared to give a value, and a call of it reached its end without one. In { $language } that may work here and crash on a judge, even if the value is never used.
finding-missing-return-hint = Hint: if it has nothing to give back, which return type says so?
finding-missing-return-used = A return is missing: a call of { $name } reached its end without a value, and line { $line } uses its result. What that line gets is left to chance.
finding-missing-return-used-hint = Hint: what should this function give back? Does every path through it do so?
finding-missing-truth = A return is missing: { $name } gives True or False, but a call of it reached its end and gave None.
finding-missing-truth-hint = Hint: what should it return once its loop has ended? If that is its last return, it is indented too far.
finding-result-missing = A result is missing: { $call } ends with no value, and line { $line } then tries to compute with it.
finding-result-dropped-hint = Hint: a value goes back one call at a time. Follow each path through the function: does every one of them give a value back?
finding-shared-list =
    { $times ->
        [1] A list is stored, and then undone: line { $line } stores the list itself, which keeps changing afterwards. In the end the stored entry is { $value }.
       *[other] One list, stored { $times } times: line { $line } stores the list itself, which keeps changing afterwards. In the end every stored entry is { $value }.
    }
finding-shared-list-hint = Hint: what is stored is that very list, not a picture of it at that moment. What would you store so that later changes cannot reach it?
finding-shared-default = A default is shared: a new call of { $function } starts with { $name } = { $value }, left over from before. Python makes a default value once, when the def runs, and every call that omits the argument gets that same one.
finding-shared-default-hint = Hint: if each call from outside should start afresh, where must a new one be made?
short-shared-default = shared default
finding-shared-rows = The rows of { $name } are one list: line { $line } repeats the same row, so a change to one cell shows in every row.
finding-shared-rows-hint = Hint: * repeats a list without copying it. A loop or a comprehension can make a new row each time.
short-shared-rows = all rows are one list
finding-fraction = A whole number became a fraction: on line { $line }, { $caller } calls { $callee }.
finding-fraction-hint = Hint: in Python, / keeps the fraction, and // drops it. Which does this line need?
short-fraction = division
finding-out-of-bounds = An index goes outside its array on line { $line }. That can spoil other variables, and a right output is then only luck.
finding-out-of-bounds-hint = Hint: is the array large enough for all that is pushed? Does each pop have a push before it, and does the index start at the right value?
finding-empty-container = Line { $line } reads or removes an item of an empty container. The program may then crash, and a right output is only luck.
finding-index-or-empty = Line { $line } uses an index outside its array, or an item of an empty container. A right output is then only luck.
finding-empty-container-hint = Hint: does each top or pop have a push before it? Read top before pop, because pop removes that item.
short-out-of-bounds = index out of bounds
short-bad-guess = guessed values
short-needs-jupyter = needs Jupyter

finding-syntax =
    { $line ->
        [0] The program does not build: { $error }
       *[other] { $language } cannot read line { $line }: { $error }
    }
finding-syntax-hint =
    { $line ->
        [0] Nothing was run.
       *[other] Nothing was run. If that line looks right, look at the end of the line before it.
    }
finding-capital-hint = Hint: capitals count. Write { $small }, not { $name }.
finding-curly-quote-hint = Hint: that is a curly quotation mark, as phones and word processors type them. Type a straight one in its place.
finding-old-version = Line { $line } is written for { $language } 2, and this is { $language } 3: { $error }
finding-old-version-hint = Hint: print needs parentheses now, raw_input has become input, and xrange has become range.
finding-predefined = The program stopped on line { $line }: { $error }
finding-predefined-hint = Hint: LeetCode defines that name for you, and here it needs an import. With --call, recursee defines it too: --call { $call }
finding-no-input = The program read input on line { $line }, and there was none left.
finding-no-input-hint =
    Give each line with --input, or through a pipe:
      recursee trace { $file } --input 3 --input 5
finding-crashed =
    { $line ->
        [0] The program stopped with an error: { $error }
       *[other] The program stopped with an error on line { $line }: { $error }
    }
finding-bad-address = The program crashed on line { $line } ({ $error }, a segmentation fault): it followed a null pointer, or used memory that is not its own, such as an item past the end of an array.
finding-division = The program crashed on line { $line } ({ $error }): it divided by zero.
finding-no-stack = The program ran out of stack ({ $error }), and not through a recursion that is shown. A very large local array can do that.
finding-crashed-hint =
    To look around at that moment:
      recursee debug { $subject } --step { $step }{ $arguments }
finding-status = The program ended itself with exit status { $status }. Any status but 0 means failure, to a judge too.
finding-killed = The program crashed, and the system ended it ({ $reason }). What it did until then is kept.
finding-interrupted = Cut short: you stopped the program with Ctrl-C. What it did until then is kept.
finding-bad-guess = The call did not run to its end. Its values are recursee's guesses, so this shows no fault in your program.
finding-bad-guess-error = The call stopped with an error ({ $error }). Its values are recursee's guesses, so this shows no fault in your program.
finding-bad-guess-hint = Put an example from your problem into --call, and take out "#guess".
finding-needs-jupyter = The notebook stopped on line { $line }, perhaps only because recursee runs it outside Jupyter: { $error }
finding-needs-jupyter-hint = If your recursion does not need that line, put # before it. A missing package can be installed with pip.
finding-too-slow = Cut short: the program was still running after { $seconds } s, and was stopped. Calls until then: { $calls }.
finding-too-slow-hint = Hint: look for a loop that never ends, or try a smaller input. --timeout gives it more time.
finding-going-round = The last lines that were recorded go round and round, from line { $first } to line { $last }.
finding-going-round-one = The last lines that were recorded are all line { $first }.
finding-waited = Cut short: the program was still waiting for input after { $seconds } s, and was stopped.
finding-waited-hint = Give each line of its input with --input.
finding-endless-output = Cut short: the program kept printing, and was stopped.
finding-endless-output-hint = Hint: look for a loop around a print that never ends. If it is meant to print this much, a larger --timeout lets it go on.
finding-too-large = Cut short: the recording passed the limit of { $gigabytes } GB, and the program was stopped. Calls until then: { $calls }.
finding-too-large-hint = Trace a smaller input.
finding-depth-limit = Cut short: the calls went deeper than { $depth }, the most that recursee records. That is recursee's limit; nothing in this run proves a fault.
finding-too-deep-for-us =
    Too deep: { $name } is heading for its base case on line { $line }, but went deeper than { $depth }, the most that recursee records. { $needed ->
        [0] These calls may only need more room.
       *[other] These calls would get there at a depth of about { $needed }.
    } Try a small input too: if that overflows, a later call never stops.
finding-depth-limit-hint = Trace a smaller input.
finding-pasted =
    { $count ->
        [1] line { $lines } has
       *[other] lines { $lines } have
    } no-break spaces or other invisible characters, as code copied from a web page does. recursee read them as plain spaces, but { $language } itself will refuse them: type the spaces there again.
