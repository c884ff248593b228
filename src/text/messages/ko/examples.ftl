case-base = 종료 조건: { $text }
case-recursive = 재귀 호출: { $text }
case-dead-end = 막다른 길: { $text }
case-cached = 캐시 사용: { $text }
summary-returns = { $value } 반환
summary-raises = 예외로 끝남: { $error }
summary-prints = { $lines }줄 출력
summary-in-calls =
    { $calls ->
        [1] { $result }
       *[other] { $result } (호출 { $calls }회)
    }

takes-nothing = 없음
takes-one = { $least }부터 { $most }까지의 정수 하나
takes-two = { $least }부터 { $most }까지의 정수 두 개
takes-list = { $least }부터 { $most }까지의 정수 1~{ $count }개
takes-target = 찾을 수 하나와 오름차순으로 정렬된 정수 1~{ $count }개(모두 { $least }부터 { $most }까지)
takes-word = 글자나 숫자 { $most }개 이하의 단어 하나
takes-letter = 글자 하나와, 글자나 숫자 { $most }개 이하의 단어 하나
takes-rows = 길이가 같은 줄 { $least }~{ $most }개. 한 줄은 { $least }~{ $most }칸이고 빈 칸은 . 벽은 x
limit-letters = { $most }글자
example-words = { $name } 예제에 단어를 { $count }개 주었습니다.
example-unsorted = 이진 탐색을 하려면 리스트가 정렬되어 있어야 하는데, { $one } 다음에 { $next } 값이 나옵니다.

hanoi-about = 재귀 호출 두 번과 세 단계

hello-about = 종료 조건이 없으면 스택이 넘침
hello-note-c = 이 프로그램은 일부러 비정상 종료하게 만든 것입니다. 최적화해서 컴파일하면 끝없이 돌 수도 있으니 Ctrl-C로 멈추세요.
hello-idea = hello() 함수는 한 줄을 출력하고 자기 자신을 호출합니다.
hello-idea-base = 없습니다. 바로 이것이 문제입니다
hello-idea-recursive = 출력한 뒤, 아무것도 줄이지 않고 hello()를 다시 호출합니다
hello-enter-again = 줄어드는 것이 없음
hello-enter-overflow = 스택에 들어가는 마지막 호출
hello-print-print = 다음 호출보다 먼저 출력
hello-leave-overflow = 더 호출할 자리가 없음: 스택 오버플로
hello-leave-again = 예외가 이 호출을 거쳐 위로 전달됨
hello-wait-again = 끝나지 않는 hello() 호출

countdown-about = 종료 조건이 호출을 멈춤
countdown-idea = countdown(n) 함수는 번호를 붙인 줄을 n개 출력합니다.
countdown-idea-base = n이 0이면 바로 복귀합니다
countdown-idea-recursive = 한 줄을 출력하고 countdown(n-1)을 호출합니다
countdown-enter-base = n이 0이므로 멈춤
countdown-enter-end = 출력하고 { $call1 }
countdown-print-print = 이 호출의 n은 { $n }
countdown-leave-base = 더 호출하지 않고 복귀
countdown-leave-end = n이 { $n }인 호출도 할 일을 마침
countdown-wait-smaller = { $call1 } 호출이 끝나면 복귀

down-up-about = 호출 뒤의 코드는 돌아오는 길에 실행됨
down-up-idea = { $function }(n) 함수는 재귀 호출의 앞과 뒤에서 한 번씩 출력합니다.
down-up-idea-base = n이 0이면 바로 복귀합니다
down-up-idea-recursive = "down" 출력, { $function }(n-1) 호출, "up" 출력 순서입니다
down-up-enter-base = n이 0이므로 되돌아감
down-up-enter-end = down, { $call1 }, up
down-up-print-down = 호출 전: 내려가는 길
down-up-print-up = 호출 뒤: 이 호출의 n은 여전히 { $n }
down-up-leave-base = 더 호출하지 않고 복귀
down-up-leave-end = n이 { $n }일 때의 두 줄을 모두 출력함
down-up-wait-smaller = { $call1 } 호출이 끝나면 "up { $n }" 출력

factorial-about = 기다리는 식으로 값이 돌아옴
factorial-note-c = long long에는 n = 20까지의 결과만 담기므로, 이 프로그램은 더 큰 n을 받지 않습니다.
factorial-idea = factorial(n)의 값은 n × (n-1) × … × 1입니다. □는 아직 돌아오지 않은 값입니다.
factorial-idea-base = factorial(0)은 1입니다
factorial-idea-recursive = n × factorial(n-1)
factorial-enter-base = n이 0
factorial-enter-end = { $n } × □
factorial-leave-base = factorial(0) = 1
factorial-leave-end = { $n } × { $result1 } = { $value }
factorial-wait-smaller = { $n } × □

fib-about = 호출 두 번이 만드는 트리와 중복 계산
fib-note-c = long long에는 n = 92까지의 결과만 담기므로, 이 프로그램은 더 큰 n을 받지 않습니다.
fib-note-java = long에는 n = 92까지의 결과만 담깁니다.
fib-idea = 피보나치 수는 바로 앞의 두 수를 더한 값입니다. □는 아직 돌아오지 않은 값입니다.
fib-idea-base = n < 2이면 fib(n)은 n입니다
fib-idea-recursive = fib(n-1) + fib(n-2), 두 호출은 차례로 실행됩니다
fib-enter-base = n < 2
fib-enter-end = □ + □
fib-leave-base = fib({ $n }) = { $value }
fib-leave-end = { $result1 } + { $result2 } = { $value }
fib-wait-left = □ + { $call2 }
fib-wait-right = { $result1 } + □

fib-memo-about = 캐시로 중복 계산 없애기
fib-memo-note-c = long long에는 n = 92까지의 결과만 담기므로, 이 프로그램은 더 큰 n을 받지 않습니다.
fib-memo-idea = { $function }(n) 함수는 한 번 구한 합을 memo에 적어 둡니다. □는 아직 돌아오지 않은 값입니다.
fib-memo-idea-base = n < 2이면 답은 n입니다
fib-memo-idea-recursive = memo에 없을 때만 { $function }(n-1)과 { $function }(n-2)를 더해 저장합니다
fib-memo-enter-base = n < 2
fib-memo-enter-cached = memo[{ $n }] 값이 이미 있음
fib-memo-enter-end = □ + □
fib-memo-leave-base = { $function }({ $n }) = { $value }
fib-memo-leave-cached = memo[{ $n }] = { $value }, 더 호출하지 않음
fib-memo-leave-end = { $result1 } + { $result2 } = { $value }, memo[{ $n }]에 저장
fib-memo-wait-left = □ + { $call2 }
fib-memo-wait-right = { $result1 } + □

gcd-about = 답이 그대로 위로 전달됨
gcd-idea = gcd(a, b) 함수는 유클리드 호제법으로 최대공약수를 구합니다. □는 아직 돌아오지 않은 값입니다.
gcd-idea-base = b가 0이면 답은 a입니다
gcd-idea-recursive = gcd(b, a % b), 여기서 a % b는 나머지입니다
gcd-enter-base = b가 0
gcd-enter-end = □ = { $call1 }
gcd-leave-base = 답은 a의 값인 { $value }
gcd-leave-end = { $call1 } = { $value }, 그대로 전달
gcd-wait-smaller = □, 받은 값을 그대로 반환

permutations-about = 반복문 안의 호출: 백트래킹
permutations-idea = permutations(chosen, n) 함수는 chosen으로 시작하는 1~n의 순열을 모두 출력합니다.
permutations-idea-base = n개를 모두 골랐으면 출력합니다
permutations-idea-recursive = 아직 쓰지 않은 수를 하나씩 덧붙여 다시 호출합니다
permutations-enter-base = 모두 고름
permutations-enter-end = 후보 { $calls }개
permutations-print-print = 순열 하나 완성
permutations-leave-base = 되돌아감
permutations-leave-end = 남은 후보가 없음
permutations-wait-longer = 후보 { $calls }개 중 { $nth }번째 후보를 시도하는 중

merge-sort-about = 나누고, 풀고, 합치기(분할 정복)
merge-sort-idea = { $function }(items) 함수는 정렬한 리스트를 반환합니다. □는 아직 돌아오지 않은 값입니다.
merge-sort-idea-base = 원소가 하나인 리스트는 이미 정렬되어 있습니다
merge-sort-idea-recursive = 절반씩 정렬한 뒤 두 결과를 병합합니다
merge-sort-enter-base = 원소가 하나
merge-sort-enter-end = merge(□, □)
merge-sort-leave-base = 이미 정렬되어 있음
merge-sort-leave-end = merge({ $result1 }, { $result2 }) = { $value }
merge-sort-wait-left = merge(□, { $call2 })
merge-sort-wait-right = merge({ $result1 }, □)

count-letter-about = 첫 글자와 나머지
count-letter-note-c = C는 바이트 단위로 세므로 이 프로그램은 영문자와 숫자에만 맞게 동작합니다.
count-letter-idea = count(letter, word, i) 함수는 word의 i번 인덱스부터 letter가 몇 번 나오는지 셉니다. □는 아직 돌아오지 않은 값입니다.
count-letter-idea-base = 단어의 끝을 지났으면 0입니다
count-letter-idea-recursive = 나머지에서 센 뒤, word[i]가 찾는 글자이면 1을 더합니다
count-letter-enter-base = 남은 글자가 없음
count-letter-enter-match = 1 + □
count-letter-enter-end = 0 + □
count-letter-leave-base = 글자가 없으므로 0
count-letter-leave-match = word[{ $i }] 일치: 1 + { $result1 } = { $value }
count-letter-leave-end = word[{ $i }] 불일치: 그대로 { $value }
count-letter-wait-rest = rest = □, 그다음 word[{ $i }] 비교

palindrome-about = 양 끝에서 좁혀 오는 두 인덱스
palindrome-note-c = C는 바이트 단위로 비교하므로 이 프로그램은 영문자와 숫자에만 맞게 동작합니다.
palindrome-idea = palindrome(word, lo, hi) 함수는 lo부터 hi까지가 거꾸로 읽어도 같은지(회문인지) 알려 줍니다. □는 아직 돌아오지 않은 값입니다.
palindrome-idea-base = 한 글자 이하이면 회문이고, 양 끝이 다르면 회문이 아닙니다
palindrome-idea-recursive = 양 끝이 같으면 그 사이의 글자들에 답이 달려 있습니다
palindrome-enter-base = 비교할 쌍이 없음
palindrome-enter-differ = 양 끝이 다름
palindrome-enter-inner = 양 끝이 같음
palindrome-leave-base = 한 글자 이하는 회문
palindrome-leave-differ = word[{ $lo }], word[{ $hi }] 두 글자가 다름
palindrome-leave-inner = { $value }, 그대로 전달
palindrome-wait-inner = □, 받은 값을 그대로 반환

list-sum-about = 리스트를 자르는 대신 길이를 넘기기
list-sum-idea = total(items, n) 함수는 앞에서부터 n개의 합을 반환합니다. □는 아직 돌아오지 않은 값입니다.
list-sum-idea-base = 더할 것이 없으면 0입니다
list-sum-idea-recursive = 앞의 n-1개의 합에 그다음 원소를 더합니다
list-sum-enter-base = 더할 것이 없음
list-sum-enter-end = □ + { $detail }
list-sum-leave-base = 더할 것이 없으므로 0
list-sum-leave-end = { $result1 } + { $detail } = { $value }
list-sum-wait-smaller = □ + { $detail }

binary-search-about = 호출마다 절반을 버리는 이진 탐색
binary-search-idea = search(items, target, lo, hi) 함수는 정렬된 리스트의 lo부터 hi까지에서 target의 인덱스를 찾고, 없으면 -1을 반환합니다.
binary-search-idea-base = 범위가 비었거나 가운데 원소가 찾는 값입니다
binary-search-idea-recursive = 찾는 값이 있을 수 있는 절반만 다시 탐색합니다
binary-search-enter-base = 범위가 비었음
binary-search-enter-found = items[{ $detail }] = { $target }
binary-search-enter-right = items[{ $detail }] 값이 너무 작음
binary-search-enter-left = items[{ $detail }] 값이 너무 큼
binary-search-leave-base = 리스트에 { $target } 값이 없음
binary-search-leave-found = { $value }번 인덱스에서 찾음
binary-search-leave-right = { $value }, 그대로 전달
binary-search-leave-left = { $value }, 그대로 전달
binary-search-wait-right = 오른쪽 절반의 결과 □
binary-search-wait-left = 왼쪽 절반의 결과 □

power-about = 지수를 반으로, 결과는 두 번 쓰기
power-note-c = long long에는 약 9.2e18까지의 결과만 담깁니다.
power-note-java = long에는 약 9.2e18까지의 결과만 담깁니다.
power-idea = power(x, n) 함수는 x의 n제곱을 반환합니다. □는 아직 돌아오지 않은 값입니다.
power-idea-base = 0제곱은 1입니다
power-idea-recursive = 지수가 절반일 때의 값을 제곱하고, n이 홀수이면 x를 한 번 더 곱합니다
power-enter-base = n이 0
power-enter-even = n이 짝수이므로 □ × □
power-enter-odd = n이 홀수이므로 { $x } × □ × □
power-leave-base = 0제곱은 1
power-leave-even = { $result1 } × { $result1 } = { $value }
power-leave-odd = { $x } × { $result1 } × { $result1 } = { $value }
power-wait-half = half = □

inorder-about = 왼쪽, 자신, 오른쪽(중위 순회)
inorder-idea = inorder(node) 함수는 트리의 모든 수를 왼쪽부터 차례로 출력합니다.
inorder-idea-base = 빈 트리에는 출력할 것이 없습니다
inorder-idea-recursive = 왼쪽 하위 트리, 노드 자신의 수, 오른쪽 하위 트리 순서로 출력합니다
inorder-enter-base = 빈 트리
inorder-enter-end = 왼쪽, { $detail }, 오른쪽
inorder-print-print = 노드 { $detail }의 왼쪽은 모두 출력했음
inorder-leave-base = 출력할 것이 없음
inorder-leave-end = 노드 { $detail }의 양쪽이 모두 끝남
inorder-wait-left = 왼쪽, 그다음 { $detail } 출력
inorder-wait-right = 오른쪽, 그다음 복귀

postorder-about = 왼쪽, 오른쪽, 자신(후위 순회)
postorder-idea = postorder(node) 함수는 트리의 모든 수를, 그 아래의 수를 다 출력한 뒤에 출력합니다.
postorder-idea-base = 빈 트리에는 출력할 것이 없습니다
postorder-idea-recursive = 왼쪽 하위 트리, 오른쪽 하위 트리, 노드 자신의 수 순서로 출력합니다
postorder-enter-base = 빈 트리
postorder-enter-end = 왼쪽, 오른쪽, { $detail }
postorder-print-print = 노드 { $detail }의 아래는 모두 출력했음
postorder-leave-base = 출력할 것이 없음
postorder-leave-end = 노드 { $detail }까지 모두 끝남
postorder-wait-left = 왼쪽, 그다음 오른쪽
postorder-wait-right = 오른쪽, 그다음 { $detail } 출력

tree-height-about = 두 하위 트리의 결과 합치기
tree-height-idea = height(node) 함수는 node에서 가장 멀리 내려가는 길에 있는 노드의 수를 반환합니다. □는 아직 돌아오지 않은 값입니다.
tree-height-idea-base = 빈 트리의 높이는 0입니다
tree-height-idea-recursive = 더 높은 하위 트리의 높이에 자신의 몫 1을 더합니다
tree-height-enter-base = 빈 트리
tree-height-enter-end = 1 + max(□, □)
tree-height-leave-base = 빈 트리의 높이는 0
tree-height-leave-end = 노드 { $detail }: 1 + max({ $result1 }, { $result2 }) = { $value }
tree-height-wait-left = left = □
tree-height-wait-right = left = { $result1 }, right = □

subsets-about = 고르고, 탐색하고, 되돌리기
subsets-idea = subsets(k, n, chosen) 함수는 k부터 n까지의 수 가운데 일부를 chosen에 더한 부분집합을 모두 출력합니다.
subsets-idea-base = 모든 수를 넣을지 정했으면 chosen을 출력합니다
subsets-idea-recursive = k를 넣고 탐색한 뒤, k를 다시 빼고 한 번 더 탐색합니다
subsets-enter-base = 모두 정함
subsets-enter-end = { $k } 넣고 한 번, 빼고 한 번
subsets-print-print = 부분집합 하나 완성
subsets-leave-base = 되돌아감
subsets-leave-end = { $k }의 두 경우를 모두 마침
subsets-wait-with = { $k } 넣은 경우, 그다음 다시 빼기
subsets-wait-without = { $k } 뺀 경우, 그다음 복귀

queens-about = 막다른 길에서 되돌아 나오기
queens-idea = queens(row) 함수는 row행부터 한 행에 하나씩, 서로 공격하지 않게 퀸을 놓는 방법의 수를 셉니다. 리스트는 지금까지 놓은 퀸의 열입니다.
queens-idea-base = 모든 행에 퀸을 놓았으면 한 가지 방법입니다
queens-idea-recursive = 이 행의 안전한 칸마다 퀸을 놓고 다음 행으로 갔다가, 돌아오면 퀸을 다시 치웁니다
queens-enter-base = { $detail } 배치 완성
queens-enter-dead-end = { $detail } 아래에 안전한 칸이 없음
queens-enter-end = 지금까지 놓은 퀸 { $detail }
queens-leave-base = 해 하나를 찾음
queens-leave-dead-end = 이쪽에는 해가 없어 되돌아감
queens-leave-end = 모든 열을 시도함, found = { $value }
queens-wait-explore = 안전한 칸 { $calls }개 중 { $nth }번째에 놓음, 그다음 치우기

flood-fill-about = 표시부터 하고 다음 칸으로
flood-fill-idea = fill(r, c) 함수는 r행 c열의 칸과, 거기서 이어지는 빈 칸을 모두 칠합니다.
flood-fill-idea-base = 격자 밖, 벽, 이미 칠한 칸은 그대로 둡니다
flood-fill-idea-recursive = 칸을 칠한 뒤 아래, 오른쪽, 위, 왼쪽 순서로 호출합니다
flood-fill-enter-outside = 격자 밖
flood-fill-enter-blocked = 벽이거나 이미 칠한 칸
flood-fill-enter-end = 빈 칸
flood-fill-print-print = 칠했으므로 다시 칠하는 일은 없음
flood-fill-leave-outside = 칠할 것이 없음
flood-fill-leave-blocked = 칠할 것이 없음
flood-fill-leave-end = 네 방향을 모두 시도함
flood-fill-wait-down = 아래 칸, 그다음 오른쪽
flood-fill-wait-right = 오른쪽 칸, 그다음 위
flood-fill-wait-up = 위 칸, 그다음 왼쪽
flood-fill-wait-left = 왼쪽 칸, 그다음 복귀

recur-about = push가 필요한 호출, 점프로 되는 호출
recur-idea = recur(n) 함수는 두 재귀 호출 사이에서 n을 출력합니다.
recur-idea-base = n이 0 이하이면 아무 일도 하지 않습니다
recur-idea-recursive = recur(n-1) 호출, n 출력, recur(n-2) 호출 순서입니다
recur-enter-base = n이 0 이하
recur-enter-end = { $call1 }, { $n } 출력, { $call2 }
recur-print-print = 두 호출 사이, 여기의 n은 여전히 { $n }
recur-leave-base = 더 호출하지 않고 복귀
recur-leave-end = { $call2 } 뒤에는 남은 일이 없음
recur-wait-first = { $call1 }, 그다음 { $n } 출력
recur-wait-second = { $call2 }, 그다음 복귀
