## Replies

debug-stop = step { $step }/{ $steps }, depth { $depth }: { $event }
debug-selected = frame { $frame }: { $state }
debug-at-end = This is the last step.
debug-at-start = This is the first step.
debug-hit = Stopped at breakpoint { $number }: { $condition }
debug-no-hit = No breakpoint holds on the way, so this is the end of the run.
debug-no-hit-back = No breakpoint holds on the way back, so this is the start of the run.
debug-line-of = line { $line } ({ $listing })
debug-breakpoint-set = Breakpoint { $number }: { $condition }
debug-breakpoint-never = Breakpoint { $number }: { $condition }. It never holds in this run.
debug-no-breakpoints = There are no breakpoints. Set one like this: break depth == 2
debug-deleted = Breakpoints deleted: { $count }
debug-outermost = This is the outermost frame.
debug-innermost = This is the running frame.
debug-running = running
debug-in-part = in step { $number }
debug-folded = (whole call)
debug-peg =
    { $name } ({ $role }): { $count ->
        [0] empty
       *[other] from the bottom, { $discs }
    }
debug-on-line = line { $line }
debug-outside = outside:
debug-at-first = { $value } (at first)
debug-no-variables = No variable has a value here.
debug-change-of = a change of { $path }
debug-illegal = This move is illegal. { $how }
debug-illegal-earlier = The move at step { $step } is illegal. "goto { $step }" goes there.
debug-no-such-peg = It names a peg that is none of the three.
debug-pegs-stuck = Before the illegal move at step { $step }
debug-only-its-steps = It stops at the calls, prints and returns of that line. To stop each time the line runs: break at { $line }
debug-plain-welcome = Enter alone takes a step, or repeats your last command. "help" lists the commands; "quit" ends.
debug-progress = step { $step }/{ $steps }
debug-progress-moves = { $steps }, move { $done }/{ $moves }
debug-progress-percent = step { $step } ({ $percent }%)
debug-speed = Speed: { $speed } a second
debug-playing = Playing, { $speed } a second. Space pauses; + and - change the speed.
code-pseudo = pseudocode

## Slips

debug-unknown-command = '{ $word }' is not a command. "help" lists them.
debug-ambiguous-command = '{ $word }' could be any of: { $commands }. Type more of it.
debug-takes-nothing = { $command } takes nothing after it.
debug-not-a-count = '{ $text }' is not a count. Give a whole number, such as 3.
debug-goto-where = goto needs a number: goto 12, goto move 4 or goto last.
debug-no-such-breakpoint = there is no breakpoint '{ $text }'. "breakpoints" shows their numbers.
debug-unknown-code = there is no code in '{ $text }'. Choose python, c, java or pseudo.
debug-unknown-name = '{ $name }' is not known here. Use one of: { $names }.
debug-no-pegs = only the Tower of Hanoi has pegs. Try scene, or backtrace.
debug-no-scene = this call has no list, grid, table or linked nodes to draw here. Try locals.
debug-watch-what = watch needs a variable. Use one of: { $names }.
debug-too-many-lines = line goes at most { $most } lines at once. To go further, use goto.
debug-no-value-yet = { $name } has no value in this call at this moment. "watch { $name }" and "continue" go to where it gets one.
debug-no-such-part = there is no { $path } at this moment: { $whole } is { $value }.
debug-part-not-recorded = { $path } is not among what was recorded of { $whole }: { $value }.
debug-no-screen = the terminal cannot show the full screen ({ $reason }). Add --plain for line mode.
debug-only-for-pages = --depth and --limit shape a web page. Add -o page.html, or leave them out.
debug-file-needs-commands = for a web page, name the file page.html. To save a transcript, give commands with -x, or add --plain.
debug-page-takes-no-commands = a web page cannot run -x or --plain. To open it at a step, use --step.
condition-missing = a condition is missing here, such as: depth == 2
condition-needs-joint = '{ $word }' cannot follow a test. Join tests with "and" or "or".
condition-needs-operator = { $name } must be compared, with one of: == != < <= > >=
condition-needs-value = a value is missing after { $operator }.
condition-needs-number = { $name } is a number, and '{ $text }' is not one.
condition-needs-line = a line number is missing, as in: line 4
condition-unordered = { $name } is not a number. Compare it with == or !=.
condition-idle-line = no recorded statement is on line '{ $line }'. Choose a line from: { $lines }.
condition-unclosed = this is never closed. Add { $closer } at its end.
condition-parentheses = a condition has no parentheses. "and" binds tighter than "or".

## Help

debug-column-command = command
debug-column-after-colon = command, after :
debug-column-short = short
debug-column-key = key
debug-column-does = does
debug-column-condition = condition
debug-argument-condition = CONDITION
debug-argument-name = [NAME]
debug-argument-command = [COMMAND]
debug-help-step = One step forwards, or N
debug-help-back = One step backwards, or N
debug-help-line = One line down or up, or N: 3, -3
debug-help-watch = Stop where it changes: mid, a[2]
debug-help-locals = Show all the selected frame's variables
debug-help-scene = Draw the lists, grids and trees
debug-help-next = Over a call, to its return
debug-help-previous = From a return, back to its call
debug-help-finish = To the return of this frame
debug-help-goto = To any step, line or move: 12, 12.3, last
debug-help-break = Stop where the condition holds
debug-help-delete = Delete breakpoint N, or all
debug-help-breakpoints = List the breakpoints
debug-help-continue = On to the next breakpoint, or the end
debug-help-reverse-continue = Back to a breakpoint, or the start
debug-help-backtrace = Show the whole call stack
debug-help-up = Select the caller's frame
debug-help-down = Select the callee's frame
debug-help-print = Show a value: n, a[2].next
debug-help-list = Show the code, in that language
debug-help-pegs = Draw the pegs
debug-help-stack = Show this step's stack table
debug-help-why = Explain why this step happens
debug-help-help = List the commands, or explain one
debug-help-quit = Leave the debugger
debug-conditions =
    Conditions are tests joined by "and" and "or":
      break n == 1 and from == B   an argument, or depth: stops at calls
      break a[i] > 5               any other variable: where it becomes true
      break disc >= 3              stops at moves
      break value > 10             stops at returns
      break hanoi                  every call of a function
      break line 5                 a line of the code on show
      break at 5                   each time that line runs
      break illegal                the first illegal move of your Hanoi
key-help-play = Play or pause
key-help-faster = Play faster
key-help-slower = Play slower
key-help-first = To the first step
key-help-last = To the last step
key-help-predict = Ask me: predict each step, then see it
key-help-language = Other code: Python, C, Java, pseudocode
key-help-tree = Switch between trace and tree
key-help-machine = Show the stack version beside it
key-help-command = Type a command
key-help-help = Show this help

## The full screen. Keys are two spaces apart; a narrow window keeps the last two.

keys-main = ←/→ step  ↑/↓ line  Space play  n over  f finish  : command  ? help  q quit
keys-more = [ ] frame  a ask me  t tree  o other code  v stack version  b break  c continue
keys-more-own = [ ] frame  a ask me  t tree  v stack version  p print  b break  c continue
keys-prompt = ↑ earlier commands  "help" lists them  Enter run  Esc cancel
keys-predict = Enter check (alone: just show it)  Esc stop
keys-report = Esc close
keys-report-more = ↓ or Space for more  Esc close
pane-pegs = pegs in { $call }
pane-data = data in { $call }
pane-top-level-data = data
pane-variables = variables
pane-call-stack = call stack, depth { $depth }
pane-three-steps = parts of { $call }
pane-three-steps-general = the three steps
pane-idea = the cases
pane-trace = trace
pane-tree = call tree
pane-output = output
pane-machine-code = stack version
pane-machine = its variables; pegs { $pegs }

## Predicting

predict-prompt = What happens next?
predict-forms = Answer like: { $forms }
predict-form-move = move FROM TO
predict-form-print = print TEXT
predict-form-return = return VALUE
predict-right = Right!
predict-wrong = Not "{ $guess }". { $how }
predict-revealed = That is what happens.
predict-other-kind = It is a { $kind }, not a { $guessed }.
predict-other-values = It is a { $kind }, but with other values.
predict-other-value = The first value that is wrong is "{ $name }".
predict-other-part-of-move =
    { $part ->
        [from] It starts from another peg.
        [to] It goes to another peg.
       *[disc] It moves another disc.
    }
predict-name-the-kind = Begin with what kind of step it is, such as call or return.
predict-add-call = Yes, a call. Now give all of its arguments.
predict-add-move = Yes, a move. Now add the two pegs.
predict-add-print = Yes, it prints. Now add the text.
predict-add-return = Yes, it returns. Now add the value.
predict-score = Score: { $right }/{ $asked }
predict-nothing-left = No step is left to predict. Home goes back to the start.
