## The page that `debug` writes

page-title = { $subject }, step by step
page-progress = Making the page: { $percent }%
page-folded-progress = from step { $first } to { $rest }
page-vast-progress =
    step { $step }{ $moves ->
        [0] {""}
       *[other] , move { $moves }
    }
page-title-part = { $subject }, only from step { $first } to step { $last }
page-more-output =
    { $lines ->
        [1] … 1 line …
       *[other] … { $lines } lines …
    }
page-calls-above =
    { $calls ->
        [1] 1 more call waits above
       *[other] { $calls } more calls wait above
    }
page-some-lines = A page has room for { $most } lines, so this one has them only from step { $first } to step { $last }. For others, make it again with --step.
page-illegal = The move at step { $step } is illegal. { $how }
page-late-start = Of the lines before step 1, this page has only the last { $most }.
page-not-run-twice =
    This program may change files or other things outside itself, so recursee did not run its stack version as well. To run both:
      recursee compare { $subject }{ $arguments }
page-no-script = This page needs JavaScript to step through the run.
page-empty = the page would have no steps. Use at least one disc, and a --limit of 1 or more.
page-too-many-steps =
    that page would have { $steps } steps, and the limit is { $most }.
    Fold the deep calls, or take a part:
      recursee debug { $subject } --depth 4 -o page.html{ $arguments }
      recursee debug { $subject } --step 1000 --limit 500 -o page.html{ $arguments }

## The viewer. Its scripts get all of these, and fill in the variables: none may choose a variant.

viewer-first = First
viewer-back = Back
viewer-play = Play
viewer-pause = Pause
viewer-step = Next
viewer-over = Skip call
viewer-last = Last
viewer-position = Place in the run
viewer-controls = Stepping
viewer-by-line = By line
viewer-predict = Predict
viewer-loop = Stack version
viewer-projector = Projector
viewer-menu = Options
viewer-close = Close
viewer-go-to = Go to step
viewer-go = Go
viewer-speed = Speed
viewer-language = Code in
viewer-theme = Colours
viewer-theme-auto = Automatic
viewer-theme-light = Light
viewer-theme-dark = Dark
viewer-show = Show
viewer-future = calls to come
viewer-scene = picture
viewer-code = code
viewer-stack = call stack
viewer-idea = the idea
viewer-paired = written as its stack version is
viewer-nothing-to-draw = Nothing to draw at this step
viewer-focus = Fold the rest
viewer-outside = outside:
viewer-no-output-yet = It prints at a later step.
viewer-changed = just changed
viewer-zoom-in = Zoom in
viewer-zoom-out = Zoom out
viewer-fit = Fit
viewer-node-to-come = still to come
viewer-node-running = running
viewer-node-waiting = waiting
viewer-node-finished = finished
viewer-children = below it: { $children }
viewer-wrong = Your last guess was wrong, and the run has moved on. { $how }
viewer-nothing-to-predict = No step is left to predict.
viewer-keys = Keys: → ← or PageDown PageUp step, ↓ ↑ go by lines, Space plays, N skips a call, Home and End go to the ends. A asks you to predict, V shows the stack version, O changes the language of the code.
viewer-tree-keys = In the call tree, click a call to go there, drag to move, and zoom with Ctrl and the wheel. By keyboard, Tab to it: ↓ ↑ choose a call, ← → fold and unfold, Enter goes there.
viewer-not-a-step = “{ $text }” is not a step. Write it like 12, 12.3, 1e27 or last.
viewer-nearest = There is no step { $text } here, so the nearest one is shown.
viewer-not-kept = This browser does not let the page keep your choices, so they last only until it is closed.
