## convert

convert-refused = The recursion in { $file } cannot be written as a loop that is sure to behave the same.
convert-try-only =
    Another recursion in it can be converted:
      recursee convert { $file } --only { $name }
convert-no-recursion = No function in { $file } calls itself by name, so there is nothing to convert. A recursion through a constructor, an operator or a function pointer is not converted.
convert-other-recursion = That function does not call itself. The recursive ones are: { $names }
convert-not-in-a-lesson = A lesson cannot convert '{ $file }'. Convert it yourself, and put the result in a code block.
convert-not-here = This build of recursee cannot make a stack version.
convert-left = this line stays as it is, and may still recurse.
convert-call-on-line = { $call } on line { $line }
convert-tail-calls =
    { $calls }: { $count ->
        [1] this is a tail call, as nothing is left to do after it.
       *[other] these are tail calls, as nothing is left to do after them.
    } With --tail-calls such a call is a jump, with no push.
convert-tail-calls-jump =
    { $calls }: { $count ->
        [1] this tail call is now a jump, with no push.
       *[other] these tail calls are now jumps, with no push.
    }
convert-no-tail-calls = there is no tail call here: after each call, something is left to do.
convert-textbook-hanoi = the textbook's shorter version is: recursee examples hanoi --variant stack
convert-endless = with no base case, this loop never ends. Ctrl-C stops it.
pseudo-forever = loop:
pseudo-stack-holds = the stack is not empty

## Why a recursion is refused. Each follows the line of code, and says what to change.

unconvertible-generator = A generator pauses at each yield, which a plain loop cannot do. Collect the values in a list and return that.
unconvertible-generator-expression = This generator makes its calls later, as its items are asked for. Write it with square brackets, as a list.
unconvertible-decorator = { $name } runs at every call, and a loop makes no calls. Remove it; a dict can do the work of a cache.
unconvertible-lambda = The recursion goes through a lambda. Write it as a function with a name, which calls itself directly.
unconvertible-call-inside = The recursive call is inside '{ $word }', which a loop cannot leave and come back into. Make the call on a line of its own, outside it.
unconvertible-jump-inside = A return, break or continue leaves '{ $word }' here. Set a variable inside it, and jump after it.
unconvertible-word = '{ $word }' cannot be carried over into the loop. Write the function without it.
unconvertible-any-number = Arguments that vary in number are not converted. Pass one list, or name each argument.
unconvertible-arguments = The arguments of this call cannot be matched with the function's parameters. Give one for each parameter.
unconvertible-unreadable = recursee cannot read the code here. If the program does run, write this line more plainly, with no macro.
unconvertible-too-large = This is too long or too deeply nested to give a loop that anyone could read. Split it into smaller functions.
unconvertible-too-many = The file has more than { $most } recursive functions. Pick some with --only.
unconvertible-finaliser = With __del__, it shows when each object is dropped, and a loop drops them at other times. Remove it.
unconvertible-unset = { $name } may be read before it has a value, and in a loop it would then hold another call's. Give it a first value at the top of the function, or declare it global if that is what you mean.
unconvertible-closure = A lambda, generator or inner function keeps { $name } for later, but in a loop all the calls share one { $name }. Work the value out at once, or pass it as an argument.
unconvertible-handed-over = { $name } is handed to other code, which makes the calls. Call it yourself, in a loop or a comprehension.
unconvertible-doubt = It is not certain which { $name } this calls: that name is defined, overridden or assigned elsewhere too. Let it mean one function only.
unconvertible-nested = { $name } is a recursion inside the recursion { $other }. Move it out of that function, or pick one with --only.
unconvertible-apart = { $name } and { $other } call each other, but do not see the same variables. Define them side by side, in the same way.
unconvertible-declared-later = { $name } is declared below { $other }, where this code has to move. Declare it above that function.
unconvertible-declared-in-test = { $name } is declared inside a test. Declare it on a line of its own.
unconvertible-name = The loop needs the name { $name } for something else. Rename this variable.
unconvertible-inherited = This calls the method of another object, and { $name } inherits from another class. Make it a static method that takes the object as an argument.
unconvertible-address = The address of { $name } is taken, or a reference to it is passed. Each call has its own { $name }, but a loop has only one. Return the value, or keep it outside the function.
unconvertible-array = Each call has its own array { $name }, which is too much to save with a push. Declare it after the last recursive call, or outside the function.
unconvertible-object = Saving an object of the class { $name } would make or drop copies that the recursion does not. Pass a pointer or a reference to it.
unconvertible-head = The function's types are not written plainly, or it returns a reference. Write out the type of its result and of each parameter.
unconvertible-type = { $name } must be declared before the loop, and recursee cannot spell its type. Declare it by itself with a plain type name, or a typedef.
unconvertible-kept = { $code } must be kept while a call runs, and recursee cannot tell how. Put it in a variable first.
unconvertible-macro = The macro { $name } hides a jump or one of the function's names. Write its text out.
unconvertible-macro-argument = { $name } is a macro, which may make this call twice or not at all. Put the call's result in a variable first.
unconvertible-no-empty-object = The loop has to make an empty { $name }. Give the class a constructor with no arguments.
unconvertible-match = This '{ $word }' holds a recursive call or a jump. Write it with if and else.
unconvertible-order = The language leaves it open which of these is worked out first, and here the order matters. Make each call on a line of its own.
unconvertible-shared = The call may change { $name }, and the language leaves it open whether it is read before or after. Make the call on a line of its own.

## compare

compare-no-recursion =
    No function of { $file } calls itself by name, so it has no stack version. If it is a loop of your own, name the file with the recursion first, and this one after --with. For the Tower of Hanoi, a number of discs will do:
      recursee compare 3 --with { $file }
compare-two-files =
    name your own loop with --with:
      recursee compare { $file } --with { $other }
compare-unfinished =
    The recursion did not come to its end, so there is nothing to hold a loop to. Mend it or try a smaller input, or only see the loop:
      recursee convert { $file }
compare-needs-input = The stack version has to run on the same input, which was not kept. Start again, and give the input with --input.
compare-type-again = now the loop runs. Give it the same input again.
compare-loop-stopped = The stack version was stopped before its end, so the two cannot be compared. Try a smaller input, or a longer --timeout.
compare-loop-rejected = The loop that recursee wrote does not compile, which is no fault of your program: { $error }
loop-column-variables = variables
loop-column-stack = stack
loop-legend = The columns from op on are the loop's. A push saves sw, which says where to go on after the call, and the variables that are still needed then. The top of the stack is on the right.
loop-legend-python = The variables are those of the Python version.
loop-worked-out = The loop did not run here: its steps are worked out from the recursion's frames. With a file of your own, both versions run and are checked.
loop-never-overflows = The recursion ends when its stack overflows. The loop would go on until the memory is full. It did not run here: its steps are worked out from the recursion's frames.
loop-agreed = Both versions ran, and agreed at every step ({ $steps } in all): a push for each inner call and a pop for each return, the same values, and the same output. The loop is the one that recursee wrote.
loop-agreed-so-far = Both versions ran, and printed the same. They agreed up to step { $step }; after it the loop's lines were not recorded.
loop-from-the-right = Your compiler makes the calls among a function's arguments from right to left, as the language allows, so this loop does too. The one that convert prints goes from left to right.
loop-differed = The two versions first differ at step { $step }. { $how } If the program depends on chance, the time, a file or the order of a set, two runs of it can differ; otherwise the fault is recursee's.
loop-has-other-value = { $name } is { $expected } in the recursion, and { $found } in the loop.
loop-does-otherwise = The recursion comes to { $event }, and the loop to a { $op }.
loop-has-ended = The recursion comes to { $event }, and the loop has ended.
loop-goes-on = The recursion has ended, and the loop goes on.
loop-ends-otherwise = They do not end with the same error, or only one has an error.
loop-prints-other = The recursion prints '{ $expected }', and the loop '{ $text }'.
loop-prints-less = The recursion prints '{ $expected }', and the loop nothing more.
loop-prints-more = The recursion has ended, and the loop also prints '{ $text }'.
loop-unknown = (no step of the loop is known here)
loop-stack-empty = (the stack is empty)
pane-loop = its variables, and its stack
predict-forms-loop = push SW SAVED... / pop / print TEXT
predict-other-op = the loop's next step is a { $op }
predict-add-frame = A push it is. Add what it saves: sw, and then the variables.
predict-other-frame = it pushes { $values }
predict-other-pop = after it, { $values }

## compare --with

own-loop-same-output =
    { $file } agrees with the recursion: it printed the same { $count ->
        [1] line
       *[other] { $count } lines
    }.
own-loop-same-moves =
    { $file } agrees with the recursion: it made the same { $count ->
        [1] move
       *[other] { $count } moves
    }.
own-loop-differs = The two first differ on line { $line } of the loop's output.
own-loop-fails-later = No line that { $file } printed was found to differ, but something else is wrong.
own-loop-column-program = program
own-loop-column-output = output
own-loop-nothing-more = (nothing more)
own-loop-frames = The recursion's frames there, at step { $step }:
own-loop-no-frames = The recursion prints it at step { $step }, outside every recursive call.
own-loop-variables = The variables of { $file } there:
own-loop-variables-later = The variables of { $file } after the last piece of that line:
own-loop-order-hint = Hint: both print the same things, in another order. A stack gives back first what was pushed last.
own-loop-other-variable = There { $name } is { $found } in the loop, and { $expected } in the recursion. Follow it back: does a new call give it the call's argument, and does a pop restore it and go on at the right place?
own-loop-other-result = { $call } gives { $found } in the loop, and { $expected } in the recursion.
own-loop-variables-after = The variables of { $file } when { $call } ended:
own-loop-variables-stopped = The variables of { $file } when it stopped inside { $call }:
own-loop-column-variable = variable
own-loop-column-value = value
own-loop-idle = { $file } printed nothing. It should read its input, do the work and print the result.
own-loop-findings = What is wrong in { $file }:
own-loop-next =
    To see every change of its variables:
      recursee stack { $subject } --lines{ $arguments }
own-loop-same-input = Give it the same input again.
own-loop-try-smaller = That table is shorter with the smallest input that still goes wrong.
own-loop-recurses = { $name } in { $file } still calls itself.
own-loop-swapped = { $file } holds the recursion, and { $other } has none. Name the recursion first, and your loop after --with.
own-loop-no-reference = { $subject } does not run to a good end, so a loop cannot be held to it. Mend the recursion first.
own-loop-no-output = Neither program printed anything, so there is nothing to compare. Print the result, or name a call with --call.
own-loop-wants-more = { $file } asks for more input on line { $line } than it was given. Give each line of input with --input.
own-loop-size = A loop is compared with 1 to { $most } discs. For larger towers, use: recursee check
finding-stack-state = { $when }, { $name } is { $found }, where the textbook's stack version has { $expected }.
finding-stack-state-line = Line { $line } last set it.
finding-stack-state-hint = Hint: what should have happened to { $name } since then?
stack-state-after-push = After push { $count }
stack-state-after-pop = After pop { $count }
stack-state-at-move = When a move is printed
short-stack-state = a variable of the loop
