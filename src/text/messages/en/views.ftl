column-step = step
column-call = call
column-why = why
column-achieves = achieves
column-depth = depth
column-move = move
column-disc = disc
column-pegs = pegs
column-line = line
column-code = code
column-wording = wording
column-in-call = in the call

kind-call = call
kind-move = move
kind-print = print
kind-return = return
kind-raise = raise

event-move = move disc { $disc }: { $from } → { $to }
event-print = print "{ $text }"
event-cached = { $call } (cached)
grid-more-rows = { $count ->
    [1] … 1 more row was not recorded
   *[other] … { $count } more rows were not recorded
}
constant-argument = In every call of { $function }, { $name } = { $value }
constant-argument-start = In every call of { $function }, the part of { $name } that was recorded is { $value }
event-cached-by = { $call } (cached by { $storer })
event-return = return
event-return-value = return { $value }
event-raise = raise { $error }

move-range =
    { $count ->
        [1] move { $first }
       *[other] moves { $first }–{ $last }
    }
trace-folded-moves = { $summary } ({ $moves })
trace-folded-part = { $number }. { $summary }
trace-depth-numbers = The run is too deep to indent. A number in [ ] is the depth; there the indentation starts again.

chain-move = Why move { $number }? (step { $step })
chain-step = Why step { $step }?
chain-lead = This step: { $event }. Each call below was made to do one part of the job of the call above it.

runaway-gap =
    { $steps ->
        [1] … { $steps } more step like these …
       *[other] … { $steps } more steps like these …
    }

## stack, for any subject but Hanoi

frames-legend = Each step lists the calls that exist at that moment. The last one, marked ▶, is running; each of the others will resume on its line.
frames-column-frame = frame
frames-column-state = state
frames-omitted =
    { $frames ->
        [1] … { $frames } more frame …
       *[other] … { $frames } more frames …
    }
frames-waiting = waiting: { $waiting }
frames-begins = begins
frames-running = ▶ { $event }
frames-running-why = ▶ { $event } ({ $why })

## explain, for any subject but Hanoi

overview-column-role = in this run
overview-first = first call
overview-smaller = smaller call
overview-inner = inner call
overview-base = base case, ×{ $times }
overview-more-base-cases =
    { $more ->
        [1] There is { $more } more base case.
       *[other] There are { $more } more base cases.
    }
overview-whole-result = The result in full:
overview-size = Calls: { $calls }. Distinct calls: { $distinct }. Depth, the most calls alive at once: { $depth }.

## tree

tree-title = The call tree of { $subject }
tree-column-outcome = gives
tree-column-notes = notes
tree-column-times = times
tree-column-calls = calls
tree-move = disc { $disc }: { $from } → { $to }
tree-times =
    { $call } ({ $times ->
        [1] once
       *[other] { $times } times
    })
tree-repeat = repeats #{ $number }
tree-cached = cached #{ $number }
tree-cached-by = cached by { $storer }
tree-folded =
    { $calls ->
        [1] +{ $calls } call
       *[other] +{ $calls } calls
    }
tree-hidden = after { $calls } more like it
tree-calls-itself = calls itself
tree-moment = At step { $step }: { $event }
tree-legend = Calls are written { $signature }; they are numbered in the order in which they begin.
tree-legend-shared = Calls are written { $signature }, each once, with how often it is made.
tree-legend-steps = Branches 1 and 3 are parts 1 and 3 of a call; its own move, between them, is part 2.
tree-legend-repeats = A double border marks a repeated call.
tree-legend-states = Grey: finished. Thick path: the call stack, ending at the dark, running call. Dashed: yet to come.
state-finished = finished
state-waiting = waiting
state-running = ▶ running
state-to-come = to come
pegs-at-step = Step { $step }: { $event }

## examples

examples-column-try = subject
examples-column-teaches = teaches
examples-column-limit = limit
limit-numbers = { $count } numbers
examples-next =
    Run one:      recursee trace factorial 4 --explain
    Get its code: recursee examples factorial --code java

## Files

extension-unfit =
    this result cannot be written as a .{ $extension } file.
    Give the name another ending, such as { $fitting }
mermaid-too-long = this chart has { $size } characters, and Mermaid draws none with more than { $most } unless its maxTextSize is raised. Write the picture as SVG, or make it smaller with --depth.
mermaid-too-many-arrows = this chart has { $size } arrows, and Mermaid before version 13 draws none with more than { $most } unless its maxEdges is raised. Write the picture as SVG, or make it smaller with --depth.
value-cycle = <cycle to { $node }>
value-shared = <shared { $node }>
value-freed = <freed>
value-wild = <bad pointer>
slides-step = Step { $step }
slides-stack = call stack
slides-need-a-file =
    slides go into a file. Name one that ends in .pdf, .gif or .html, as in:
      recursee slides 3 -o slides.html
slides-none = that leaves no step to show. Choose a larger subject, or a --limit above 0.
slides-too-many =
    that is { $slides } slides, and the limit is { $most }. Show a part with --step and --limit, or fold the deeper calls with --depth:
      recursee slides { $subject } --limit 30 -o slides.html{ $arguments }
slides-small-tree = the tree is too large to be read from the back of a room. Use --depth, --limit or a smaller input.
slides-small-code = the code is too long to be read from the back of a room. For a program, choose one function with --only.
