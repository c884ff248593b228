finding-line = { $line }번 줄: { $code }
finding-step = { $step }번 스텝: { $call }

finding-no-base-case = 스택 오버플로: 종료 조건이 없어서 어떤 호출도 복귀하지 못합니다. 기다리는 호출마다 호출 스택의 자리를 차지하므로, 파이썬은 깊이 { $depth } 근처에서 RecursionError를 내고 멈춥니다. 더 호출하지 않고 복귀하는 조건과, 그 조건에 가까워지는 인자를 넣으세요. "recursee trace countdown 3"에서 볼 수 있습니다.
finding-repeated-work = 중복 계산: { $call } 값을 { $times }번이나 계산합니다. 한 번 구한 결과를 저장해 두면 호출 { $calls }회 중 { $saved }회를 줄일 수 있습니다. "recursee trace fib-memo 5"에서 볼 수 있습니다.
finding-endless = 종료 조건 없음: { $name } 함수는 어느 갈래에서나 다시 호출하므로 어떤 호출도 복귀할 수 없습니다.
finding-endless-hint = 힌트: 더 호출하지 않고도 바로 답할 수 있는 입력은 무엇인가요? 그 검사는 재귀 호출보다 앞에 있어야 하고, 거기서 함수가 끝나야 합니다.
finding-missed = 종료 조건을 비껴감: { $name } 함수의 { $line }번 줄에 종료 조건이 있지만, 인자가 그 조건을 건너뛰거나 그쪽으로 다가가지 않습니다.
finding-missed-hint = 힌트: 위 호출들의 인자를 따라가 보세요. 조건이 참이 되는 때가 오나요? 조건식과, 호출할 때마다 인자가 바뀌는 방식을 살펴보세요.
finding-falls-through = 종료 조건에서 멈추지 않음: { $call } 호출에서 { $line }번 줄의 분기가 실행되었는데도 함수가 그 아래 줄을 계속 실행했습니다.
finding-falls-through-hint = 힌트: 그 분기가 할 일을 마친 뒤, 함수의 나머지 부분이 실행되지 않게 막아 주는 것이 있나요?
finding-not-shrinking = 문제가 작아지지 않음: { $call } 호출이 아무것도 바뀌지 않은 채 똑같은 호출로 다시 이어지므로 끝없이 되풀이됩니다.
finding-not-shrinking-hint = 힌트: { $line }번 줄에서 넘기는 값과 이 호출이 받은 값을 비교해 보세요. 무엇이 작아져야 할까요? 더 작아질 수 없다면 종료 조건이 이 호출을 멈춰야 합니다.
finding-too-deep =
    너무 깊음: { $name } 함수는 { $line }번 줄의 종료 조건에 다가가고 있었지만 깊이 { $depth }에서 중단되었습니다. { $needed ->
        [0] 깊이가 모자란 것뿐일 수 있습니다.
       *[other] 이대로라면 깊이 { $needed } 정도에서 닿습니다.
    } 작은 입력으로도 해 보세요. 그래도 넘친다면 그 뒤의 어떤 호출이 멈추지 못하는 것입니다.
finding-maybe-too-deep = 너무 깊음: { $name } 함수가 깊이 { $depth }에서 중단되었습니다. 멈출 방법이 있고 되풀이되는 호출도 보이지 않으니 재귀 한도가 낮은 것뿐일 수 있습니다. 작은 입력에서도 넘친다면 종료 조건에 닿지 못하는 것입니다.
finding-revisits = 깊이 { $depth }에서 스택 오버플로: { $call } 호출이 끝나기도 전에 재귀가 같은 곳으로 되돌아옵니다.
finding-revisits-counting = 깊이 { $depth }에서 스택 오버플로: { $call } 호출이 끝나기도 전에, 세는 값만 다른 { $again } 호출로 되돌아옵니다.
finding-revisits-hint = 힌트: 같은 곳으로 되돌아오지 않게 막는 장치가 필요합니다. 호출하기 전에 방문 표시를 하고, 그 표시를 검사하나요? --watch 옵션으로 호출마다 변수를 볼 수 있습니다.
finding-result-dropped = 결과를 버림: { $inner } 호출이 { $line }번 줄에 { $value } 값을 반환했는데, { $outer } 호출은 그 값을 전달하지 않고 반환값 없이 끝납니다.
finding-result-replaced = 결과를 버림: { $inner } 호출이 { $line }번 줄에 { $value } 값을 반환했는데, { $outer } 호출은 그 값을 전달하지 않고 { $other } 값을 반환합니다.
finding-missing-return = return 누락: { $name } 함수는 값을 반환하도록 선언되어 있는데 return 없이 끝에 도달했습니다. { $language }에서는 그 값을 쓰지 않더라도, 여기서는 잘 실행되던 코드가 채점 사이트에서 런타임 에러가 날 수 있습니다.
finding-missing-return-hint = 힌트: 돌려줄 값이 없는 함수라면 반환형을 무엇으로 적어야 할까요?
finding-missing-return-used = return 누락: { $name } 함수의 호출이 값을 반환하지 않고 끝났는데 { $line }번 줄에서 그 결과를 씁니다. 그 줄이 어떤 값을 받을지는 알 수 없습니다.
finding-missing-return-used-hint = 힌트: 이 함수는 무엇을 돌려줘야 하나요? 어느 갈래에서나 그 값을 반환하나요?
finding-missing-truth = return 누락: { $name } 함수는 True나 False를 반환하는데, 어떤 호출은 끝까지 가서 None을 반환했습니다.
finding-missing-truth-hint = 힌트: 반복문이 끝난 뒤에는 무엇을 반환해야 하나요? 마지막 return이 그 역할이라면 너무 깊이 들여 쓴 것입니다.
finding-result-missing = 결과가 없음: { $call } 호출이 반환값 없이 끝났는데, { $line }번 줄에서 그 결과로 계산하려 합니다.
finding-result-dropped-hint = 힌트: 값은 한 번에 한 호출씩만 거슬러 올라갑니다. 함수의 모든 갈래를 따라가 보세요. 어느 갈래에서나 값을 돌려주나요?
finding-shared-list =
    { $times ->
        [1] 저장한 리스트가 나중에 바뀜: { $line }번 줄은 리스트 자체를 저장하는데, 그 리스트는 저장한 뒤에도 계속 바뀝니다. 결국 저장된 항목은 { $value }입니다.
       *[other] 같은 리스트를 { $times }번 저장함: { $line }번 줄은 리스트 자체를 저장하는데, 그 리스트는 저장한 뒤에도 계속 바뀝니다. 결국 저장된 항목이 모두 { $value }입니다.
    }
finding-shared-list-hint = 힌트: 저장된 것은 그 순간의 모습이 아니라 리스트 그 자체입니다. 나중에 바꿔도 영향을 받지 않으려면 무엇을 저장해야 할까요?
finding-shared-default = 기본값 공유: { $function } 함수를 새로 호출했는데 { $name } 매개변수에 이전의 내용이 남아 있습니다({ $value }). 파이썬은 기본값을 def가 실행될 때 한 번만 만들고, 그 인자를 생략한 모든 호출에 같은 객체를 줍니다.
finding-shared-default-hint = 힌트: 바깥에서 호출할 때마다 새로 시작해야 한다면, 새 객체는 어디에서 만들어야 할까요?
short-shared-default = 기본값 공유
finding-shared-rows = 모든 행이 같은 리스트: { $line }번 줄은 하나의 행을 되풀이해서 { $name } 변수를 만듭니다. 그래서 한 칸을 바꾸면 모든 행의 그 칸이 함께 바뀝니다.
finding-shared-rows-hint = 힌트: * 연산자는 리스트를 복사하지 않고 되풀이할 뿐입니다. 반복문이나 컴프리헨션을 쓰면 행을 매번 새로 만들 수 있습니다.
short-shared-rows = 모든 행이 같은 리스트
finding-fraction = 인자에 소수점이 생김: { $line }번 줄에서 { $caller } 호출이 { $callee } 호출로 이어집니다.
finding-fraction-hint = 힌트: Python에서 / 연산은 소수 부분을 남기고 // 연산은 버립니다. 이 줄에는 어느 쪽이 필요한가요?
short-fraction = 나눗셈
finding-out-of-bounds = 배열 범위 초과: { $line }번 줄에서 인덱스가 배열을 벗어납니다. 다른 변수의 값이 망가질 수 있고, 출력이 맞더라도 우연일 뿐입니다.
finding-out-of-bounds-hint = 힌트: push한 값을 모두 담을 만큼 배열이 큰가요? pop할 때마다 그 앞에 push가 있었는지, 인덱스의 처음 값이 맞는지도 살펴보세요.
finding-empty-container = { $line }번 줄에서 빈 컨테이너의 값을 읽거나 꺼냅니다. 프로그램이 비정상 종료될 수 있고, 출력이 맞더라도 우연일 뿐입니다.
finding-index-or-empty = { $line }번 줄에서 인덱스가 배열을 벗어나거나, 빈 컨테이너에서 값을 꺼냅니다. 출력이 맞더라도 우연일 뿐입니다.
finding-empty-container-hint = 힌트: top이나 pop을 할 때마다 그 앞에 push가 있었나요? pop은 맨 위의 값을 없애므로, top을 먼저 읽어야 합니다.
short-out-of-bounds = 배열 범위 초과
short-bad-guess = 추측한 값
short-needs-jupyter = Jupyter 필요

finding-syntax =
    { $line ->
        [0] 프로그램을 빌드할 수 없습니다: { $error }
       *[other] { $line }번 줄이 { $language } 문법에 맞지 않습니다: { $error }
    }
finding-syntax-hint =
    { $line ->
        [0] 아무것도 실행하지 않았습니다.
       *[other] 아무것도 실행하지 않았습니다. 그 줄에 이상이 없어 보이면 바로 앞 줄의 끝을 살펴보세요.
    }
finding-capital-hint = 힌트: 대문자와 소문자는 서로 다릅니다. { $name } 대신 소문자로 적으세요: { $small }
finding-curly-quote-hint = 힌트: 휴대폰이나 워드프로세서가 넣는 둥근 따옴표입니다. 지우고 곧은 따옴표로 다시 입력하세요.
finding-old-version = { $line }번 줄은 { $language } 2 방식으로 쓰여 있어 { $language } 3에서는 동작하지 않습니다: { $error }
finding-old-version-hint = 힌트: 이제 print에는 괄호가 필요하고, raw_input은 input으로, xrange는 range로 바뀌었습니다.
finding-predefined = 프로그램이 { $line }번 줄에서 멈췄습니다: { $error }
finding-predefined-hint = 힌트: LeetCode에서는 미리 정의되어 있는 이름이지만 여기서는 import가 필요합니다. --call 옵션을 쓰면 recursee도 정의해 줍니다: --call { $call }
finding-no-input = 프로그램이 { $line }번 줄에서 입력을 읽으려 했지만 남은 입력이 없습니다.
finding-no-input-hint =
    입력을 한 줄씩 --input으로 주거나 파이프로 넘기세요:
      recursee trace { $file } --input 3 --input 5
finding-crashed =
    { $line ->
        [0] 프로그램이 오류로 멈췄습니다: { $error }
       *[other] 프로그램이 { $line }번 줄에서 오류로 멈췄습니다: { $error }
    }
finding-bad-address = 프로그램이 { $line }번 줄에서 비정상 종료되었습니다({ $error }, 세그멘테이션 오류). 널 포인터를 따라갔거나, 배열 범위 밖처럼 자기 것이 아닌 메모리에 접근했습니다.
finding-division = 프로그램이 { $line }번 줄에서 0으로 나누어 비정상 종료되었습니다({ $error }).
finding-no-stack = 스택이 모자라 프로그램이 멈췄습니다({ $error }). 여기 나오는 재귀 때문은 아니며, 아주 큰 지역 배열이 원인일 수 있습니다.
finding-crashed-hint =
    그 순간을 살펴보려면:
      recursee debug { $subject } --step { $step }{ $arguments }
finding-status = 프로그램이 스스로 종료했습니다(종료 코드 { $status }). 0이 아닌 종료 코드는 실패를 뜻하며, 채점 사이트에서는 런타임 에러가 됩니다.
finding-killed = 프로그램이 비정상 종료되었습니다({ $reason }). 그때까지의 기록은 남아 있습니다.
finding-interrupted = 중단됨: Ctrl-C로 프로그램을 멈췄습니다. 그때까지의 기록은 남아 있습니다.
finding-bad-guess = 호출이 끝까지 실행되지 않았습니다. 넣은 값이 recursee의 추측이므로, 프로그램이 잘못되었다는 뜻은 아닙니다.
finding-bad-guess-error = 호출이 오류로 멈췄습니다({ $error }). 넣은 값이 recursee의 추측이므로, 프로그램이 잘못되었다는 뜻은 아닙니다.
finding-bad-guess-hint = --call에 문제에 나온 예제의 값을 넣고, "#guess"는 지우세요.
finding-needs-jupyter = 노트북이 { $line }번 줄에서 멈췄습니다. recursee가 Jupyter 밖에서 실행했기 때문일 수 있습니다: { $error }
finding-needs-jupyter-hint = 재귀에 필요 없는 줄이라면 앞에 #을 붙이세요. 없는 패키지는 pip으로 설치할 수 있습니다.
finding-too-slow = 중단됨: { $seconds }초가 지나도 끝나지 않아 프로그램을 멈췄습니다. 그때까지 호출은 { $calls }회입니다.
finding-too-slow-hint = 힌트: 끝나지 않는 반복문이 있는지 살펴보거나 더 작은 입력으로 해 보세요. --timeout 옵션으로 시간을 늘릴 수 있습니다.
finding-going-round = 마지막으로 기록된 부분에서는 { $first }번 줄부터 { $last }번 줄까지를 계속 되풀이합니다.
finding-going-round-one = 마지막으로 기록된 부분에서는 { $first }번 줄만 계속 되풀이합니다.
finding-waited = 중단됨: { $seconds }초가 지나도록 입력을 기다리고 있어서 프로그램을 멈췄습니다.
finding-waited-hint = 입력을 한 줄씩 --input으로 주세요.
finding-endless-output = 중단됨: 출력이 끝없이 이어져 프로그램을 멈췄습니다.
finding-endless-output-hint = 힌트: 출력문을 감싼 반복문이 끝나는지 살펴보세요. 원래 이만큼 출력하는 프로그램이라면 --timeout 값을 늘리세요.
finding-too-large = 중단됨: 기록이 한도인 { $gigabytes } GB를 넘어 프로그램을 멈췄습니다. 그때까지 호출은 { $calls }회입니다.
finding-too-large-hint = 더 작은 입력으로 추적해 보세요.
finding-depth-limit = 중단됨: 호출 깊이가 recursee의 기록 한도({ $depth })를 넘었습니다. recursee의 한도일 뿐, 프로그램이 잘못되었다는 증거는 없습니다.
finding-too-deep-for-us =
    너무 깊음: { $name } 함수는 { $line }번 줄의 종료 조건에 다가가고 있었지만 recursee의 기록 한도인 깊이 { $depth }에서 중단되었습니다. { $needed ->
        [0] 깊이가 모자란 것뿐일 수 있습니다.
       *[other] 이대로라면 깊이 { $needed } 정도에서 닿습니다.
    } 작은 입력으로도 해 보세요. 그래도 넘친다면 그 뒤의 어떤 호출이 멈추지 못하는 것입니다.
finding-depth-limit-hint = 더 작은 입력으로 추적해 보세요.
finding-pasted = { $lines }번 줄에 줄 바꿈 없는 공백(NBSP) 같은 보이지 않는 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔합니다. recursee는 보통 공백으로 읽었지만 { $language }에서는 오류가 나니 그 줄의 공백을 다시 입력하세요.
