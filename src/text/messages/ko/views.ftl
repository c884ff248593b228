column-step = 스텝
column-call = 호출
column-why = 이유
column-achieves = 하는 일
column-depth = 깊이
column-move = 이동
column-disc = 원판
column-pegs = 기둥
column-line = 줄
column-code = 코드
column-wording = 내용
column-in-call = 속한 호출

kind-call = 호출
kind-move = 이동
kind-print = 출력
kind-return = 복귀
kind-raise = 예외

event-move = { $disc }번 원판 이동: { $from } → { $to }
event-print = 출력 "{ $text }"
event-cached = { $call } (캐시)
grid-more-rows = … 나머지 { $count }행은 기록하지 않았습니다
constant-argument = { $function } 함수의 모든 호출에서 { $name } = { $value }
constant-argument-start = { $function } 함수의 모든 호출에서 { $name } 값의 기록된 부분: { $value }
event-cached-by = { $call } (캐시: { $storer } 호출이 저장)
event-return = 복귀
event-return-value = { $value } 반환
event-raise = 예외 { $error }

move-range =
    { $count ->
        [1] { $first }번째 이동
       *[other] { $first }~{ $last }번째 이동
    }
trace-folded-moves = { $summary } ({ $moves })
trace-folded-part = { $number }단계: { $summary }
trace-depth-numbers = 너무 깊어서 들여쓰기를 중간중간 새로 시작합니다. [ ] 안의 수가 깊이입니다.

chain-move = { $number }번째 이동은 왜 할까요? ({ $step }번 스텝)
chain-step = { $step }번 스텝은 왜 필요할까요?
chain-lead = 이 스텝: { $event }. 아래의 각 호출은 바로 위 호출이 할 일의 한 부분을 맡고 있습니다.

runaway-gap = … 같은 모양의 스텝 { $steps }개 …

frames-legend = 스텝마다 그 순간에 아직 끝나지 않은 호출을 모두 적었습니다. ▶ 표시가 있는 마지막 호출만 실행 중이고, 나머지는 표시된 줄에서 실행이 재개되기를 기다립니다.
frames-column-frame = 프레임
frames-column-state = 상태
frames-omitted = … 프레임 { $frames }개 …
frames-waiting = 대기: { $waiting }
frames-begins = 시작
frames-running = ▶ { $event }
frames-running-why = ▶ { $event } ({ $why })

overview-column-role = 구분
overview-first = 첫 호출
overview-smaller = 더 작은 호출
overview-inner = 안쪽 호출
overview-base = 종료 조건({ $times }회 도달)
overview-more-base-cases = 종료 조건에 닿는 호출이 { $more }가지 더 있습니다.
overview-whole-result = 결과 전체:
overview-size = 호출 { $calls }회, 서로 다른 호출 { $distinct }가지, 최대 깊이 { $depth }. 깊이는 한꺼번에 쌓인 호출의 수입니다.

tree-title = { $subject } 호출 트리
tree-column-outcome = 결과
tree-column-notes = 비고
tree-column-times = 횟수
tree-column-calls = 하위 호출
tree-move = { $disc }번 원판: { $from } → { $to }
tree-times = { $call } ({ $times }회)
tree-repeat = #{ $number } 중복
tree-cached = #{ $number } 캐시
tree-cached-by = 캐시: { $storer } 호출이 저장
tree-folded = 하위 호출 { $calls }회
tree-hidden = 같은 호출 { $calls }회 생략
tree-calls-itself = 자기 자신을 호출
tree-moment = { $step }번 스텝: { $event }
tree-legend = 호출은 { $signature } 꼴로 적었고, 번호는 호출된 순서입니다.
tree-legend-shared = 호출은 { $signature } 꼴로 한 번씩만 적고, 호출된 횟수를 덧붙였습니다.
tree-legend-steps = 1과 3이 붙은 호출은 각각 1단계와 3단계이고, 그 사이에 직접 하는 이동이 2단계입니다.
tree-legend-repeats = 이중 테두리는 중복 호출을 뜻합니다.
tree-legend-states = 회색은 끝난 호출, 굵은 선은 호출 스택(짙은 칸이 실행 중), 점선은 아직 시작하지 않은 호출입니다.
state-finished = 끝남
state-waiting = 대기
state-running = ▶ 실행 중
state-to-come = 시작 전
pegs-at-step = { $step }번 스텝: { $event }

examples-column-try = 대상
examples-column-teaches = 배우는 것
examples-column-limit = 한도
limit-numbers = 정수 { $count }개
examples-next =
    실행해 보기: recursee trace factorial 4 --explain
    코드 보기:   recursee examples factorial --code java

extension-unfit =
    이 결과는 .{ $extension } 파일로 저장할 수 없습니다.
    파일 이름의 확장자를 바꿔 주세요. 예: { $fitting }
mermaid-too-long = 이 차트는 { $size }자인데, Mermaid는 maxTextSize 설정을 올리지 않으면 { $most }자까지만 그립니다. SVG로 저장하거나 --depth 옵션으로 줄여 주세요.
mermaid-too-many-arrows = 이 차트에는 화살표가 { $size }개 있는데, 버전 13 이전의 Mermaid는 maxEdges 설정을 올리지 않으면 { $most }개까지만 그립니다. SVG로 저장하거나 --depth 옵션으로 줄여 주세요.
value-cycle = <순환: { $node }>
value-shared = <공유: { $node }>
value-freed = <해제됨>
value-wild = <잘못된 포인터>
slides-step = 스텝 { $step }
slides-stack = 호출 스택
slides-need-a-file =
    슬라이드는 파일로 저장합니다. 이름이 .pdf, .gif, .html로 끝나는 파일을 적어 주세요. 예:
      recursee slides 3 -o slides.html
slides-none = 보여 줄 스텝이 없습니다. 더 큰 대상을 고르거나 --limit 값을 0보다 크게 주세요.
slides-too-many =
    슬라이드가 { $slides }장인데 { $most }장까지만 만들 수 있습니다. --step, --limit 옵션으로 일부만 보이거나 --depth 옵션으로 깊은 호출을 접으세요.
      recursee slides { $subject } --limit 30 -o slides.html{ $arguments }
slides-small-tree = 트리가 커서 교실 뒤에서는 읽기 어렵습니다. --depth, --limit 옵션을 쓰거나 입력을 줄이세요.
slides-small-code = 코드가 길어서 교실 뒤에서는 읽기 어렵습니다. 프로그램이라면 --only 옵션으로 함수 하나만 고르세요.
