## The cases

cases-too-many = there are more than { $most } cases. Use smaller ranges: a few dozen small cases find most faults.
range-only-in-check = Only check tries each number of a range. Give one value here, or find the smallest one that fails with check and --against.
cases-bad-range = { $text } is not a range of whole numbers. Write it as {"{0..5}"}, or as {"{0..20..5}"} for every fifth number.
cases-empty-range = the range { $text } has no number in it. Put the smaller one first: { $turned }
cases-range-with-sample = --expect is the output for one input, so that input cannot have a range. For many inputs, give a right program with --against.
cases-no-inputs = the folder { $folder } has no .in file. Name the inputs 1.in, 2.in and so on, and their outputs 1.out, 2.out.
cases-no-calls = { $file } has no call in it. Write one on each line, such as power(2, 3). If it is a program's input, end its name in .in.
cases-place = { $file }, line { $line }:
cases-not-a-call = "{ $text }" is not a call. Write one such as power(2, 3), or start the line with # to make it a comment.
cases-title = Line { $line } of { $file }, "{ $text }", is no call, and was taken for a title.
cases-too-large = { $file } is larger than { $most } MB. Use smaller cases.
cases-not-text = { $file } is not text. Save it as a plain text file.
case-input = input "{ $text }"
case-no-input = the run with no input
tolerance-invalid = "{ $text }" is no tolerance. Give a number from 0 up to 1, such as 1e-6.

## Options that do not go together

marking-no-cases =
    there are no cases to check. Give calls, inputs, or a file or folder of them:
      --call "power({"{0..3}"}, {"{0..6}"})"
      --input "{"{1..8}"}"
      --cases cases.txt
marking-calls-and-inputs = the cases are either calls or inputs, not both. Use --call for one function, and --input for the whole program.
marking-one-input = The --input lines together are one case. For more cases, put a range such as {"{1..8}"} in a line, or use --cases.
marking-input-is-a-file = { $file } is a file, and --input and --expect take the text itself. Name a file of input with --cases, and type the right output after --expect.
marking-input-needs-quotes = { $word } is no file. Put a line that has spaces in double quotes, and repeat the option for each line: --input "4 7" --input "6 13"
marking-sample-is-for-input = --expect gives the right output for one input, so it does not go with --against, --call or several --cases.
marking-hanois-option = { $option } is only for the Tower of Hanoi, which needs no reference and no cases. Leave out one or the other.
marking-needs-a-file =
    give the program as a .py, .ipynb, .c, .cpp or .java file, or a folder of them:
      recursee check my.py --against factorial --input "{"{0..5}"}"
marking-calls-need-a-reference = nothing says what these calls should give. Name a right program with --against. If you have none, "recursee hunt" asks you instead.
marking-input-needs-answers = nothing says what the program should print. Give the right output with --expect, or a right program with --against. For the Tower of Hanoi, use --discs.
marking-no-sample = nothing says what the output for { $file } should be. Put it in { $answer }, or name a right program with --against.
marking-hanoi-needs-none = the Tower of Hanoi needs no reference. Leave out --against and the cases.
marking-unknown-reference = "{ $name }" is neither a file nor a built-in example.
marking-endless-example = the example hello never ends, so it cannot be a reference.

## A reference that will not do

marking-bad-reference = the reference, { $file }, cannot be used, so nothing was checked.
marking-mend-the-reference = Mend the reference, or leave that case out.
marking-which-function = It has no function { $name } that takes these arguments, and no single other one that could stand for it. Its functions are: { $names }. Give the right one that name.
marking-reference-too-large = For { $call } it gives { $value }, which cannot be compared whole: it is too large, or is a pointer whose extent is unknown. Use smaller cases, or have the programs print their answers and use --input.
marking-reference-gives-nothing = In no case does it give a result, print, or change an argument, so any program would pass. If its answer is in a global variable, have the programs print it and use --input.
marking-reference-prints-nothing = It prints nothing for any of these inputs. If it only defines functions, use --call in place of --input.

## A program that gets no verdict

marking-no-functions = It defines no function, so { $name } cannot be called. To check a whole program, use --input.
marking-no-such-function = It has no function { $name }, only: { $names }. Name the function { $name }, as the cases call it so.
marking-under-its-name = Its function { $name } passes { $passed } of the cases, out of { $cases }.
marking-none-calls-itself = But no function in it calls itself.
marking-under-its-name-swapped = Its function { $name } passes every case once argument { $first } and argument { $second } change places.
marking-call-does-not-fit = The call { $call } cannot be made: { $error }. Check how it is written, and that it fits the function's parameters.
marking-call-unseen = recursee could not see what { $call } gave, as that function cannot be traced. Have the program print its answer, and use --input.
marking-needs-input = The call { $call } needs input, or a variable that the file sets from its input. The function must work from its arguments alone. If the task is a whole program, check it with --input in place of --call, against one that prints its answer.
marking-needs-something = It needs a file, a library or a screen that is not here: { $error }
marking-no-main = It has no main, so it reads no input. Check its function with --call.
marking-other-files = It does not compile without its other files, { $files }. Put the whole program in one file.
marking-cannot-compare = What it gives for { $call } cannot be compared with the right answer: it is too large, or is made of objects with other fields. Have the programs print their answers, and use --input.
marking-more-reasons = With --feedback, the other files that got no verdict have their reasons too.

## The verdict. $who is a case or a call.

marking-progress-reference = Running the reference
marking-progress =
    { $done ->
        [0] Checking { $number } of { $all }: { $file }
       *[other] Checking { $number } of { $all }: { $file }, case { $done } of { $cases }
    }
marking-column-passed = passed
marking-column-failing = smallest failure
marking-all-passed =
    { $cases ->
        [1] It passes the one case.
       *[other] It passes all { $cases } cases.
    }
marking-only-one-sample = One sample cannot show that a program is right. If a judge refuses it, try other small inputs that you can work out by hand, or compare it with a simpler program through --against.
marking-lines-left-out = Only the function was checked. The file's own lines that read input, print or try it out were not run; the first is line { $line }.
marking-only-once = It is right only the first time: { $call } gives { $first } as the first call, and { $second } after other calls. Does a global variable, a default list or a memo keep what an earlier call left in it?
marking-some-passed =
    { $cases ->
        [1] It fails the one case.
       *[other] It passes { $passed } of { $cases } cases.
    }
marking-smallest = Here is the smallest that fails.
marking-no-value = no value
marking-beside =
    {"  "}yours: { $got }
    {"  "}right: { $expected }
marking-gives-other = For { $who } it gives { $got }, and should give { $expected }.
marking-gives-this = For { $who } it gives a wrong result:
marking-gives-nothing = For { $who } it gives no value, and should give { $expected }.
marking-leaves-other = After { $who }, { $name } is { $got }, and should be { $expected }.
marking-leaves-this = After { $who }, { $name } is wrong:
marking-raises = For { $who } it ends in an error: { $error }.
marking-prints-other = For { $who }, line { $line } of its output is "{ $got }", and should be "{ $expected }".
marking-prints-this = For { $who }, line { $line } of its output is wrong:
marking-prints-nothing = For { $who } it prints nothing, and should begin with "{ $expected }".
marking-prints-less = For { $who }, its output ends before line { $line }, which should be "{ $expected }".
marking-prints-more = For { $who }, its output should end before line { $line }, which is "{ $got }".
marking-other-length = Its length is { $got }, and should be { $expected }.
marking-differs-at = They first differ at { $place }.
marking-other-order = The items are right, in another order. If any order will do, put sorted(…) around the call in Python.
marking-swapped = It passes every case once argument { $first } and argument { $second } change places.
marking-swapped-hint = Hint: does the function take its parameters in the order that the task gives? If not, exchange those two in its first line, and in each call of it.
marking-fails = It fails for { $who }.
marking-crashed = For { $who } it stops with an error:
marking-killed = For { $who } it crashed, and the system ended it ({ $reason }).
marking-killed-hint = Hint: look for a recursion that never ends, an index outside its array, a null pointer, or a division by zero.
marking-too-slow = For { $who } it had not ended after { $seconds } s.
marking-too-slow-hint = Hint: look for a loop that never ends, or for the same calls being made again and again. If it only needs longer, raise --timeout.
marking-too-much-output = For { $who } it went on printing until it was stopped.
marking-too-much-output-hint = Hint: look for a loop that never ends.
marking-too-much-memory = For { $who } it took more than 2 GB of memory, and was stopped.
marking-too-much-memory-hint = Hint: look for a list or a recursion that grows without end.
marking-stopped-in = When its trace was stopped, it was in { $call }.
marking-not-run = Since { $most } cases had to be stopped, the larger ones ({ $count }) were not run, and count as not passed.
marking-tolerance = A floating-point number counts as right within { $tolerance } of its size; --tolerance changes that.
marking-prompt-hint = Hint: the prompt "{ $prompt }" is part of the output, and a judge compares it too. Without it, this case is right.
marking-spacing-hint = Hint: the two outputs differ only in their spaces or line ends.
marking-idle-hint = Hint: the program never reads its input, and calls none of its functions.
marking-debug = To step through it there:
marking-debug-from-the-start = To step through it:
marking-hunt = To find the call at fault by answering a few questions:

## Why no culprit is named

marking-too-long-to-trace = This case takes too long to trace, so no call is blamed. Look for a smaller case that fails. If you do not know its right answer, give it to recursee hunt, which needs none.
marking-right-when-traced = Under the tracer it gave the right answer, so no call is blamed. A result that changes from run to run often comes from a variable that was never set, or from a missing return.
marking-reference-untraced = No culprit can be proved: the reference could not be traced on this case.
marking-no-counterpart = No culprit can be proved: no function of the reference is known to have the same job as the one that recurses here, so the two runs part at their first call.
marking-no-culprit = No culprit can be proved: as far as its calls can be compared with the reference's, they agree.
marking-calls-are-right = No call is to blame: each one that the program starts gives the right result for its arguments. Look at the code around the recursion: how it reads, what it passes to the first call, and what it does with the result.
printer-that-line = That line
printer-line-end = The end of that line
printer-wrong-part = Its first wrong character
printer-last-line = Its last line
printer-call = { $which } was printed at step { $step }, by { $call }.
printer-after-call = { $which } was printed at step { $step }, outside the recursion, after { $call } gave { $value }.
printer-outside = { $which } was printed at step { $step }, outside every call.
parting-at = No culprit can be proved. Your run first departs from the reference's at step { $step }: { $what }
parting-the-program = the program
parting-other-call = { $who } calls { $own }, where the reference calls { $right }.
parting-extra-call = { $who } calls { $own }, where the reference makes no such call.
parting-missing-call = { $who } makes no more calls, where the reference calls { $right }.
parting-other-result = { $who } gives { $own }, where the reference's call gives { $right }.
parting-other-variable = { $who } leaves { $name } as { $own }, where the reference's call leaves { $right }.
parting-other-output = { $who } prints something else than the reference's call does.
parting-missed-stop = In { $who } the reference makes no further call, and yours goes on to { $own }:
parting-outcome = In the end, { $what }
parting-remark = the runs part here
parting-hint = Hint: two right programs may differ here too. Check whether the tests and the changes that led to this step are what you meant.

## The culprit

culprit-is-the-case = The culprit is that call itself.
culprit-is = The culprit is the call at step { $step }.
narrowed-to = No culprit can be proved, but the smallest call that is seen to be wrong is at step { $step }.
culprit-callees-right = Every call that it makes is right, so the fault is in these lines:
culprit-or-helpers = The fault is in these lines, or in { $names }, which the reference has nothing to compare with:
marking-helper-differs = One helper does differ: { $what } If the two are for the same job, look there first.
culprit-passes-a-fraction = It passes on a number with a decimal point:
culprit-or-hidden-helpers = No recursive call of its is wrong, so the fault is in { $names }, or in its own lines:
culprit-no-callees = No smaller call runs inside it, so the fault is in these lines:
culprit-stray-call = It calls { $call }, for which even the reference has no answer:
culprit-by-counterpart = "Right" here is what the reference's own function gives for the same arguments.
culprit-error-hint = Hint: the reference has an answer for these arguments. Should a base case have caught them before that line? If not, check the values that the line uses.
culprit-odd-argument = No case has such an argument. If this call should not be made, the fault is in { $caller }, which made it.
culprit-never-made = The reference never makes this call itself. If it should not be made, the fault is in { $caller }, which made it.
culprit-remark-right = right
culprit-remark-unmatched = not checked
culprit-remark-odd = unlike any case
culprit-remark-stray = has no right answer
culprit-remark-expected = should be { $value }
call-lines-gap = … rows left out: { $count }
call-lines-in-full = What the table cuts short, in full:
call-lines-gives = gives { $value }
call-lines-helpers = These lines also use { $names }, and the fault may be there. In debug or trace, --all-functions shows those calls too, with other step numbers.
call-lines-skipped-call = It never ran line { $line }, which has another call. Should it have?
mistake-base-case = Hint: this is a wrong base case. Should the recursion stop for these arguments? If so, work out by hand what this smallest problem must give.
mistake-missed-base-case = Hint: a base case is missed. This call goes on to a problem that may make no sense. Should it have stopped? If that call is meant, check what it gives.
mistake-table = Hint: the result came from the memo, where { $storer } had put it. Does the memo's key hold everything that the result depends on?
memo-key-doubt = Hint: { $call } took from the memo what { $storer } had put there. Does the memo's key hold everything that the result depends on?
mistake-table-stored = Hint: the result came from the memo. The same call was worked out earlier, and gave { $value } at step { $step }. Check the line that stores into the memo: does it store what the call returns?
mistake-table-entry = Hint: the result came from the memo. Check what the memo holds at the start, and what is stored in it under which key.
mistake-no-result = Hint: this call returns nothing. Does every way through it end in a return with a value? Printing a value does not return it.
mistake-other-type = Hint: the two look alike, but one is a string and the other is not. Which kind of value must the function return?
mistake-unused-result = Hint: it makes a smaller call, and does nothing with the result. Is a return missing there?
mistake-idle-generator = Hint: it calls itself, but calling a generator runs none of its lines. How are the items of that smaller call to reach the caller?
mistake-rounding = Hint: only the last digits differ. A float keeps about 7 of them, and a double about 16. If this is close enough, give --tolerance 1e-5.
mistake-combination = Hint: the results are combined in a wrong way. The smaller calls are the ones that it needs. How do their answers make this one, and is all that it changes around them right?
mistake-combination-or-test = Hint: the smaller calls are the ones that it needs. So either a test chooses the wrong branch, or the results are combined in a wrong way. Should each test come out as it does for these arguments?
mistake-likely-combination = Hint: most likely the results are combined in a wrong way. How do the answers of its calls make this one? If they cannot, a call is wrong or missing: check their arguments, and the range of any loop around them.
mistake-own-work = Hint: the mistake is in what it does before, between or after its smaller calls. Do they and these lines together cover the whole problem, in the right order? Is each change undone that should be?
mistake-smaller-call = Hint: this is a wrong smaller call. Check its arguments, and the test that lets it be made.
mistake-fraction = Hint: a smaller call gets a number with a decimal point, and no case has one. Should a division drop its remainder, as Python's // does?
mistake-likely-smaller-call = Hint: most likely a smaller call is wrong or missing, as the reference needs other ones here. Which smaller problems does this answer rest on? If you split it another way on purpose, check what you do with the results.
mistake-own-lines = Hint: this function does not call itself. Follow its lines by hand, and find the first value that is not what you meant.
mistake-base-case-in-short = base case
mistake-missed-base-case-in-short = base case missed
mistake-table-in-short = memo
mistake-idle-generator-in-short = generator not run
mistake-rounding-in-short = rounding
mistake-no-result-in-short = no return value
mistake-other-type-in-short = string or number
mistake-unused-result-in-short = result not used
mistake-combination-in-short = combining
mistake-combination-or-test-in-short = a test, or combining
mistake-likely-combination-in-short = likely combining
mistake-own-work-in-short = work around the calls
mistake-smaller-call-in-short = smaller call
mistake-fraction-in-short = division
mistake-likely-smaller-call-in-short = likely a smaller call
mistake-own-lines-in-short = outside a recursion
short-wrong-result = wrong result
short-wrong-output = wrong output

## --require-recursion

finding-not-recursive = The answer is right, but no recursion produced it: no function calls itself.
finding-unused-recursion = The answer is right, but no recursion produced it: { $name } could call itself, and never did.
finding-idle-recursion = The answer is right, but no recursion produced it: { $name } calls itself, but prints nothing, changes nothing, and its result is not used.
finding-not-recursive-hint = Hint: this exercise asks for a recursion. If you had the answer to a slightly smaller problem, how would you get this one from it?
short-not-recursive = not recursive
check-no-recursion = No recursion produced these moves. If the exercise asks for one, --require-recursion makes that a fault.
caveat-no-recursion = uses no recursion
check-recursion-unseen = No recursion was seen, but there may be one: the cases may be too small to need it, or it is of a kind that cannot be traced.
caveat-recursion-unseen = no recursion was seen
caveat-only-once = right only the first time
caveat-swapped = order of parameters
check-recursion-needs-source = The moves are right, but only a source file can show whether a recursion made them. Give the program's file, or leave out --require-recursion.

## hunt

hunt-opening =
    { $subject } made { $count } different { $count ->
        [1] call
       *[other] calls
    }. Think what each one below should give, without following the code, and say whether it is right.
    y: right   n: wrong   ?: don't know   u: undo   q: quit
hunt-try-smaller = That is a large run, and its calls will be hard to work out. It is easier to quit, and try the smallest input that still gives a wrong answer.
hunt-no-calls = No function was called in this run, so there is nothing to ask about.
hunt-question = Question { $number } (suspects left: { $count })
hunt-gives = { $who } gives { $value }
hunt-does-nothing = { $who } gives no value, and changes nothing
hunt-adds-nothing = { $who } finds nothing: it adds nothing to { $names }
hunt-prints = prints:
hunt-moves = moves ({ $count }):
hunt-finds = begins with { $variables }
hunt-leaves = leaves { $changes }
hunt-no-marks = { $name } all false
hunt-marks = { $name } true at [{ $places }]
hunt-raises = ends in an error: { $error }
hunt-prompt = Is that right? [y/n/?]
hunt-bad-answer = "{ $text }" is no answer. Give y (right), n (wrong), ? (don't know), u (undo) or q (quit).
hunt-nothing-to-undo = There is no answer to take back yet.
hunt-culprit = The culprit is { $call }. By your answers it is wrong although every call that it makes is right, so the fault is in its own lines.
hunt-culprit-alone = The culprit is { $call }. By your answer it is wrong, and it calls no smaller problem, so the fault is in its own lines.
hunt-table-store = Hint: line { $line } stores in { $name }. Does it store the right value, under the key that is looked up later?
hunt-culprit-table = The culprit is { $call }. By your answer it is wrong, but it only hands back what it found in { $name }. So the fault may be in an earlier call that stored there.
hunt-the-helpers-too = To be asked about the helpers too:
hunt-into-helpers = The recursive calls are settled. The fault may still be in another function that they use, so the next questions are about those.
hunt-base-case-or-caller = Hint: should a call with these arguments be made at all? If so, this is a wrong base case. If not, look at the test in { $caller } that let it through, and at the arguments that it and its own callers passed on.
hunt-dead-end = Hint: this call is a dead end, as its loop turned down every choice. Which choice should have passed, and which test refused it?
hunt-culprit-cached = The culprit is { $call }. By your answer it is wrong, and it only took its result from the memo. So the fault is in what the memo holds, or in the key.
hunt-culprit-or-caller = The culprit is { $call }. By your answer it is wrong, and it calls no smaller problem. So either its own lines are at fault, or it should never have been called.
hunt-narrowed = { $call } is wrong. The fault is in its own lines, or in those of a call that you were not sure of: { $unsure }.
hunt-unsure = You called no call wrong. If one is, it is one that you were not sure of: { $unsure }. Try a smaller input, whose calls are easier to work out.
hunt-all-right = By your answers, the recursion gives the right result here. If the program's answer is still wrong, look at the code around it: how it reads, what it passes to the first call, and what it prints. Or try another input.
hunt-stopped = Stopped before any call was found to be wrong.
hunt-stopped-inside = Stopped. So far: the fault is in { $call }, or in a call inside it.
hunt-remark-wrong = wrong
hunt-remark-unsure = not sure
