column-step = 스텝
column-call = 호출
column-why = 이유
column-achieves = 하는 일
column-depth = 깊이
column-move = 이동
column-disc = 원판
column-pegs = 기둥
column-line = 줄
column-in-call = 속한 호출

kind-call = 호출
kind-move = 이동
kind-print = 출력
kind-return = 복귀
kind-raise = 예외

event-move = { $disc }번 원판 이동: { $from } → { $to }
event-print = 출력 "{ $text }"
event-cached = { $call } (캐시)
event-return = 복귀
event-return-value = 반환 { $value }
event-raise = 예외 { $error }

move-range =
    { $count ->
        [1] { $first }번째 이동
       *[other] { $first }~{ $last }번째 이동
    }
trace-folded-moves = { $summary } ({ $moves })
trace-folded-part = { $number }단계: { $summary }

chain-move = { $number }번째 이동은 왜 할까요? ({ $step }번 스텝)
chain-step = { $step }번 스텝은 왜 일어날까요?
chain-lead = 이 스텝은 "{ $event }"입니다. 아래의 각 호출은 바로 위 호출이 할 일의 한 부분을 맡고 있습니다.
