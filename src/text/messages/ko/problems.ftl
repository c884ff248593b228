error-prefix = 오류:
note-prefix = 참고:
recap-prefix = 요약:
did-you-mean = 비슷한 이름: { $word }

usage-unknown-command =
    '{ $word }' 명령은 없습니다.
    쓸 수 있는 명령: { $commands }
usage-unknown-option = 알 수 없는 옵션 또는 인자입니다: '{ $option }'
usage-option-elsewhere = { $option } 옵션은 여기에 쓸 수 없습니다. 다음 명령 뒤에 쓰세요: { $commands }
usage-missing-value = { $option } 옵션 뒤에 값을 적어 주세요.
usage-invalid-value = { $option } 옵션에 '{ $value }' 값은 쓸 수 없습니다. 쓸 수 있는 값: { $values }
usage-takes-no-value = { $option } 옵션은 값을 받지 않습니다. 옵션만 적어 주세요.
usage-conflict = { $option } 옵션은 { $other } 옵션과 함께 쓸 수 없습니다. 하나를 빼 주세요.
usage-not-text = 인자에 읽을 수 없는 글자가 있습니다. 다시 입력하거나 터미널 인코딩을 UTF-8로 바꿔 주세요.
usage-other = 명령줄을 이해하지 못했습니다.
usage-see-help = 도움말 보기: { $command } --help
language-unknown = '{ $text }' 언어는 지원하지 않습니다. --lang en 또는 --lang ko 중에서 골라 주세요.

subject-missing =
    대상(원판 개수나 예제 이름)이 빠졌습니다. 예:
      recursee { $command } 3
subject-extra-word =
    불필요한 인자입니다: '{ $word }'. 하노이의 탑에는 원판 개수만 적습니다.
    기둥은 --pegs, --from, --to 옵션으로 정하세요.
subject-unknown =
    원판 개수도 예제 이름도 아닙니다: '{ $word }'
    원판 개수는 0부터 { $most }까지의 정수를 숫자로 적어 주세요.
only-for-hanoi =
    하노이의 탑에만 쓸 수 있습니다: '{ $command }'. 대신 이렇게 해 보세요.
      recursee trace { $subject } --explain
      recursee explain { $subject }
discs-not-a-number =
    원판 개수로 읽을 수 없습니다: '{ $text }'
    0부터 { $most }까지의 정수를 숫자로 적어 주세요.
discs-too-many =
    원판 { $text }개는 너무 많습니다.
    0부터 { $most }까지 중에서 고르세요.

stdin-prompt = 원판 개수:
stdin-empty =
    표준 입력에 원판 개수가 없습니다.
    0부터 120까지의 수를 입력하거나 명령 뒤에 적어 주세요: recursee moves 3
stdin-not-text =
    표준 입력이 너무 길거나 텍스트가 아닙니다.
    원판 개수(0~120) 하나만 입력해 주세요.
stdin-several =
    표준 입력에 값이 여러 개 있습니다: '{ $text }'
    원판 개수(0~120) 하나만 입력해 주세요.

pegs-not-three =
    --pegs 옵션에는 이름이 세 개 필요합니다. 입력한 값: '{ $text }'
    쉼표로 구분해 주세요: --pegs A,B,C
pegs-repeated =
    --pegs 옵션에 '{ $name }' 이름이 두 번 나옵니다.
    서로 다른 이름 세 개를 적어 주세요: --pegs A,B,C
pegs-bad-name =
    기둥 이름으로 쓸 수 없습니다: '{ $name }'
    눈에 보이는 글자로 { $most }칸 이내로 적어 주세요(한글은 한 글자가 2칸).
pegs-unknown =
    '{ $peg }' 기둥은 없습니다.
    기둥은 { $pegs }입니다. 이름은 --pegs 옵션으로 바꿀 수 있습니다.
pegs-equal =
    시작 기둥과 목표 기둥이 둘 다 { PEG($peg) } 기둥입니다.
    { $pegs } 중에서 서로 다른 두 기둥을 고르세요.

position-none =
    이 실행에는 { $unit ->
        [move] 이동이
       *[step] 스텝이
    } 하나도 없어서 '{ $text }' 위치를 찾을 수 없습니다. 이 옵션을 빼거나 --step 옵션을 쓰세요.
position-not-a-number =
    { $unit ->
        [move] 이동
       *[step] 스텝
    } 번호로 읽을 수 없습니다: '{ $text }'
    1부터 { $last }까지 중에서 고르세요. 1000, 1e27, last처럼 적을 수 있습니다.
position-out-of-range =
    { $unit ->
        [move] { $text }번째 이동은
       *[step] { $text }번 스텝은
    } 없습니다.
    1부터 { $last }까지 중에서 고르세요. 마지막은 last라고 적어도 됩니다.
limit-not-a-number =
    줄 수로 읽을 수 없습니다: '{ $text }'
    --limit 옵션에는 0 이상의 정수나 all을 적어 주세요.
depth-invalid =
    깊이로 읽을 수 없습니다: '{ $text }'
    --depth 옵션에는 1 이상의 정수를 적어 주세요. 첫 호출의 깊이가 1입니다.
too-many-rows =
    모두 { $rows }줄이어서 한도인 { $most }줄을 넘습니다(--limit all로 한도를 풀 수 있습니다).
    일부만 보려면:
      recursee { $command } { $subject } --limit 20{ $arguments }
      recursee { $command } { $subject } --step { $step } --limit 20{ $arguments }
too-many-rows-fold =
    깊은 호출을 접어서 전체를 보려면:
      recursee trace { $subject } --depth 3{ $arguments }

template-field =
    템플릿에 알 수 없는 필드가 있습니다: { $field }
    쓸 수 있는 필드: {"{move}, {disc}, {from}, {to}"}
template-brace =
    템플릿에 짝이 없는 중괄호가 있습니다: '{ $text }'
    필드는 {"{move}, {disc}, {from}, {to}"}이고, 중괄호 자체는 {"{{, }}"}처럼 두 번 적습니다.
template-no-field =
    템플릿에 필드가 없어서 모든 이동이 똑같이 나옵니다: '{ $text }'
    쓸 수 있는 필드: {"{move}, {disc}, {from}, {to}"}
template-unprintable = 템플릿에 제어 문자가 있습니다: '{ $text }'. 눈에 보이는 글자만 한 줄로 적어 주세요.
judge-unknown =
    알 수 없는 채점 사이트입니다: '{ $name }'
    쓸 수 있는 이름: { $judges }
judge-lists-no-moves =
    { $judge } 형식은 원판이 { $most }개를 넘으면 이동 목록을 출력하지 않습니다.
    이동의 일부를 보려면 --judge 옵션을 빼세요.
judge-range = { $judge } 문제의 원판 개수는 { $least }개부터 { $most }개까지입니다.

format-not-available =
    이 결과는 '{ $format }' 형식으로 쓸 수 없습니다.
    쓸 수 있는 형식: { $formats }
format-use-tree = 그림은 "recursee tree" 명령으로 만듭니다.
binary-to-terminal = { $format } 형식은 터미널에 표시할 수 없습니다. 파일로 저장하세요: -o out.{ $format }
wrote-file = 저장했습니다: { $file }
cannot-write-file = '{ $file }' 파일을 저장하지 못했습니다. 원래 있던 파일은 그대로입니다.
cannot-write-output = 결과를 출력하지 못했습니다.
io-no-folder = 폴더가 없습니다. 폴더를 먼저 만들거나 다른 경로를 고르세요.
io-no-permission = 쓰기 권한이 없습니다. 이 파일을 열어 둔 프로그램이 있으면 닫고, 아니면 다른 경로를 고르세요.
io-in-use = 다른 프로그램이 이 파일을 열고 있습니다. 닫은 뒤 다시 실행하세요.
io-is-folder = 파일이 아니라 폴더입니다. 뒤에 파일 이름을 붙여 주세요.
io-bad-name = 이름이 너무 길거나 파일 이름에 쓸 수 없는 글자가 있습니다. 다른 이름을 고르세요.
io-disk-full = 디스크가 가득 찼거나 파일이 너무 큽니다. 공간을 비우거나 --limit 옵션으로 양을 줄이세요.
io-no-program = 그 프로그램이 없습니다.
io-not-runnable = 시스템이나 백신 프로그램이 실행을 막았습니다.
io-other = 시스템이 알려 준 원인: { $reason }. 다른 경로로 시도해 보세요.

examples-are = 내장 예제: { $names }
examples-unknown = '{ $name }' 예제는 없습니다.
examples-needs-name =
    코드를 볼 예제의 이름을 적어 주세요. 예:
      recursee examples hanoi --code java
examples-no-variants = { $name } 예제에는 그런 버전이 없습니다. --variant stack 옵션을 쓰거나 --variant 옵션을 빼세요.
examples-java-name = 클래스 이름이 Main이어서, javac로 컴파일하려면 파일 이름이 Main.java여야 합니다.
example-count = { $name } 예제에 적은 정수가 { $count }개여서 개수가 맞지 않습니다.
example-number = { $name } 예제에 쓸 수 없는 값입니다: '{ $text }'
example-comma = 수 하나인지 여러 개인지 알 수 없습니다: '{ $text }'. 쉼표를 빼고, 수 사이는 띄어 써 주세요.
example-advice =
    필요한 값: { $takes }. 예:
      recursee { $command } { $sample }
too-many-nodes =
    그려야 할 호출이 { $nodes }개여서 한도인 { $most }개를 넘습니다.
too-many-nodes-at-top =
    프로그램이 맨 바깥에서 하는 호출부터 너무 많습니다. 입력을 줄이거나 실행의 일부만 보세요.
      recursee trace { $subject } --limit 100{ $arguments }
too-many-nodes-fold =
    깊은 호출을 접으려면:
      recursee tree { $subject } --depth { $depth }{ $arguments }
too-many-nodes-share =
    같은 호출을 한 번씩만 그리려면:
      recursee tree { $subject } --shared{ $arguments }
picture-too-tangled =
    그림의 화살표가 { $most }조각을 넘어서 알아볼 수 없습니다.
    입력을 줄이거나 --depth 옵션을 쓰거나, 트리를 글자로 보세요.
png-too-large =
    그림이 { $width } x { $height } 픽셀이어서 PNG의 한도인 5천만 픽셀을 넘습니다.
    SVG로 저장하거나 --depth, --shared 옵션으로 줄여 주세요.
png-no-font =
    '{ $character }' 글자가 들어 있는 글꼴이 없어서 PNG에 빈 네모가 나옵니다.
    글꼴(한글은 Noto Sans CJK나 나눔고딕)을 설치하거나 SVG로 저장해 주세요.
stdin-bad-line = 입력에 텍스트가 아니거나 너무 긴 줄이 있습니다. 한 줄에 하나씩 UTF-8로 저장해 주세요.
