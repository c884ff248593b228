## The three steps. One of them is a "part", since a numbered "step" is a row of a trace.
## A reason must fit beside its row in 80 columns, at three discs.

hanoi-idea = To move n discs from the start peg (from) to the goal peg (to):
hanoi-idea-spread = move the top n-1 discs out of the way, to the spare peg (via)
hanoi-idea-move = move disc n, the largest, to the goal peg
hanoi-idea-gather = move the n-1 discs from the spare peg onto it
hanoi-idea-base = Base case: a single disc just moves
hanoi-step-1 = 1. Clear the way
hanoi-step-2 = 2. Move the largest
hanoi-step-3 = 3. Put back on top

hanoi-why-goal =
    Goal: { $n ->
        [1] disc 1
       *[other] { $n } discs
    } from { $from } to { $to }
hanoi-why-spread =
    1. Clear the way: { $n ->
        [1] disc 1,
       *[other] { $n } discs,
    } { $from } → { $to }
hanoi-why-spread-done = 1. Done: disc { $n } is free to move
hanoi-why-move = 2. Move the largest: disc { $n }, { $from } → { $to }
hanoi-why-gather =
    3. Put back on top: { $n ->
        [1] disc 1,
       *[other] { $n } discs,
    } { $from } → { $to }
hanoi-why-gather-done = 3. Done: { $n } discs are on { $to }
hanoi-why-base = Base case: disc 1 just moves to { $to }
hanoi-why-done =
    { $n ->
        [1] Solved: disc 1 is on { $to }
       *[other] Solved: { $n } discs on { $to } in { $moves } moves
    }
hanoi-summary =
    { $n ->
        [1] Takes disc 1
       *[other] Takes { $n } discs
    } { $from } → { $to }
hanoi-wait-spread = in part 1; next, disc { $n } moves { $from } → { $to }
hanoi-wait-gather = in part 3; next, it returns
no-discs = With no discs there is nothing to do: 0 moves.

role-start = start
role-goal = goal
role-spare = spare
role-start-from = start (from)
role-goal-to = goal (to)
role-spare-via = spare (via)
pegs-before = Before
pegs-after = After
pegs-now = The pegs now

## explain

explain-goal =
    { $n ->
        [1] Here { $call } moves one disc from { $from } to { $to }, and never needs { $via }.
       *[other] Here { $call } moves { $n } discs from { $from } to { $to }, with { $via } as the spare. Only the top disc of a peg may move, and never onto a smaller one.
    }
explain-smaller = The call { $call } does this ({ $moves }). It is the same puzzle, one disc smaller: now { $from } is the start, { $to } the goal and { $via } the spare.
explain-move = Nothing lies on disc { $n } and { $to } is empty, so it goes straight there ({ $moves }). This needs no smaller call.
explain-roles = The pegs keep their names, but their roles change
explain-roles-whole = whole puzzle, n={ $n }
explain-roles-first = part 1, n={ $n }
explain-roles-third = part 3, n={ $n }
explain-total = In all: { $half } + 1 + { $half } = { $moves } moves. There are as many calls, but never more than { $depth } at a time.

## moves

moves-sentence = Move disc { $disc } from { $from } to { $to }.
moves-sentence-peg = { $peg }
moves-before =
    { $number ->
        [1] At the start
       *[other] Before move { $number }
    }
moves-caption = Move { $number }: disc { $disc }, { $from } → { $to }
moves-caption-why = In { $call }: { $why }
moves-none-left = every move comes before that step. Give --step a smaller number.

## stack

column-op = op
machine-legend = The variable "no" is the number of discs to move from peg x to peg y; the spare is 6-x-y. sw counts the finished calls (0, 1 or 2). A push saves x, y and sw in xstk, ystk and sstk, a pop restores them, and ptr counts the saved frames. Part 1 of a call spreads the smaller discs onto the spare, and part 3 gathers them on the goal.
machine-marks = Each row shows the state after its operation. Marked values have just changed.
machine-textbook = A textbook's loop may end with ptr at -1 where this table shows 0, and may not set sw back to 0 at the same moment.
machine-pegs = Pegs: 1 = { $left }, 2 = { $middle }, 3 = { $right }
machine-why-start =
    Goal: { $no ->
        [1] disc 1,
       *[other] { $no } discs,
    } { $x } → { $y }
machine-why-spread =
    1. Spread { $no ->
        [1] disc 1,
       *[other] { $no } discs,
    } { $x } → { $y }
machine-why-gather =
    3. Gather { $no ->
        [1] disc 1,
       *[other] { $no } discs,
    } { $x } → { $y }
machine-why-base = Base case: disc 1, { $x } → { $y }
machine-why-move = 2. Move disc { $no }, { $x } → { $y }
machine-why-spread-done = 1. Done: disc { $no } is free
machine-why-gather-done = 3. Done: { $no } discs on peg { $y }
machine-why-halt =
    Solved: { $no ->
        [1] disc 1
       *[other] { $no } discs
    } on peg { $y }

## compare

compare-legend = A frame is written no,x,y: so many discs, from peg x to peg y. The columns from op on are the stack version's. It holds the newest frame in its variables and the waiting ones in its arrays. sw counts a frame's finished calls, and sstk saves it: after a pop, a saved 0 goes on with the move, and a saved 1 with the next pop.
compare-legend-lines = In the table, the number before a colon is that version's line.
compare-column-recursion = recursion
compare-column-call-stack = call stack
compare-column-machine = stack version
compare-column-counted = counted
compare-differs = (differs)
compare-moves = moves
compare-calls = calls / pushes
compare-returns = returns / pops
compare-deepest = deepest stack
compare-agreed = The two versions agreed at all { $steps } steps. The first call needs no push and the last return no pop, so the stack version counts one less.
compare-agreed-window = The two versions agreed from step { $first } to step { $last }. The other steps were not run, and are not counted.
compare-disagreed = The two versions first differ at step { $step }.
compare-nothing = No step was run, so nothing was compared.

## count --table

growth-column-discs = discs
growth-column-moves = moves = calls
growth-column-depth = depth
growth-column-time = time
growth-column-collect = to list
growth-column-print = to print
growth-column-collect-in-full = memory to list them
growth-column-print-in-full = memory to print them
growth-column-fails = breaks
growth-column-type = type
growth-column-from = wrong from n
growth-column-holds = it holds
growth-column-true = the true count
growth-legend = Each disc doubles the moves and adds one: n discs take 2ⁿ - 1. Time is at one move a second. The two amounts of memory are estimates, at 88 bytes a move and 128 a call: one for keeping all the moves in a list, and one for printing each as it is made.
growth-types = The count outgrows fixed-size numbers. It takes a type of integer that has no limit, such as BigInteger.
time-seconds = { $amount } s
time-minutes = { $amount } min
time-hours =
    { $amount ->
        [1] { $amount } hour
       *[other] { $amount } hours
    }
time-days =
    { $amount ->
        [1] { $amount } day
       *[other] { $amount } days
    }
time-years =
    { $amount ->
        [1] { $amount } year
       *[other] { $amount } years
    }
