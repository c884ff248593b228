guide =
    recursee는 재귀 함수가 실제로 하는 일을 호출 하나하나 보여 줍니다.

    재귀 살펴보기
      recursee 3                      원판 3개짜리 하노이의 탑을 설명과 함께
      recursee debug fib 4            방향키로 한 스텝씩 따라가기
      recursee debug my.py --input 3  내 파이썬, C, C++, 자바 프로그램 따라가기
      recursee hunt my.py --input 3   답을 틀리게 만든 호출 찾기
      recursee check my.py            내가 푼 하노이의 탑 검사하기

    스택 버전과 비교하기
      recursee convert fib            재귀를 스택을 쓰는 반복문으로 바꾸기
      recursee compare fib 4          두 버전을 나란히 실행하기

    활동지 만들기
      recursee lesson                 고를 수 있는 수업 목록
      recursee handout three-steps -o sheet.html

    전체 명령 보기: recursee --help
    In English: recursee --lang en

help-usage = 사용법:
help-group-study = 재귀 살펴보기:
help-group-stack = 스택 버전과 비교하기:
help-group-teach = 활동지 만들기와 수업 준비:
help-group-setup = 설정:
help-arguments = 인자:
help-options = 옵션:
help-value-file = 파일
help-value-dir = 폴더
help-value-seconds = 초
help-value-when = 언제
help-value-line = 줄
help-value-expr = 식
help-value-name = 이름
help-value-ref = 정답
help-value-path = 경로
help-value-cmd = 명령
help-subject = 대상

help-recursee = 재귀를 배우고 가르치기 위한 호출 추적기이자 디버거입니다.
help-recursee-usage = recursee 명령 대상 [옵션]
help-recursee-examples =
    예:
      recursee trace 3 --explain                  재귀 살펴보기
      recursee compare fib 4                      스택 버전과 비교하기
      recursee handout three-steps -o sheet.html  활동지 만들기
      recursee trace --help                       명령 하나의 옵션 보기

help-trace = 모든 호출을 깊이에 따라 들여 써서 보여 줍니다
help-trace-lines = 실행되는 줄마다 조건의 값과 바뀐 변수도 보여 줍니다
help-trace-usage = recursee trace 대상 [옵션]
help-trace-examples =
    예:
      recursee trace 3 --explain
      recursee trace factorial 4 --explain
      recursee trace 10 --depth 2
      recursee trace 100 --move 1e27 --limit 20
      recursee examples factorial -o my.py
      recursee trace my.py --input 4
      recursee examples factorial -o my.c
      recursee trace my.c --call "factorial(3)"

help-stack = 스텝마다 스택의 상태를 표로 보여 줍니다(하노이의 탑은 스택 버전)
help-stack-limit = 최대 N스텝만 보여 줍니다(모두 보려면 all)
help-stack-lines = 변수마다 열을, 값이 바뀔 때마다 행을 만들어 보여 줍니다
help-stack-usage = recursee stack 대상 [옵션]
help-stack-examples =
    예:
      recursee stack 3 --explain
      recursee stack factorial 3
      recursee stack 3 -o stack.csv

help-moves = 하노이의 탑의 이동 목록을 출력합니다
help-moves-usage = recursee moves [N] [옵션]
help-moves-subject = 원판 개수(0~120). 생략하면 표준 입력에서 읽습니다
help-moves-subject-name = N
help-moves-limit = 이동을 최대 N개만 보여 줍니다(모두 보려면 all)
help-moves-step = K번 스텝 이후의 첫 이동부터 보여 줍니다
help-moves-examples =
    예:
      recursee moves 3
      recursee moves 3 --draw
      recursee moves 100 --judge boj-1914
      recursee moves 3 --template "{"{move}: 원판 {disc}, {from} -> {to}"}"

help-count = 하노이의 탑의 이동 횟수를 정확히 계산합니다
help-count-usage = recursee count N [옵션]
help-count-subject = 원판 개수(최대 1,000,000, --table 옵션을 쓰면 최대 120)
help-count-subject-name = N
help-count-examples =
    예:
      recursee count 100
      recursee count 20 --table

help-explain = 재귀의 원리나 한 스텝의 이유를 설명합니다
help-explain-usage = recursee explain 대상 [옵션]
help-explain-step = K번 스텝을 설명합니다(예: 1000, 1e27, last)
help-explain-move = K번째 이동을 설명합니다
help-explain-format = 출력 형식: text, markdown, csv, json, jsonl. 기둥 그림은 svg, png, dot, mermaid
help-explain-examples =
    예:
      recursee explain 3
      recursee explain 3 --move 5
      recursee explain 3 --step 7 -o pegs.png
      recursee explain fib 10
      recursee examples fib -o my.py
      recursee explain my.py --input 10

help-compare = 재귀와 그 스택 버전을 나란히 실행합니다
help-compare-usage = recursee compare 대상 [옵션]
help-compare-examples =
    예:
      recursee compare 3
      recursee compare fib 4 --code java
      recursee compare my.py --input 3
      recursee compare 3 --with loop.py
      recursee compare 64 --step 1e18 --limit 10
      recursee lesson explicit-stack

help-convert = 재귀를 스택을 쓰는 반복문으로 바꿉니다
help-convert-usage = recursee convert 대상 [옵션]
help-convert-subject = 직접 만든 프로그램(.py, .ipynb, .c, .cpp, .java) 또는 예제 이름
help-convert-code = 예제의 언어: python(생략했을 때), c, java, pseudo(의사 코드)
help-convert-only = 이 함수의 재귀만 바꿉니다(여러 번 쓸 수 있습니다)
help-convert-format = 출력 형식: text, markdown
help-convert-examples =
    예:
      recursee convert fib
      recursee convert gcd --tail-calls --code c
      recursee convert my.py -o loop.py

    "recursee debug 3" 화면에서 v 키를 눌러도 두 버전을 함께 볼 수 있습니다.

help-tree = 호출 트리를 그립니다
help-tree-usage = recursee tree 대상 [옵션]
help-tree-step = K번 스텝의 순간을 그립니다(예: 1000, 1e27, last)
help-tree-move = K번째 이동의 순간을 그립니다
help-tree-depth = 깊이가 D인 호출을 접어서 그립니다
help-tree-format = 출력 형식: text, markdown, svg, png, dot, mermaid
help-tree-examples =
    예:
      recursee tree fib 5
      recursee tree 3 --step 7 -o tree.svg
      recursee tree fib 30 --shared -o fib.png

help-examples = 내장 예제의 목록이나 코드를 보여 줍니다
help-examples-usage = recursee examples [이름] [옵션]
help-examples-subject = 예제 이름(예: hanoi, fib)
help-examples-subject-name = 이름
help-examples-code = python(생략했을 때), c, java, pseudo(의사 코드)
help-examples-examples =
    예:
      recursee examples
      recursee examples factorial --code c
      recursee examples hanoi --variant stack -o Main.java
help-lesson = 수업 목록을 보거나, 수업을 읽거나 직접 만듭니다
help-lesson-usage = recursee lesson [수업] [옵션]
help-lesson-subject = 내장 수업의 이름이나 수업 파일의 경로
help-lesson-subject-name = 수업
help-lesson-format = 출력 형식: text, markdown. 목록은 csv, json, jsonl도 됩니다
help-lesson-examples =
    예:
      recursee lesson
      recursee lesson three-steps
      recursee lesson --new mine.md
      recursee lesson --lint mine.md
help-handout = 인쇄할 활동지나 그 정답 및 해설을 만듭니다
help-handout-usage = recursee handout 수업|대상 [옵션]
help-handout-subject = 수업 이름이나 경로(여러 개 가능), all, 또는 대상(3, fib 5, my.py)
help-handout-format = 출력 형식: markdown(생략했을 때), html, pdf, docx, text
help-handout-examples =
    예:
      recursee handout three-steps -o sheet.html
      recursee handout three-steps --key -o key.docx
      recursee handout trees --copies 30 --vary-numbers --seed 7 -o class.html
      recursee handout trees backtracking --exam -o exam.html
help-slides = 실행을 한 스텝에 한 장씩 슬라이드나 GIF로 만듭니다
help-slides-usage = recursee slides 대상 -o 파일 [옵션]
help-slides-format = pdf, gif, html
help-slides-limit = 슬라이드를 N장까지만 만듭니다
help-slides-depth = 깊이가 D인 호출은 통째로 한 장에 담습니다
help-slides-examples =
    예:
      recursee slides 3 -o hanoi.html
      recursee slides fib 4 -o fib.gif
      recursee slides queens 4 --limit 12 -o queens.pdf
help-option-vary-numbers = 수업에 다른 수가 준비되어 있으면 문제의 수도 바꿉니다
help-option-exam = 설명 없이 문제만, 배점과 총점을 넣어 만듭니다
help-quiz = 수업의 문제를 풀고 바로 채점받습니다
help-quiz-usage = recursee quiz 수업|대상 [옵션]
help-quiz-subject = 수업 이름이나 경로, 또는 대상(3, fib 5, my.py)
help-quiz-examples =
    예:
      recursee quiz puzzle
      recursee quiz fib 5 --seed 2
help-option-new = 새 수업 파일을 만듭니다
help-option-lint = 수업 파일에서 잘못된 줄을 찾아 줍니다
help-option-allow-run = 믿을 수 있는 수업이 프로그램을 실행하고 폴더 밖의 파일을 읽게 허용합니다
help-option-key = 활동지와 같은 배치로 정답 및 해설을 만듭니다. --copies와 함께 쓰면 유형별 정답표를 만듭니다
help-option-copies = 서로 다른 유형 N부를 한 파일에 담습니다
help-option-paper = 용지 크기(생략하면 A4)
help-option-seed = 기둥, 빈칸, 스텝을 바꿉니다. 시드가 같으면 결과도 같습니다
help-option-exercises = 이 번호의 문제만 넣습니다
help-option-function = 재귀 함수만 줄 번호와 함께 보여 줍니다
help-compare-code = 코드도 보여 줍니다: python, c, java, pseudo(의사 코드)

help-check = 하노이의 탑이나 다른 문제의 답을 검사하고 틀린 이유를 알려 줍니다
help-check-usage = recursee check [파일...] [옵션] [-- 명령]
help-check-subject = 프로그램(.py, .ipynb, .c, .cpp, .java)이나 하노이의 탑 이동 목록. 반 전체는 여러 파일, 패턴, 폴더로 지정합니다. 생략하면 표준 입력을 읽습니다
help-check-subject-name = 파일
help-check-command = 파일 대신 실행할 프로그램과 그 인자(-- 뒤에 적습니다)
help-command-name = 명령
help-option-against = 정답 프로그램 파일이나 내장 예제
help-check-call = 테스트 케이스로 쓸 호출. {"{0..5}"}처럼 범위를 쓸 수 있습니다(여러 번 쓸 수 있습니다)
help-check-input = 테스트 케이스의 입력 한 줄. 범위를 쓸 수 있고, 여러 줄이면 되풀이합니다
help-option-expect = 정답 프로그램 대신 주는 올바른 출력 한 줄. 여러 줄이면 되풀이합니다
help-option-cases = 한 줄에 호출 하나씩 적은 파일, 또는 .in 파일(과 .out 파일)이 든 폴더
help-option-tolerance = 실수에 허용하는 상대 오차. 생략하면 1e-9
help-option-require-recursion = 답이 맞아도 재귀로 구하지 않았으면 오답으로 봅니다
help-check-judge = 하노이의 탑 답을 채점 사이트 기준으로 검사: boj-11729, boj-1914, cses, programmers-12946
help-check-template = 이동의 문구를 알아내지 못할 때 직접 지정합니다: {"{from} {to} {disc} {move}"}
help-check-timeout = 실행이 이 시간(초)을 넘으면 멈춥니다. 생략하면 30, 테스트 케이스는 10
help-option-discs = 원판 개수. 프로그램은 이 크기로만 실행합니다
help-option-feedback = 학생별 보고서를 이 폴더에 저장합니다
help-check-examples =
    예:
      recursee moves 3 --sentences -o moves.txt
      recursee check moves.txt
      recursee examples hanoi -o my.py
      recursee check my.py --judge cses
      recursee check "*.txt" --feedback reports -o class.csv
      recursee examples gcd -o gcd.py
      recursee check gcd.py --against gcd --call "gcd({"{0..6}"}, {"{0..6}"})"
      recursee check gcd.py --input "8 6" --expect 2

help-hunt = 몇 가지 질문에 답하며 오답의 원인이 된 호출을 찾습니다
help-hunt-usage = recursee hunt 대상 [옵션]
help-hunt-format = 출력 형식: text, jsonl
help-hunt-examples =
    예:
      recursee examples fib -o my.py
      recursee hunt my.py --input 6

help-debug = 실행을 앞뒤로 한 스텝씩 따라갑니다
help-debug-usage = recursee debug 대상 [옵션]
help-debug-plain = 전체 화면 없이 한 줄씩 명령을 입력합니다
help-debug-execute = 이 명령을 실행하고 끝냅니다(여러 번 쓸 수 있습니다)
help-debug-depth = 웹 페이지에서 깊이가 D인 호출을 한 스텝으로 접습니다
help-debug-limit = 웹 페이지에 스텝을 N개만 담습니다
help-debug-format = 출력 형식: text, jsonl, html(웹 페이지)
help-debug-examples =
    예:
      recursee debug 3
      recursee debug 100 -x "break disc == 100" -x continue
      recursee debug 4 -o hanoi.html

help-completions = Tab 키로 명령을 자동 완성하는 스크립트를 출력합니다
help-completions-usage = recursee completions 셸 [옵션]
help-completions-subject = bash, zsh, fish, powershell, elvish 중 하나
help-completions-subject-name = 셸
help-completions-output = 스크립트를 이 파일에 저장합니다
help-completions-examples =
    예:
      recursee completions bash -o recursee.bash
      recursee completions powershell -o recursee.ps1

    셸의 시작 파일에 다음 한 줄을 넣으면 바로 쓸 수 있습니다.
    bash: eval "$(recursee completions bash)"
    zsh: eval "$(recursee completions zsh)"
    fish: recursee completions fish | source
    PowerShell: recursee completions powershell | Out-String | Invoke-Expression

help-man = man 프로그램으로 읽는 설명서를 만듭니다
help-man-usage = recursee man -o 파일 [옵션]
help-man-output = 설명서를 이 파일에 저장합니다
help-man-examples =
    예:
      recursee man -o recursee.1
      recursee man --lang en -o recursee.en.1

    읽는 방법: man ./recursee.1

help-option-subject = 원판 개수(3), 예제 이름과 값(fib 5), 또는 직접 만든 프로그램(.py, .ipynb, .c, .cpp, .java)
help-arguments-name = 인자
help-option-arguments = 프로그램에 넘길 인자(-- 뒤에 적습니다)
help-option-input = 프로그램에 줄 입력 한 줄(여러 번 쓸 수 있습니다)
help-option-call = 함수를 호출하지 않는 파일에서 대신 실행할 호출
help-option-definitions-only = --call 옵션을 쓸 때, 파이썬 파일에서 입력을 읽거나 직접 호출하는 줄을 뺍니다
help-option-watch = 호출과 복귀마다 이 변수를 보여 줍니다
help-option-only = 이 함수의 호출만 보여 줍니다(여러 번 쓸 수 있습니다)
help-option-all-functions = 재귀 함수뿐 아니라 모든 함수를 보여 줍니다
help-option-timeout = 이 시간(초)이 지나면 프로그램을 멈춥니다. 생략하면 30
help-option-shared = 같은 호출은 한 번만 그리고 호출된 횟수를 적습니다
help-option-code = 보여 줄 코드: python, c, java, pseudo(의사 코드)
help-option-variant = 예제의 버전: stack(hanoi는 four-parameter, two-peg, collecting도 가능)
help-option-with = 이 파일에 직접 만든 반복문과 비교합니다
help-option-tail-calls = 꼬리 호출을 push 없이 처음으로 돌아가게 바꿉니다
help-option-explain = 원리를 먼저 보여 주고 줄마다 이유를 덧붙입니다
help-option-depth = 깊이가 D인 호출을 한 줄로 접습니다
help-option-step = K번 스텝부터 보여 줍니다(예: 1000, 1e27, last)
help-option-move = K번째 이동부터 보여 줍니다
help-option-limit = 최대 N줄만 보여 줍니다(모두 보려면 all)
help-option-pegs = 기둥 이름(왼쪽부터)
help-option-from = 시작 기둥
help-option-to = 목표 기둥
help-option-draw = 옮길 때마다 기둥을 그립니다
help-option-sentences = 이동을 문장으로 씁니다
help-option-template = 직접 정한 문구로 씁니다: {"{move} {disc} {from} {to}"}
help-option-judge = 채점 사이트의 출력 형식: boj-11729, boj-1914, cses, programmers-12946
help-option-table = 원판 N개까지 이동 횟수, 시간, 메모리가 늘어나는 모습을 보여 줍니다
help-option-format = 출력 형식: text, markdown, csv, json, jsonl
help-option-output = 파일로 저장합니다. 형식은 확장자로 정해집니다
help-option-lang = 언어(영어 또는 한국어)
help-option-ascii = 선 문자와 특수 기호를 쓰지 않습니다
help-option-color = 색 사용: auto(자동), always(항상), never(안 함)
help-option-help = 이 도움말을 보여 줍니다
help-option-version = 버전을 보여 줍니다

pager-prompt = -- 계속 보려면 Space, 끝내려면 q --
pager-less-prompt = 다음 쪽은 Space, 이전 쪽은 b, 끝내려면 q

completions-which = 셸 이름을 적어 주세요: { $shells }
    예: recursee completions bash
completions-unknown = '{ $shell }' 셸의 자동 완성은 없습니다. 다음 중에서 고르세요: { $shells }

man-to-terminal =
    이 설명서는 man 프로그램으로 읽는 형식입니다. 파일로 저장한 뒤 읽으세요.
      recursee man -o recursee.1
      man ./recursee.1
man-name = 이름
man-synopsis = 사용법
man-description = 설명
man-shared-options = 모든 명령의 공통 옵션
man-environment = 환경 변수
man-environment-text =
    RECURSEE_LANG     --lang 옵션이 없을 때의 언어(en 또는 ko)
    RECURSEE_PYTHON   프로그램을 실행할 파이썬
    CC, CXX           C와 C++ 컴파일러(옵션을 덧붙여도 됩니다)
    JAVA_HOME         경로에 javac가 없을 때 쓸 JDK
    RECURSEE_BROWSER  PDF를 인쇄할 Chrome, Chromium 또는 Edge
    PAGER             긴 출력을 넘겨 볼 프로그램(비워 두면 쓰지 않음)
    COLUMNS           출력이 터미널이 아닐 때 맞출 너비
    NO_COLOR          색을 쓰지 않음
man-exit-status = 종료 코드
man-exit-status-text =
    0    정상 종료
    1    답이 틀렸거나 프로그램에 문제가 있음
    2    recursee가 작업을 할 수 없음
    130  Ctrl-C
