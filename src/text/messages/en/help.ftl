## The guide that a bare `recursee` prints

guide =
    recursee shows what a recursive function really does, call by call.

    Study a recursion
      recursee 3                      the Tower of Hanoi with 3 discs, explained
      recursee debug fib 4            step through it with the arrow keys
      recursee debug my.py --input 3  the same for your Python, C, C++ or Java
      recursee hunt my.py --input 3   find the call behind a wrong answer
      recursee check my.py            is your Tower of Hanoi right?

    Compare it with its stack version
      recursee convert fib            the recursion as a loop with a stack
      recursee compare fib 4          both versions, side by side

    Make a handout
      recursee lesson                 the lessons to choose from
      recursee handout three-steps -o sheet.html

    Every command: recursee --help
    한국어로 보기: recursee --lang ko

## --help. A command has `help-NAME`, `help-NAME-usage` and `help-NAME-examples`.
## An option has `help-option-NAME`, or `help-COMMAND-NAME` where a command words it differently.

help-usage = Usage:
help-group-study = Study a recursion:
help-group-stack = Compare it with its stack version:
help-group-teach = Make a handout, or teach:
help-group-setup = Set up:
help-arguments = Arguments:
help-options = Options:
help-value-file = FILE
help-value-dir = DIR
help-value-seconds = SECONDS
help-value-when = WHEN
help-value-line = LINE
help-value-expr = EXPR
help-value-name = NAME
help-value-cmd = CMD
help-value-ref = REF
help-value-path = PATH
help-subject = SUBJECT

help-recursee = A recursion tracer and step debugger, for learning and teaching.
help-recursee-usage = recursee COMMAND SUBJECT [options]
help-recursee-examples =
    Examples:
      recursee trace 3 --explain                  study a recursion
      recursee compare fib 4                      compare it with its loop
      recursee handout three-steps -o sheet.html  make a handout
      recursee trace --help                       one command's options

help-trace = Show every call, indented by its depth
help-trace-lines = Also show each line that runs, with its test and what it changes
help-trace-usage = recursee trace SUBJECT [options]
help-trace-examples =
    Examples:
      recursee trace 3 --explain
      recursee trace factorial 4 --explain
      recursee trace 10 --depth 2
      recursee trace 100 --move 1e27 --limit 20
      recursee examples factorial -o my.py
      recursee trace my.py --input 4
      recursee examples factorial -o my.c
      recursee trace my.c --call "factorial(3)"

help-stack = Show the stack after every step; for Hanoi, the stack version's
help-stack-limit = Show at most N steps, or all
help-stack-lines = Show a column for each variable, and a row for each change
help-stack-usage = recursee stack SUBJECT [options]
help-stack-examples =
    Examples:
      recursee stack 3 --explain
      recursee stack factorial 3
      recursee stack 3 -o stack.csv

help-moves = List the moves of the Tower of Hanoi
help-moves-usage = recursee moves [N] [options]
help-moves-subject = The number of discs, 0 to 120. Without it, standard input is read
help-moves-subject-name = N
help-moves-limit = Show at most N moves, or all
help-moves-step = Start at the first move from step K on
help-moves-examples =
    Examples:
      recursee moves 3
      recursee moves 3 --draw
      recursee moves 100 --judge boj-1914
      recursee moves 3 --template "{"{move}: disc {disc} from {from} to {to}"}"

help-count = Count the moves of the Tower of Hanoi, exactly
help-count-usage = recursee count N [options]
help-count-subject = The number of discs: up to 1,000,000, or 120 with --table
help-count-subject-name = N
help-count-examples =
    Examples:
      recursee count 100
      recursee count 20 --table

help-explain = Explain the recursion, or why one step happens
help-explain-usage = recursee explain SUBJECT [options]
help-explain-step = Explain step K: 1000, 1e27 or last
help-explain-move = Explain move K
help-explain-format = text, markdown, csv, json or jsonl; for the pegs, svg, png, dot or mermaid
help-explain-examples =
    Examples:
      recursee explain 3
      recursee explain 3 --move 5
      recursee explain 3 --step 7 -o pegs.png
      recursee explain fib 10
      recursee examples fib -o my.py
      recursee explain my.py --input 10

help-compare = Run a recursion and its stack version side by side
help-compare-usage = recursee compare SUBJECT [options]
help-compare-examples =
    Examples:
      recursee compare 3
      recursee compare fib 4 --code java
      recursee compare my.py --input 3
      recursee compare 3 --with loop.py
      recursee compare 64 --step 1e18 --limit 10
      recursee lesson explicit-stack

help-convert = Rewrite a recursion as a loop with a stack
help-convert-usage = recursee convert SUBJECT [options]
help-convert-subject = Your own program (.py, .ipynb, .c, .cpp, .java), or the name of an example
help-convert-code = For an example: python (if not given), c, java or pseudo
help-convert-only = Convert only this function's recursion; may be repeated
help-convert-format = text or markdown
help-convert-examples =
    Examples:
      recursee convert fib
      recursee convert gcd --tail-calls --code c
      recursee convert my.py -o loop.py

    In "recursee debug 3", the v key shows both versions too.

help-tree = Draw the call tree
help-tree-usage = recursee tree SUBJECT [options]
help-tree-step = Show the moment of step K: 1000, 1e27 or last
help-tree-move = Show the moment of move K
help-tree-depth = Fold the calls at depth D
help-tree-format = text, markdown, svg, png, dot or mermaid
help-tree-examples =
    Examples:
      recursee tree fib 5
      recursee tree 3 --step 7 -o tree.svg
      recursee tree fib 30 --shared -o fib.png

help-examples = List the built-in examples, or print the code of one
help-examples-usage = recursee examples [NAME] [options]
help-examples-subject = The name of an example, such as hanoi or fib
help-examples-subject-name = NAME
help-examples-code = python (if not given), c, java or pseudo
help-examples-examples =
    Examples:
      recursee examples
      recursee examples factorial --code c
      recursee examples hanoi --variant stack -o Main.java
help-lesson = List the lessons, read one, or write your own
help-lesson-usage = recursee lesson [LESSON] [options]
help-lesson-subject = A built-in lesson, or the path of a lesson file
help-lesson-subject-name = LESSON
help-lesson-format = text or markdown; for the list, also csv, json or jsonl
help-lesson-examples =
    Examples:
      recursee lesson
      recursee lesson three-steps
      recursee lesson --new mine.md
      recursee lesson --lint mine.md
help-handout = Make a handout to print, or its answer key
help-handout-usage = recursee handout LESSON|SUBJECT [options]
help-handout-subject = Lessons by name or path, all, or a subject (3, fib 5, my.py)
help-handout-format = markdown (if not given), html, pdf, docx or text
help-handout-examples =
    Examples:
      recursee handout three-steps -o sheet.html
      recursee handout three-steps --key -o key.docx
      recursee handout trees --copies 30 --vary-numbers --seed 7 -o class.html
      recursee handout trees backtracking --exam -o exam.html
help-slides = Make slides of a run, one step each, or a GIF of it
help-slides-usage = recursee slides SUBJECT -o FILE [options]
help-slides-format = pdf, gif or html
help-slides-limit = At most N slides
help-slides-depth = One slide for each whole call at depth D
help-slides-examples =
    Examples:
      recursee slides 3 -o hanoi.html
      recursee slides fib 4 -o fib.gif
      recursee slides queens 4 --limit 12 -o queens.pdf
help-option-vary-numbers = Vary the numbers too, where a lesson offers others
help-option-exam = The exercises alone, with their points and a total
help-quiz = Answer a lesson's exercises here, with feedback
help-quiz-usage = recursee quiz LESSON|SUBJECT [options]
help-quiz-subject = A lesson by name or path, or a subject (3, fib 5, my.py)
help-quiz-examples =
    Examples:
      recursee quiz puzzle
      recursee quiz fib 5 --seed 2
help-option-new = Start a lesson file to edit
help-option-lint = Point at each problem in a lesson file
help-option-allow-run = Let a lesson you trust run programs and read outside its folder
help-option-key = The same pages, with the answers; with --copies, a table of answers for each version
help-option-copies = N numbered versions in one file
help-option-paper = The paper size; A4 if not given
help-option-seed = Vary pegs, blanks and steps; a seed always gives the same
help-option-exercises = Only these exercises
help-option-function = Only the recursive function, with line numbers
help-compare-code = Show the code too: python, c, java or pseudo

help-check = Check an answer, to Hanoi or any exercise, and say why it is wrong
help-check-usage = recursee check [FILE...] [options] [-- COMMAND]
help-check-subject = A program (.py, .ipynb, .c, .cpp, .java) or a list of Hanoi moves; for a class, several, a pattern or a folder. Without one, standard input is read
help-check-subject-name = FILE
help-check-command = After --, a program to run instead, with its arguments
help-command-name = COMMAND
help-option-against = The reference: a right program, or a built-in example
help-check-call = A case: a call, in which {"{0..5}"} is a range; may be repeated
help-check-input = A case: a line of its input, which may hold ranges; repeat it for more lines
help-option-expect = In place of a reference, a line of the right output; repeat it for more lines
help-option-cases = A file with a call on each line, or a folder of .in files (and .out files)
help-option-tolerance = How far off a floating-point number may be, as a share of it; 1e-9 if not given
help-option-require-recursion = Count a right answer as wrong if no recursion produced it
help-check-judge = Hold a Hanoi answer to a judge: boj-11729, boj-1914, cses or programmers-12946
help-check-template = The wording of a move, if it is not inferred: {"{from} {to} {disc} {move}"}
help-check-timeout = Stop a run after this long; 30 if not given, and 10 for a case
help-option-discs = The number of discs; a program is run with this size alone
help-option-feedback = Write each student's report into this folder
help-check-examples =
    Examples:
      recursee moves 3 --sentences -o moves.txt
      recursee check moves.txt
      recursee examples hanoi -o my.py
      recursee check my.py --judge cses
      recursee check "*.txt" --feedback reports -o class.csv
      recursee examples gcd -o gcd.py
      recursee check gcd.py --against gcd --call "gcd({"{0..6}"}, {"{0..6}"})"
      recursee check gcd.py --input "8 6" --expect 2

help-hunt = Find the call behind a wrong answer, by a few questions
help-hunt-usage = recursee hunt SUBJECT [options]
help-hunt-format = The output format: text or jsonl
help-hunt-examples =
    Examples:
      recursee examples fib -o my.py
      recursee hunt my.py --input 6

help-debug = Step through a run, forwards and backwards
help-debug-usage = recursee debug SUBJECT [options]
help-debug-plain = Type commands line by line, without the full screen
help-debug-execute = Run this command and exit; may be repeated
help-debug-depth = In a web page, fold each call at depth D into one step
help-debug-limit = In a web page, hold only N steps
help-debug-format = text, jsonl, or html for a web page
help-debug-examples =
    Examples:
      recursee debug 3
      recursee debug 100 -x "break disc == 100" -x continue
      recursee debug 4 -o hanoi.html

help-completions = Print a script that makes Tab complete these commands
help-completions-usage = recursee completions SHELL [options]
help-completions-subject = bash, zsh, fish, powershell or elvish
help-completions-subject-name = SHELL
help-completions-output = Write the script to this file
help-completions-examples =
    Examples:
      recursee completions bash -o recursee.bash
      recursee completions powershell -o recursee.ps1

    To use it, put one line in your shell's start-up file:
    bash: eval "$(recursee completions bash)"
    zsh: eval "$(recursee completions zsh)"
    fish: recursee completions fish | source
    PowerShell: recursee completions powershell | Out-String | Invoke-Expression

help-man = Write the manual page, for the man program
help-man-usage = recursee man -o FILE [options]
help-man-output = Write the page to this file
help-man-examples =
    Examples:
      recursee man -o recursee.1
      recursee man --lang ko -o recursee.ko.1

    To read it: man ./recursee.1

help-option-subject = A number of discs (3), an example with its numbers (fib 5), or your own program (.py, .ipynb, .c, .cpp, .java)
help-arguments-name = ARGUMENTS
help-option-arguments = Arguments for your program, after --
help-option-input = A line of input for your program; may be repeated
help-option-call = The call to make, for a file that makes none
help-option-definitions-only = With --call, leave out the lines of a Python file that read input or make calls of their own
help-option-watch = Show this variable at each call and return
help-option-only = Show only this function's calls; may be repeated
help-option-all-functions = Show every function, not just the recursive ones
help-option-timeout = Stop your program after this long; 30 if not given
help-option-shared = Draw each distinct call once, with how often it is made
help-option-code = The code to show: python, c, java or pseudo
help-option-variant = stack; for hanoi also four-parameter, two-peg or collecting
help-option-with = Compare with a loop of your own, in this file
help-option-tail-calls = Make a last call a jump, with no push
help-option-explain = State the idea, and say beside each row why it happens
help-option-depth = Fold each call at depth D into one row
help-option-step = Start at step K: 1000, 1e27 or last
help-option-move = Start at move K
help-option-limit = Show at most N rows, or all
help-option-pegs = Name the pegs, from left to right
help-option-from = The start peg
help-option-to = The goal peg
help-option-draw = Draw the pegs after each move
help-option-sentences = Write each move as a sentence
help-option-template = Your own wording, with {"{move} {disc} {from} {to}"}
help-option-judge = A judge's exact format: boj-11729, boj-1914, cses or programmers-12946
help-option-table = Show how moves, time and memory grow up to N
help-option-format = text, markdown, csv, json or jsonl
help-option-output = Write a file; its extension picks the format
help-option-lang = The language: English or Korean
help-option-ascii = Use no drawing characters
help-option-color = Colour: auto, always or never
help-option-help = Show this help
help-option-version = Show the version

pager-prompt = -- Space for more, q to quit --
# No : ? . % or $ here: they are commands to less.
pager-less-prompt = Space for more, b to go back, q to quit

completions-which = name a shell: { $shells }.
    For example: recursee completions bash
completions-unknown = there is no completion for the shell '{ $shell }'. Use one of: { $shells }.

## The manual page

man-to-terminal =
    the manual page is written for the man program. Save it, then read it:
      recursee man -o recursee.1
      man ./recursee.1
man-name = NAME
man-synopsis = SYNOPSIS
man-description = DESCRIPTION
man-shared-options = OPTIONS OF EVERY COMMAND
man-environment = ENVIRONMENT
man-environment-text =
    RECURSEE_LANG     The language, en or ko, when --lang is not given
    RECURSEE_PYTHON   The Python that runs your program
    CC, CXX           The C and the C++ compiler, with any flags
    JAVA_HOME         The JDK, if there is no javac on the path
    RECURSEE_BROWSER  The Chrome, Chromium or Edge that prints a PDF
    PAGER             The pager for long output; empty for none
    COLUMNS           The width to fit when the output is no terminal
    NO_COLOR          Turns colour off
man-exit-status = EXIT STATUS
man-exit-status-text =
    0    Done
    1    The answer is wrong, or your program has a fault
    2    recursee could not do the job
    130  Ctrl-C
