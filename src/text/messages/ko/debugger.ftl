debug-stop = 스텝 { $step }/{ $steps }, 깊이 { $depth }: { $event }
debug-selected = 프레임 { $frame }: { $state }
debug-at-end = 마지막 스텝입니다.
debug-at-start = 첫 스텝입니다.
debug-hit = { $number }번 중단점에서 멈췄습니다: { $condition }
debug-no-hit = 가는 길에 걸리는 중단점이 없어서 끝까지 왔습니다.
debug-no-hit-back = 돌아가는 길에 걸리는 중단점이 없어서 처음까지 왔습니다.
debug-line-of = { $line }번 줄({ $listing })
debug-breakpoint-set = { $number }번 중단점: { $condition }
debug-breakpoint-never = { $number }번 중단점: { $condition }. 이 실행에서는 한 번도 참이 되지 않습니다.
debug-no-breakpoints = 중단점이 없습니다. 이렇게 만들어 보세요: break depth == 2
debug-deleted = 중단점 { $count }개를 지웠습니다.
debug-outermost = 가장 바깥 프레임입니다.
debug-innermost = 지금 실행 중인 프레임입니다.
debug-running = 실행 중
debug-in-part = { $number }단계 중
debug-folded = (호출 전체)
debug-peg =
    { PEG($name) } 기둥({ $role }): { $count ->
        [0] 비어 있음
       *[other] 아래부터 { $discs }
    }
debug-on-line = { $line }번 줄
debug-outside = 바깥 변수:
debug-at-first = { $value } (처음 값)
debug-no-variables = 여기에는 값이 있는 변수가 없습니다.
debug-change-of = { $path } 값이 바뀔 때
debug-illegal = 규칙에 어긋나는 이동입니다. { $how }
debug-illegal-earlier = { $step }번 스텝의 이동이 규칙에 어긋납니다. 그곳으로 가는 명령: goto { $step }
debug-no-such-peg = 세 기둥에 없는 이름이 나옵니다.
debug-pegs-stuck = 규칙에 어긋난 이동({ $step }번 스텝) 직전
debug-only-its-steps = 그 줄의 호출, 출력, 반환에서만 멈춥니다. 줄이 실행될 때마다 멈추려면: break at { $line }
debug-plain-welcome = Enter만 누르면 한 스텝 진행하거나 직전 명령을 반복합니다. 명령 목록은 help, 끝내기는 quit입니다.
debug-progress = 스텝 { $step }/{ $steps }
debug-progress-moves = { $steps }, 이동 { $done }/{ $moves }
debug-progress-percent = 스텝 { $step } ({ $percent }%)
debug-speed = 속도: 1초에 { $speed }스텝
debug-playing = 재생 중(1초에 { $speed }스텝). Space로 멈추고 +, -로 속도를 바꿉니다.
code-pseudo = 의사 코드

debug-unknown-command = '{ $word }' 명령은 없습니다. 명령 목록은 help로 볼 수 있습니다.
debug-ambiguous-command = '{ $word }'만으로는 어느 명령인지 알 수 없습니다({ $commands }). 더 입력해 주세요.
debug-takes-nothing = { $command } 명령 뒤에는 아무것도 적지 않습니다.
debug-not-a-count = 횟수로 읽을 수 없습니다: '{ $text }'. 3처럼 정수를 적어 주세요.
debug-goto-where = 갈 곳의 번호를 적어 주세요: goto 12, goto move 4, goto last
debug-no-such-breakpoint = { $text }번 중단점은 없습니다. 번호는 breakpoints 명령으로 볼 수 있습니다.
debug-unknown-code = '{ $text }' 코드는 없습니다. python, c, java, pseudo 중에서 고르세요.
debug-unknown-name = 알 수 없는 이름입니다: '{ $name }'. 쓸 수 있는 이름: { $names }
debug-no-pegs = 기둥은 하노이의 탑에만 있습니다. scene 또는 backtrace 명령을 써 보세요.
debug-no-scene = 지금 이 호출에는 그릴 리스트, 격자, 표, 노드가 없습니다. locals 명령을 써 보세요.
debug-watch-what = watch 뒤에 변수를 적어 주세요. 쓸 수 있는 이름: { $names }
debug-too-many-lines = line 명령은 한 번에 { $most }줄까지 움직입니다. 더 멀리 가려면 goto 명령을 쓰세요.
debug-no-value-yet = 지금 이 호출에는 { $name } 값이 없습니다. 값이 생기는 곳으로 가려면 watch { $name }, continue 명령을 차례로 쓰세요.
debug-no-such-part = 지금은 { $path } 값이 없습니다. { $whole } 값: { $value }
debug-part-not-recorded = { $path } 값은 기록된 부분에 없습니다. 기록된 { $whole } 값: { $value }
debug-no-screen = 이 터미널에서는 전체 화면을 쓸 수 없습니다({ $reason }). --plain 옵션으로 줄 단위 모드를 쓰세요.
debug-only-for-pages = --depth, --limit 옵션은 웹 페이지를 만들 때만 씁니다. -o page.html을 붙이거나 이 옵션을 빼 주세요.
debug-file-needs-commands = 웹 페이지를 만들려면 파일 이름을 page.html로 하세요. 실행 기록을 저장하려면 -x로 명령을 주거나 --plain 옵션을 붙이세요.
debug-page-takes-no-commands = 웹 페이지에는 -x, --plain 옵션을 쓸 수 없습니다. 특정 스텝에서 열려면 --step 옵션을 쓰세요.
condition-missing = 여기에 조건이 빠졌습니다. 예: depth == 2
condition-needs-joint = 조건 뒤에 '{ $word }' 부분이 올 수 없습니다. 조건은 and나 or로 이어 주세요.
condition-needs-operator = { $name } 뒤에는 비교 연산자가 와야 합니다: == != < <= > >=
condition-needs-value = { $operator } 뒤에 값이 빠졌습니다.
condition-needs-number = { $name } 값은 수와 비교해야 합니다. 입력한 값: '{ $text }'
condition-needs-line = 줄 번호가 빠졌습니다. 예: line 4
condition-unordered = { $name } 값은 수가 아니어서 크기를 비교할 수 없습니다. == 또는 != 연산자를 쓰세요.
condition-idle-line = { $line }번 줄에서는 멈출 수 없습니다. 쓸 수 있는 줄: { $lines }
condition-unclosed = 닫는 기호가 없습니다. 끝에 { $closer } 기호를 붙여 주세요.
condition-parentheses = 조건에는 괄호를 쓸 수 없습니다. and가 or보다 먼저 묶입니다.

debug-column-command = 명령
debug-column-after-colon = 명령(: 뒤에 입력)
debug-column-short = 줄임
debug-column-key = 키
debug-column-does = 하는 일
debug-column-condition = 조건
debug-argument-condition = 조건
debug-argument-name = [이름]
debug-argument-command = [명령]
debug-help-step = 한 스텝(또는 N스텝) 앞으로
debug-help-back = 한 스텝(또는 N스텝) 뒤로
debug-help-line = 한 줄(또는 N줄) 앞뒤로: 3, -3
debug-help-watch = 값이 바뀌는 곳에서 멈추기: mid, a[2]
debug-help-locals = 고른 프레임의 변수 모두 보기
debug-help-scene = 리스트, 격자, 트리 그리기
debug-help-next = 이 호출이 복귀할 때까지 한 번에 실행
debug-help-previous = 복귀 지점에서 호출 시점으로 되감기
debug-help-finish = 이 프레임이 복귀할 때까지
debug-help-goto = 원하는 스텝, 줄, 이동으로: 12, 12.3, last
debug-help-break = 조건이 참인 곳에 중단점 만들기
debug-help-delete = N번 중단점 지우기(생략하면 모두)
debug-help-breakpoints = 중단점 목록 보기
debug-help-continue = 다음 중단점까지(없으면 끝까지)
debug-help-reverse-continue = 이전 중단점까지(없으면 처음까지)
debug-help-backtrace = 호출 스택 전체 보기
debug-help-up = 호출한 쪽 프레임 고르기
debug-help-down = 호출된 쪽 프레임 고르기
debug-help-print = 값 보기: n, a[2].next
debug-help-list = 코드 보기(언어를 고를 수 있음)
debug-help-pegs = 기둥 그리기
debug-help-stack = 이 스텝의 스택 표 보기
debug-help-why = 이 스텝이 필요한 이유 보기
debug-help-help = 명령 목록이나 한 명령의 설명 보기
debug-help-quit = 디버거 끝내기
debug-conditions =
    조건은 and와 or로 이을 수 있습니다.
      break n == 1 and from == B   인자나 depth(깊이): 호출에서 멈춤
      break a[i] > 5               그 밖의 변수: 참이 되는 줄에서 멈춤
      break disc >= 3              원판 번호: 이동에서 멈춤
      break value > 10             반환값: 반환에서 멈춤
      break hanoi                  그 함수가 호출될 때마다
      break line 5                 지금 보이는 코드의 그 줄에서
      break at 5                   그 줄이 실행될 때마다
      break illegal                내 하노이가 처음 규칙을 어긴 이동에서
key-help-play = 재생하거나 멈추기
key-help-faster = 더 빠르게 재생
key-help-slower = 더 느리게 재생
key-help-first = 첫 스텝으로
key-help-last = 마지막 스텝으로
key-help-predict = 예측: 다음 스텝을 맞혀 보기
key-help-language = 코드 언어 전환(Python, C, Java, 의사 코드)
key-help-tree = 추적/호출 트리 전환
key-help-machine = 스택 버전을 나란히 보기
key-help-command = 명령 입력하기
key-help-help = 이 도움말 보기

keys-main = ←/→ 스텝  ↑/↓ 줄  Space 재생  n 호출 끝  f 복귀까지  : 명령  ? 도움말  q 종료
keys-more = [ ] 프레임  a 예측  t 트리  o 언어  v 스택 버전  w 이유  b 중단점  c 계속
keys-more-own = [ ] 프레임  a 예측  t 트리  v 스택 버전  p 값 보기  b 중단점  c 계속
keys-prompt = ↑ 이전 명령  명령 목록은 help  Enter 실행  Esc 취소
keys-predict = Enter 확인(비워 두면 정답 보기)  Esc 그만
keys-report = Esc 닫기
keys-report-more = ↓ 또는 Space 더 보기  Esc 닫기
pane-pegs = { $call }의 기둥
pane-data = { $call }의 자료
pane-top-level-data = 자료
pane-variables = 변수
pane-call-stack = 호출 스택, 깊이 { $depth }
pane-three-steps = { $call }의 단계
pane-three-steps-general = 세 단계
pane-idea = 경우 나누기
pane-trace = 추적
pane-tree = 호출 트리
pane-output = 출력
pane-machine-code = 스택 버전
pane-machine = 변수와 배열(기둥 { $pegs })

predict-prompt = 다음에 일어날 일은?
predict-forms = 입력 형식: { $forms }
predict-form-move = 이동 출발 도착
predict-form-print = 출력 내용
predict-form-return = 반환 값
predict-right = 맞았습니다!
predict-wrong = 아쉽지만 틀렸습니다(입력: { $guess }). { $how }
predict-revealed = 정답은 이렇습니다.
predict-other-kind = 이번 스텝은 "{ $guessed }" 말고 "{ $kind }"입니다.
predict-other-values = "{ $kind }"까지는 맞지만 값이 다릅니다.
predict-other-value = 처음으로 틀린 값은 { $name }입니다.
predict-other-part-of-move =
    { $part ->
        [from] 출발하는 기둥이 다릅니다.
        [to] 도착하는 기둥이 다릅니다.
       *[disc] 옮기는 원판이 다릅니다.
    }
predict-name-the-kind = 먼저 호출, 복귀처럼 스텝의 종류를 적어 주세요.
predict-add-call = 호출이 맞습니다. 인자를 모두 적어 보세요.
predict-add-move = 이동이 맞습니다. 두 기둥도 적어 보세요.
predict-add-print = 출력이 맞습니다. 내용도 적어 보세요.
predict-add-return = 반환이 맞습니다. 값도 적어 보세요.
predict-score = 점수: { $right }/{ $asked }
predict-nothing-left = 예측할 스텝이 남아 있지 않습니다. Home 키로 처음으로 돌아갈 수 있습니다.
