column-step = step
column-call = call
column-why = why
column-achieves = achieves
column-depth = depth
column-move = move
column-disc = disc
column-pegs = pegs
column-line = line
column-in-call = in the call

kind-call = call
kind-move = move
kind-print = print
kind-return = return
kind-raise = raise

event-move = move disc { $disc }: { $from } → { $to }
event-print = print "{ $text }"
event-cached = { $call } (cached)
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

chain-move = Why move { $number }? (step { $step })
chain-step = Why step { $step }?
chain-lead = This step is "{ $event }". Each call below was made to do one part of the job of the call above it.
