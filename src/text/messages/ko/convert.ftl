## convert

convert-refused = { $file } 파일의 재귀는 반복문으로 바꾸면 동작이 달라질 수 있어 바꾸지 않았습니다.
convert-try-only =
    이 파일의 다른 재귀는 바꿀 수 있습니다.
      recursee convert { $file } --only { $name }
convert-no-recursion = { $file } 파일에는 자기 자신을 이름으로 호출하는 함수가 없어 바꿀 것이 없습니다. 생성자나 연산자, 함수 포인터를 거치는 재귀는 바꾸지 않습니다.
convert-other-recursion = 그 함수는 자기 자신을 호출하지 않습니다. 재귀 함수: { $names }
convert-not-in-a-lesson = 수업 안에서는 '{ $file }' 파일을 바꿀 수 없습니다. 직접 바꾼 결과를 코드 블록에 넣으세요.
convert-not-here = 이 빌드의 recursee는 스택 버전을 만들 수 없습니다.
convert-left = 다음 줄은 그대로 두었으므로 여전히 재귀할 수 있습니다.
convert-call-on-line = { $line }번 줄의 { $call }
convert-tail-calls = { $calls }: 돌아온 뒤에 할 일이 없는 꼬리 호출입니다. --tail-calls 옵션을 붙이면 push 없이 처음으로 돌아가게 바꿉니다.
convert-tail-calls-jump = { $calls }: 꼬리 호출이므로 push 없이 처음으로 돌아가게 바꿨습니다.
convert-no-tail-calls = 꼬리 호출이 없습니다. 호출마다 돌아온 뒤에 할 일이 남아 있습니다.
convert-textbook-hanoi = 교재에 나오는 더 짧은 버전: recursee examples hanoi --variant stack
convert-endless = 종료 조건이 없어 이 반복문은 끝나지 않습니다. Ctrl-C로 멈추세요.
pseudo-forever = 반복:
pseudo-stack-holds = 스택이 비어 있지 않음

## Why a recursion is refused. Each follows the line of code, and says what to change.

unconvertible-generator = 제너레이터는 yield마다 멈췄다가 이어 가는데, 보통의 반복문은 그럴 수 없습니다. 값을 리스트에 모아 반환하세요.
unconvertible-generator-expression = 이 제너레이터는 값이 필요해질 때에야 호출합니다. 대괄호를 써서 리스트로 만드세요.
unconvertible-decorator = { $name } 데코레이터는 호출할 때마다 실행되는데, 반복문에는 호출이 없습니다. 데코레이터를 빼세요. 캐시는 dict로 대신할 수 있습니다.
unconvertible-lambda = 재귀가 람다를 거칩니다. 자기 자신을 직접 호출하는, 이름 있는 함수로 쓰세요.
unconvertible-call-inside = 재귀 호출이 '{ $word }' 안에 있는데, 반복문은 그 안에서 나왔다가 다시 들어갈 수 없습니다. 호출을 밖으로 꺼내 따로 한 줄에 쓰세요.
unconvertible-jump-inside = return, break, continue 문이 '{ $word }' 안에서 밖으로 빠져나갑니다. 안에서는 변수에 값만 넣고, 밖에 나와서 빠져나가세요.
unconvertible-word = '{ $word }' 부분은 반복문으로 옮길 수 없습니다. 이것을 쓰지 않게 함수를 고치세요.
unconvertible-any-number = 개수가 정해지지 않은 인자는 바꿀 수 없습니다. 리스트 하나로 넘기거나 인자를 하나씩 적으세요.
unconvertible-arguments = 이 호출의 인자를 함수의 매개변수와 짝지을 수 없습니다. 매개변수마다 인자를 하나씩 적으세요.
unconvertible-unreadable = recursee가 이 부분의 코드를 읽지 못했습니다. 실행은 되는 프로그램이라면 이 줄을 매크로 없이 더 단순하게 써 보세요.
unconvertible-too-large = 너무 길거나 깊이 중첩되어, 사람이 읽을 만한 반복문이 나오지 않습니다. 더 작은 함수로 나누세요.
unconvertible-too-many = 파일에 재귀 함수가 { $most }개보다 많습니다. --only 옵션으로 골라 주세요.
unconvertible-finaliser = __del__ 메서드가 있으면 객체가 사라지는 시점이 드러나는데, 반복문에서는 그 시점이 달라집니다. 이 메서드를 빼세요.
unconvertible-unset = { $name } 변수는 값을 넣기 전에 읽힐 수 있고, 반복문에서는 그때 다른 호출의 값이 남아 있게 됩니다. 함수 첫머리에서 초깃값을 넣으세요. 전역 변수를 뜻한 것이라면 global로 선언하세요.
unconvertible-closure = 람다나 제너레이터, 내부 함수가 { $name } 변수를 나중에 쓰는데, 반복문에서는 모든 호출이 { $name } 변수 하나를 같이 씁니다. 값을 바로 계산하거나 인자로 넘기세요.
unconvertible-handed-over = { $name } 함수를 다른 코드에 넘겨 그쪽에서 호출합니다. 반복문이나 컴프리헨션에서 직접 호출하세요.
unconvertible-doubt = 어느 { $name } 함수를 호출하는지 확실하지 않습니다. 같은 이름이 다른 곳에서도 정의되거나 대입됩니다. 그 이름이 함수 하나만 가리키게 하세요.
unconvertible-nested = 재귀 함수 { $other } 안에 또 다른 재귀 함수 { $name } 정의가 있습니다. 밖으로 꺼내거나 --only 옵션으로 하나를 고르세요.
unconvertible-apart = { $name } 함수와 { $other } 함수는 서로 호출하지만 보이는 변수가 다릅니다. 같은 곳에 같은 방식으로 나란히 정의하세요.
unconvertible-declared-later = 이 코드는 { $other } 함수 안으로 옮겨야 하는데 { $name } 선언이 그보다 아래에 있습니다. 그 함수보다 위에서 선언하세요.
unconvertible-declared-in-test = { $name } 변수가 조건식 안에서 선언되었습니다. 따로 한 줄에 선언하세요.
unconvertible-name = 반복문이 { $name } 이름을 다른 데에 써야 합니다. 이 변수의 이름을 바꾸세요.
unconvertible-inherited = 다른 객체의 메서드를 호출하는데 { $name } 클래스가 다른 클래스를 상속합니다. 객체를 인자로 받는 static 메서드로 바꾸세요.
unconvertible-address = { $name } 변수의 주소나 참조를 씁니다. 재귀에서는 호출마다 { $name } 변수가 따로 있지만 반복문에는 하나뿐입니다. 값을 반환하거나 함수 밖에 두세요.
unconvertible-array = 호출마다 { $name } 배열이 따로 있는데, push로 저장하기에는 너무 큽니다. 마지막 재귀 호출 뒤나 함수 밖에서 선언하세요.
unconvertible-object = { $name } 클래스의 객체를 저장하면 재귀에는 없던 복사나 소멸이 일어납니다. 포인터나 참조로 넘기세요.
unconvertible-head = 함수의 자료형이 그대로 적혀 있지 않거나 참조를 반환합니다. 반환값과 매개변수의 자료형을 직접 적으세요.
unconvertible-type = { $name } 변수를 반복문 앞에서 선언해야 하는데 자료형을 알 수 없습니다. 단순한 자료형 이름이나 typedef로 따로 선언하세요.
unconvertible-kept = 호출하는 동안 { $code } 값을 보관해야 하는데 방법을 알 수 없습니다. 먼저 변수에 담으세요.
unconvertible-macro = { $name } 매크로 안에 제어문이나 이 함수에서 쓰는 이름이 숨어 있습니다. 매크로를 풀어서 쓰세요.
unconvertible-macro-argument = { $name } 매크로는 이 호출을 두 번 하거나 아예 하지 않을 수 있습니다. 호출 결과를 먼저 변수에 담으세요.
unconvertible-no-empty-object = 반복문이 빈 { $name } 객체를 만들어야 합니다. 인자가 없는 생성자를 추가하세요.
unconvertible-match = 이 '{ $word }' 안에 재귀 호출이나 빠져나가는 문장이 있습니다. if와 else로 바꿔 쓰세요.
unconvertible-order = 이 언어는 어느 쪽을 먼저 계산할지 정해 두지 않았는데, 여기서는 순서가 결과를 바꿉니다. 호출을 한 줄에 하나씩 쓰세요.
unconvertible-shared = 호출이 { $name } 값을 바꿀 수 있는데, 이 언어는 그 값을 호출 전에 읽을지 후에 읽을지 정해 두지 않았습니다. 호출을 따로 한 줄에 쓰세요.

## compare

compare-no-recursion =
    { $file } 파일에는 자기 자신을 이름으로 호출하는 함수가 없어 스택 버전이 없습니다. 직접 만든 반복문이라면 재귀가 든 파일을 먼저 적고, 이 파일은 --with 뒤에 적으세요. 하노이의 탑이라면 원판 개수만 적어도 됩니다.
      recursee compare 3 --with { $file }
compare-two-files =
    직접 만든 반복문은 --with 옵션으로 주세요.
      recursee compare { $file } --with { $other }
compare-unfinished =
    재귀가 끝까지 실행되지 않아 반복문과 비교할 기준이 없습니다. 재귀를 고치거나 입력을 줄이세요. 반복문만 보려면:
      recursee convert { $file }
compare-needs-input = 스택 버전도 같은 입력으로 실행해야 하는데 입력이 남아 있지 않습니다. --input 옵션으로 입력을 주고 다시 시작하세요.
compare-type-again = 이제 반복문을 실행합니다. 같은 입력을 한 번 더 넣으세요.
compare-loop-stopped = 스택 버전이 끝나기 전에 중단되어 비교할 수 없습니다. 입력을 줄이거나 --timeout 값을 늘리세요.
compare-loop-rejected = recursee가 만든 반복문이 컴파일되지 않습니다. 작성한 프로그램의 잘못은 아닙니다: { $error }
loop-column-variables = 변수
loop-column-stack = 스택
loop-legend = '연산' 열부터 오른쪽은 반복문의 동작입니다. push는 호출이 끝난 뒤 어디서 이어 갈지 나타내는 sw와, 그때 필요한 변수를 저장합니다. 오른쪽이 스택의 맨 위입니다.
loop-legend-python = 변수는 파이썬 버전의 것입니다.
loop-worked-out = 여기서는 반복문을 실행하지 않고, 재귀의 프레임에서 각 스텝을 계산했습니다. 직접 만든 파일은 두 버전을 모두 실행해 확인합니다.
loop-never-overflows = 재귀는 스택이 넘치면 끝나지만 반복문은 메모리가 가득 찰 때까지 계속됩니다. 여기서는 반복문을 실행하지 않고, 재귀의 프레임에서 각 스텝을 계산했습니다.
loop-agreed = 두 버전을 모두 실행했고 { $steps }개 스텝이 전부 일치했습니다. 안쪽 호출마다 push, 복귀마다 pop이 있었고 값과 출력도 같았습니다. 여기서 반복문은 recursee가 만든 것입니다.
loop-agreed-so-far = 두 버전을 모두 실행했고 출력이 같았습니다. { $step }번 스텝까지 일치했으며, 그 뒤로는 반복문의 줄을 기록하지 못했습니다.
loop-from-the-right = 사용 중인 컴파일러는 함수 인자 속의 호출을 오른쪽부터 실행하므로(언어가 허용하는 순서입니다) 이 반복문도 그렇게 합니다. convert 명령이 출력하는 반복문은 왼쪽부터 실행합니다.
loop-differed = 두 버전은 { $step }번 스텝에서 처음 달라집니다. { $how } 난수나 시각, 파일, 집합의 순서에 따라 달라지는 프로그램은 실행할 때마다 결과가 다를 수 있습니다. 그렇지 않다면 recursee의 잘못입니다.
loop-has-other-value = { $name } 값이 재귀에서는 { $expected }, 반복문에서는 { $found }입니다.
loop-does-otherwise = 재귀는 { $event } 차례인데 반복문은 { $op } 차례입니다.
loop-has-ended = 재귀는 { $event } 차례인데 반복문은 이미 끝났습니다.
loop-goes-on = 재귀는 끝났는데 반복문은 계속됩니다.
loop-ends-otherwise = 한쪽에만 오류가 나거나 서로 다른 오류로 끝납니다.
loop-prints-other = 재귀의 출력은 '{ $expected }', 반복문의 출력은 '{ $text }'입니다.
loop-prints-less = 재귀의 출력은 '{ $expected }'인데 반복문은 더 출력하지 않습니다.
loop-prints-more = 재귀는 끝났는데 반복문은 '{ $text }' 줄을 더 출력합니다.
loop-unknown = (이 스텝에 해당하는 반복문의 상태를 알 수 없음)
loop-stack-empty = (스택이 비어 있음)
pane-loop = 스택 버전의 변수와 스택
predict-forms-loop = push SW 저장할값... / pop / 출력 내용
predict-other-op = 반복문의 다음 연산은 { $op }입니다
predict-add-frame = push는 맞습니다. 저장하는 값도 sw, 변수 순서로 적으세요.
predict-other-frame = push하는 값은 { $values }입니다
predict-other-pop = 그 뒤의 값은 { $values }입니다

## compare --with

own-loop-same-output = { $file } 파일은 재귀와 일치합니다. 출력 { $count }줄이 모두 같습니다.
own-loop-same-moves = { $file } 파일은 재귀와 일치합니다. 이동 { $count }번이 모두 같습니다.
own-loop-differs = 반복문이 출력한 { $line }번 줄에서 처음 달라집니다.
own-loop-fails-later = { $file } 파일이 출력한 줄에서는 다른 곳을 찾지 못했지만, 다른 문제가 있습니다.
own-loop-column-program = 프로그램
own-loop-column-output = 출력
own-loop-nothing-more = (더 없음)
own-loop-frames = 그때({ $step }번 스텝) 재귀의 프레임:
own-loop-no-frames = 재귀는 이 줄을 { $step }번 스텝에, 재귀 호출 밖에서 출력합니다.
own-loop-variables = 그때 { $file } 파일의 변수:
own-loop-variables-later = 그 줄을 끝까지 출력한 뒤 { $file } 파일의 변수:
own-loop-order-hint = 힌트: 출력하는 내용은 같고 순서만 다릅니다. 스택에서는 마지막에 넣은 것이 가장 먼저 나옵니다.
own-loop-other-variable = 그때 { $name } 값이 반복문에서는 { $found }, 재귀에서는 { $expected }입니다. 이 값을 거슬러 올라가 보세요. 새 호출을 시작할 때 그 호출의 인자와 같아지나요? pop한 뒤에는 원래 값으로, 올바른 위치에서 이어지나요?
own-loop-other-result = { $call } 호출의 결과가 반복문에서는 { $found }, 재귀에서는 { $expected }입니다.
own-loop-variables-after = { $call } 호출이 끝날 때 { $file } 파일의 변수:
own-loop-variables-stopped = { $call } 호출 안에서 멈췄을 때 { $file }의 변수:
own-loop-column-variable = 변수
own-loop-column-value = 값
own-loop-idle = { $file } 파일이 아무것도 출력하지 않았습니다. 입력을 읽고 계산한 뒤 결과를 출력해야 합니다.
own-loop-findings = { $file } 파일의 문제:
own-loop-next =
    변수가 바뀌는 과정을 모두 보려면:
      recursee stack { $subject } --lines{ $arguments }
own-loop-same-input = 같은 입력을 다시 넣으세요.
own-loop-try-smaller = 틀리는 입력 중 가장 작은 것을 주면 표가 짧아집니다.
own-loop-recurses = { $file } 파일의 { $name } 함수는 여전히 자기 자신을 호출합니다.
own-loop-swapped = 재귀는 { $file } 파일에 있고 { $other } 파일에는 없습니다. 재귀가 든 파일을 먼저 적고, 반복문은 --with 뒤에 적으세요.
own-loop-no-reference = { $subject } 실행이 제대로 끝나지 않아 반복문과 비교할 기준이 없습니다. 재귀를 먼저 고치세요.
own-loop-no-output = 두 프로그램 모두 출력이 없어 비교할 것이 없습니다. 결과를 출력하거나 --call 옵션으로 호출을 지정하세요.
own-loop-wants-more = { $file } 파일의 { $line }번 줄에서 입력이 모자랍니다. 입력을 한 줄씩 --input 옵션으로 주세요.
own-loop-size = 반복문은 원판 1~{ $most }개로 비교합니다. 더 많은 원판은 다음 명령으로 검사하세요: recursee check
finding-stack-state = { $when } { $name } 값이 { $found }인데, 교재의 스택 버전에서는 { $expected }입니다.
finding-stack-state-line = 마지막으로 값을 넣은 곳은 { $line }번 줄입니다.
finding-stack-state-hint = 힌트: 그 뒤로 { $name } 값이 어떻게 바뀌어야 했을까요?
stack-state-after-push = { $count }번째 push 뒤에
stack-state-after-pop = { $count }번째 pop 뒤에
stack-state-at-move = 이동을 출력할 때
short-stack-state = 반복문의 변수
