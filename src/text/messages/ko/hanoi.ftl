# PEG(name) adds 번 to a peg that is named by a number.

hanoi-idea = 원판 n개를 시작 기둥(from)에서 목표 기둥(to)으로 옮기는 세 단계:
hanoi-idea-spread = 위의 n-1개를 보조 기둥(via)으로 치웁니다
hanoi-idea-move = 가장 큰 n번 원판을 목표 기둥으로 옮깁니다
hanoi-idea-gather = 보조 기둥에 치워 둔 n-1개를 그 위에 올립니다
hanoi-idea-base = 종료 조건: 원판이 하나뿐이면 바로 옮깁니다
hanoi-step-1 = 1단계: 치우기
hanoi-step-2 = 2단계: 가장 큰 원판 옮기기
hanoi-step-3 = 3단계: 다시 올리기

hanoi-why-goal = 목표: 원판 { $n }개 옮기기, { $from } → { $to }
hanoi-why-spread = 1단계: 위의 { $n }개 치우기, { $from } → { $to }
hanoi-why-spread-done = 1단계 끝: 이제 { $n }번 원판 차례
hanoi-why-move = 2단계: 가장 큰 { $n }번 원판, { $from } → { $to }
hanoi-why-gather = 3단계: 치운 { $n }개 올리기, { $from } → { $to }
hanoi-why-gather-done = 3단계 끝: { $n }개 모두 { PEG($to) } 기둥에 도착
hanoi-why-base = 종료 조건: 1개뿐, 바로 { PEG($to) } 기둥으로
hanoi-why-done = 완료: { $n }개 모두 { PEG($to) } 기둥 도착({ $moves }회)
hanoi-summary = 원판 { $n }개 { $from } → { $to }
hanoi-wait-spread = 1단계 중, 다음은 { $n }번 원판 { $from } → { $to }
hanoi-wait-gather = 3단계 중, 끝나면 복귀
no-discs = 원판이 없으면 할 일도 없습니다. 이동 횟수는 0입니다.

role-start = 시작
role-goal = 목표
role-spare = 보조
role-start-from = 시작(from)
role-goal-to = 목표(to)
role-spare-via = 보조(via)
pegs-before = 옮기기 전
pegs-after = 옮긴 뒤
pegs-now = 지금 기둥의 모습

explain-goal =
    { $n ->
        [1] { $call } 호출은 원판 하나를 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 옮깁니다. { PEG($via) } 기둥은 쓸 일이 없습니다.
       *[other] { $call } 호출은 { PEG($via) } 기둥을 보조로 써서 원판(원반) { $n }개를 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 옮깁니다. 맨 위의 원판만 옮길 수 있고, 더 작은 원판 위에는 놓을 수 없습니다.
    }
explain-smaller = 이 일은 { $call } 호출이 맡습니다({ $moves }). 원판이 하나 적을 뿐 똑같은 문제입니다. 이번에는 { PEG($from) } 기둥이 시작, { PEG($to) } 기둥이 목표, { PEG($via) } 기둥이 보조입니다.
explain-move = { $n }번 원판 위에 아무것도 없고 { PEG($to) } 기둥도 비어 있으니 바로 옮깁니다({ $moves }). 재귀 호출은 필요 없습니다.
explain-roles = 기둥의 이름은 그대로이고 역할만 바뀝니다
explain-roles-whole = 전체 문제, n={ $n }
explain-roles-first = 1단계, n={ $n }
explain-roles-third = 3단계, n={ $n }
explain-total = 이동 횟수는 모두 { $half } + 1 + { $half } = { $moves }회입니다. 호출 횟수도 같지만, 한꺼번에 쌓이는 호출은 많아야 { $depth }개입니다.

moves-sentence = { $disc }번 원판을 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 옮깁니다.
moves-sentence-peg = { PEG($peg) }
moves-before =
    { $number ->
        [1] 처음 상태
       *[other] { $number }번째 이동 전
    }
moves-caption = { $number }번째 이동: { $disc }번 원판, { $from } → { $to }
moves-caption-why = { $call } 호출의 { $why }
moves-none-left = 그 스텝 뒤에는 남은 이동이 없습니다. --step 옵션에 더 작은 수를 적으세요.

column-op = 연산
machine-legend = 원판 no개를 x번 기둥에서 y번 기둥으로 옮기며, 보조 기둥은 6-x-y번입니다. sw는 끝난 호출의 수(0, 1, 2)입니다. push는 x, y, sw를 xstk, ystk, sstk에 저장하고 pop은 되돌립니다. ptr은 저장된 프레임의 수입니다. 1단계(치우기)는 작은 원판들을 보조 기둥으로, 3단계(모으기)는 목표 기둥으로 옮깁니다.
machine-marks = 각 줄은 연산을 마친 뒤의 상태이고, 표시된 값은 방금 바뀐 값입니다.
machine-textbook = 교재의 반복문은 마지막에 ptr이 0이 아니라 -1이 되기도 하고, sw를 0으로 되돌리는 시점이 다르기도 합니다.
machine-pegs = 기둥: 1번 = { $left }, 2번 = { $middle }, 3번 = { $right }
machine-why-start = 목표: { $no }개 옮기기 { $x } → { $y }
machine-why-spread = 1단계: { $no }개 치우기 { $x } → { $y }
machine-why-gather = 3단계: { $no }개 모으기 { $x } → { $y }
machine-why-base = 종료 조건: 1번 원판 { $x } → { $y }
machine-why-move = 2단계: { $no }번 원판 { $x } → { $y }
machine-why-spread-done = 1단계 끝: { $no }번 원판 차례
machine-why-gather-done = 3단계 끝: { $y }번 기둥에 { $no }개
machine-why-halt = 완료: { $y }번 기둥에 { $no }개

compare-legend = 프레임은 no,x,y(원판 개수, 시작 기둥, 목표 기둥) 순서로 적습니다. 연산 열부터는 스택 버전이며, 맨 위 프레임은 변수에, 기다리는 프레임은 배열에 둡니다. sw는 그 프레임에서 끝난 호출의 수이고 sstk에 저장됩니다. pop으로 꺼낸 값이 0이면 이어서 원판을 옮기고, 1이면 또 pop을 합니다.
compare-legend-lines = 표에서 콜론(:) 앞의 수는 각 버전의 줄 번호입니다.
compare-column-recursion = 재귀 버전
compare-column-call-stack = 호출 스택
compare-column-machine = 스택 버전
compare-column-counted = 항목
compare-differs = (다름)
compare-moves = 이동
compare-calls = 호출 / push
compare-returns = 복귀 / pop
compare-deepest = 스택의 최대 깊이
compare-agreed = 두 버전은 { $steps }개 스텝에서 모두 일치했습니다. 첫 호출에는 push가, 마지막 복귀에는 pop이 필요 없어서 스택 버전의 수가 하나씩 적습니다.
compare-agreed-window = 두 버전은 { $first }번부터 { $last }번 스텝까지 일치했습니다. 나머지 스텝은 실행하지 않았고 세지도 않았습니다.
compare-disagreed = 두 버전은 { $step }번 스텝에서 처음 달라집니다.
compare-nothing = 실행한 스텝이 없어서 비교하지 않았습니다.

growth-column-discs = 원판
growth-column-moves = 이동 = 호출
growth-column-depth = 깊이
growth-column-time = 시간
growth-column-collect = 리스트
growth-column-print = 바로 출력
growth-column-collect-in-full = 모아 둘 때의 메모리
growth-column-print-in-full = 바로 출력할 때의 메모리
growth-column-fails = 틀림
growth-column-type = 자료형
growth-column-from = 틀리기 시작하는 n
growth-column-holds = 담기는 값
growth-column-true = 올바른 값
growth-legend = 원판이 하나 늘 때마다 이동 횟수는 두 배에 1을 더한 값이 되어, n개이면 2ⁿ - 1회입니다. 시간은 1초에 한 번 옮길 때의 값입니다. 그 오른쪽 두 값은 이동을 리스트에 모아 둘 때와 바로 출력할 때 드는 메모리를, 이동 하나에 88바이트, 호출 하나에 128바이트로 추정한 것입니다.
growth-types = 이동 횟수는 크기가 정해진 자료형의 범위를 금방 넘습니다. BigInteger처럼 크기 제한이 없는 정수가 필요합니다.
time-seconds = { $amount }초
time-minutes = { $amount }분
time-hours = { $amount }시간
time-days = { $amount }일
time-years = { $amount }년
