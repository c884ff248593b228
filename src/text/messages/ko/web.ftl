page-title = { $subject }: 한 스텝씩 보기
page-progress = 웹 페이지를 만드는 중: { $percent }%
page-folded-progress = { $first }번 스텝부터 { $rest }까지
page-vast-progress =
    스텝 { $step }{ $moves ->
        [0] {""}
       *[other] , 이동 { $moves }
    }
page-title-part = { $subject }: { $first }~{ $last }번 스텝만 보기
page-more-output = … { $lines }줄 …
page-calls-above = 위쪽에 대기 중인 호출 { $calls }개
page-some-lines = 한 페이지에는 { $most }줄까지 담을 수 있어서 { $first }~{ $last }번 스텝의 줄만 담았습니다. 다른 곳의 줄을 보려면 --step 옵션을 주어 다시 만드세요.
page-illegal = { $step }번 스텝의 이동이 규칙에 어긋납니다. { $how }
page-late-start = 1번 스텝 앞의 줄은 마지막 { $most }줄만 담았습니다.
page-not-run-twice =
    이 프로그램은 파일처럼 바깥에 있는 것을 바꿀 수도 있어서 스택 버전까지 실행하지는 않았습니다. 둘 다 실행하려면:
      recursee compare { $subject }{ $arguments }
page-no-script = 이 페이지를 보려면 자바스크립트가 필요합니다.
page-empty = 페이지에 넣을 스텝이 없습니다. 원판 개수와 --limit 값을 1 이상으로 해 주세요.
page-too-many-steps =
    스텝이 { $steps }개여서 웹 페이지의 한도인 { $most }개를 넘습니다.
    깊은 호출을 접거나 일부만 담으세요.
      recursee debug { $subject } --depth 4 -o page.html{ $arguments }
      recursee debug { $subject } --step 1000 --limit 500 -o page.html{ $arguments }

viewer-first = 처음
viewer-back = 이전
viewer-play = 재생
viewer-pause = 멈춤
viewer-step = 다음
viewer-over = 건너뛰기
viewer-last = 끝
viewer-position = 실행 위치
viewer-controls = 스텝 이동
viewer-by-line = 한 줄씩
viewer-predict = 예측
viewer-loop = 스택 버전
viewer-projector = 프로젝터
viewer-menu = 설정
viewer-close = 닫기
viewer-go-to = 스텝 번호
viewer-go = 이동
viewer-speed = 속도
viewer-language = 코드 언어
viewer-theme = 화면 색
viewer-theme-auto = 자동
viewer-theme-light = 밝게
viewer-theme-dark = 어둡게
viewer-show = 표시 항목
viewer-future = 앞으로 올 호출
viewer-scene = 그림
viewer-code = 코드
viewer-stack = 호출 스택
viewer-idea = 핵심 아이디어
viewer-paired = 스택 버전과 같은 꼴로 쓴 재귀
viewer-nothing-to-draw = 이 스텝에는 그릴 자료가 없습니다
viewer-focus = 나머지 접기
viewer-outside = 바깥:
viewer-no-output-yet = 뒤의 스텝에서 출력합니다.
viewer-changed = 방금 바뀜
viewer-zoom-in = 확대
viewer-zoom-out = 축소
viewer-fit = 전체
viewer-node-to-come = 시작 전
viewer-node-running = 실행 중
viewer-node-waiting = 대기 중
viewer-node-finished = 끝남
viewer-children = 아래 노드: { $children }
viewer-wrong = 방금 고른 답은 틀렸고, 실행은 한 스텝 넘어왔습니다. { $how }
viewer-nothing-to-predict = 예측할 스텝이 남아 있지 않습니다.
viewer-keys = 키: → ← 또는 PageDown PageUp 스텝 이동, ↓ ↑ 한 줄씩, Space 재생, N 호출 건너뛰기, Home 처음, End 끝, A 예측, V 스택 버전, O 코드 언어 바꾸기.
viewer-tree-keys = 호출 트리에서 호출을 누르면 그 스텝으로 갑니다. 끌어서 옮기고, Ctrl 키를 누른 채 휠을 굴려 확대합니다. 키보드로는 Tab 키로 들어간 뒤 ↓ ↑ 키로 고르고, ← → 키로 접고 펴고, Enter 키로 이동합니다.
viewer-not-a-step = 스텝 번호가 아닙니다: “{ $text }”. 12, 12.3, 1e27, last처럼 적어 주세요.
viewer-nearest = { $text }번 스텝이 여기에 없어서 가장 가까운 스텝을 보여 줍니다.
viewer-not-kept = 이 브라우저에서는 설정을 저장할 수 없어서, 페이지를 닫으면 설정이 사라집니다.
