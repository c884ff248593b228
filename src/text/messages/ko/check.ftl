check-what =
    검사할 것이 없습니다. 이동 목록이나 프로그램, 폴더를 지정하세요.
      recursee check moves.txt
      recursee check my.py --judge boj-11729
check-file-and-command = 파일과 -- 뒤의 명령은 함께 쓸 수 없습니다. 하나만 지정하세요.
check-nothing-found = '{ $word }'에 해당하는 파일이 없습니다. 철자와 현재 폴더를 확인하세요.
check-too-many = 파일이 한도인 { $most }개보다 많습니다. 제출물만 들어 있는 폴더를 지정하세요.
check-template-lacks = 이동을 읽으려면 --template에 {"{to}"} 필드와, {"{from}"} 또는 {"{disc}"} 필드가 있어야 합니다.
check-no-command = '{ $command }' 프로그램을 찾을 수 없습니다. 경로를 적어 주세요.
scratch-full = 디스크가 가득 찼습니다. 공간을 비우세요.
compiler-broke-down = '{ $program }' 컴파일러 자체에 문제가 생겼습니다. 프로그램의 잘못이 아닙니다. 컴파일러의 메시지: { $text }
check-endless-input = 한도인 2 GB를 넘었는데도 끝나지 않습니다. 프로그램의 출력이라면 끝나지 않는 반복문이나 재귀가 있는지 살펴보세요. 정말 그렇게 긴 목록이라면 파일로 저장한 뒤 검사하세요.
check-not-text = 텍스트도 소스 코드도 아닙니다. 이동 목록은 텍스트로, 프로그램은 소스 파일로 주세요.
check-is-built =
    텍스트도 소스 코드도 아닌 실행 파일입니다. 실행해서 출력을 검사하려면:
      recursee check -- { $command }
check-is-source = 소스 코드이므로 이동을 읽지 않았습니다. 프로그램의 출력을 주거나, 코드를 .py나 .js처럼 언어에 맞는 확장자로 저장한 뒤 그 파일을 검사하세요.
foreign-language = '{ $file }' 파일({ $language })은 recursee가 추적하거나 빌드할 수 없습니다.
foreign-run-it =
    하노이의 탑을 푸는 프로그램이라면 { $installed ->
        [1] 명령으로 검사하세요.
       *[other] { $program } 프로그램을 설치한 뒤 명령으로 검사하세요.
    }
      recursee check -- { $command }
foreign-build-it = 하노이의 탑을 푸는 프로그램이라면 직접 빌드한 뒤, 실행 파일이나 출력을 저장한 파일을 검사하세요.
foreign-endings = 추적할 수 있는 파일의 확장자: { $endings }
check-is-an-archive = 압축 파일입니다. 폴더에 압축을 푼 뒤 다시 검사하세요.
check-is-a-document = 문서 파일입니다. 이동 목록은 .txt 파일로, 프로그램은 소스 파일로 저장하세요.
check-is-a-picture = 그림 파일입니다. 직접 채점하거나 이동 목록을 텍스트로 다시 받으세요.
check-misnamed = 프로그램 같은데 확장자가 하나 더 붙어 있습니다. 이름을 이렇게 바꾸세요: { $name }
check-empty = 내용이 비어 있습니다. "A -> C"처럼 이동을 한 줄에 하나씩 적어 저장하세요.
check-no-moves = 이동을 찾지 못했습니다. 이동은 "A -> C"나 "1 3"처럼 기둥 두 개로 적습니다. 기둥 이름이 다르면 --pegs, 문구가 다르면 --template 옵션을 쓰세요.
check-prints-no-moves =
    { $lines ->
        [0] n = { $discs }일 때 프로그램이 아무것도 출력하지 않았습니다.
       *[other] n = { $discs }일 때 프로그램이 이동을 출력하지 않았습니다. 출력의 첫 부분:
    }
check-prints-no-moves-hint = 원판 개수를 읽고 함수를 호출해서, "A -> C"나 "1 3"처럼 이동마다 기둥 두 개를 출력해야 합니다.
check-prints-no-text = 프로그램의 출력이 텍스트가 아닙니다. "A -> C"나 "1 3"처럼 이동마다 기둥 두 개를 출력하세요.
check-no-solution = 프로그램의 출력에 풀이로 보이는 이동이 없습니다.
check-not-hanoi =
    하노이의 탑 프로그램이 아닌 것 같습니다. 다른 문제라면 --against 옵션으로 정답 프로그램을 주거나, --input과 --expect 옵션으로 예제 입출력을 주세요. 호출 과정과 재귀의 문제점을 보려면:
      recursee trace { $file }
check-not-hanoi-command = 하노이의 탑 프로그램이 아닌 것 같습니다. 다른 문제라면 파이썬, C, C++, 자바 파일로 주고, --against 또는 --expect 옵션으로 정답을 알려 주세요.
check-if-it-is-hanoi = 하노이의 탑 프로그램이 맞다면 원판 개수를 읽고, "A -> C"나 "1 3"처럼 이동마다 기둥 두 개를 출력해야 합니다.
check-wants-other-input = 프로그램에는 원판 개수({ $discs })만 주어지는데 다른 입력을 읽으려 했습니다. 이동을 출력하지 못하고 이렇게 끝났습니다.
check-other-arguments = 명령줄 인자를 읽는 프로그램인데, 인자 없이 실행해도 원판 개수({ $discs })만 인자로 주어도 이동을 출력하지 않았습니다. 직접 실행한 뒤 그 출력을 검사하세요.
check-reads-twice = 메뉴처럼 원판 개수 말고 다른 입력도 읽는 프로그램이어서 검사할 수 없습니다. 직접 실행한 뒤 그 출력을 검사하세요.
check-needs-something = 프로그램에 필요한 파일이나 라이브러리, 화면이 여기에는 없어서 검사할 수 없습니다. 프로그램은 이렇게 끝났습니다.
check-needs-jupyter = 노트북이 도중에 멈췄습니다. recursee가 Jupyter 밖에서 실행했기 때문일 수 있어 판정하지 않습니다.
check-exported-notebook = Jupyter나 Colab에서만 동작하는 줄이 파일에 있습니다. 노트북 파일(.ipynb)을 검사하거나, 그 줄 앞에 #을 붙이세요.
check-cell-value = 노트북은 print로 출력한 내용만 검사합니다. Jupyter가 셀 아래에 보여 주는 값은 검사하지 않습니다.
check-other-exercises = 노트북이 하노이의 탑 답안처럼 실행되지는 않았지만, 함께 들어 있는 다른 문제({ $name }) 때문일 수 있습니다. 하노이의 탑 셀만 새 노트북에 옮겨서 검사하세요.
check-command-failed = 명령이 이동을 출력하기 전에 실패해서 하노이의 탑 프로그램이 실행되었는지 알 수 없습니다. recursee 없이 n = { $discs }일 때 동작하는지 확인하세요.
check-no-main = main 함수가 없어서 실행할 수 없습니다. 원판 개수를 읽고 내 함수를 호출하는 main 함수를 추가하세요.
check-several-files = { $file } 파일이 필요한 프로그램인데 recursee는 파일 하나만 빌드합니다. 한 파일로 합치거나, 직접 빌드한 뒤 -- 뒤에 명령으로 적어 검사하세요. 컴파일러의 메시지:
check-for-windows = 윈도우용 컴파일러에만 있는 기능({ $name })을 써서 여기서는 빌드할 수 없습니다. 그 부분을 빼거나 윈도우에서 검사하세요. 컴파일러의 메시지:
check-ended-from-outside = n = { $discs }일 때 프로그램이 외부에서 강제로 종료되었습니다({ $signal }). 컴퓨터의 메모리가 모자랄 때 생기는 일로, 프로그램이 틀렸다는 뜻은 아닙니다. 다시 검사하세요.
check-no-virtual-machine = 자바 자체가 시작되지 않았습니다. 프로그램의 잘못이 아닙니다. 자바의 메시지:
check-our-fault = 검사하는 도중에 recursee에 오류가 생겼습니다. recursee의 잘못이며, 답이 틀렸다는 뜻은 아닙니다.
check-limit-time = n = { $discs }일 때 제한 시간 { $seconds }초가 지나 프로그램을 멈췄습니다. 맞는 프로그램도 이만큼 걸릴 수 있으므로 판정하지 않습니다.
check-limit-time-hint = --timeout 옵션으로 시간을 늘리거나 --discs 옵션으로 더 작은 크기를 고르세요.
check-limit-output = 출력이 recursee의 한도에 닿아 { $kilobytes } KB에서 프로그램을 멈췄습니다. 거기까지의 이동은 맞았으므로 판정하지 않습니다.
check-limit-output-hint = 원판 개수를 줄이거나, 출력을 파일로 저장한 뒤 그 파일을 검사하세요.
check-limit-memory = n = { $discs }일 때 여기서 쓸 수 있는 메모리를 다 썼습니다({ $megabytes } MB 사용). 맞는 프로그램도 이만큼 쓸 수 있으므로 판정하지 않습니다.
check-damaged = { $line }번 줄이 이동처럼 보이는데 읽을 수 없습니다: "{ $text }". 다른 이동은 "{ $template }" 꼴입니다. 그 줄을 고치거나 지우세요.
check-ambiguous =
    "{ $text }" 줄은 두 가지로 읽을 수 있고, 낱말만으로는 어느 쪽인지 알 수 없습니다.
    먼저 적은 기둥에서 출발한다면(이 경우 목록은 규칙에 어긋납니다):
      --template { $forwards }
    먼저 적은 기둥에 도착한다면:
      --template { $backwards }

check-standard-input = 표준 입력
check-read-as = 이동 { $moves }개를 { $templates } 꼴로 읽었습니다.
check-read-count = { $line }번 줄은 이동 횟수({ $text })입니다.
check-read-others =
    { $lines ->
        [1] { $line }번 줄("{ $text }")은 이동이 아닙니다.
       *[other] { $line }번 줄("{ $text }") 등 { $lines }줄은 이동이 아닙니다.
    }
check-several-runs =
    출력에 실행 { $runs }개가 들어 있습니다(원판 개수: { $sizes }). 이 보고서는 { $shown }번째 실행에 대한 { $shown ->
        [1] 것입니다.
       *[other] 것이고, 그 앞의 실행은 모두 맞습니다.
    }
check-middle-peg = 탑이 가운데 기둥({ $end })에서 끝납니다. 문제에서 { PEG($goal) } 기둥을 요구하지 않았다면 괜찮습니다. 요구했다면 --to { $typed } 옵션을 붙여 검사하세요.
check-may-be-half = 이 이동은 원판 { $discs }개짜리 풀이의 앞 절반이기도 합니다. 원판이 { $discs }개였다면 목록이 중간에 끊긴 것입니다(--discs { $discs }).
check-ignores-input = 입력과 상관없이 똑같이 동작하는 프로그램이어서, 프로그램이 정한 크기로 한 번만 검사했습니다.
check-asks-for-more = 프로그램이 답을 출력한 뒤에 입력을 더 읽으려 했지만 남은 입력이 없었습니다. 채점 사이트에서는 런타임 에러가 됩니다.
check-called-size = 프로그램은 { $name } 함수를 n = { $discs } 값으로 호출하는데, 출력한 이동은 n = { $solved }일 때의 풀이입니다.
check-called-size-hint = 종료 조건과, 재귀 호출에 넘기는 원판 개수를 살펴보세요. 원판이 1개면 정확히 한 번 옮기고, 0개면 옮기지 않아야 합니다.
check-small-size-hint = 원판이 더 많을 때는 이동을 출력합니다. 종료 조건에서 마지막 원판을 어떻게 하는지 살펴보세요.
check-told-to-quit = 프로그램이 답을 출력한 뒤에도 입력을 기다려서 0을 하나 더 입력해 주었습니다. 채점 사이트는 입력을 더 주지 않으므로 거기서는 끝나지 않습니다.
check-own-limit = 프로그램이 n = { $discs }일 때는 그 크기를 풀지 않고 끝났습니다. 원판 개수에 스스로 한도를 둔 듯합니다. 과제에 그만큼이 필요하다면 --discs { $discs } 옵션으로 검사하세요.
check-takes-an-argument =
    원판 개수를 명령줄 인자로 받는 프로그램이어서 인자로 주고 검사했습니다.{ $judge ->
        [1] {" "}채점 사이트는 표준 입력으로만 주니 제출하기 전에 표준 입력에서 읽도록 고치세요.
       *[other] {""}
    }
check-void-main = { $line }번 줄: 채점 사이트의 g++에서 void main은 컴파일 에러입니다. int main으로 쓰세요.
check-void-main-in-c = { $line }번 줄: void main은 종료 코드가 정해지지 않는데, 채점 사이트는 0이 아니면 런타임 에러로 봅니다. int main으로 쓰세요.
check-windows-only = { $line }번 줄: 윈도우용 컴파일러에만 있는 기능({ $name })이라 채점 사이트에서는 컴파일 에러가 됩니다. scanf_s 대신 scanf를 쓰듯이 표준 기능으로 바꾸세요.
check-package = { $line }번 줄: 백준은 패키지 안의 클래스를 실행하지 못합니다. 제출하기 전에 package 줄을 지우세요.
check-class-name = { $line }번 줄: 백준은 이름이 Main인 클래스만 실행합니다. 제출하기 전에 { $name } 클래스의 이름을 Main으로 바꾸세요.
check-reads-nothing = 프로그램이 입력을 읽지 않았습니다. 원판 개수는 표준 입력으로 주어집니다.

check-illegal = 처음으로 규칙을 어기는 것은 { $number }번째 이동입니다. { $why }
check-unknown-peg = 없는 기둥을 적었습니다(있는 기둥: { $pegs }).
check-names-disc = 이 줄에는 { $disc }번 원판이라고 적혀 있습니다.
check-not-shortest = 모든 이동이 규칙에 맞고 탑도 도착하지만, { $needed }회면 되는 것을 { $moves }회 옮겼습니다. 목표에 가까워지지 않는 이동이 { $count }개 있습니다(이동 번호: { $first }).
check-wrong-goal = 모든 이동이 규칙에 맞지만 탑이 { PEG($end) } 기둥에서 끝납니다. { PEG($goal) } 기둥에서 끝나야 합니다.
check-wrong-goal-hint = 프로그램의 출력이라면 함수 바깥에서 처음 호출하는 곳을 살펴보세요. 목표 기둥과 보조 기둥을 함수가 받는 순서대로 넘겼나요?
check-unfinished = 모든 이동이 규칙에 맞지만 탑이 { PEG($goal) } 기둥에 도착하기 전에 목록이 끝납니다. { $moves }회 옮겼고 { $left }회 더 옮겨야 합니다.
check-astray = 모든 이동이 규칙에 맞지만 마지막 이동 뒤에도 탑이 { PEG($goal) } 기둥에 있지 않습니다. { $moves }회 옮겼고, 거기서 { $left }회 더 옮겨야 도착합니다.
check-other-size = n = { $discs }일 때가 아니라 n = { $solved }일 때의 풀이입니다.
check-other-size-hint = 함수를 처음 호출할 때 넘긴 n을 살펴보고, n = 0인 종료 조건에서 원판을 옮기지는 않는지 확인하세요.
check-reversed = 유력한 원인: 모든 이동에서 두 기둥의 순서가 뒤바뀌어 있습니다. 거꾸로 읽으면 정답이니 출력문의 순서를 살펴보세요.
check-argument-order =
    유력한 원인: { $step ->
        [1] 첫 번째
       *[other] 두 번째
    } 재귀 호출({ $step }단계)이 기둥의 역할을 잘못 넘깁니다. 위의 n-1개를 { $from } 기둥에서 { $to } 기둥으로 옮기고 있는데, { $right_from } 기둥에서 { $right_to } 기둥으로 옮겨야 합니다.
check-written = { $line }번 줄:
check-should-be = 고친 줄:
check-first-call = 유력한 원인: 함수는 맞지만 함수 바깥에서 처음 호출할 때 기둥을 넘기는 순서가 틀렸습니다. 탑을 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 옮기고 있는데, { PEG($right_from) } 기둥에서 { PEG($right_to) } 기둥으로 옮겨야 합니다.
check-missing-first = 유력한 원인: 1단계가 빠졌습니다. 가장 큰 원판을 옮기기 전에 작은 원판들을 치우는 호출이 없습니다.
check-missing-third = 유력한 원인: 3단계가 빠졌습니다. 보조 기둥의 작은 원판들을 가장 큰 원판 위로 가져오는 호출이 없습니다.
check-missing-calls = 유력한 원인: 1단계와 3단계가 빠졌습니다. 함수가 가장 큰 원판만 옮기고 자기 자신을 호출하지 않습니다.
check-missing-move = 유력한 원인: 2단계가 빠졌습니다. 두 호출은 하지만 그 사이에 가장 큰 원판의 이동을 출력하지 않습니다.
check-wrong-move = 유력한 원인: 호출은 맞지만 2단계에서 기둥을 잘못 적었습니다. 가장 큰 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기고 있는데, 시작 기둥에서 목표 기둥으로 옮겨야 합니다.
check-wrong-base = 유력한 원인: 호출은 맞지만 종료 조건에서 기둥을 잘못 적었습니다. 원판을 { $from } 기둥에서 { $to } 기둥으로 옮기고 있는데, 시작 기둥에서 목표 기둥으로 옮겨야 합니다.
check-step-order = 유력한 원인: 세 단계를 { $order } 순서로 하고 있습니다. 가장 큰 원판은 두 호출 사이에 옮겨야 합니다.

check-count = 이동 횟수가 틀렸습니다. n = { $discs }일 때 출력한 값은 { $text }, 맞는 값은 { $right }입니다.
check-count-wrong = 원판이 하나 늘 때마다 횟수는 두 배에 1을 더한 값이 됩니다.
check-count-power = 출력한 값은 2ⁿ입니다. 1을 빼야 합니다.
check-count-xor = 이 언어에서 ^ 기호는 거듭제곱이 아니라 XOR입니다. (1 << n) - 1로 쓰세요. 파이썬에서는 2**n - 1도 됩니다.
check-count-linear = 출력한 값은 2n - 1입니다. 이 식은 원판이 한 개나 두 개일 때만 2ⁿ - 1과 같습니다.
check-count-precision = pow의 결과처럼 실수(부동소수점)를 거친 값입니다. 실수는 소수점이나 지수를 붙여 출력되고, 원판 54개부터는 끝자리를 잃습니다. 정수로 계산하세요.
check-count-overflow = 정수 자료형의 범위를 넘었습니다. 32비트는 원판 31개까지, 64비트는 63개까지만 담습니다. 더 큰 자료형이나 큰 정수를 쓰세요.

check-format-hint =
    채점 사이트는 출력을 글자 그대로 비교합니다. 기대하는 출력을 보려면:
      recursee moves { $discs } --judge { $judge }
check-format-no-count = 이동은 맞지만 이동 횟수가 빠졌습니다. 첫 줄에 횟수({ $expected })를 출력해야 합니다.
check-format-count-last = 이동은 맞지만 횟수를 맨 끝에 출력했습니다. 횟수는 첫 줄에 와야 합니다. 2ⁿ - 1이므로 옮기기 전에도 알 수 있습니다.
check-format-prompt = 이동은 맞지만 { $line }번 줄이 "{ $found }"입니다. 채점 사이트는 "{ $expected }"만 기대합니다. 안내 문구나 다른 낱말은 출력하지 마세요.
check-format-none = 이동은 맞지만 { $line }번 줄이 "{ $found }"입니다. 함수가 이동을 직접 출력하고 None을 반환하니, 그 반환값은 출력하지 마세요.
check-format-extra = 답은 맞지만 답이 끝난 뒤에 { $line }번 줄("{ $found }")이 더 있습니다. 더는 아무것도 출력하지 마세요.
check-format-line = 이동은 맞지만 { $line }번 줄이 "{ $found }"입니다. 채점 사이트가 기대하는 것은 "{ $expected }"입니다.
check-format-one-line = 이동은 맞지만 한 줄에 하나씩 있지 않습니다. 이동마다 줄을 바꾸세요.
check-format-from-zero = 기둥을 0부터 세었다면 이동은 맞습니다. 출력하는 기둥 번호마다 1을 더하세요.
check-judges-pegs = 채점 사이트의 기둥은 1번, 2번, 3번이며 다른 이름은 받아 주지 않습니다.
check-format-nested = 이동은 맞지만 [[1,2],[1,3],[2,3]]처럼 쌍의 리스트만 반환해야 합니다.
check-format-too-many = 원판이 { $most }개를 넘으면 채점 사이트는 횟수만 원하는데 이 답은 이동까지 출력합니다(출력 초과). n이 { $most } 이하일 때만 원판을 옮기세요.

check-does-not-compile = 프로그램이 컴파일되지 않습니다(컴파일 에러).
check-crashed = n = { $discs }일 때 프로그램이 오류로 끝났습니다(런타임 에러, 종료 코드 { $status }).
check-killed = n = { $discs }일 때 프로그램이 비정상 종료되었습니다(런타임 에러, { $reason }).
check-overflow-hint = 종료 조건에 닿지 못하는 재귀가 이렇게 끝납니다. 호출할 때마다 n이 작아지나요? 종료 조건에서 복귀하나요?
check-too-slow = n = { $discs }일 때 { $seconds }초가 지나도 끝나지 않아 프로그램을 멈췄습니다(시간 초과).
check-too-slow-hint =
    { $discs ->
        [1] 끝나지 않는 반복문이 있는지, 입력을 더 기다리는지 살펴보세요.
       *[other] 끝나지 않는 반복문이 있는지 살펴보세요. 이 크기에서 횟수만 필요하다면 원판을 아예 옮기지 마세요.
    }
check-too-many-to-list = n = { $discs }일 때 프로그램이 이동 목록을 출력해서 멈췄습니다. 이동 목록은 원판 { $most }개까지만 검사할 수 있으니 --discs 옵션에 더 작은 수를 적으세요.
check-too-much-output = n = { $discs }일 때 정답보다 훨씬 많이 출력해서 { $kilobytes } KB에서 프로그램을 멈췄습니다(출력 초과).
check-too-much-output-hint = 끝나지 않는 재귀나 반복문이 있는지 살펴보세요.
check-too-much-memory = n = { $discs }일 때 프로그램이 메모리를 너무 많이 썼습니다(메모리 초과, { $megabytes } MB).
check-too-much-memory-hint = 이동을 모두 담은 리스트는 원판이 하나 늘 때마다 두 배가 됩니다. 이동은 하는 즉시 출력하고, 횟수만 필요할 때는 옮기지 마세요.

verdict-heading = { $file }: { $verdict }
verdict-correct = 맞았습니다
verdict-wrong = 틀렸습니다
verdict-unreadable = 읽을 수 없음
verdict-puzzle = 풀어야 할 문제는 원판 { $discs }개를 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 { $moves }회 만에 옮기는 것입니다.
verdict-differs = { $number }번째 이동({ $line }번 줄, "{ $text }")에서 가장 짧은 풀이와 처음 달라집니다.
verdict-output-differs = { $number }번째 이동(출력의 { $line }번째 줄, "{ $text }")에서 가장 짧은 풀이와 처음 달라집니다.
verdict-stops = 적힌 데까지는 가장 짧은 풀이와 같지만 { $number }번째 이동부터 빠져 있습니다.
verdict-should = 여기서는 { $disc }번 원판을 { PEG($from) } 기둥에서 { PEG($to) } 기둥으로 옮겨야 합니다.
verdict-was-solved = 탑은 그 전에 이미 다 옮겨졌습니다.
verdict-step-1 = 치우기
verdict-step-3 = 다시 올리기
verdict-in-base-case = 그 풀이에서 이 이동은 종료 조건에 닿은 { $call } 호출에서 나오며, { $caller } 호출의 { $step }단계({ $name })에 해당합니다.
verdict-in-only-call = 그 풀이에서 이 이동은 종료 조건에 닿은 { $call } 호출에서 나옵니다.
verdict-in-step-two = 그 풀이에서 이 이동은 { $call } 호출의 2단계(가장 큰 원판 옮기기)입니다.
verdict-before = { $number }번째 이동({ $text }) 직전
verdict-debug = 가장 짧은 풀이를 그 이동부터 한 스텝씩 따라가 보려면:
verdict-trace-and-debug = 내 프로그램의 호출을 보거나, 가장 짧은 풀이(매개변수 순서는 내 함수와 다를 수 있습니다)를 따라가 보려면:
verdict-may-be-too-slow = 따라서 시간 초과가 날 수 있습니다. 한 줄씩 출력하는 것이 흔한 원인이니 모아서 한 번에 출력하고, C++에서는 endl 대신 "\n"을 쓰세요.
verdict-right-sizes = n = { $sizes }일 때는 맞습니다.
verdict-wrong-size = 처음 틀리는 것은 n = { $discs }일 때입니다.
verdict-measured = 이 컴퓨터에서 최대 { $seconds }초(n = { $discs }), 최대 { $megabytes } MB를 썼습니다.
verdict-limits = { $judge }의 제한은 { $seconds }초, { $megabytes } MB입니다. 채점 서버는 이 컴퓨터와 다르고, 느린 언어에는 시간을 더 줍니다.
verdict-no-limits = { $judge }의 제한은 알려져 있지 않습니다.

check-rights = 이제 프로그램 { $programs }개를 현재 사용자의 권한으로 실행합니다. 실행되는 프로그램은 사용자의 파일을 읽고 바꿀 수 있습니다. 멈추려면 Ctrl-C를 누르세요.
check-progress =
    { $discs ->
        [0] { $all }개 중 { $number }번째 검사 중: { $file }
       *[other] { $all }개 중 { $number }번째 검사 중: { $file }, n = { $discs }
    }
check-wrote-feedback = { $folder } 폴더에 보고서 { $count }개를 저장했습니다.
verdict-column-file = 파일
verdict-column-verdict = 결과
verdict-column-first = 틀린 이동
verdict-column-findings = 원인
verdict-source-files =
    { $count ->
        [1] 실행하지 않은 소스 코드가 1개 있습니다({ $file }).
       *[other] 실행하지 않은 소스 코드가 { $count }개 있습니다(예: { $file }).
    }
verdict-other-homework =
    { $count ->
        [1] 하노이의 탑 프로그램으로 보이지 않는 파일이 1개 있습니다({ $file }).
       *[other] 하노이의 탑 프로그램으로 보이지 않는 파일이 { $count }개 있습니다(예: { $file }).
    }
verdict-totals = 맞음 { $correct }개, 틀림 { $wrong }개, 읽을 수 없음 { $unreadable }개
verdict-wrong-files = 틀린 파일: { $files }
verdict-doubtful-files = 맞았지만 살펴볼 파일: { $files }

caveat-middle-peg = 가운데 기둥에서 끝남
caveat-ignores-input = 입력을 무시함
caveat-asks-for-more = 입력을 더 요구함
caveat-own-limit = n = { $discs }일 때는 풀지 않음
caveat-several-runs = 풀이가 여러 개임
caveat-source-code = 실행하지 않은 소스 코드
caveat-not-hanoi = 하노이의 탑이 아닌 듯함
caveat-takes-an-argument = n을 명령줄 인자로 받음
caveat-void-main = 제출하려면 void main 수정
caveat-void-main-in-c = void main은 런타임 에러 위험
caveat-windows-only = 제출하려면 { $name } 수정
caveat-package = 제출하려면 package 삭제
caveat-class-name = 제출하려면 클래스 이름을 Main으로
caveat-encoding = UTF-8로 저장하지 않음
short-empty-peg = 빈 기둥에서 꺼냄
short-larger-on-smaller = 작은 원판 위에 큰 원판
short-unknown-peg = 없는 기둥
short-same-peg = 같은 기둥으로 이동
short-wrong-disc = 원판 번호가 틀림
short-unfinished = 끝까지 못 감
short-not-shortest = 최단 풀이가 아님
short-wrong-goal = 목표 기둥이 틀림
short-argument-order = 인자 순서
short-first-call = 처음 호출의 기둥 순서
short-from-to-reversed = 기둥 순서가 뒤바뀜
short-missing-call = 재귀 호출이 빠짐
short-missing-move = 2단계가 빠짐
short-wrong-move = 출력하는 기둥이 틀림
short-step-order = 세 단계의 순서
short-wrong-size = 원판 개수가 다름
short-count-wrong = 횟수가 틀림
short-count-precision = 부동소수점으로 계산
short-count-overflow = 횟수 오버플로
short-output-format = 출력 형식
short-too-slow = 시간 초과
short-too-much-memory = 메모리 초과
short-too-much-output = 출력 초과
short-crashed = 런타임 에러
short-does-not-compile = 컴파일 에러
short-pasted-spaces = 복사해 온 공백
short-no-base-case = 종료 조건 없음
short-base-case-missed = 종료 조건을 비껴감
short-base-case-falls-through = 종료 조건에서 멈추지 않음
short-not-shrinking = 문제가 작아지지 않음
short-too-deep = 너무 깊음
short-result-dropped = 결과를 버림
short-shared-list = 같은 리스트를 저장함
short-missing-return = return 문이 빠짐
short-repeated-work = 같은 계산을 반복
short-interrupted = 중단됨
short-not-text = 텍스트가 아님
short-no-moves = 이동이 없음
short-ambiguous = 두 가지로 읽힘
short-unreadable-line = 읽을 수 없는 줄
short-cannot-check = 검사할 수 없음
