cases-too-many = 테스트 케이스가 { $most }개를 넘습니다. 범위를 줄이세요. 작은 케이스 수십 개면 대부분의 실수를 찾을 수 있습니다.
range-only-in-check = 범위는 check 명령에서만 쓸 수 있습니다. 여기에는 값을 하나만 주거나, check 명령과 --against 옵션으로 틀리는 가장 작은 값을 찾아보세요.
cases-bad-range = { $text } 부분은 정수 범위가 아닙니다. {"{0..5}"}처럼 쓰고, 5씩 건너뛰려면 {"{0..20..5}"}처럼 쓰세요.
cases-empty-range = { $text } 범위에는 수가 하나도 없습니다. 작은 수를 앞에 쓰세요: { $turned }
cases-range-with-sample = --expect 옵션은 입력 하나의 출력이므로 입력에 범위를 쓸 수 없습니다. 여러 입력을 검사하려면 --against 옵션으로 정답 프로그램을 주세요.
cases-no-inputs = { $folder } 폴더에 .in 파일이 없습니다. 입력은 1.in, 2.in, 그 출력은 1.out, 2.out처럼 이름을 붙이세요.
cases-no-calls = { $file } 파일에 호출이 없습니다. power(2, 3)처럼 한 줄에 하나씩 적으세요. 프로그램의 입력이라면 파일 이름을 .in으로 끝내세요.
cases-place = { $file } { $line }번 줄:
cases-not-a-call = "{ $text }" 부분은 호출이 아닙니다. power(2, 3)처럼 적거나, 주석이라면 줄 앞에 #을 붙이세요.
cases-title = { $file } 파일의 { $line }번 줄("{ $text }")은 호출이 아니어서 제목으로 보았습니다.
cases-too-large = { $file } 파일이 { $most } MB를 넘습니다. 더 작은 케이스를 쓰세요.
cases-not-text = { $file } 파일은 텍스트가 아닙니다. 일반 텍스트 파일로 저장하세요.
case-input = 입력 "{ $text }"
case-no-input = 입력 없는 실행
tolerance-invalid = "{ $text }" 값은 허용 오차로 쓸 수 없습니다. 1e-6처럼 0 이상 1 미만의 수를 주세요.

marking-no-cases =
    검사할 테스트 케이스가 없습니다. 호출이나 입력을 주거나, 그것을 담은 파일 또는 폴더를 주세요.
      --call "power({"{0..3}"}, {"{0..6}"})"
      --input "{"{1..8}"}"
      --cases cases.txt
marking-calls-and-inputs = 호출과 입력을 함께 쓸 수는 없습니다. 함수 하나는 --call 옵션으로, 프로그램 전체는 --input 옵션으로 검사하세요.
marking-one-input = --input 옵션으로 준 줄들은 합쳐서 케이스 하나입니다. 케이스를 늘리려면 줄 안에 {"{1..8}"} 같은 범위를 쓰거나 --cases 옵션을 쓰세요.
marking-input-is-a-file = { $file } 이름은 파일인데, --input과 --expect 옵션에는 내용을 직접 적습니다. 입력 파일은 --cases 옵션으로 주고, 올바른 출력은 --expect 뒤에 적으세요.
marking-input-needs-quotes = { $word } 부분은 파일 이름이 아닙니다. 공백이 있는 줄은 큰따옴표로 감싸고, 줄마다 옵션을 한 번씩 쓰세요: --input "4 7" --input "6 13"
marking-sample-is-for-input = --expect 옵션은 입력 하나에 대한 올바른 출력이므로 --against, --call 옵션이나 여러 개의 --cases 입력과 함께 쓸 수 없습니다.
marking-hanois-option = { $option } 옵션은 하노이의 탑 전용이고, 하노이의 탑에는 정답 프로그램이나 테스트 케이스가 필요 없습니다. 둘 중 한쪽을 빼세요.
marking-needs-a-file =
    검사할 프로그램을 .py, .ipynb, .c, .cpp, .java 파일이나 그 파일들이 든 폴더로 주세요.
      recursee check my.py --against factorial --input "{"{0..5}"}"
marking-calls-need-a-reference = 이 호출들의 정답을 알 수 없습니다. --against 옵션으로 정답 프로그램을 주세요. 정답 프로그램이 없다면 "recursee hunt" 명령이 직접 물어 가며 찾아 줍니다.
marking-input-needs-answers = 프로그램이 무엇을 출력해야 하는지 알 수 없습니다. --expect 옵션으로 올바른 출력을 주거나 --against 옵션으로 정답 프로그램을 주세요. 하노이의 탑이라면 --discs 옵션을 쓰세요.
marking-no-sample = { $file } 입력의 올바른 출력을 알 수 없습니다. { $answer } 파일에 적거나 --against 옵션으로 정답 프로그램을 주세요.
marking-hanoi-needs-none = 하노이의 탑에는 정답 프로그램이 필요 없습니다. --against 옵션과 테스트 케이스를 빼세요.
marking-unknown-reference = "{ $name }" 이름의 파일도 내장 예제도 없습니다.
marking-endless-example = hello 예제는 끝나지 않으므로 정답 프로그램으로 쓸 수 없습니다.

marking-bad-reference = 정답 프로그램({ $file })을 쓸 수 없어서 아무것도 검사하지 않았습니다.
marking-mend-the-reference = 정답 프로그램을 고치거나 그 케이스를 빼세요.
marking-which-function = 이 인자를 받는 { $name } 함수가 없고, 대신할 함수도 하나로 정할 수 없습니다. 들어 있는 함수: { $names }. 알맞은 함수의 이름을 똑같이 바꾸세요.
marking-reference-too-large = { $call } 케이스의 결과({ $value })가 너무 크거나 길이를 알 수 없는 포인터여서 끝까지 비교할 수 없습니다. 더 작은 케이스를 쓰거나, 답을 출력하게 하고 --input 옵션으로 검사하세요.
marking-reference-gives-nothing = 어느 케이스에서도 값을 돌려주지도, 출력하지도, 인자를 바꾸지도 않아서 어떤 프로그램이든 통과하게 됩니다. 답이 전역 변수에 남는다면 출력하게 하고 --input 옵션으로 검사하세요.
marking-reference-prints-nothing = 어느 입력에도 아무것도 출력하지 않습니다. 함수만 정의한 파일이라면 --input 대신 --call 옵션을 쓰세요.

marking-no-functions = 함수가 하나도 없어서 { $name } 함수를 호출할 수 없습니다. 프로그램 전체를 검사하려면 --input 옵션을 쓰세요.
marking-no-such-function = { $name } 함수가 없습니다. 들어 있는 함수: { $names }. 테스트 케이스가 호출하는 이름({ $name })으로 함수 이름을 바꾸세요.
marking-under-its-name = { $name } 함수를 대신 호출해 보면 테스트 케이스 { $cases }개 중 { $passed }개를 통과합니다.
marking-none-calls-itself = 다만 자기 자신을 호출하는 함수가 없습니다.
marking-under-its-name-swapped = { $name } 함수를 { $first }번째 인자와 { $second }번째 인자의 자리를 바꾸어 호출하면 모든 테스트 케이스를 통과합니다.
marking-call-does-not-fit = { $call } 호출을 할 수 없습니다: { $error }. 호출을 바르게 적었는지, 함수의 매개변수와 맞는지 확인하세요.
marking-call-unseen = 추적할 수 없는 함수여서 { $call } 호출의 결과를 보지 못했습니다. 답을 출력하게 하고 --input 옵션으로 검사하세요.
marking-needs-input = { $call } 호출에 입력이나, 입력으로 정해지는 변수가 필요합니다. 함수는 인자만으로 동작해야 합니다. 프로그램 전체를 내는 과제라면 답을 출력하는 정답 프로그램을 주고, --call 대신 --input 옵션으로 검사하세요.
marking-needs-something = 여기에 없는 파일이나 라이브러리, 화면이 필요합니다: { $error }
marking-no-main = main 함수가 없어서 입력을 읽지 않습니다. --call 옵션으로 함수를 검사하세요.
marking-other-files = 다른 파일({ $files }) 없이는 컴파일되지 않습니다. 프로그램 전체를 파일 하나에 담으세요.
marking-cannot-compare = { $call } 케이스의 결과가 너무 크거나 필드가 다른 객체여서 정답과 비교할 수 없습니다. 답을 출력하게 하고 --input 옵션으로 검사하세요.
marking-more-reasons = 판정하지 못한 나머지 파일의 이유는 --feedback 옵션으로 볼 수 있습니다.

marking-progress-reference = 정답 프로그램 실행 중
marking-progress =
    { $done ->
        [0] { $all }개 중 { $number }번째 검사 중: { $file }
       *[other] { $all }개 중 { $number }번째 검사 중: { $file }, 케이스 { $done }/{ $cases }
    }
marking-column-passed = 통과
marking-column-failing = 가장 작은 실패
marking-all-passed =
    { $cases ->
        [1] 테스트 케이스를 통과했습니다.
       *[other] 테스트 케이스 { $cases }개를 모두 통과했습니다.
    }
marking-only-one-sample = 예제 하나를 통과했다고 해서 맞는 프로그램인 것은 아닙니다. 채점 사이트에서 틀린다면 손으로 풀 수 있는 다른 작은 입력을 넣어 보거나, --against 옵션으로 더 단순한 프로그램과 비교해 보세요.
marking-lines-left-out = 함수만 검사했습니다. 파일에서 입력을 받거나 출력하거나 함수를 시험해 보는 줄({ $line }번 줄 등)은 실행하지 않았습니다.
marking-only-once = 처음 호출할 때만 맞습니다. { $call } 호출의 결과가 처음에는 { $first }, 다른 호출을 한 뒤에는 { $second }입니다. 전역 변수나 기본값 리스트, 메모에 앞선 호출의 값이 남아 있지 않나요?
marking-some-passed =
    { $cases ->
        [1] 테스트 케이스를 통과하지 못했습니다.
       *[other] 테스트 케이스 { $cases }개 중 { $passed }개를 통과했습니다.
    }
marking-smallest = 실패한 것 중 가장 작은 케이스를 봅니다.
marking-no-value = 값 없음
marking-beside =
    {"  "}내 답: { $got }
    {"  "}정답:  { $expected }
marking-gives-other = { $who }의 결과는 { $got }인데, 정답은 { $expected }입니다.
marking-gives-this = { $who }의 결과가 다릅니다.
marking-gives-nothing = { $who }의 정답은 { $expected }인데, 아무것도 반환하지 않습니다.
marking-leaves-other = { $who } 호출이 끝난 뒤 { $name } 값은 { $got }인데, 정답은 { $expected }입니다.
marking-leaves-this = { $who } 호출이 끝난 뒤 { $name } 값이 다릅니다.
marking-raises = { $who } 호출은 오류로 끝납니다: { $error }.
marking-prints-other = { $who }의 출력 { $line }번째 줄은 "{ $got }"인데, 정답은 "{ $expected }"입니다.
marking-prints-this = { $who }의 출력 { $line }번째 줄이 다릅니다.
marking-prints-nothing = { $who }의 출력은 "{ $expected }" 줄로 시작해야 하는데 아무것도 출력하지 않습니다.
marking-prints-less = { $who }의 출력이 { $line }번째 줄 앞에서 끝납니다. 정답에서 그 줄은 "{ $expected }"입니다.
marking-prints-more = { $who }의 출력에 없어야 할 { $line }번째 줄("{ $got }")이 있습니다.
marking-other-length = 길이는 { $got }인데, 정답의 길이는 { $expected }입니다.
marking-differs-at = 처음 다른 곳은 { $place }입니다.
marking-other-order = 항목은 맞고 순서만 다릅니다. 순서가 상관없는 문제라면 파이썬에서는 호출을 sorted(…)로 감싸세요.
marking-swapped = { $first }번째 인자와 { $second }번째 인자의 자리를 바꾸어 호출하면 모든 테스트 케이스를 통과합니다.
marking-swapped-hint = 힌트: 매개변수의 순서가 문제와 같은가요? 다르다면 함수의 첫 줄과 그 함수를 호출하는 곳마다 두 자리를 맞바꾸세요.
marking-fails = { $who }에서 실패합니다.
marking-crashed = { $who }에서 오류로 멈춥니다.
marking-killed = { $who }에서 프로그램이 비정상 종료되었습니다({ $reason }).
marking-killed-hint = 힌트: 끝나지 않는 재귀, 배열 범위를 벗어난 인덱스, 널 포인터, 0으로 나누기가 있는지 살펴보세요.
marking-too-slow = { $who }에서 { $seconds }초가 지나도 끝나지 않았습니다.
marking-too-slow-hint = 힌트: 끝나지 않는 반복문이나 같은 호출을 되풀이하는 곳을 찾아보세요. 시간이 더 필요할 뿐이라면 --timeout 값을 늘리세요.
marking-too-much-output = { $who }에서 출력이 끝나지 않아 실행을 멈췄습니다.
marking-too-much-output-hint = 힌트: 끝나지 않는 반복문을 찾아보세요.
marking-too-much-memory = { $who }에서 메모리를 2 GB 넘게 써서 실행을 멈췄습니다.
marking-too-much-memory-hint = 힌트: 끝없이 커지는 리스트나 재귀를 찾아보세요.
marking-stopped-in = 추적을 멈췄을 때 실행 중이던 호출은 { $call }입니다.
marking-not-run = 케이스 { $most }개를 강제로 멈췄으므로 더 큰 케이스 { $count }개는 실행하지 않았고, 통과하지 못한 것으로 셉니다.
marking-tolerance = 실숫값은 상대 오차가 { $tolerance } 이내이면 맞는 것으로 봅니다. --tolerance 옵션으로 바꿀 수 있습니다.
marking-prompt-hint = 힌트: 입력 안내 문구("{ $prompt }")도 출력이어서 채점 사이트는 이것까지 비교합니다. 이 문구만 없으면 이 케이스는 맞습니다.
marking-spacing-hint = 힌트: 두 출력은 띄어쓰기나 줄바꿈만 다릅니다.
marking-idle-hint = 힌트: 프로그램이 입력을 읽지 않고, 함수도 호출하지 않습니다.
marking-debug = 그 지점부터 한 스텝씩 보려면:
marking-debug-from-the-start = 처음부터 한 스텝씩 따라가 보려면:
marking-hunt = 몇 가지 질문에 답하며 잘못된 호출을 찾으려면:

marking-too-long-to-trace = 이 케이스는 추적하기에 너무 오래 걸려서 원인 호출을 찾지 못했습니다. 실패하는 더 작은 케이스를 찾아보세요. 작은 케이스의 정답을 모른다면, 정답이 없어도 되는 recursee hunt 명령에 그 입력을 주세요.
marking-right-when-traced = 추적하며 실행했을 때는 답이 맞아서 원인 호출을 찾지 못했습니다. 실행할 때마다 결과가 달라진다면 값을 넣지 않은 변수나 빠진 return이 원인일 때가 많습니다.
marking-reference-untraced = 이 케이스에서는 정답 프로그램을 추적하지 못해서 원인 호출을 찾지 못했습니다.
marking-no-counterpart = 어느 호출이 원인인지는 확실하지 않습니다. 정답 프로그램에는 이 재귀 함수와 같은 일을 한다고 볼 만한 함수가 없어서, 두 실행은 첫 호출부터 갈라집니다.
marking-no-culprit = 어느 호출이 원인인지는 확실하지 않습니다. 정답 프로그램과 비교할 수 있는 호출은 모두 일치합니다.
marking-calls-are-right = 잘못된 호출은 없습니다. 프로그램이 시작한 호출은 모두 인자에 맞는 결과를 냅니다. 재귀 바깥의 코드, 곧 입력을 읽는 곳과 첫 호출에 넘기는 값, 결과를 쓰는 곳을 살펴보세요.
printer-that-line = 그 줄은
printer-line-end = 그 줄의 끝은
printer-wrong-part = 그 줄에서 처음 틀린 글자는
printer-last-line = 마지막 줄은
printer-call = { $which } { $step }번 스텝에서 { $call } 호출이 출력했습니다.
printer-after-call = { $which } { $step }번 스텝에서 재귀 바깥의 코드가 출력했습니다. 그 직전에 끝난 { $call } 호출의 결과는 { $value }입니다.
printer-outside = { $which } { $step }번 스텝에서 호출 바깥의 코드가 출력했습니다.
parting-at = 어느 호출이 원인인지는 확실하지 않습니다. 정답 프로그램의 실행과 처음 갈라지는 곳은 { $step }번 스텝입니다. { $what }
parting-the-program = 프로그램
parting-other-call = { $who }의 다음 호출은 { $own }인데, 정답 프로그램에서는 { $right }입니다.
parting-extra-call = { $who }의 다음 호출은 { $own }인데, 정답 프로그램은 여기서 그런 호출을 하지 않습니다.
parting-missing-call = { $who }에는 호출이 더 없는데, 정답 프로그램에는 { $right } 호출이 더 있습니다.
parting-other-result = { $who }의 결과는 { $own }인데, 정답 프로그램에서는 { $right }입니다.
parting-other-variable = { $who } 호출이 끝난 뒤 { $name } 값은 { $own }인데, 정답 프로그램에서는 { $right }입니다.
parting-other-output = { $who } 호출의 출력이 정답 프로그램과 다릅니다.
parting-missed-stop = { $who } 호출에서 정답 프로그램은 더 호출하지 않는데, 이 프로그램은 { $own } 호출로 이어집니다.
parting-outcome = 그 결과 { $what }
parting-remark = 여기서 갈라짐
parting-hint = 힌트: 맞는 프로그램끼리도 이렇게 다를 수 있습니다. 이 스텝에 이르기까지의 조건과 값의 변화가 의도한 대로인지 확인해 보세요.

culprit-is-the-case = 원인은 바로 이 호출입니다.
culprit-is = 원인은 { $step }번 스텝의 호출입니다.
narrowed-to = 어느 호출이 원인인지는 확실하지 않지만, 틀린 것이 확인된 가장 작은 호출은 { $step }번 스텝에 있습니다.
culprit-callees-right = 그 안에서 한 호출은 모두 맞으므로, 잘못은 아래 줄 안에 있습니다.
culprit-or-helpers = 잘못은 아래 줄 안에 있거나, 정답 프로그램에 비교할 함수가 없는 { $names } 함수 안에 있습니다.
marking-helper-differs = 다른 결과를 내는 보조 함수가 있습니다. { $what } 두 함수가 같은 일을 해야 한다면 여기부터 살펴보세요.
culprit-passes-a-fraction = 이 호출이 소수점이 있는 수를 작은 호출에 넘깁니다.
culprit-or-hidden-helpers = 그 안의 재귀 호출에는 틀린 것이 없으므로, 잘못은 { $names } 함수나 이 호출이 실행한 줄에 있습니다.
culprit-no-callees = 그 안에서 실행된 작은 호출이 없으므로, 잘못은 아래 줄 안에 있습니다.
culprit-stray-call = 이 호출은 정답 프로그램도 답하지 못하는 { $call } 호출을 합니다.
culprit-by-counterpart = 여기서 "맞다"는 것은 정답 프로그램의 대응하는 함수가 같은 인자로 낸 결과와 같다는 뜻입니다.
culprit-error-hint = 힌트: 정답 프로그램은 이 인자로도 답을 냅니다. 그 줄에 이르기 전에 종료 조건이 걸러야 하지 않았을까요? 아니라면 그 줄이 쓰는 값을 확인해 보세요.
culprit-odd-argument = 이런 인자가 든 케이스는 없습니다. 애초에 하지 말았어야 할 호출이라면, 잘못은 이 호출을 한 { $caller } 쪽에 있습니다.
culprit-never-made = 정답 프로그램은 이 인자로 호출하지 않습니다. 애초에 하지 말았어야 할 호출이라면, 잘못은 이 호출을 한 { $caller } 쪽에 있습니다.
culprit-remark-right = 맞음
culprit-remark-unmatched = 확인 못 함
culprit-remark-odd = 케이스에 없는 종류의 인자
culprit-remark-stray = 정답이 없는 호출
culprit-remark-expected = 정답: { $value }
call-lines-gap = … { $count }행 생략
call-lines-in-full = 표에서 줄여 쓴 줄의 전체:
call-lines-gives = 결과: { $value }
call-lines-helpers = 이 줄들은 { $names } 함수도 쓰므로 잘못이 그 안에 있을 수도 있습니다. debug나 trace에 --all-functions 옵션을 주면 그 호출도 보이고, 스텝 번호는 달라집니다.
call-lines-skipped-call = 다른 재귀 호출이 있는 { $line }번 줄은 실행하지 않았습니다. 이 줄도 실행해야 했을까요?
mistake-base-case = 힌트: 종료 조건이 잘못되었습니다. 이 인자에서 재귀를 멈추는 것이 맞나요? 맞다면 이 가장 작은 문제의 답을 손으로 구해 보세요.
mistake-missed-base-case = 힌트: 종료 조건을 지나쳤습니다. 이 호출은 말이 되지 않는 듯한 문제까지 내려갑니다. 여기서 멈춰야 하지 않았을까요? 일부러 한 호출이라면 그 결과를 확인해 보세요.
mistake-table = 힌트: 이 결과는 메모에서 꺼낸 것이고, 저장한 것은 { $storer } 호출입니다. 결과를 좌우하는 값이 메모의 키에 모두 들어 있나요?
memo-key-doubt = 힌트: { $call } 호출은 { $storer } 호출이 메모에 넣은 값을 꺼내 썼습니다. 결과를 좌우하는 값이 메모의 키에 모두 들어 있나요?
mistake-table-stored = 힌트: 이 결과는 메모에서 꺼낸 것입니다. 앞서 같은 호출을 직접 계산했을 때의 결과는 { $value }입니다({ $step }번 스텝). 메모에 저장하는 줄을 살펴보세요. 반환하는 값과 같은 값을 저장하나요?
mistake-table-entry = 힌트: 이 결과는 메모에서 꺼낸 것입니다. 메모에 처음부터 들어 있는 값과, 어떤 키에 무엇을 저장하는지를 확인해 보세요.
mistake-no-result = 힌트: 이 호출은 아무것도 반환하지 않습니다. 어느 길로 가든 값이 있는 return으로 끝나나요? 출력하는 것과 반환하는 것은 다릅니다.
mistake-other-type = 힌트: 겉보기에는 같지만 하나는 문자열이고 다른 하나는 아닙니다. 함수가 어떤 자료형을 반환해야 하나요?
mistake-unused-result = 힌트: 작은 호출을 해 놓고 그 결과를 쓰지 않습니다. 그 줄에 return이 빠지지 않았나요?
mistake-idle-generator = 힌트: 자기 자신을 호출하지만, 제너레이터는 호출만 해서는 한 줄도 실행되지 않습니다. 그 작은 호출의 항목들을 어떻게 바깥으로 넘겨야 할까요?
mistake-rounding = 힌트: 끝자리만 다릅니다. float는 약 7자리, double은 약 16자리까지 정확합니다. 이 정도 오차가 괜찮다면 --tolerance 1e-5 옵션을 주세요.
mistake-combination = 힌트: 결과를 합치는 방법이 잘못되었습니다. 필요한 작은 호출은 제대로 했습니다. 그 답들로 이 호출의 답을 어떻게 만들어야 할까요? 호출 앞뒤에서 바꾸는 값도 확인해 보세요.
mistake-combination-or-test = 힌트: 필요한 작은 호출은 제대로 했습니다. 그러니 조건이 엉뚱한 갈래를 골랐거나, 결과를 합치는 방법이 잘못되었습니다. 이 인자에서 각 조건의 참과 거짓이 의도한 대로인가요?
mistake-likely-combination = 힌트: 결과를 합치는 방법이 잘못되었을 가능성이 큽니다. 작은 호출의 답으로 이 호출의 답을 어떻게 만들어야 할까요? 만들 수 없다면 호출이 잘못되었거나 빠진 것이니, 인자와 호출을 감싼 반복문의 범위를 확인해 보세요.
mistake-own-work = 힌트: 작은 호출의 앞이나 사이, 뒤에서 하는 일이 잘못되었습니다. 작은 호출과 이 줄들이 문제 전체를 올바른 순서로 다루나요? 되돌려야 할 값은 되돌렸나요?
mistake-smaller-call = 힌트: 작은 호출이 잘못되었습니다. 그 호출의 인자와, 그 호출을 하게 만든 조건을 확인해 보세요.
mistake-fraction = 힌트: 테스트 케이스에는 없는, 소수점이 붙은 수가 작은 호출에 넘어갑니다. 파이썬의 // 연산자처럼 나머지를 버리는 나눗셈을 써야 하지 않나요?
mistake-likely-smaller-call = 힌트: 작은 호출이 잘못되었거나 빠졌을 가능성이 큽니다. 정답 프로그램은 여기서 다른 호출을 합니다. 이 답을 구하려면 어떤 작은 문제들이 필요할까요? 일부러 다르게 나눈 것이라면 그 결과를 쓰는 곳을 확인해 보세요.
mistake-own-lines = 힌트: 이 함수는 자기 자신을 호출하지 않습니다. 한 줄씩 손으로 따라가며 의도와 달라지는 첫 값을 찾아보세요.
mistake-base-case-in-short = 종료 조건
mistake-missed-base-case-in-short = 종료 조건을 지나침
mistake-table-in-short = 메모
mistake-idle-generator-in-short = 실행되지 않은 제너레이터
mistake-rounding-in-short = 반올림 오차
mistake-no-result-in-short = 반환값 없음
mistake-other-type-in-short = 자료형
mistake-unused-result-in-short = 쓰지 않은 결과
mistake-combination-in-short = 결과 합치기
mistake-combination-or-test-in-short = 조건 또는 결과 합치기
mistake-likely-combination-in-short = 결과 합치기 의심
mistake-own-work-in-short = 호출 앞뒤의 처리
mistake-smaller-call-in-short = 작은 호출
mistake-fraction-in-short = 나눗셈
mistake-likely-smaller-call-in-short = 작은 호출 의심
mistake-own-lines-in-short = 재귀 바깥
short-wrong-result = 결과가 틀림
short-wrong-output = 출력이 틀림

finding-not-recursive = 답은 맞지만 재귀로 구한 것이 아닙니다. 자기 자신을 호출하는 함수가 없습니다.
finding-unused-recursion = 답은 맞지만 재귀로 구한 것이 아닙니다. { $name } 함수에 재귀 호출이 있지만 한 번도 실행되지 않았습니다.
finding-idle-recursion = 답은 맞지만 재귀로 구한 것이 아닙니다. { $name } 함수가 자기 자신을 호출하기는 하지만, 출력하거나 바꾸는 것이 없고 그 결과도 쓰이지 않습니다.
finding-not-recursive-hint = 힌트: 이 문제는 재귀로 풀어야 합니다. 조금 더 작은 문제의 답을 이미 안다면, 그것으로 이 문제의 답을 어떻게 구할 수 있을까요?
short-not-recursive = 재귀가 아님
check-no-recursion = 이 이동들은 재귀로 구한 것이 아닙니다. 재귀로 풀어야 하는 문제라면 --require-recursion 옵션으로 오답 처리할 수 있습니다.
caveat-no-recursion = 재귀를 쓰지 않음
check-recursion-unseen = 재귀를 확인하지 못했지만 없다고 단정할 수는 없습니다. 케이스가 너무 작거나, 추적할 수 없는 종류의 재귀일 수 있습니다.
caveat-recursion-unseen = 재귀를 확인하지 못함
caveat-only-once = 처음 호출할 때만 맞음
caveat-swapped = 매개변수 순서
check-recursion-needs-source = 이동은 맞지만, 재귀로 구했는지는 소스 파일이 있어야 알 수 있습니다. 프로그램 파일을 주거나 --require-recursion 옵션을 빼세요.

hunt-opening =
    { $subject } 실행에는 서로 다른 호출이 { $count }개 있습니다. 코드를 따라가지 말고, 아래 호출이 문제의 뜻대로라면 어떤 결과를 내야 하는지 생각해 보고 맞는지 답하세요.
    y: 맞음   n: 틀림   ?: 모름   u: 되돌리기   q: 끝내기
hunt-try-smaller = 실행이 커서 호출을 손으로 계산하기 어려울 것입니다. 끝낸 다음, 답이 틀리는 가장 작은 입력으로 다시 해 보는 편이 쉽습니다.
hunt-no-calls = 이번 실행에서는 함수를 호출하지 않아서 물어볼 것이 없습니다.
hunt-question = 질문 { $number } (남은 후보 { $count }개)
hunt-gives = { $who } 결과: { $value }
hunt-does-nothing = { $who } 호출은 돌려주는 값도, 바꾸는 것도 없습니다
hunt-adds-nothing = { $who } 호출은 아무것도 찾지 못합니다. { $names } 값이 늘지 않습니다
hunt-prints = 출력:
hunt-moves = 이동 { $count }번:
hunt-finds = 시작할 때: { $variables }
hunt-leaves = 끝난 뒤: { $changes }
hunt-no-marks = { $name } 값은 모두 거짓
hunt-marks = { $name } 값은 [{ $places }] 칸만 참
hunt-raises = 오류로 끝남: { $error }
hunt-prompt = 맞나요? [y/n/?]
hunt-bad-answer = 알 수 없는 답입니다: "{ $text }". y(맞음), n(틀림), ?(모름), u(되돌리기), q(끝내기) 중에서 고르세요.
hunt-nothing-to-undo = 아직 되돌릴 답이 없습니다.
hunt-culprit = 원인은 { $call } 호출입니다. 답한 대로라면 그 안에서 한 호출은 모두 맞는데 이 호출은 틀리므로, 잘못은 이 호출이 실행한 줄 안에 있습니다.
hunt-culprit-alone = 원인은 { $call } 호출입니다. 답한 대로라면 이 호출은 틀렸고 더 작은 문제를 호출하지 않으므로, 잘못은 이 호출이 실행한 줄 안에 있습니다.
hunt-table-store = 힌트: { $line }번 줄에서 { $name }에 값을 저장합니다. 저장하는 값이 맞나요? 저장할 때의 키와 꺼낼 때의 키가 같나요?
hunt-culprit-table = 원인은 { $call } 호출입니다. 답한 대로라면 이 호출은 틀렸지만, { $name }에 들어 있던 값을 그대로 반환했을 뿐입니다. 그 값을 저장한 앞선 호출에 잘못이 있을 수 있습니다.
hunt-the-helpers-too = 보조 함수의 호출까지 물어보게 하려면:
hunt-into-helpers = 재귀 호출에 대한 질문은 끝났습니다. 그 안에서 쓰는 다른 함수에 잘못이 있을 수도 있으므로, 이제 그 함수들에 대해 묻겠습니다.
hunt-base-case-or-caller = 힌트: 이런 인자로 호출되는 것이 맞나요? 맞다면 종료 조건이 잘못된 것입니다. 아니라면 { $caller } 호출에서 이 호출을 통과시킨 조건과, 재귀 호출을 할 때마다 넘긴 인자를 살펴보세요.
hunt-dead-end = 힌트: 반복문이 모든 선택지를 거절해서 이 호출은 막다른 길이 되었습니다. 통과했어야 할 선택지는 무엇이고, 어느 조건이 그것을 막았나요?
hunt-culprit-cached = 원인은 { $call } 호출입니다. 답한 대로라면 이 호출은 틀렸는데, 결과를 메모에서 꺼냈을 뿐입니다. 따라서 메모에 든 값이나 키가 잘못되었습니다.
hunt-culprit-or-caller = 원인은 { $call } 호출입니다. 답한 대로라면 이 호출은 틀렸고 더 작은 문제를 호출하지 않습니다. 따라서 이 호출이 실행한 줄이 잘못되었거나, 애초에 해서는 안 되는 호출입니다.
hunt-narrowed = { $call } 호출은 틀렸습니다. 잘못은 이 호출이 실행한 줄 안에 있거나, 모른다고 답한 호출({ $unsure })의 줄 안에 있습니다.
hunt-unsure = 틀렸다고 답한 호출이 없습니다. 잘못된 호출이 있다면 모른다고 답한 호출({ $unsure }) 가운데 있습니다. 계산하기 쉽도록 더 작은 입력으로 해 보세요.
hunt-all-right = 답한 대로라면 이 실행에서 재귀의 결과는 맞습니다. 그래도 프로그램의 답이 틀리다면 재귀 바깥의 코드, 곧 입력을 읽는 곳과 첫 호출에 넘기는 값, 출력하는 곳을 살펴보세요. 다른 입력으로 해 보는 것도 좋습니다.
hunt-stopped = 틀린 호출을 찾기 전에 끝냈습니다.
hunt-stopped-inside = 도중에 끝냈습니다. 지금까지의 답으로 보면 잘못은 { $call } 호출이나 그 안의 호출에 있습니다.
hunt-remark-wrong = 틀림
hunt-remark-unsure = 모름
