program-unknown-language =
    '{ $file }' 파일은 recursee가 읽을 수 있는 프로그램이 아닙니다.
    확장자가 { $endings }인 소스 파일을 지정하세요.
program-too-large = '{ $file }' 파일이 한도인 1 MB보다 큽니다. 데이터는 다른 파일로 옮기세요.
program-too-many-functions = 파일에 있는 함수가 추적 한도인 { $most }개를 넘습니다. 재귀 부분만 따로 담은 파일로 추적하세요.
program-not-text = '{ $file }' 파일은 텍스트가 아닙니다. UTF-8로 저장한 소스 코드를 지정하세요.
program-extra-word =
    파일 이름 뒤의 { $word } 부분을 어디에 쓸지 알 수 없습니다.
    프로그램에 입력하려면:
      recursee { $command } { $file } --input { $word }
    인자로 넘기려면:
      recursee { $command } { $file } -- { $word }
subject-needs-quotes = 공백이 있는 파일 이름은 큰따옴표로 감싸야 합니다: "{ $name }"
program-not-allowed = 이 블록은 '{ $file }' 프로그램을 실행합니다. 믿을 수 있는 수업이라면 --allow-run 옵션을 붙이세요.
program-cannot-run =
    임시 폴더에 실행 준비를 할 수 없습니다. { $reason }
    다른 폴더를 쓰려면 TMPDIR(윈도우는 TMP)에 지정하세요.
program-cannot-start = '{ $program }' 프로그램을 시작할 수 없습니다. { $reason }
compiler-silent =
    '{ $program }' 프로그램이 { $slow ->
        [1] { $seconds }초 안에 끝나지 않았습니다.
       *[other] 아무 메시지 없이 실패했습니다.
    } recursee 없이 작은 프로그램이 컴파일되는지 확인하세요.
program-has-its-code = 직접 만든 프로그램은 작성한 그대로 보여 주므로 다른 언어를 고를 수 없습니다.
only-for-programs =
    { $option } 옵션은 직접 만든 프로그램에만 씁니다.
    옵션을 빼거나 파일을 지정하세요.
      recursee { $command } my.py
timeout-invalid = '{ $text }' 값은 시간이 아닙니다. --timeout에는 초 단위로 86400 이하의 수를 적으세요.
program-bad-only =
    --only에 적은 '{ $name }' 함수가 파일에 없습니다.
    파일에 있는 함수: { $names }
program-bad-watch =
    --watch에 적은 '{ $text }' 변수가 파일에 없습니다.
    프로그램에 쓴 이름 그대로 적으세요. 예: --watch path
program-watch-unseen =
    --watch에 적은 '{ $text }' 변수는 어느 함수에서도 호출이 시작될 때 보이지 않습니다.
    이 언어에서는 전역 변수, 필드, 매개변수를 지켜볼 수 있습니다. 다른 클래스의 필드는 '클래스.이름'으로 적으세요.
program-watch-harmful =
    --watch에 적은 { $text } 식은 대입이나 변수로 나누기, 함수 호출이 들어 있어 프로그램의 동작을 바꿀 수 있습니다.
    변수 자체나 memo[n] 같은 항목, "path.size()" 같은 크기를 지켜보세요.
program-watch-rejected =
    --watch에 적은 { $text } 식을 계산할 수 없습니다: { $reason }
    프로그램에 쓰듯이 적으세요. 예: --watch count
program-watch-withheld = { $text } 식은 계산하면 프로그램의 동작이 바뀔 수 있는 곳에서는 표시하지 않았습니다. 그 식에 쓰인 변수나 필드를 지켜보세요.
program-probe-failed =
    { $file } 파일은 컴파일되지만 recursee의 추적 코드를 넣으면 컴파일되지 않습니다. 프로그램이 아니라 recursee의 잘못입니다: { $reason }
    다른 컴파일러나 11 이상의 JDK로 해 보세요.
program-probe-broke =
    프로그램을 추적하다가 recursee에서 오류가 났습니다. 프로그램이 아니라 recursee의 잘못입니다: { $error }
    recursee 없이는 잘 실행될 수 있습니다. 재귀 부분만 따로 담은 파일로 추적해 보세요.
program-slow-to-prepare =
    { $seconds }초가 지나도록 recursee가 추적 준비를 마치지 못해서, 프로그램은 아직 실행되지도 않았습니다.
    재귀 부분만 따로 담은 파일로 추적하거나, --timeout으로 시간을 늘리세요.
program-bad-call = --call에 적은 { $text } 식을 계산할 수 없습니다: { $reason }
program-definitions-need-a-call = --definitions-only 옵션은 파일에 적힌 호출을 빼므로 --call 옵션으로 호출을 주어야 합니다.
program-try-call = 프로그램에 쓰듯이 적고 큰따옴표로 감싸세요. 예: --call { $call }
program-call-names-none = 이 호출에는 프로그램에 있는 함수의 이름이 없습니다.
program-no-functions =
    { $file } 파일에는 함수가 없어서 보여 줄 호출이 없습니다.
    재귀 예제부터 보려면: recursee trace factorial 4 --explain
program-nothing-traceable = { $file } 파일은 추적할 수 있는 함수를 호출하지 않습니다. 재귀를 보통 함수로 바꿔 쓰거나 --call 옵션으로 호출을 지정하세요.
program-calls-nothing = { $file } 파일은 함수를 정의만 하고 호출하지 않습니다. 어떤 호출을 할지 --call로 알려 주세요.
program-predefined = { $file } 파일은 LeetCode가 미리 정의해 주는 이름을 씁니다({ $error }). --call을 쓰면 recursee도 그 이름들을 정의해 줍니다.
program-call-recursed =
    아래 값은 recursee가 추측한 것이고, 실행해 보니 재귀 호출이 일어났습니다:
      recursee { $command } { $file } --call { $call }
program-call-guessed =
    아래 값은 추측일 뿐이라 맞지 않을 수 있습니다. 문제에 나온 예제의 값으로 바꿔 주세요:
      recursee { $command } { $file } --call { $call }
program-no-input =
    { $file } 프로그램이 { $line }번 줄에서 입력을 읽으려 했지만 남은 입력이 없습니다.
    입력을 한 줄씩 --input으로 주거나 파이프로 넘기세요.
      recursee { $command } { $file } --input 3
program-call-skips-input = 입력을 읽는 줄을 건너뛰고 지정한 호출만 하려면 --definitions-only 옵션을 붙이세요.
program-pipe-is-ours =
    { $file } 프로그램이 { $line }번 줄에서 입력을 읽으려 했지만 남은 입력이 없습니다.
    여기서는 파이프로 명령이나 답을 받습니다. 프로그램의 입력은 한 줄씩 --input으로 주세요.
      recursee { $command } { $file } --input 3
program-input-too-long = 입력이 { $most }줄을 넘습니다. 입력을 줄여 보세요.
program-no-file =
    { $file } 프로그램은 { $line }번 줄에서 '{ $name }' 파일을 입력으로 읽는데, 현재 폴더에 그 파일이 없습니다.
    그 파일을 여기에 두거나, 그 줄을 지우고 --input으로 입력을 주세요.
program-mixed-output = 이 프로그램은 sync_with_stdio를 끄고 cout과 printf를 함께 씁니다. 여기에는 실행된 순서대로 나오지만, 그냥 실행하면 출력 순서가 달라질 수 있습니다.
program-sparing = 큰 값을 넘기는 호출이 너무 많아서, 도중부터는 값의 앞부분 100칸만 기록했습니다. 전체를 보려면 입력을 줄여 보세요.
program-unflushed = 프로그램이 끝날 때 출력 버퍼에 글이 남아 있었습니다. 여기에는 보이지만 recursee 없이 실행하면 그 글은 출력되지 않습니다. 마지막으로 쓴 뒤, 그리고 System.exit 전에 flush()를 호출하세요.
program-place = { $file }:
program-progress = { $file } 실행 중: { $seconds }초, 호출 { $calls }회 (Ctrl-C: 멈추고 보기)
program-waits = ({ $file } 프로그램이 입력을 기다립니다. 입력하고 Enter를 누르세요)
program-errors-skipped = … 오류 출력 { $lines }줄 생략 …
program-untraced = { $line }번 줄의 { $name } 함수는 추적할 수 없는 형태여서 그 호출은 나오지 않습니다.
program-given-up = { $line }번 줄의 { $name } 함수는 recursee가 넣은 추적 코드가 컴파일되지 않아 추적하지 못했습니다. 프로그램이 아니라 recursee의 잘못입니다.
program-exited = 프로그램이 호출 도중에 스스로 종료했습니다(종료 코드 0).
program-elsewhere = { $file } 파일의 { $name } 함수는 재귀 함수이지만, 지정한 파일에 있는 함수만 추적합니다.
program-encoding = { $file } 파일은 recursee에서는 읽히지만 { $language }에서는 인코딩 오류가 납니다. BOM 없는 UTF-8로 다시 저장하세요.
encoding-guessed = 파일의 인코딩을 알 수 없어 { $encoding } 인코딩으로 추정해 읽었습니다. 글자가 깨져 보이면 UTF-8로 다시 저장하세요.
program-no-recursion = 재귀 함수가 있지만 이번 실행에서는 자기 자신을 호출하지 않았습니다. 더 큰 입력을 주거나, 그 호출 앞의 조건을 살펴보세요.
program-unreachable = { $line }번 줄은 { $after }번 줄의 return 바로 뒤에 있어서 실행될 수 없습니다. 그 줄과 아래 줄들의 들여쓰기를 확인하세요.
program-generator-dropped = 이번 실행에서는 재귀가 일어나지 않았습니다. { $line }번 줄의 호출은 제너레이터를 만들기만 하고 그 값을 받는 곳이 없어서 실행되지 않습니다. 값을 이어서 내보내려면 "yield from"을 쓰세요.
program-no-self-call = 이번 실행에서는 자기 자신을 호출한 함수가 없습니다.
program-iterative =
    이번 실행에서는 자기 자신을 호출한 함수가 없습니다. { $file } 파일이 스택을 직접 만들어 하노이의 탑을 풀었다면 이동을 검사하거나, 그 스택이 호출을 어떻게 대신하는지 비교해 보세요.
      recursee check { $file }
      recursee compare 3 --with { $file }
program-no-calls = 이번 실행에는 보여 줄 호출이 없습니다.
program-asked-result = { $call } 호출의 반환값은 { $value }입니다. 이 호출은 위에 나오지 않으며, --all-functions 옵션을 붙이면 볼 수 있습니다.

compiler-missing = { $language } 컴파일러를 찾지 못했습니다({ $commands } 명령과 환경 변수 { $variable }에서 찾아보았습니다). Visual Studio의 cl은 지원하지 않습니다.
compiler-install = gcc를 설치하세요. 윈도우는 https://www.msys2.org, macOS는 "xcode-select --install", 우분투는 "sudo apt install build-essential"입니다.
compiler-broken = '{ $program }' 컴파일러가 빈 프로그램조차 컴파일하지 못해, 작성한 프로그램이 맞는지는 알 수 없습니다. 컴파일러의 메시지: { $reason }
java-missing = JDK를 찾지 못했습니다. PATH에도 JAVA_HOME에도 javac가 없습니다.
java-install = 11 이상 버전의 JDK를 설치하세요. 예: https://adoptium.net
compiler-unfit =
    환경 변수 { $variable }에 지정한 '{ $command }' 명령을 찾을 수 없거나, gcc나 clang이 아닙니다. Visual Studio의 cl은 지원하지 않습니다.
    { $variable }에 gcc나 clang의 경로를 지정하거나 이 환경 변수를 지우세요.
c-depth-hint = 힌트: { $language } 프로그램의 스택은 보통 8 MB(윈도우는 1~2 MB)이고, 기다리는 호출마다 자기 변수를 여기에 둡니다. 재귀를 더 얕게 하거나, 지역 배열을 줄이거나, 반복문으로 바꿔 보세요.
c-depth-limit-hint = 더 작은 입력으로 추적해 보세요. recursee 없이 실행해도 비정상 종료된다면 스택이 가득 찬 것입니다. { $language } 프로그램의 스택은 보통 8 MB(윈도우는 1~2 MB)입니다.
java-depth-hint = 힌트: 자바의 기본 스택은 호출 10,000~40,000개쯤에서 넘칩니다. new Thread(null, task, "", 1 << 28)처럼 스택이 큰 스레드에서 실행하거나 반복문으로 바꿔 보세요.

python-missing =
    파이썬 3.8 이상을 찾지 못했습니다(python3, python, py 명령을 찾아보았습니다).
    https://www.python.org/downloads/ 에서 설치하거나(윈도우에서는 "Add python.exe to PATH"에 체크), RECURSEE_PYTHON에 파이썬의 경로를 지정하세요.
program-launcher-said = 마지막으로 시도한 프로그램의 메시지: { $text }
python-not-there =
    RECURSEE_PYTHON에 지정한 '{ $python }' 프로그램이 파이썬 3.8 이상으로 실행되지 않습니다.
    올바른 경로를 지정하거나 이 환경 변수를 지우세요.
python-depth-hint = 힌트: sys.setrecursionlimit으로 한도를 바꾸지 않으면 파이썬은 깊이 1,000 근처에서 멈춥니다. 한도를 높이거나, 먼저 더 작은 입력으로 추적해 보세요.

column-watched = 지켜보는 값
with-watched = { $text } (현재 { $watched })
event-yielded = 복귀 (내보낸 값 { $values })
summary-yields = { $values } 내보냄
summary-cut-short = 끝나기 전에 중단됨
summary-no-value = 반환값 없이 복귀
summary-prints-pieces = { $pieces }회 출력
debug-try-watch = { $name } 변수는 기록되지 않았습니다. 호출이 시작될 때와 끝날 때의 값을 기록하려면 --watch { $name } 옵션을 붙여 다시 시작하세요.
debug-not-recorded = 이 호출에는 '{ $name }' 값이 기록되어 있지 않습니다. 기록된 이름: { $names }
debug-watched-elsewhere = 이 스텝에서는 { $name } 값을 알 수 없습니다. 지켜보는 변수는 호출이 시작될 때와 끝날 때에만, 값이 있으면 기록됩니다. finish 명령으로 이 호출의 끝으로 갈 수 있습니다.
debug-as-it-began = { $value } (이 호출이 시작될 때의 값이며, 그 뒤에 바뀌었을 수 있음)
frames-top-level = (호출 바깥)
frames-begins-cached = 시작, 캐시 사용
tree-yielded = { $values } 내보냄
tree-cut-short = 중단됨
tree-raised = 예외로 끝남
tree-legend-may-differ = 겉보기에 같은 호출을 함께 세었습니다. 표시되지 않은 값에 따라 서로 다르게 진행될 수 있으며, 그중 첫 호출만 보여 줍니다.
tree-from-cache = 캐시
runaway-gap-own = … 스텝 { $steps }개 생략(--limit all) …
overview-more-calls = 표에 없는 호출이 { $more }개 더 있습니다.
overview-dead-end = 막다른 길({ $times }회 도달)
overview-never-stopped = 이번 실행에서는 어떤 호출도 종료 조건에 닿지 못했습니다. 모든 갈래가 막다른 길로 끝났습니다.
overview-no-fault = 이번 실행에서는 재귀에 잘못된 곳이 보이지 않습니다. 답이 맞는지는 직접 확인해 보세요.

own-idea =
    { $count ->
        [0] { $file } 프로그램의 이번 실행에서, 여기 나오는 함수는 자기 자신을 호출하지 않습니다.
        [1] { $file }의 { $names } 함수는 자기 자신을 호출합니다.
       *[other] { $file }의 재귀 함수: { $names }
    }
own-idea-holds =
    { $partial ->
        [1] 다른 호출이 없을 때 { $line }번 줄, { $code }
       *[other] { $line }번 줄, { $code }
    }
own-idea-fails =
    { $partial ->
        [1] 다른 호출이 없고 { $line }번 줄의 조건이 거짓일 때, { $code }
       *[other] { $line }번 줄의 조건이 거짓일 때, { $code }
    }
own-idea-loop =
    { $partial ->
        [1] 다른 호출이 없고 { $line }번 줄의 반복문에서도 호출할 것이 없을 때, { $code }
       *[other] { $line }번 줄의 반복문에서 더 호출할 것이 없을 때, { $code }
    }
own-idea-no-base = 멈추는 곳이 없습니다. 어느 갈래에서나 다시 호출합니다
own-the-program = 프로그램
own-enter-base =
    { $line ->
        [0] 여기서 재귀가 멈춤
       *[other] { $line }번 줄에서 멈춤
    }
own-dead-end = 막다른 길: { $text }
own-enter-dead-end =
    { $line ->
        [0] 반복문이 호출 없이 끝남
       *[other] { $line }번 줄의 반복문이 호출 없이 끝남
    }
own-enter-one = { $call } 호출이 필요
own-enter-several = 호출 { $calls }회 필요
own-enter-cached = 저장해 둔 값으로 답함
own-enter-stored-by = 앞서 { $call } 호출이 저장해 둔 값으로 답함
own-enter-last = 가장 깊은 호출. 복귀하지 못함
own-enter-cut-short = 이 호출 안에서 실행이 멈춤
own-enter-plain =
    { $line ->
        [0] 첫 호출
       *[other] { $line }번 줄에서 호출
    }
own-leave-value = { $line }번 줄: { $caller }에 { $value } 반환
own-leave-return = { $line }번 줄: { $caller } 쪽으로 복귀
own-leave-end = 함수 끝: { $caller } 쪽으로 복귀
own-leave-yielded = 제너레이터가 마지막 값까지 내보냄
own-leave-raises = { $line }번 줄에서 예외 발생
own-leave-passes = { $line }번 줄에서 잡지 않아 위로 전달
own-leave-exit = exit() 때문에 이 호출도 끝남
own-print =
    { $line ->
        [0] 파일 바깥에서 출력
       *[other] { $line }번 줄에서 출력
    }
own-wait = { $call } 호출이 끝나야 함

own-goal = **목표:** 이 프로그램을 호출 하나하나 따라가고, 재귀가 어디서 멈추는지 설명할 수 있다.
own-ask-base = 이 재귀는 어디서 멈추나요? 종료 조건이 있는 줄을 모두 쓰세요.
own-ask-fault = 이 프로그램은 제대로 동작하지 않습니다. 실행하면 무엇이 잘못되고, 그 이유는 무엇인가요?
worksheet-no-recursion = { $file } 프로그램의 이번 실행에는 호출 안의 호출이 없어서 낼 문제가 없습니다. --input이나 --call로 더 큰 입력을 주세요.

## Notebooks

notebook-place = { $cell }번 셀 { $line }
notebook-cell = { $cell }번 코드 셀
notebook-left-out =
    { $count ->
        [1] { $line }번 줄은 Jupyter에서만 동작하는 명령이라 빼고 실행했습니다: { $code }
       *[other] Jupyter에서만 동작하는 명령 { $count }개를 빼고 실행했습니다. 첫 번째는 { $line }번 줄입니다: { $code }
    }
notebook-too-large = '{ $file }' 파일이 한도인 50 MB보다 큽니다. 노트북의 출력을 모두 지우고 다시 저장하세요.
notebook-damaged = '{ $file }' 파일을 노트북으로 읽을 수 없습니다. Jupyter나 Colab에서 열어 .ipynb로 다시 내려받으세요. 보통의 파이썬 코드라면 확장자를 .py로 바꾸세요.
notebook-not-python = '{ $file }' 파일은 { $language } 노트북입니다. 파이썬 노트북만 실행할 수 있으니, 코드를 소스 파일에 옮겨 주세요.
notebook-empty = '{ $file }' 노트북에 코드가 없습니다. 코드 셀에 함수를 쓰고 저장하세요.
