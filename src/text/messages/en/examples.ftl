## An example NAME has these messages. SITE is an anchor of its listings.
##   NAME-about                 what it teaches
##   NAME-idea, NAME-idea-base, NAME-idea-recursive
##   NAME-enter-SITE            a call begins; SITE is where that call will end
##   NAME-leave-SITE            a call ends there
##   NAME-print-SITE            a line is printed there
##   NAME-wait-SITE             what a call waits for while the call made there runs
##   NAME-note-CODE             optional: a remark on its listing in that language
## The enter, leave, print and wait messages may use the call's arguments by name, $value, $calls
## (how many it makes), $call1, $result1, $call2, $result2 and the example's own $detail. A wait also
## has $nth. These and the idea's may use $function.

case-base = Base case: { $text }
case-recursive = Recursive case: { $text }
case-dead-end = Dead end: { $text }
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
takes-target = the number to look for, then 1 to { $count } numbers in rising order, all from { $least } to { $most }
takes-word = a word of up to { $most } letters or digits
takes-letter = one letter, then a word of up to { $most } letters or digits
takes-rows = { $least } to { $most } rows of one length, each of { $least } to { $most } cells: . is open and x is a wall
limit-letters = { $most } letters
example-words =
    { $count ->
        [1] { $name } was given 1 word.
       *[other] { $name } was given { $count } words.
    }
example-unsorted = a binary search needs its list in order, but { $one } comes before { $next }.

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
down-up-idea = { $function }(n) prints on both sides of its call:
down-up-idea-base = when n is 0, return at once
down-up-idea-recursive = print "down", call { $function }(n-1), then print "up"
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
fib-memo-idea = { $function }(n) is fib(n) with a memo of the sums it has worked out. A □ is a result still to come:
fib-memo-idea-base = when n < 2, the answer is n
fib-memo-idea-recursive = unless the memo has n, add { $function }(n-1) and { $function }(n-2) and store the sum
fib-memo-enter-base = n < 2
fib-memo-enter-cached = memo has { $n }
fib-memo-enter-end = □ + □
fib-memo-leave-base = { $function }({ $n }) is { $value }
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
merge-sort-idea = { $function }(items) returns the items in order. A □ is a result still to come:
merge-sort-idea-base = a list of one item is in order already
merge-sort-idea-recursive = sort each half, then merge the two sorted halves
merge-sort-enter-base = one item
merge-sort-enter-end = merge(□, □)
merge-sort-leave-base = It is in order already
merge-sort-leave-end = merge({ $result1 }, { $result2 }) = { $value }
merge-sort-wait-left = merge(□, { $call2 })
merge-sort-wait-right = merge({ $result1 }, □)

count-letter-about = The first letter, and the rest
count-letter-note-c = C counts bytes, so this program is right only for English letters and digits.
count-letter-idea = count(letter, word, i) is how often letter occurs in word, from index i on. A □ is a result still to come:
count-letter-idea-base = past the end of the word, the count is 0
count-letter-idea-recursive = count in the rest, and add 1 if word[i] is the letter
count-letter-enter-base = nothing is left
count-letter-enter-match = 1 + □
count-letter-enter-end = 0 + □
count-letter-leave-base = No letters, so 0
count-letter-leave-match = word[{ $i }] matches: 1 + { $result1 } = { $value }
count-letter-leave-end = word[{ $i }] does not match: still { $value }
count-letter-wait-rest = rest = □; next, it tests word[{ $i }]

palindrome-about = Two indices close in
palindrome-note-c = C compares bytes, so this program is right only for English letters and digits.
palindrome-idea = palindrome(word, lo, hi) tells whether the letters from lo to hi read the same backwards. A □ is a result still to come:
palindrome-idea-base = one letter or none always does; two ends that differ never do
palindrome-idea-recursive = the ends are equal, so the letters between them decide
palindrome-enter-base = no pair is left
palindrome-enter-differ = the ends differ
palindrome-enter-inner = the ends are equal
palindrome-leave-base = One letter or none reads the same
palindrome-leave-differ = word[{ $lo }] is not word[{ $hi }]
palindrome-leave-inner = { $value }, passed up unchanged
palindrome-wait-inner = □, to pass it up unchanged

list-sum-about = A length in place of a shorter list
list-sum-idea = total(items, n) is the sum of the first n items. A □ is a result still to come:
list-sum-idea-base = no items add up to 0
list-sum-idea-recursive = the sum of the first n-1 items, plus the next one
list-sum-enter-base = no items
list-sum-enter-end = □ + { $detail }
list-sum-leave-base = No items add up to 0
list-sum-leave-end = { $result1 } + { $detail } = { $value }
list-sum-wait-smaller = □ + { $detail }

binary-search-about = Each call drops half of the list
binary-search-idea = search(items, target, lo, hi) is the index of target between lo and hi in a sorted list, or -1:
binary-search-idea-base = the range is empty, or its middle item is the target
binary-search-idea-recursive = search only the half in which the target can be
binary-search-enter-base = the range is empty
binary-search-enter-found = items[{ $detail }] is { $target }
binary-search-enter-right = items[{ $detail }] is too small
binary-search-enter-left = items[{ $detail }] is too large
binary-search-leave-base = { $target } is not in the list
binary-search-leave-found = Found at index { $value }
binary-search-leave-right = { $value }, passed up unchanged
binary-search-leave-left = { $value }, passed up unchanged
binary-search-wait-right = □ from the right half
binary-search-wait-left = □ from the left half

power-about = Halve the exponent; use the result twice
power-note-c = long long holds results only up to about 9.2e18.
power-note-java = long holds results only up to about 9.2e18.
power-idea = power(x, n) is x to the power n. A □ is a result still to come:
power-idea-base = any x to the power 0 is 1
power-idea-recursive = square the power for half of n, and multiply by x once more if n is odd
power-enter-base = n is 0
power-enter-even = n is even, so □ × □
power-enter-odd = n is odd, so { $x } × □ × □
power-leave-base = The power 0 is 1
power-leave-even = { $result1 } × { $result1 } = { $value }
power-leave-odd = { $x } × { $result1 } × { $result1 } = { $value }
power-wait-half = half = □

inorder-about = A tree's left side, its node, its right side
inorder-idea = inorder(node) prints every number in a tree, from left to right:
inorder-idea-base = an empty tree has nothing to print
inorder-idea-recursive = print the left subtree, then the node's own number, then the right subtree
inorder-enter-base = an empty tree
inorder-enter-end = left, { $detail }, right
inorder-print-print = All to the left of { $detail } is printed
inorder-leave-base = Nothing to print
inorder-leave-end = Both sides of { $detail } are done
inorder-wait-left = the left side; next, it prints { $detail }
inorder-wait-right = the right side; next, it returns

postorder-about = Both sides of a tree, and then its node
postorder-idea = postorder(node) prints every number in a tree, each after all that is below it:
postorder-idea-base = an empty tree has nothing to print
postorder-idea-recursive = print the left subtree, then the right subtree, then the node's own number
postorder-enter-base = an empty tree
postorder-enter-end = left, right, { $detail }
postorder-print-print = All below { $detail } is printed
postorder-leave-base = Nothing to print
postorder-leave-end = Node { $detail } and its subtrees are done
postorder-wait-left = the left side; next, the right
postorder-wait-right = the right side; next, it prints { $detail }

tree-height-about = Combine the results of two subtrees
tree-height-idea = height(node) is the number of nodes on the longest way down from node. A □ is a result still to come:
tree-height-idea-base = an empty tree has height 0
tree-height-idea-recursive = 1 for the node itself, plus the height of its taller subtree
tree-height-enter-base = an empty tree
tree-height-enter-end = 1 + max(□, □)
tree-height-leave-base = An empty tree has height 0
tree-height-leave-end = At { $detail }: 1 + max({ $result1 }, { $result2 }) = { $value }
tree-height-wait-left = left = □
tree-height-wait-right = left = { $result1 }, right = □

subsets-about = Choose, explore, undo
subsets-idea = subsets(k, n, chosen) prints every way to add some of the numbers k to n to chosen:
subsets-idea-base = when every number is decided, print chosen
subsets-idea-recursive = add k and go on; then take k out again, and go on without it
subsets-enter-base = all decided
subsets-enter-end = with { $k }, then without
subsets-print-print = One whole subset
subsets-leave-base = Back up
subsets-leave-end = Both ways are tried for { $k }
subsets-wait-with = the subsets with { $k }; next, it takes { $k } out
subsets-wait-without = the subsets without { $k }; next, it returns

queens-about = Backing out of a dead end
queens-idea = queens(row) counts the ways to put a queen in each row from there down, so that none attacks another. A list gives the columns of the queens so far:
queens-idea-base = every row has its queen, which is 1 way
queens-idea-recursive = put a queen on each safe square of this row in turn, go on to the next row, and take it off again
queens-enter-base = { $detail } fills the board
queens-enter-dead-end = nothing is safe below { $detail }
queens-enter-end = queens so far { $detail }
queens-leave-base = One solution
queens-leave-dead-end = No solution this way: back up
queens-leave-end = Every column is tried; found = { $value }
queens-wait-explore = with a queen on safe square { $nth } of { $calls }; next, it takes it off

flood-fill-about = Mark a cell before going on
flood-fill-idea = fill(r, c) paints the cell in row r and column c, and every open cell that can be reached from it:
flood-fill-idea-base = a cell outside the grid, a wall or a painted cell is left alone
flood-fill-idea-recursive = paint the cell, then fill from below it, its right, above it and its left
flood-fill-enter-outside = outside the grid
flood-fill-enter-blocked = a wall, or painted already
flood-fill-enter-end = an open cell
flood-fill-print-print = Painted, so no later call paints it again
flood-fill-leave-outside = Nothing to paint
flood-fill-leave-blocked = Nothing to paint
flood-fill-leave-end = All four neighbours are tried
flood-fill-wait-down = the cell below; next, the right
flood-fill-wait-right = the cell to the right; next, above
flood-fill-wait-up = the cell above; next, the left
flood-fill-wait-left = the cell to the left; next, it returns

recur-about = One call needs a push; the last is a jump
recur-idea = recur(n) prints n between two smaller calls:
recur-idea-base = when n is 0 or less, do nothing
recur-idea-recursive = call recur(n-1), print n, then call recur(n-2)
recur-enter-base = n is not above 0
recur-enter-end = { $call1 }, print { $n }, { $call2 }
recur-print-print = Between the two calls; n is still { $n } here
recur-leave-base = Returns without another call
recur-leave-end = Nothing is left after { $call2 }
recur-wait-first = { $call1 }; next, it prints { $n }
recur-wait-second = { $call2 }; next, it returns
