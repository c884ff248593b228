## An example NAME has these messages. SITE is an anchor of its listings.
##   NAME-about                 what it teaches
##   NAME-idea, NAME-idea-base, NAME-idea-recursive
##   NAME-enter-SITE            a call begins; SITE is where that call will end
##   NAME-leave-SITE            a call ends there
##   NAME-print-SITE            a line is printed there
##   NAME-wait-SITE             what a call waits for while the call made there runs
##   NAME-note-CODE             optional: a remark on its listing in that language
## The enter, leave, print and wait messages may use the call's arguments by name, $value, $calls
## (how many it makes), $call1, $result1, $call2 and $result2. A wait also has $nth.

case-base = Base case: { $text }
case-recursive = Recursive case: { $text }
case-cached = Cache hit: { $text }
summary-returns = Returns { $value }
summary-raises = Ends in { $error }
summary-prints =
    { $lines ->
        [1] Prints 1 line
       *[other] Prints { $lines } lines
    }
summary-in-calls =
    { $calls ->
        [1] { $result }
       *[other] { $result } ({ $calls } calls)
    }

takes-nothing = no number
takes-one = a number from { $least } to { $most }
takes-two = two numbers from { $least } to { $most }
takes-list = 1 to { $count } numbers from { $least } to { $most }

hanoi-about = Two smaller calls; the three steps

hello-about = No base case: the stack overflows
hello-note-c = this program is meant to crash. Compiled with optimisation it may run for ever: Ctrl-C stops it.
hello-idea = hello() prints a line and calls itself:
hello-idea-base = there is none, and that is the fault
hello-idea-recursive = print, then call hello() again with nothing made smaller
hello-enter-again = nothing shrinks
hello-enter-overflow = the last that fits
hello-print-print = Printed before the next call
hello-leave-overflow = No room for another call: overflow
hello-leave-again = The error passes up through this call
hello-wait-again = hello(), which never returns

countdown-about = A base case stops the calls
countdown-idea = countdown(n) prints n numbered lines:
countdown-idea-base = when n is 0, return at once
countdown-idea-recursive = print one line, then call countdown(n-1)
countdown-enter-base = n is 0, so stop
countdown-enter-end = print, then { $call1 }
countdown-print-print = This call's own n is { $n }
countdown-leave-base = Returns without another call
countdown-leave-end = Back where n is { $n }; nothing is left
countdown-wait-smaller = { $call1 }; next, it returns

down-up-about = Code after the call runs on the way back
down-up-idea = down_up(n) prints on both sides of its call:
down-up-idea-base = when n is 0, return at once
down-up-idea-recursive = print "down", call down_up(n-1), then print "up"
down-up-enter-base = n is 0, so turn back
down-up-enter-end = down, { $call1 }, up
down-up-print-down = Before the call: on the way down
down-up-print-up = After the call: n is still { $n } here
down-up-leave-base = Returns without another call
down-up-leave-end = Both lines for n = { $n } are printed
down-up-wait-smaller = { $call1 }; next, it prints "up { $n }"

factorial-about = A value comes back to a waiting expression
factorial-note-c = long long holds the result only up to n = 20, so this program refuses a larger n.
factorial-idea = factorial(n) is n × (n-1) × … × 1. A □ is a result still to come:
factorial-idea-base = factorial(0) is 1
factorial-idea-recursive = n × factorial(n-1)
factorial-enter-base = n is 0
factorial-enter-end = { $n } × □
factorial-leave-base = factorial(0) is 1
factorial-leave-end = { $n } × { $result1 } = { $value }
factorial-wait-smaller = { $n } × □

fib-about = Two calls make a tree, with repeated work
fib-note-c = long long holds the result only up to n = 92, so this program refuses a larger n.
fib-note-java = long holds the result only up to n = 92.
fib-idea = Each Fibonacci number is the sum of the two before it. A □ is a result still to come:
fib-idea-base = when n < 2, fib(n) is n
fib-idea-recursive = fib(n-1) + fib(n-2), one call after the other
fib-enter-base = n < 2
fib-enter-end = □ + □
fib-leave-base = fib({ $n }) is { $value }
fib-leave-end = { $result1 } + { $result2 } = { $value }
fib-wait-left = □ + { $call2 }
fib-wait-right = { $result1 } + □

fib-memo-about = A cache removes the repeated work
fib-memo-note-c = long long holds the result only up to n = 92, so this program refuses a larger n.
fib-memo-idea = fib_memo(n) is fib(n) with a memo of the sums it has worked out. A □ is a result still to come:
fib-memo-idea-base = when n < 2, the answer is n
fib-memo-idea-recursive = unless the memo has n, add fib_memo(n-1) and fib_memo(n-2) and store the sum
fib-memo-enter-base = n < 2
fib-memo-enter-cached = memo has { $n }
fib-memo-enter-end = □ + □
fib-memo-leave-base = fib_memo({ $n }) is { $value }
fib-memo-leave-cached = memo[{ $n }] is { $value }; no calls needed
fib-memo-leave-end = { $result1 } + { $result2 } = { $value }, stored in memo[{ $n }]
fib-memo-wait-left = □ + { $call2 }
fib-memo-wait-right = { $result1 } + □

gcd-about = The answer passes up unchanged
gcd-idea = gcd(a, b) is the greatest common divisor, by Euclid's method. A □ is a result still to come:
gcd-idea-base = when b is 0, the answer is a
gcd-idea-recursive = gcd(b, a % b), where a % b is the remainder
gcd-enter-base = b is 0
gcd-enter-end = □ = { $call1 }
gcd-leave-base = The answer is a, which is { $value }
gcd-leave-end = { $call1 } = { $value }, passed up unchanged
gcd-wait-smaller = □, to pass it up unchanged

permutations-about = Calls in a loop: backtracking
permutations-idea = permutations(chosen, n) prints each order of 1 to n that starts with chosen:
permutations-idea-base = when all n numbers are chosen, print them
permutations-idea-recursive = for each unused number, add it and call again
permutations-enter-base = all chosen
permutations-enter-end =
    { $calls ->
        [1] 1 pick
       *[other] { $calls } picks
    }
permutations-print-print = One whole order
permutations-leave-base = Back up
permutations-leave-end = No picks left: back up
permutations-wait-longer = in its loop, at pick { $nth } of { $calls }

merge-sort-about = Divide, conquer, combine
merge-sort-idea = merge_sort(items) returns the items in order. A □ is a result still to come:
merge-sort-idea-base = a list of one item is in order already
merge-sort-idea-recursive = sort each half, then merge the two sorted halves
merge-sort-enter-base = one item
merge-sort-enter-end = merge(□, □)
merge-sort-leave-base = It is in order already
merge-sort-leave-end = merge({ $result1 }, { $result2 }) = { $value }
merge-sort-wait-left = merge(□, { $call2 })
merge-sort-wait-right = merge({ $result1 }, □)
