## lesson

lessons-column-name = lesson
lessons-column-minutes = minutes
lessons-column-title = title
lessons-next =
    Read one:  recursee lesson puzzle
    Practise:  recursee quiz puzzle
    Print it:  recursee handout puzzle -o puzzle.pdf
lesson-practise =
    Answer the exercises here, with feedback:
      recursee quiz { $name }
lesson-started =
    Edit the new lesson in any editor, then:
      recursee lesson --lint { $file }
      recursee handout { $file } -o sheet.pdf
exercise-number = Exercise { $number }.
image-in-text = [Picture: { $description }]

## handout

handout-name = Name
handout-date = Date
handout-minutes =
    { $minutes ->
        [1] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
handout-seed = seed { $seed }
handout-version = { $title }, version { $number }
handout-key = Answer key: { $title }
handout-reveals = What wrong answers reveal
handout-every-version = Model answers, for every version
handout-column-version = Version { $number }
handout-repeats =
    { $repeats } of the { $copies } versions { $repeats ->
        [1] repeats
       *[other] repeat
    } the answers of an earlier one. Different keys: { $keys }.
handout-uneven = exercise { $number } has { $most } blanks in some versions, and only { $least } in others. For an equal task, give its "or" lines runs of the same size that share no call with a worked example: a step that an example shows is not left blank.
handout-same-answer = exercise { $number } has the same answer in every version. Give its "or" lines runs that differ in what it asks.
handout-student-number = Student no.
handout-varied = numbers varied
handout-repeats-vary = Add --vary-numbers, to the handout and to its key.
handout-repeats-add-or = Give its exercises lines such as "or: trace factorial {"{3..7}"}", and use --vary-numbers.
handout-repeats-widen = Widen the ranges in the "or" lines, give more exercises one, or make fewer copies.
handout-repeats-write = A ready worksheet keeps its numbers. For more variety, write a lesson with "or" lines: recursee lesson --new mine.md
handout-nothing-varies = no exercise has an "or" line, so --vary-numbers has no other numbers to choose.
exam-title = { $title } (exam)
exam-shows-an-answer = exercise { $showing } ({ $other }) shows the code that exercise { $asking } ({ $name }) asks for. Put the two lessons in separate exams.
exam-shows-its-own-answer = exercise { $showing } ({ $name }) shows the code that exercise { $asking } ({ $name }) asks for. Leave one of them out with --exercises.
lesson-needs-input = { $file } reads input. Give each line of it with --input, in this block of the lesson.
exam-general-title = Recursion (exam)
exam-score = Score
exam-points =
    { $points ->
        [1] (1 point)
       *[other] ({ $points } points)
    }
exam-total =
    { $points ->
        [1] Total: 1 point
       *[other] Total: { $points } points
    }
exam-empty = there is no exercise to make an exam of. Add one to the lesson, or leave --exam out.
exercise-input = The program reads this input:
handout-progress = Versions made: { $made } of { $copies }
handout-laying-out = Laying out { $sheets } sheets as { $format }…
paper-no-font = no installed font has the character '{ $character }', so Korean will show as empty boxes. Install a Korean font, such as Noto Sans CJK or Nanum Gothic, and make the file again.

## quiz

quiz-welcome = Type each answer and press Enter. Enter alone skips it; "quit" ends.
quiz-form = Answer with: { $form }
quiz-wrong = Not quite. { $how }
quiz-unread = That cannot be marked as it is written. { $advice }
answer-work-it-out = Work it out, and write the result, with its numbers in digits.
quiz-skipped = You skipped it.
quiz-answer = Answer: { $answer }
quiz-model-answer = Compare yours with this: { $answer }
quiz-score = Score: { $right }/{ $total }
quiz-unanswered = Not reached: { $count }
quiz-perfect = Nothing to reread. For another version of these exercises, use --seed { $seed }.
quiz-reread = To reread:
quiz-reread-section = "{ $heading }" in: recursee lesson { $name }
quiz-try-again = Try once more, or press Enter to see the answer.
quiz-right-at-last = Right, at the second try.
quiz-second-tries = Right at the second try, which earns no point: { $count }
form-code = the code that is missing
form-calls = the calls in the order in which they are made, on one line
form-call-numbers = the number of each such call, such as #2
form-saved = each variable with its value, such as a = 7, or "nothing"
form-rows = the rows from the top, in this way: { $rows }
form-file = the name of the file in which you have saved your function
answer-nothing = nothing
answer-not-code = That cannot be read as code. Write only what belongs in the gap.
form-pegs-of-move = FROM TO
form-text = the text
form-value = the value
form-numbers = the numbers, such as 4 2 7
form-lines = a line at a time, or all on one line with spaces between
form-resume = "return", or the two pegs of a move
form-pegs = each peg's discs from left to right, such as: 4 1 / - / 3 2
form-moves = FROM TO, a move a line or all on one line
form-move-number = the number of the move
form-choice = one letter
form-open = your own words or code; it is not scored

## Instructions. They say what changes from one version to the next.

ask-trace = Fill in the blanks in the trace of { $call }.
ask-trace-folded = The deepest calls are shown as one row each, so the step numbers skip.
ask-stack = The stack version starts with no = { $no }, x = { $x }, y = { $y }. Fill in { $names } as they are after each operation. An operation that changes none of them has "same" there.
ask-count = Fill in the fewest moves for each number of discs.
ask-tree-hanoi = Fill in the arguments (n, from, to, via) in the call tree of { $call }. Branches 1 and 3 are parts 1 and 3.
ask-tree-calls = Fill in the arguments in the call tree of { $call }.
ask-tree-moves-cut = The smaller calls below these are not drawn, but their moves count too.
ask-tree-moves = Each call of { $call } makes one move itself. Number those moves in the order in which they happen.
ask-tree-results = Fill in what each call of { $call } returns.
ask-tree-repeats = In the call tree of { $call }, list every call that repeats an earlier one.
ask-next = The trace of { $call } has come this far. What happens at step { $step }?
ask-depth = The trace of { $call } has come to step { $step }. How many calls exist at this moment, each with its own variables?
ask-output = Write every line that { $call } prints, in order.
ask-result = What does { $call } return? Show your working.
ask-resume = The stack version is moving disc { $no }, and ptr is { $ptr }. When each saved frame is popped, what does it do next: which move, or a return?
ask-draw = { $n } discs go from { $from } to { $to } in the fewest moves. Draw the discs, with their numbers.
ask-solve = Move the tower from { $from } to { $to } in as few moves as you can. Write each move as two pegs with an arrow between them.
ask-spot = { $n } discs start on { $from }. Which is the first move that breaks a rule, and why?
ask-order = The lines below the first are scrambled, but keep their indentation. Write their numbers in the right order.
blank-same = same
ask-choose-result = What does { $call } return?
ask-choose-output = Which lines does { $call } print, in which order?
ask-choose-calls = How many calls does { $call } take in all, itself included?
ask-choose-deepest = While { $call } runs, at most how many calls exist at one moment?
ask-table = Work { $call } out from the bottom up. Fill in each row from the rows above it.
ask-culprit = This is the call tree of { $call } in a faulty program, with what each call returned. Find every culprit: a call that is wrong although all of its own calls are right.
ask-draw-tree = Draw the call tree of { $call }, with the arguments of each call.
ask-draw-levels = Stop at level { $depth }.
ask-nodes-by-number = In a call, a node is written as its number.
ask-fill = Fill in the gaps in the code.
ask-saved = { $call } is to run as a loop, where each recursive call becomes a push. Besides the place to go on from, what must each of these pushes save? Give the values too.
ask-variables = Follow { $call } until { $moment }. What do these variables of the running call hold then?
ask-scene = Follow { $call } until { $moment }. The picture shows the start, with the rows numbered down its side. Mark in it how things stand then.
ask-write = Work out (a), the last test's result. Then (b) write the recursive function { $function }, so that it passes all the tests.
ask-mend = This function has a fault. Work out (a), the right result of the last test. Then (b) write { $function } again, so that it passes all the tests.
moment-call = call number { $number } begins, counting the first call as number 1
moment-return = call number { $number } is about to return, counting the first call as number 1
moment-print = it prints line number { $number } of its output
moment-move = it has made move { $number }
column-made-of = is made of
column-result = returns
column-output = prints
column-calls = calls in all
column-deepest = depth
column-test = test
column-caller = the running call
column-callee = calls
column-saved = and must save
calls-why = The first call, and all that each of its own calls takes: { $sum }
table-why = It is made of: { $parts }
variables-why = The calls that exist then: { $calls }
culprit-why = #{ $number }, { $call }, returned { $got } where { $expected } is right, and none of its own calls is wrong.
saved-result = the result so far, { $value }
saved-why = That is used after the call, and the smaller call would overwrite it.
saved-why-nothing = Nothing that the smaller call could overwrite is used after it.
write-solution = One solution:
write-marking = Any recursive function that passes the tests is right. To mark a folder of the students' files, save the tests as { $file }:
write-command = Then give this command, on one line:
write-all-tests = Those are the tests of all the versions together.
write-folder = FOLDER
blank-call = call
blank-move = move
blank-print = print
blank-return = return
blank-step = step { $step }:
blank-move-number = move { $number }
column-resumes = what it does next
draw-after-move = After move { $number }
draw-after-step = After step { $number } of 3
draw-before-largest = Just before disc { $disc } moves
draw-why = The last move so far was: { $event }
result-with-working = { $working }; so the result = { $value }
arrays-why = A push adds the caller's x, y and sw, as they were in the row above; a pop takes the last ones off.
draw-wrong-peg = Look again at peg { $peg }.
solve-why =
    { $smaller ->
        [0] A single disc goes straight to { $to }.
        [1] First get the smaller disc onto { $via }, then move disc { $n } to { $to }, then put the smaller disc on top of it.
       *[other] First get the smaller discs onto { $via }, then move disc { $n } to { $to }, then put the smaller discs on top of it.
    }
solve-illegal = Move { $number } is not allowed. { $why }
solve-longer = Solved, but in { $moves } moves. It can be done in { $fewest }.
solve-on-the-spare = The tower is on { $spare }, but the goal is { $goal }. Start again, with the other first move.
spot-answer = Move { $number }. { $why }
illegal-empty = Peg { $from } is empty.
illegal-not-on-top = The top disc of peg { $from } is disc { $disc }.
illegal-same-peg = A disc must go to another peg.
illegal-larger = Disc { $disc } would lie on the smaller disc { $below }, on peg { $to }.
resume-moves = A saved 0 means that its first call was running, so its own disc moves next.
resume-returns = A saved 1 means that its second call was running, so nothing is left to do.

## For the key: what the likely wrong answers reveal

wrong-line = The first line that is wrong is line { $number }.
wrong-too-many-lines = Those lines are right, but there are no more after them.
wrong-call = The first call that is wrong or missing is call number { $number }.
wrong-too-many-calls = Those calls are right, but there are no more after them.
wrong-row = The first row that is wrong is row { $number }.
wrong-order = It goes wrong after place { $count }.
wrong-value-of = The first value that is wrong is that of { $name }.
wrong-value-count = That is not the right number of values.
wrong-some-missing = What you named is right, but there is more.
wrong-not-a-repeat = #{ $number } repeats no earlier call.
wrong-no-such-call = There is no call #{ $number }.
wrong-call-is-right = #{ $number } returned the right result.
wrong-call-was-misled = #{ $number } is wrong, but so is its own call #{ $callee }. Look further down.
wrong-move-is-legal = Move { $number } keeps the rules.
wrong-earlier-move = An earlier move already breaks a rule.
wrong-resumed-move = It does move next, but not so. Look at its own xstk and ystk.
wrong-resumed-kind = Look at its sstk, which says how many of its calls had finished.
wrong-code = That does not match the missing code.
wrong-code-for = With { $values }, that does not give what the missing code gives.
wrong-need-not-save = { $name } need not be saved: it never changes, or is not used after this call.
wrong-must-save = Something is missing. Look at what is used after this call comes back.
wrong-nothing-to-save = Look at what is left to do after this call comes back.
mistake-base-result = That is what the first base case returns. It goes back only one level, and each waiting call works on it.
mistake-smaller-result = That is what a smaller call returns. The first call still has its own work to do with it.
mistake-all-before = That would be printed if each call did all its printing before its own calls.
mistake-all-after = That would be printed if each call did all its printing after its own calls.
mistake-nothing-after = That would be printed if the code after a recursive call never ran. It runs when that call returns.
mistake-at-once = That goes level by level, as if a call's own calls ran at once. The first one finishes before the second begins.
mistake-one-frame = That is what the first call prints itself. The calls that it makes print too.
mistake-no-base-cases = That leaves out the calls that make no further call. They are calls too.
mistake-only-depth = That is the depth, which counts the calls on one path alone.
mistake-repeats-once = That counts equal calls once, but a repeated call is made again in full.
mistake-no-first-call = That is one too few. The first call counts too.
mistake-past-the-base-case = That is one too many. The base case makes no further call.
mistake-returns-too = That counts each return as a call too. A return only goes back to a call that is waiting.
mistake-all-calls = That counts calls that have already returned, and those are gone.
mistake-one-call = Only one call runs, but its callers still exist and wait.
mistake-no-bottom = That is one too few. The call that meets the base case has a frame too.
mistake-doubled = That is twice the count before it, without the move of the largest disc.
mistake-power = That is 2ⁿ, and one must still be taken off.
mistake-linear = That is 2 × n - 1, but each disc doubles the count.
reveals-call = A student who repeats the caller's own arguments thinks that a call loops back within one frame.
reveals-hanoi-call = A student who keeps the caller's pegs in order, or uses part 1's exchange for part 3, follows the pegs' names and not their roles.
reveals-hanoi-move = A student who takes the pegs from the call just above has not gone back to the caller's own from and to.
reveals-print = A student who writes a value from another call believes that all calls share one variable.
reveals-return = A student who passes the smaller call's result up unchanged forgets that the caller still has its own work to finish.
reveals-variables = A wrong x or y after a push means that the wrong peg was changed: spreading changes y, and gathering changes x. If sw is unchanged after a pop, the student has missed "saved + 1".
reveals-arrays = A student who puts the new x and y in the arrays thinks that a push saves the callee, and not the caller.
reveals-count = A student who adds 2 each time is using 2 × n - 1. One who only doubles forgets the largest disc's move.
reveals-tree-hanoi = A student who has the same pegs on both branches, or copies a parent's pegs down, follows the pegs' names and not their roles.
reveals-tree-calls = If the arguments go on falling from the first branch into the second, the student thinks that the calls share one variable.
reveals-tree-moves = A student who puts move 1 at the top confuses the order of calling with the order of moving. One who numbers row by row thinks that both calls run at once.
reveals-tree-results = A student who works the values out from the top down has not seen that results come back from the base cases.
reveals-tree-repeats = A student who marks only the leaves has not seen that a whole subtree is done again. One who marks first occurrences too has only misread the question.
reveals-next = A student who gives a step of the first call thinks that a return ends the whole recursion. One who starts the other branch too early thinks that both calls run at once.
reveals-depth = A student who answers 1 thinks that a call loops back within one frame. One who has too many counts calls that have already returned.
reveals-output = If lines are missing at the end, the student thinks that code after a call never runs. If they are in the wrong order, the student thinks that it runs first.
reveals-result = A student who gives the base case's value thinks that it goes straight to the top, past the waiting calls.
reveals-resume = A student who has a move for every frame ignores sstk, which says where each one resumes.
reveals-draw = A student who has smaller discs on two pegs when the largest moves has not seen that they must all be on the spare.
reveals-solve = A first move to the wrong peg costs extra moves. Such a student plans forwards from disc 1, and not backwards from the largest disc.
reveals-spot = A student who names a later move, or none, has lost track of which disc is on top. Let them use coins.
reveals-order = A student who puts a call on the wrong side of the work next to it, or the base case last, recalls the lines without the plan.

## Ready worksheets. A subject NAME has NAME-goal, NAME-why, NAME-why-answer and NAME-bug-answer.

reveals-calls = A student with too few has usually left out the base cases or the first call, or has given the depth.
reveals-table = A student who traces each row from the start has not yet seen that an earlier row can stand for a whole call.
reveals-culprit = A student who blames a call higher up has found a wrong result, but has not checked what that call was given back.
reveals-draw-tree = A student who leaves out the lowest boxes forgets that a base case is a call too.
reveals-fill = Other code with the same effect is right too. Try a doubtful answer on the two smallest inputs.
key-or = (or { $answer })
key-braces = In a call tree, the braces after a call hold the calls that it makes.
reveals-also = Right answers: { $answers }.
reveals-saved = A student who saves the smaller call's values thinks that a push keeps the callee. Saving more than is needed works, but misses the question.
reveals-state-variables = A student with the values of a neighbouring call has lost count, usually at a call that returns at once.
reveals-scene = A student who is off by a few steps has usually not counted the calls that return at once. One who keeps a change that was undone has missed the code after a call.
reveals-as-before = The same holds as for exercise { $number }.
reveals-write = Look for a base case, a call on a smaller input, and a use of that call's result.
worksheet-title = Recursion handout: { $subject }
worksheet-worked = Worked example
worksheet-exercises = Your turn
worksheet-bug = Something in this version is wrong or missing. What happens when it runs, and why?
hanoi-goal = **Goal:** follow the Tower of Hanoi call by call, and say which peg has which role in each call.
hanoi-why = In part 1 (clear the way), why is the spare peg passed as the smaller call's goal?
hanoi-why-answer = The largest disc can move only when nothing is on it and the goal peg is empty, so the smaller discs have to end up on the one peg that is left.
hanoi-bug-answer = The second call has via and to swapped. The smaller discs wait on via, so it must be hanoi(n-1, via, to, from). With 2 discs, this version lifts the wrong disc.
hello-goal = **Goal:** see what becomes of a function that calls itself and has no way to stop.
hello-why = A loop can run for ever. Why does this function crash instead?
hello-why-answer = No call ever returns, so each keeps its frame on the call stack, and the stack has limited room. A loop reuses one frame.
hello-bug-answer = It has no base case, so it calls itself until the stack overflows. Give it a parameter n, return when n is 0, and call hello(n-1).
countdown-goal = **Goal:** see how a base case and a shrinking argument make a recursion stop.
countdown-why = Why does the test for 0 come before the recursive call?
countdown-why-answer = After the call it would never be reached on the way down: every call would make another one first.
countdown-bug-answer = The recursive call passes n unchanged, so the base case is never reached and the stack overflows. Pass n-1.
down-up-goal = **Goal:** follow the code that runs after a recursive call comes back.
down-up-why = Why do the "up" lines come out in the opposite order to the "down" lines?
down-up-why-answer = Each "up" waits for that call's smaller call to return, and the call that began last returns first.
down-up-bug-answer = The recursive call subtracts 2, so an odd n steps past 0 and never stops. Subtract 1.
factorial-goal = **Goal:** follow a value as it comes back through the calls that wait for it.
factorial-why = Why can no multiplication happen until the base case is reached?
factorial-why-answer = Each one needs the smaller call's result, and the base case is the first call that has a result without waiting.
factorial-bug-answer = The last line works out the product but does not return it, so the caller gets no value to multiply by. Put return in front.
fib-goal = **Goal:** follow a recursion that makes two calls, and see the tree that they form.
fib-why = Why does the number of calls grow so much faster than n?
fib-why-answer = Each call makes two more, and the two branches work out the same smaller values again and again.
fib-bug-answer = The base case covers only 1. fib(2) calls fib(0), which goes on into negative numbers and never stops. Test n < 2.
fib-memo-goal = **Goal:** see how remembering results cuts whole branches from the call tree.
fib-memo-why = Why does the second of a call's two smaller calls never need to call any further?
fib-memo-why-answer = The first call has already worked that value out on its way and stored it, unless it is a base case anyway.
fib-memo-bug-answer = The sum is returned but never stored, so memo stays empty. The answers are right, but as slow as plain fib. Store the sum in memo[n] first.
gcd-goal = **Goal:** follow a recursion whose answer is found at the bottom and passed up unchanged.
gcd-why = Why is the base case always reached?
gcd-why-answer = The new b is a remainder, so it is smaller than the old b and never negative. It has to reach 0.
gcd-bug-answer = The recursive call has its arguments swapped, so b never changes and never becomes 0. Call gcd(b, a % b).
permutations-goal = **Goal:** follow a recursion that tries each choice in turn and then backs up.
permutations-why = After a call returns, why can its caller go on with the next pick as if nothing had happened?
permutations-why-answer = The caller's frame kept its own chosen numbers and its place in the loop while it waited.
permutations-bug-answer = The test in the loop is the wrong way round. At first nothing is chosen, so no call is made and nothing is printed. Go on only with a pick that is not yet chosen.
count-letter-goal = **Goal:** follow a recursion that deals with one letter and leaves the rest to a smaller call.
count-letter-why = The word never gets shorter. What brings each call closer to the base case?
count-letter-why-answer = The index i grows by one, so there is one letter fewer between i and the end.
count-letter-bug-answer = At a match it returns 1 and drops the count in the rest, so the result is never more than 1. Return 1 + rest.
palindrome-goal = **Goal:** follow two indices as they close in on the middle of a word.
palindrome-why = Why are there two base cases?
palindrome-why-answer = There are two ways to know the answer: no pair is left to compare, or one pair differs.
palindrome-bug-answer = In a palindrome with an even number of letters, lo and hi cross without being equal, and then run off the word. Test lo >= hi.
list-sum-goal = **Goal:** follow a sum that is built on the way back, with a length in place of a shorter list.
list-sum-why = Why is the item that a call adds at index n - 1, and not at n?
list-sum-why-answer = Indices start at 0, so the last of the first n items is at n - 1.
list-sum-bug-answer = It stops at one item and returns 0, so the first item is never added. Stop at n == 0.
binary-search-goal = **Goal:** follow a search that drops half of its range with each call.
binary-search-why = Why must the list be in order?
binary-search-why-answer = Only then does one comparison with the middle item rule out a whole half.
binary-search-bug-answer = The right half keeps mid. When mid equals lo, the range does not shrink, and the same call repeats until the stack overflows. Pass mid + 1.
power-goal = **Goal:** follow a power that is worked out by halving its exponent.
power-why = Why is the smaller result kept in a variable?
power-why-answer = It is needed twice. Calling twice would double the calls on every level.
power-bug-answer = An odd n loses its extra factor x, so the result is always 1. Return x * half * half there.
inorder-goal = **Goal:** follow a walk through a tree that prints each node between its two subtrees.
inorder-why = Why do the numbers of this tree come out in rising order?
inorder-why-answer = All to the left of a node is smaller and is printed before it. All to its right is not smaller, and is printed after it.
inorder-bug-answer = Both calls go to the left subtree, so that is printed twice and the right one never. The second call must go right.
postorder-goal = **Goal:** follow a walk through a tree that prints each node after both of its subtrees.
postorder-why = The root gets the first call. Why is it printed last?
postorder-why-answer = Its print comes after both of its calls, and those return only when all below them is printed.
postorder-bug-answer = Both calls go to the left subtree, so that is printed twice and the right one never. The second call must go right.
tree-height-goal = **Goal:** follow the results of two subtrees as they are combined into their node's.
tree-height-why = Why must both subtrees be measured, when only one height is used?
tree-height-why-answer = Which one is taller is not known until both results are back.
tree-height-bug-answer = No node counts itself, so every height is 0. Add 1 to the larger of the two.
subsets-goal = **Goal:** follow a search that makes a choice, explores it and undoes it.
subsets-why = Why must a call undo its change to chosen, but nothing about k?
subsets-why-answer = Each call has its own k, but all of them share the one list.
subsets-bug-answer = Nothing is ever taken out of chosen, so the list only grows, and no subset without 1 is printed. Take k out between the two calls.
queens-goal = **Goal:** follow a search that backs out of its dead ends.
queens-why = How does a dead end differ from the base case?
queens-why-answer = At the base case every row has a queen, which is a solution. At a dead end a row has no safe square, and the call returns 0.
queens-bug-answer = A queen is never taken off, so old queens block safe squares and solutions are missed. Empty the square after the recursive call.
flood-fill-goal = **Goal:** follow a fill as it spreads from cell to cell.
flood-fill-why = Why is a cell painted before the four calls, and not after them?
flood-fill-why-answer = A neighbour calls back to this cell. Only if it is painted by then does that call stop.
flood-fill-bug-answer = No cell is ever painted, so two open neighbours call each other until the stack overflows. Paint the cell before the calls.
recur-goal = **Goal:** follow a recursion that prints between two calls.
recur-why = Which of the two calls could become a jump, and why?
recur-why-answer = The second. Nothing is left to do after it, so n need not be kept.
recur-bug-answer = recur(1) calls recur(-1), which steps past 0 and never stops. Test n > 0.
merge-sort-goal = **Goal:** follow a list as it is split in two and merged back in order.
merge-sort-why = Why can merge take it for granted that both halves are in order?
merge-sort-why-answer = Each half came back from a smaller call, whose job is to sort it; and a list of one item is in order already.
merge-sort-bug-answer = The base case misses a list of one item, whose second half is that same list, so it never shrinks. Stop at length 1 or less.

## Problems with a lesson or a handout

warning-prefix = warning:
remark-place = { $file }:{ $line }:
lint-summary = { $file }: errors { $errors }, warnings { $warnings }
lint-no-title = the lesson has no title. Begin it with a line such as: # My lesson
lint-bold = these ** will be shown, not made bold. Markdown cannot end bold on punctuation right before a letter: write **재귀**(recursion)는, not **재귀(recursion)**는.
lint-html = raw HTML is shown as plain text. Use Markdown instead.
lint-link = '{ $text }' is shown as plain text. Only http, https and mailto links work.
lint-fence = a block marked '{ $text }' is shown as it is. Did you mean { $meant }?
lint-image = this picture is shown as text. If its name has a space, write ![text](<my picture.png>).
block-unmarked-exercise = this looks like an exercise, and would be printed with its answers. Begin it with ```exercise
lint-no-heading = reread names '{ $text }', but the lesson has no such heading. Copy one of its headings exactly.
lint-given-away = a worked example shows this exercise's answer. Give one of them another size, or other pegs with --from and --to.
lesson-missing =
    name a lesson or a subject. For example:
      recursee { $command } three-steps
      recursee { $command } fib 5
lesson-unknown =
    there is no lesson '{ $name }'. For a file, give its path, such as { $name }.md
    The lessons are { $names }.
lesson-empty = the file is empty. Start one with: recursee lesson --new FILE
lesson-exists = '{ $file }' is there already, and is left as it is. Choose another name.
lesson-too-large = '{ $file }' is larger than the limit of 1 MB. Split it, and keep pictures in files of their own.
lesson-not-text = '{ $file }' is not a text file. Save the lesson as Markdown text, in UTF-8.
lesson-version = this lesson is in format '{ $text }', and this recursee reads format { $version }. Update recursee, or correct the number.
lesson-has-its-pegs = { $option } does not apply to a lesson, which names its own pegs. Use --seed to vary them.
block-one-line = a recursee block holds exactly one command, such as: trace 3 --explain
block-not-closed = this block is never closed. End it with a line of ```
comment-not-closed = this comment is never closed. End it with -->
block-open-quote = a quotation mark is never closed. Add its partner.
block-no-output = a block cannot write files or pick a format. Leave { $option } out.
block-too-long = with this block, the lesson's views would be longer than { $most } rows. Show a part, with --limit or --depth.
table-too-wide = a table may have { $most } columns. Split it.
lesson-too-many-blocks = a lesson may have { $most } views and exercises. Split it here.
field-no-colon = an exercise's lines are written "key: value". To go on with the line above, indent this one.
field-missing = this exercise needs a line "{ $key }: …".
field-twice = '{ $key }' is given twice. Keep one.
field-unknown = '{ $key }' is not a key of this type of exercise. Its keys are { $keys }.
field-bad-value = { $key } cannot be '{ $text }'. Choose from { $values }.
field-not-a-number = { $key } needs a whole number, not '{ $text }'.
field-out-of-range = { $key } needs a number from 1 to { $most }, not '{ $text }'.
field-bad-change = change is written "old => new", and needs a line such as "show: examples factorial".
field-bad-options = a choice needs one "right", and one to nine "wrong", each followed by a "reveals".
exercise-bad-view = blanks are made in trace, stack, tree or count. For example: of: trace 3
exercise-nothing-to-hide = this run has nothing of that kind to ask about. Choose a larger subject, or another part.
exercise-too-long = this exercise would have { $rows } rows or boxes, and { $most } fit on a page. Use a smaller subject, --limit or --depth.
exercise-needs-hanoi = this exercise is only for the Tower of Hanoi. Give a number of discs, such as 3.
exercise-discs = this exercise takes { $least } to { $most } discs.
exercise-output-size = this run prints { $lines } lines. Choose one that prints 1 to { $most }.
exercise-bad-moment = after cannot be '{ $text }'. Give up to six of: a move from 1 to { $last }, largest, steps, any.
exercise-change-not-found = the code does not contain '{ $text }'. Copy the text from "recursee examples".
remark-variant = with '{ $text }':
lint-unanswerable = this cannot be answered from the page.
lint-long-program = The function uses variables that are set elsewhere in { $file }, which is too long to show: it has more than { $most } lines. Shorten it, or pass those values as arguments.
lint-chance = The code uses '{ $name }', so a student cannot know what it gives. Use fixed values.
lint-long-argument = An argument of the first call is too long to be printed whole. Use a smaller input.
lint-shows-another-run = The run in "show" stays the same when an "or" line is drawn. Leave one of them out.
lint-code-given-away = the lesson shows the code that this exercise asks for, in a block or beside a question that needs it. Ask for another function, or move this exercise to another lesson.
lesson-too-many-runs = with this line, the lesson would run its programs more than { $most } times. Narrow its ranges.
lesson-no-recursion = no function in { $file } calls itself by name, so there is none to show. Name a file that has one.
field-or-differs = an "or" line must have the same command as the "of" line, such as trace or tree.
field-too-many-values = with this line, the exercise's "{ $key }" lines stand for more than { $most } runs. Narrow the ranges.
field-of-for-nothing = an open question has no "of". To put a run or code beside it, use "show".
field-also-first = "also" gives another right answer for the "blank" above it. Put that line first.
field-bad-tree = write the tree below this line: 1 to { $most } calls, one on a line, each indented more than its caller.
exercise-too-many-calls = this run has too many calls to follow by hand: { $calls }, and the limit is { $most }. Choose a smaller input.
exercise-too-many-rows = this table would have more than the { $most } rows that fit on a page. Choose a smaller input.
exercise-order-size = code to put in order needs 3 to { $most } lines, and this has { $count }. Choose another function.
exercise-no-mistakes = for this run, no usual misconception gives another answer than the right one. Choose another input, or another "what".
exercise-needs-pure = a table needs a function whose arguments decide all that it does, and this one uses or changes other data. Ask about it in another way.
exercise-needs-against = name the faulty program in "of", and a right one in a line such as "against: right.py". Of the examples, only power, merge-sort and tree-height have a faulty version.
exercise-unjudged-call = the right program does not show what { $call } should return. Both programs must make the same calls, and their arguments must decide their results.
exercise-no-culprit = with this input every call returns the right result. Choose an input on which the fault shows.
exercise-no-stack-version = this run has no stack version to ask about. For Hanoi, use "what: resume". For a program, choose an input on which it ends.
exercise-no-scene = no grid has changed by such a moment of this run. Choose another subject or step, or ask for "what: variables" in a predict exercise.
exercise-no-call =
    this run makes no recursive call, or stops before the first. To see why:
      recursee trace { $subject }{ $arguments }
exercise-unfit-test = { $call } cannot be a test. Each must be a call of { $function } whose arguments alone decide what it gives.
exercise-no-test = the arguments of { $call } cannot be written as a test. Use numbers, strings, lists or binary trees.
exercise-not-for-hanoi = this exercise is not for the built-in Tower of Hanoi. Name an example or a program.
image-remote = '{ $file }' is not a local file, and recursee uses no network. Save the picture beside the lesson.
image-outside = '{ $file }' is outside the lesson's folder. Copy it in, or add --allow-run if you trust this lesson.
image-too-large = '{ $file }' is too large: a lesson's pictures may have 20 MB together, and 50 million pixels each. Scale it down.
image-unknown = '{ $file }' is not a PNG, JPEG, GIF, WebP or SVG picture. Save it as one.
worksheet-too-large = '{ $subject }' is too large to trace by hand: it has { $steps } steps, and the limit is { $most }. Choose smaller numbers, as in: recursee handout 3
worksheet-long-values = '{ $subject }' is too large to trace by hand: it has values of more than { $most } characters. Choose smaller numbers.
worksheet-too-small = '{ $subject }' makes no recursive call, so there is nothing to ask. Choose larger numbers, as in: recursee handout 3
handout-too-many = that is { $sheets } sheets, and the limit is { $most }. Make fewer copies, or one file for each lesson.
handout-too-many-exercises = that is { $exercises } exercises in all, and the limit is { $most }. Make fewer copies, or split the lesson.
paper-too-large = that is more than the { $most } paragraphs, rows and boxes that one file may have. Make fewer copies, or one file for each lesson.
copies-invalid = '{ $text }' is not a number of copies. Choose from 1 to { $most }.
seed-invalid = '{ $text }' is not a seed. Give a whole number from 0 to 1e19, such as 7.
exercises-invalid = '{ $text }' is not a list of exercises. Write it like 1,3 or 2-4.
exercises-out-of-range = there is no exercise { $number }: { $name } has { $count }. Give --exercises only numbers that it has.
quiz-no-exercises = { $name } has no exercises.
    Read it with:
      recursee lesson { $lesson }
output-is-input = '{ $file }' is an input of this command, and is left as it is. Give -o another name.
cannot-read-file = cannot read '{ $file }'.
io-no-file = There is no such file. Check its name and folder.
io-not-readable = Reading it is not allowed. Check its permissions.
browser-none = a PDF is printed by Chrome, Chromium or Edge, and none was found. Install one, or set RECURSEE_BROWSER to its path.
browser-not-there = RECURSEE_BROWSER is '{ $browser }', which is not a program. Set it to the path of Chrome, Chromium or Edge.
browser-failed = { $browser } could not print the PDF. { $reason }
browser-no-pdf = It ended without writing one.
browser-too-slow = It took more than { $seconds } seconds.
browser-print-html = Or write HTML with -o sheet.html, open that in any browser, and print it (Ctrl+P).
